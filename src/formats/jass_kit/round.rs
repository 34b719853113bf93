//! From a round's JSON to a table or a view, checking all that it states.

use super::codes::{self, seat};
use super::json::{self, Object};
use crate::formats::error::{Fault, ensure};
use crate::formats::hidden_hands;
use crate::objects::{card::Card, card_set::CardSet, deal::Deal, score::Score, trick::Trick};
use crate::rules::options::WeisRule;
use crate::rules::rule_set::Rules;
use crate::support::text::excerpt;
use crate::table::action::{Action, Call};
use crate::table::refusal::ActionError;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{history::History, referee::Table, view::View};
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
fn history_of(round: &Object, rules: &Rules) -> Result<History, Fault> {
    check_kind(round)?;
    let forehand = codes::player("dealer", round.dealer.ok_or("\"dealer\" is missing")?)?.next();
    let mut history = History::new(0, forehand, Score::INITIAL);
    let (pushed, contract) = calls_of(round)?;
    history.calling.pushes = pushed.into();
    if let Some(contract) = contract {
        history.set_contract(
            rules,
            contract,
            Some(if pushed { forehand.partner() } else { forehand }),
        );
    }
    for (index, trick) in round.tricks().iter().enumerate() {
        add_trick(&mut history, index, trick)
            .map_err(|fault| format!("trick {}: {}", index + 1, fault.0))?;
    }
    history.game_over = history.due().is_none();

    if let Some(stated) = round.current_player.filter(|&seat| seat != -1) {
        codes::player("currentPlayer", stated)?;
        let due = history
            .due()
            .map_or(stated, |(player, _)| seat(player) as i64);
        ensure!(
            stated == due,
            "\"currentPlayer\" is {stated}, but it is up to seat {due}"
        );
    }
    Ok(history)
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

fn add_trick(history: &mut History, index: usize, stated: &json::Trick) -> Result<(), Fault> {
    let Some(mut state) = history.state.filter(|state| state.trick().index() == index) else {
        // An empty entry may stand for a trick that is still to come.
        ensure!(index < 9, "a round has nine tricks");
        let lack = if history.state.is_some() {
            "the trick before is not full"
        } else {
            "there is no trump yet"
        };
        ensure!(stated.cards().next().is_none(), "it has cards, but {lack}");
        return Ok(());
    };
    let leader = seat(state.trick().player(0)) as i64;
    let first = stated.first.filter(|&seat| seat != -1).unwrap_or(leader);
    ensure!(
        first == leader,
        "\"first\" is {first}, but seat {leader} leads"
    );
    for card in stated.cards() {
        state = state.with_new_card_played(card)?;
    }
    let trick = state.trick();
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
        history.collected[index] = Some(trick);
        state = state.with_trick_collected()?;
    }
    history.state = Some(state);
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
        let read = history_of(round, &rules).and_then(|history| {
            ensure!(
                history.game_over || index + 1 == rounds.len(),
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
    history.actions().try_for_each(|(player, action)| {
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
    let history = history_of(round, &rules)?;
    let viewer = match round.player_view.filter(|&seat| seat != -1) {
        Some(seat) => codes::player("playerView", seat)?,
        None => history
            .due()
            .map_or(PlayerId::Player1, |(player, _)| player),
    };
    // The earlier tricks are left to the check that knows the excuse.
    let present = History {
        collected: [None; 9],
        ..history
    };
    let view = View::checked(rules, viewer, hand_of(round, viewer)?, present)
        .map_err(|invalid| format!("{} ({viewer} is seat {})", invalid.cause(), seat(viewer)))?;
    let view = View { history, ..view };
    hidden_hands::check(&view, is_excused)?;
    Ok(view)
}
