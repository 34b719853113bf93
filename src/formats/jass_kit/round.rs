//! From a round's JSON to a table or a view, checking all that it states.

use super::codes::{self, seat};
use super::json::{self, Object};
use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal, trick::Trick};
use crate::rules::options::WeisRule;
use crate::rules::rule_set::Rules;
use crate::support::text::excerpt;
use crate::table::action::{Action, Call};
use crate::table::refusal::ActionError;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{history::History, referee::Table, start::Start, turn::Turn, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::parse::{after_word, is_one_of};
use crate::vocabulary::seats::{ByPlayer, PlayerId};

pub(super) fn rules_of_turns(turns: usize) -> Result<Rules, Fault> {
    let plain = Rules::tournament()
        .to_builder()
        .weis(WeisRule::Off)
        .stoeck_points(0)
        .match_bonus(0);
    Ok(plain
        .opening_card(None)
        .turns(turns.try_into().unwrap_or(u32::MAX))
        .build()?)
}

/// What everybody saw of a round. Its cards are all different, and not yet known to be legal.
fn turn_of(round: &Object, rules: &Rules) -> Result<Turn, Fault> {
    check_kind(round)?;
    let forehand = codes::player("dealer", round.dealer.ok_or("\"dealer\" is missing")?)?.next();
    let start = Start {
        forehand,
        ..Start::of_game(rules)
    };
    let mut turn = Turn::unseen(History::new(rules.clone(), start));
    let (pushed, contract) = calls_of(round)?;
    let mut calls = pushed
        .then_some(Call::Push)
        .into_iter()
        .chain(contract.map(Call::Contract));
    calls.try_for_each(|call| turn.take_on_trust(call.into()))?;
    for (index, trick) in round.tricks().iter().enumerate() {
        add_trick(&mut turn, index, trick)
            .map_err(|fault| format!("trick {}: {}", index + 1, fault.0))?;
    }

    if let Some(stated) = round.current_player.filter(|&seat| seat != -1) {
        codes::player("currentPlayer", stated)?;
        let due = turn
            .history()
            .next_player()
            .map_or(stated, |player| seat(player) as i64);
        ensure!(
            stated == due,
            "\"currentPlayer\" is {stated}, but it is up to seat {due}"
        );
    }
    Ok(turn)
}

fn check_kind(round: &Object) -> Result<(), Fault> {
    ensure!(
        round.error.is_none() || round.dealer.is_some(),
        "this is an \"error\" in the place of a game"
    );
    let version = round.version.as_deref().unwrap_or("V0.2");
    let is_known = is_one_of(version, &["V0.1", "V0.2"]);
    ensure!(
        is_known,
        "jass-kit's format \"{}\" is unknown: this version reads V0.1 and V0.2",
        excerpt(version)
    );
    let game = round.jass_typ.as_deref().unwrap_or("SCHIEBER");
    ensure!(
        after_word(game, "SCHIEBER").is_some(),
        "\"jassTyp\" is \"{}\", which is no Schieber",
        excerpt(game)
    );
    let seats = round.player.as_ref().map_or(0, Vec::len);
    ensure!(
        seats == 0 || seats == 4,
        "\"player\" has {seats} entries, not 4"
    );
    Ok(())
}

/// Whether forehand pushed, and the contract.
fn calls_of(round: &Object) -> Result<(bool, Option<Contract>), Fault> {
    let pushed = match round.forehand {
        Some(0) => true,
        Some(1) => false,
        Some(-1) | None => round.tss == Some(1),
        Some(other) => {
            return Err(
                format_args!("\"forehand\" is {other}: it is no seat, but -1, 0 or 1").into(),
            );
        }
    };
    Ok(
        match round
            .trump
            .filter(|&trump| trump != -1)
            .map(codes::call)
            .transpose()?
        {
            Some(Call::Contract(contract) | Call::Row { contract, .. }) => (pushed, Some(contract)),
            Some(Call::Push) => (true, None),
            None => (pushed, None),
        },
    )
}

fn add_trick(turn: &mut Turn, index: usize, stated: &json::Trick) -> Result<(), Fault> {
    let Some(empty) = turn
        .history()
        .trick()
        .filter(|trick| trick.index() == index)
    else {
        // An empty entry may stand for a trick that is still to come.
        ensure!(index < 9, "a round has nine tricks");
        let lack = if turn.history().contract().is_some() {
            "the trick before is not full"
        } else {
            "there is no trump yet"
        };
        ensure!(stated.cards().next().is_none(), "it has cards, but {lack}");
        return Ok(());
    };
    let leader = seat(empty.player(0)) as i64;
    let first = stated.first.filter(|&seat| seat != -1).unwrap_or(leader);
    ensure!(
        first == leader,
        "\"first\" is {first}, but seat {leader} leads"
    );
    let trick = stated.cards().try_fold(empty, Trick::with_added_card)?;
    turn.take_trick(trick)?;
    if let Some(winner) = trick.winning_player().filter(|_| trick.is_full()) {
        let (winner, worth) = (seat(winner) as i64, i64::from(trick.points()));
        let (win, points) = (stated.win.unwrap_or(winner), stated.points.unwrap_or(worth));
        ensure!(
            win == winner,
            "\"win\" is {win}, but seat {winner} takes the trick"
        );
        ensure!(
            points == worth,
            "\"points\" is {points}, but the trick is worth {worth}"
        );
        turn.take_on_trust(Action::Collect)?;
    }
    Ok(())
}

fn hand_of(round: &Object, player: PlayerId) -> Result<CardSet, Fault> {
    round
        .hand(seat(player))
        .try_fold(CardSet::EMPTY, |hand, card| {
            ensure!(
                !hand.contains(card),
                "{card} is twice in the hand of seat {}",
                seat(player)
            );
            Ok(hand.add(card))
        })
}

fn deal_of(round: &Object, history: &History) -> Result<GivenDeal, Fault> {
    let mut hands = history.played();
    for player in PlayerId::ALL {
        let (held, played) = (hand_of(round, player)?, hands[player]);
        let (seat, due) = (seat(player), 9 - played.size());
        ensure!(
            (held & played).is_empty(),
            "seat {seat} has played {} and still holds it",
            held & played
        );
        ensure!(
            held.size() == due,
            "seat {seat} holds {} cards and should hold {due}",
            held.size()
        );
        hands[player] |= held;
    }
    Ok(GivenDeal::new(Deal::new(hands)?).forehand(history.forehand()))
}

/// The table at which these rounds are played one after the other.
pub(super) fn table_of(rounds: &[&Object]) -> Result<Table, Fault> {
    let in_round = |index: usize| {
        move |fault: Fault| {
            if rounds.len() > 1 {
                Fault(format!("round {}: {}", index + 1, fault.0))
            } else {
                fault
            }
        }
    };
    let rules = rules_of_turns(rounds.len())?;
    let mut turns = Vec::with_capacity(rounds.len());
    for (index, round) in rounds.iter().enumerate() {
        let read = turn_of(round, &rules).and_then(|Turn { history, .. }| {
            ensure!(
                history.is_turn_over() || index + 1 == rounds.len(),
                "it is unfinished, yet another round follows"
            );
            Ok((deal_of(round, &history)?, history))
        });
        turns.push(read.map_err(in_round(index))?);
    }
    let mut table = Table::builder(rules, Dealing::Seeded(0))
        .deals(turns.iter().map(|&(deal, _)| deal))
        .build()?;
    for (index, (_, history)) in turns.iter().enumerate() {
        replay(&mut table, history).map_err(in_round(index))?;
    }
    Ok(table)
}

fn replay(table: &mut Table, history: &History) -> Result<(), Fault> {
    let mut number = 1;
    history.actions(None).try_for_each(|(player, action)| {
        let explain = |refusal: ActionError| {
            format!(
                "trick {number}: {refusal} ({player} is seat {})",
                seat(player)
            )
        };
        table.apply(player, action).map_err(explain)?;
        number += usize::from(action == Action::Collect);
        Ok(())
    })
}

/// Whether a bare round shows one hand and hides the others.
pub(super) fn is_observation(round: &Object) -> bool {
    let sizes = ByPlayer::from_fn(|player| round.hand(seat(player)).count()).into_array();
    let played: usize = round
        .tricks()
        .iter()
        .map(|trick| trick.cards().count())
        .sum();
    round.player_view.is_some()
        || sizes.iter().filter(|&&size| size > 0).count() == 1 && played < 35
}

/// Whether `card` is a trump on a trick that has been trumped twice, where jass-kit overlooks some undertrumps.
pub(super) fn is_jass_kit_undertrump(trick: Trick, card: Card) -> bool {
    let trumps = CardSet::trumps(trick.contract());
    trumps.contains(card)
        && trick.base_color() != trick.trump()
        && (trick.cards() & trumps).size() == 2
}

pub(super) fn view_of(round: &Object, is_excused: fn(Trick, Card) -> bool) -> Result<View, Fault> {
    let rules = rules_of_turns(1)?;
    let turn = turn_of(round, &rules)?;
    let viewer = match round.player_view.filter(|&seat| seat != -1) {
        Some(seat) => codes::player("playerView", seat)?,
        None => turn.history().next_player().unwrap_or(PlayerId::Player1),
    };
    let hand = hand_of(round, viewer)?;
    let is_public =
        round.player_view == Some(-1) && hand.is_empty() && turn.history().hand_size(viewer) > 0;
    ensure!(
        !is_public,
        "this is a public observation (\"playerView\" is -1), which shows no hand: a view needs its seat's"
    );
    let view = View::of_turn(turn, viewer).holding(hand);
    let view = view.map_err(|fault| format!("{} ({viewer} is seat {})", fault.0, seat(viewer)))?;
    view.history()
        .check_some_deal_fits(view.turn.hands.into(), is_excused)?;
    Ok(view)
}
