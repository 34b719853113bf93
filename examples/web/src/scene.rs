//! The snapshot of the person's seat, with the words and the slate that go with it.

use crate::choices::{self, Choice};
use crate::news::{self, News};
use crate::scores::{self, Score};
use crate::sitting::{PERSON, Sitting, code};
use jass::words::{Term, Words};
use jass::{Action, Bid, Contract, Event, History, Phase, PlayerId, Table};
use jass::{pictures, record, snapshot::Snapshot};
use serde::Serialize;

/// All that the page shows of the game, in the player's language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    #[cfg_attr(test, ts(type = "Snapshot"))]
    snapshot: Snapshot,
    record: String,
    title: String,
    names: Vec<String>,
    /// The turn and the trick, a line each.
    progress: Vec<String>,
    /// What the person is to do, if it is their move.
    request: Option<&'static str>,
    slate: String,
    outcome: Option<String>,
    may_undo: bool,
    scores: Vec<Score>,
    contract: Option<Called>,
    choices: Vec<Choice>,
    /// What each player has last said in the turn's auction.
    bids: Vec<Option<String>>,
    /// The Weis that the person may declare with their next card.
    weis: Option<String>,
    /// The turn so far, latest first.
    story: Vec<String>,
    /// Who took the last trick.
    last_trick: Option<String>,
    news: News,
}

/// The contract, or the highest bid. In Slalom and Guschti the sign and the name say which way this trick goes, and
/// the note what was called.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Called {
    sign: Option<String>,
    name: String,
    note: String,
    /// The name of what was called.
    call: String,
}

/// The scene after an action that was made at the revision `before`, or else one without events.
pub fn scene(sitting: &Sitting, before: Option<u64>) -> Scene {
    let (table, words) = (&sitting.table, sitting.words());
    let (view, rules) = (table.view(PERSON), table.rules());
    let history = view.history();
    let is_button = |action: &Action| {
        action.card().is_none() && !matches!(action, Action::Collect | Action::Discard(_))
    };
    let buttons: Vec<Action> = view.actions().take_while(is_button).collect();
    let last_bid = |&player: &PlayerId| {
        let own = history.bids().filter(|&(bidder, _)| bidder == player);
        own.last().map(|(_, bid)| words.call(bid))
    };
    let weis = rules.weis_in(view.hand());
    let weis = weis.map(|weis| format!("{} ({})", words.weis(weis), weis.points()));
    let story = words.story(table, history.turn_index()).into_iter().rev();
    let story = story.filter(|(event, _)| !matches!(event, Event::CardPlayed { .. }));
    let is_collected = |event: &Event| matches!(event, Event::TrickCollected { .. });
    let last_trick = table.events(PERSON).rfind(is_collected);

    Scene {
        snapshot: table.snapshot_since(PERSON, before.unwrap_or_else(|| table.revision(PERSON))),
        record: record::write(table).to_string(),
        title: words.game(rules),
        names: Vec::from_iter(
            rules
                .players()
                .iter()
                .map(|&player| words.player(player).into()),
        ),
        progress: progress(&words, table),
        request: words
            .request(table.phase())
            .filter(|_| table.next_player() == Some(PERSON)),
        slate: pictures::slate(&words, table),
        outcome: words.outcome(table),
        may_undo: table.clone().undo_choice(PERSON).is_some(),
        scores: scores::scores(&words, table),
        contract: contract(&words, history).or_else(|| highest_bid(&words, history)),
        choices: choices::choices(&words, rules, &buttons),
        bids: rules.players().iter().map(last_bid).collect(),
        weis: view
            .may_declare_weis()
            .then(|| Vec::from_iter(weis).join(", ")),
        story: story.map(|(_, sentence)| sentence).collect(),
        last_trick: last_trick.and_then(|event| words.event(event)),
        news: before
            .map(|_| news::news(&words, table))
            .unwrap_or_default(),
    }
}

pub fn progress(words: &Words, table: &Table) -> Vec<String> {
    let is_played = matches!(table.phase(), Phase::Playing | Phase::Collecting);
    let trick = table.turn().history().trick().filter(|_| is_played);
    let (name, tricks) = (
        words.term(Term::Trick),
        table.turn().dealt_hand(PERSON).size(),
    );
    let trick = trick.map(|trick| format!("{name} {}/{tricks}", trick.index() + 1));
    [scores::turn_number(words, table)]
        .into_iter()
        .chain(trick)
        .collect()
}

fn contract(words: &Words, history: &History) -> Option<Called> {
    let contract = history.contract()?;
    let call = words.names().contract(contract);
    let trick = history.trick().map_or(0, |trick| trick.index());
    let (now, kind) = match contract {
        Contract::Trump(_) => (contract, words.term(Term::Trump)),
        Contract::Obenabe | Contract::Undenufe | Contract::Misere => (contract, ""),
        _ => (contract.ranked_as(trick), call),
    };
    let is_doubled = history.bids().any(|(_, bid)| bid == Bid::Double);
    let note = match history.highest_bid() {
        Some((_, Bid::Contract(points, _))) if is_doubled => format!("{points} ×2"),
        Some((_, Bid::Contract(points, _))) => points.to_string(),
        _ => format!(
            "{kind} {}",
            choices::times(history.rules(), history.factor())
        ),
    };
    let chooser = history.chooser().map(|chooser| words.player(chooser));
    let notes = [note.trim()]
        .into_iter()
        .chain(chooser)
        .filter(|note| !note.is_empty());
    Some(Called {
        sign: Some(code(now)),
        name: words.names().contract(now).into(),
        note: Vec::from_iter(notes).join(" · "),
        call: call.into(),
    })
}

fn highest_bid(words: &Words, history: &History) -> Option<Called> {
    let (bidder, bid) = history.highest_bid()?;
    Some(Called {
        sign: match bid {
            Bid::Contract(_, contract) => Some(code(contract)),
            _ => None,
        },
        name: bid.points()?.to_string(),
        note: format!("{} · {}", words.term(Term::Bid), words.player(bidder)),
        call: words.call(bid),
    })
}
