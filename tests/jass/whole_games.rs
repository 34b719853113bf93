//! Random games under random house rules, followed action by action in the model.

use crate::model;
use crate::model::game::{Game, Reason};
use crate::random_rules::random_game;
use crate::support::*;
use jass::{Action, Call, Event, Phase, PlayerId, Rng, ScoreItem, Table, TeamId};
use std::cell::RefCell;
use std::collections::BTreeSet;

/// Settles the contract at the table, checking who may call, and starts the turn in the model.
fn start_turn(table: &mut Table, plain: &mut Game, forehand: PlayerId, rng: &mut Rng) {
    assert_eq!(
        (
            table.turn().history().forehand(),
            table.turn().history().turn_index()
        ),
        (forehand, plain.turns_done)
    );
    let asked = plain.rules.calling.asked(forehand.index());
    let (mut chooser, mut choice, mut made) = (None, None, Vec::new());
    for (count, &seat) in (1..).zip(&asked) {
        let choices = plain.rules.calling.choices(seat, &plain.rules.contracts);
        let mut calls: Vec<Call> = choices.iter().map(|&choice| real_call(choice)).collect();
        calls.extend((count < asked.len()).then_some(Call::Push));
        let (player, pushes) = (PlayerId::ALL[seat], count < asked.len() && rng.below(3) > 0);
        assert_eq!(table.view(player).calls().collect::<Vec<_>>(), calls);
        let any = real_call((
            pick(rng, &model::ALL_CONTRACTS),
            pick(rng, &[None, Some(0), Some(1), Some(2), Some(3)]),
        ));
        assert_eq!(
            [any, Call::Push].map(|call| table.view(player).check(call).is_ok()),
            [any, Call::Push].map(|call| calls.contains(&call))
        );

        choice = (!pushes).then(|| pick(rng, &choices));
        made.push((player, choice.map_or(Call::Push, real_call)));
        table.apply(player, made[count - 1].1).unwrap();
        if !pushes {
            chooser = Some(seat);
            break;
        }
    }
    let history = table.turn().history();
    assert_eq!(
        (
            history.chooser().map(PlayerId::index),
            history.calls().collect()
        ),
        (chooser, made)
    );
    let choice = choice.unwrap_or((plain_contract(history.contract().unwrap()), None));
    let hands = table
        .turn()
        .deal()
        .unwrap()
        .hands()
        .map(plain_set)
        .into_array();
    plain.start_turn(hands, forehand.index(), chooser, choice);
}

fn real_call((contract, row): (model::Contract, Option<usize>)) -> Call {
    let contract = real_contract(contract);
    row.map_or(Call::Contract(contract), |row| Call::Row { contract, row })
}

/// Plays a card or collects the trick in both.
fn step(table: &mut Table, plain: &mut Game, rng: &mut Rng) {
    let (seat, player) = (plain.next_seat(), PlayerId::ALL[plain.next_seat()]);
    let phase = if plain.trick.len() == 4 {
        Phase::Collecting
    } else {
        Phase::Playing
    };
    assert_eq!((table.next_player(), table.phase()), (Some(player), phase));
    if phase == Phase::Collecting {
        table.apply(player, Action::Collect).unwrap();
        return plain.collect();
    }

    let (view, hand) = (table.view(player), &plain.hands[seat]);
    let legal = model::legal(plain.order(), plain.rules.undertrumping, &plain.trick, hand);
    let weis =
        (hand.len() == 9).then(|| model::weis::of_hand(plain.rules.weis, plain.contract, hand));
    let best = weis.and_then(|all| all.first().map(|best| best.points));
    assert_eq!(
        (view.hand(), view.playable_cards(), view.may_declare_weis()),
        (real_set(hand), real_set(&legal), best.is_some())
    );

    let (card, declares) = (pick(rng, &legal), best.is_some() && rng.below(4) > 0);
    table
        .apply(
            player,
            if declares {
                Action::PlayWithWeis(real_card(card))
            } else {
                Action::Play(real_card(card))
            },
        )
        .unwrap();
    if hand.len() == 9 {
        assert_eq!(
            table.turn().history().declared_weis(player),
            best.filter(|_| declares)
        );
    }
    plain.play(card, declares);
}

fn assert_same_score(table: &Table, plain: &Game) {
    assert_eq!(
        (totals(table), table.sheet().berg().map(TeamId::index)),
        (plain.totals, plain.berg)
    );
    assert_eq!(table.outcome().is_some(), plain.over);
    for score in [
        table.score(),
        table.view(Player2).score(),
        table
            .view(Player3)
            .state()
            .map_or(table.score(), |state| state.score()),
    ] {
        assert_eq!(
            TeamId::ALL.map(|team| score.total_points(team)),
            plain.totals
        );
    }
}

fn assert_same_result(table: &Table, plain: &Game) {
    let outcome = table.outcome().unwrap();
    let teams = result(table).map(|team| team.map(TeamId::index));
    assert_eq!(teams, [plain.winner(), plain.berg, plain.schneider()]);
    assert_eq!(
        TeamId::ALL.map(|team| outcome.total_points(team)),
        plain.totals
    );

    assert_eq!(strokes(table), plain.strokes());

    let lines = table.sheet().entries().iter().filter_map(|entry| {
        let reason = match entry.item {
            ScoreItem::Trick(_) => Reason::Trick,
            ScoreItem::Match => Reason::Match,
            ScoreItem::Row(_) => Reason::Row,
            ScoreItem::Weis(..) => Reason::Weis,
            ScoreItem::Stoeck(_) => Reason::Stoeck,
            _ => return None,
        };
        Some((
            entry.turn,
            team_of(entry).index(),
            reason,
            entry.points.try_into().unwrap(),
        ))
    });
    let (mut lines, mut expected): (Vec<_>, _) = (lines.collect(), plain.slate.clone());
    lines.sort();
    expected.sort();
    assert_eq!(lines, expected);
}

/// The events, and each turn's own score, tell the same story as the sheet.
fn assert_sheet_agrees(table: &Table) {
    let (entries, events): (_, Vec<Event>) =
        (table.sheet().entries(), table.events(Player4).collect());
    let scored = events.iter().filter_map(|event| {
        if let Event::Scored(entry) = event {
            Some(entry)
        } else {
            None
        }
    });
    assert!(scored.eq(entries));
    let bergs = events.iter().filter_map(|event| {
        if let Event::BergReached(team) = event {
            Some(*team)
        } else {
            None
        }
    });
    assert!(bergs.eq(table.sheet().berg()));
    let ends = events
        .iter()
        .filter(|event| matches!(event, Event::GameEnded(_)));
    assert_eq!(
        (ends.count(), events.last().copied()),
        (1, table.outcome().map(Event::GameEnded))
    );
    let finished = table
        .turns()
        .iter()
        .filter_map(|turn| turn.history().state())
        .filter(|state| state.is_terminal());
    let ended = events.iter().filter_map(|event| match event {
        Event::TurnEnded(turn) => Some(turn.score().unwrap()),
        _ => None,
    });
    assert!(ended.eq(finished.map(|state| state.score())));

    for (index, turn) in table.turns().iter().enumerate() {
        for team in TeamId::ALL {
            let ours = entries
                .iter()
                .filter(|entry| team_of(entry) == team && entry.turn <= index);
            let (now, earlier): (Vec<&jass::ScoreEntry>, _) =
                ours.partition(|entry| entry.turn == index && entry.item != ScoreItem::Carried);
            let is_misere = turn.history().contract() == Some(jass::Contract::Misere);
            let scorer = if is_misere { team.other() } else { team };
            let tricks = match turn.history().row() {
                Some(_) => turn
                    .history()
                    .tricks()
                    .filter(|trick| trick.winning_player().unwrap().team() == team)
                    .count(),
                None => entries
                    .iter()
                    .filter(|entry| {
                        (entry.turn, team_of(entry)) == (index, scorer)
                            && matches!(entry.item, ScoreItem::Trick(_))
                    })
                    .count(),
            } as u32;
            let [now, earlier] = [now, earlier].map(|entries| {
                entries
                    .iter()
                    .map(|entry| u32::try_from(entry.points).unwrap())
                    .sum::<u32>()
            });
            let score = turn.history().score();
            assert_eq!(
                (
                    score.turn_tricks(team),
                    score.turn_points(team),
                    score.game_points(team)
                ),
                (tricks, now, earlier)
            );
        }
    }
}

#[test]
fn games_are_scored_as_in_the_model() {
    let endings = RefCell::new(BTreeSet::new());
    check_seeded(1500, &|rng| {
        let (mut table, mut plain) = random_game(rng);
        let mut forehand = table.turn().deal().unwrap().holder(card("H7"));
        while !plain.over {
            start_turn(&mut table, &mut plain, forehand, rng);
            let turn = plain.turns_done;
            while !plain.over && plain.turns_done == turn {
                assert_same_score(&table, &plain);
                step(&mut table, &mut plain, rng);
            }
            forehand = forehand.next();
        }
        assert_same_score(&table, &plain);
        assert_same_result(&table, &plain);
        assert_sheet_agrees(&table);
        endings.borrow_mut().insert(plain.slate.last().unwrap().2);
    });
    assert_eq!(
        endings.into_inner().len(),
        5,
        "Stöck, Weis, a trick, a match and a row should each have ended a game"
    );
}
