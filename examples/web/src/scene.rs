//! The snapshot of the person's seat, with the words and the slate that go with it.

use crate::calls::{self, Choice};
use crate::sitting::{PERSON, Sitting, code, either};
use jass::words::{Term, Words};
use jass::{AnyTable, Contract, Event, GameEnd, Phase, PlayerId, ScoreItem, Table, TeamId, Trick};
use jass::{differenzler, pictures, record, snapshot::Snapshot};
use serde::Serialize;

/// All that the page shows of the game, in the player's language.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scene {
    #[cfg_attr(test, ts(type = "Snapshot"))]
    snapshot: Snapshot,
    record: String,
    pub title: String,
    names: Vec<String>,
    /// The turn and the trick, a line each.
    pub progress: Vec<String>,
    /// What the person is to do, if it is their move.
    request: Option<&'static str>,
    slate: String,
    outcome: Option<String>,
    may_undo: bool,
    #[serde(flatten)]
    particulars: Particulars,
}

/// The part of a scene that depends on the kind of game.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Particulars {
    sides: Vec<Side>,
    contract: Option<Called>,
    choices: Vec<Choice>,
    /// The Weis that the person may declare with their next card.
    weis: Option<String>,
    /// One for each event of the snapshot.
    sentences: Vec<Option<String>>,
    /// Which Weis these events have beaten or let lapse, and why.
    lost_weis: Vec<String>,
    /// The turn so far, latest first.
    story: Vec<String>,
    gain: Option<Gain>,
    /// Who took the last trick.
    last_trick: Option<String>,
    #[serde(skip)]
    turns: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Side {
    name: String,
    note: String,
}

/// The contract. In Slalom and Guschti the sign and the name say which way this trick goes, and the note what was called.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Called {
    sign: String,
    name: &'static str,
    note: String,
    /// The name of what was called.
    call: &'static str,
}

/// The points of a trick that has just been collected, and the seat that they go to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Gain {
    player: usize,
    points: u32,
}

/// The scene after one action that was made at the revision `before`, or else one without events.
pub fn scene(sitting: &Sitting, before: Option<u64>) -> Scene {
    let (table, words) = (&sitting.table, sitting.words());
    let before = before.unwrap_or_else(|| table.revision(PERSON));
    let particulars = match table {
        AnyTable::Teams(table) => of_teams(&words, table, before),
        AnyTable::Differenzler(table) => of_differenzler(&words, table, before),
        _ => Particulars::default(),
    };
    let must_choose = table.next_player() == Some(PERSON) && table.phase() != Phase::Collecting;
    let turn = either!(table, table => table.turns().len());
    let of_turns = particulars
        .turns
        .map_or_else(String::new, |turns| format!("/{turns}"));
    let mut progress = vec![format!("{} {turn}{of_turns}", words.term(Term::Turn))];
    let trick = sitting
        .table
        .trick()
        .filter(|_| table.phase() != Phase::Predicting);
    progress
        .extend(trick.map(|trick| format!("{} {}/9", words.term(Term::Trick), trick.index() + 1)));

    Scene {
        snapshot: table.snapshot_since(PERSON, before),
        record: record::write_any(table).to_string(),
        title: words.game(table.rules()),
        names: PlayerId::ALL
            .map(|player| words.player(player).into())
            .into(),
        progress,
        request: words.request(table.phase()).filter(|_| must_choose),
        slate: pictures::slate(&words, table),
        outcome: words.outcome(table),
        may_undo: sitting.may_undo(),
        particulars,
    }
}

fn of_teams(words: &Words, table: &Table, before: u64) -> Particulars {
    let (view, rules) = (table.view(PERSON), table.rules());
    let history = view.history();
    let missed: Vec<Event> = table
        .events_since(PERSON, before)
        .into_iter()
        .flatten()
        .collect();
    let latest_first = || table.events(PERSON).rev();

    let side = |team| {
        // A Coiffeur's turn is not on the sheet until it is over.
        let note = match (rules.target_of(team), history.row(), history.chooser()) {
            (Some(target), ..) => format!("/ {target}"),
            (_, Some(_), Some(caller)) if caller.team() == team && view.phase() != Phase::Over => {
                format!("({})", history.card_points(team))
            }
            _ => String::new(),
        };
        Side {
            name: words.team(team),
            note,
        }
    };
    let weis = rules
        .weis_in(view.hand())
        .map(|weis| format!("{} ({})", words.weis(weis), weis.points()));
    let weis = weis.collect::<Vec<_>>().join(", ");
    Particulars {
        sides: TeamId::ALL.map(side).into(),
        contract: view.trick().map(|trick| {
            contract(
                words,
                trick,
                &calls::factor(rules, trick.contract(), history.row()),
            )
        }),
        choices: calls::choices(words, &view),
        weis: view.may_declare_weis().then_some(weis),
        sentences: missed.iter().map(|&event| words.event(event)).collect(),
        lost_weis: missed
            .iter()
            .filter_map(|&event| words.lost_weis(table, event))
            .collect(),
        story: latest_first()
            .take_while(|event| !matches!(event, Event::Dealt { .. }))
            .filter(|event| !matches!(event, Event::CardPlayed { .. }))
            .flat_map(|event| [words.lost_weis(table, event), words.event(event)])
            .flatten()
            .collect(),
        gain: team_gain(&missed),
        last_trick: latest_first()
            .find(|event| matches!(event, Event::TrickCollected { .. }))
            .and_then(|event| words.event(event)),
        turns: match rules.end() {
            GameEnd::Turns(turns) => Some(turns),
            _ => None,
        },
    }
}

/// The points that the slate adds for a trick just collected, or in Coiffeur the trick's own.
fn team_gain(events: &[Event]) -> Option<Gain> {
    let &Event::TrickCollected { winner, trick } = events.first()? else {
        return None;
    };
    let written = events.iter().find_map(|event| match event {
        Event::Scored(entry) if matches!(entry.item, ScoreItem::Trick(_)) => Some(entry),
        _ => None,
    });
    Some(match written {
        Some(entry) if entry.team == winner.team() => gain(winner, entry.points),
        // In Misère they go to the other team.
        Some(entry) => gain(winner.next(), entry.points),
        None => gain(winner, trick.points()),
    })
}

fn of_differenzler(words: &Words, table: &differenzler::Table, before: u64) -> Particulars {
    use differenzler::Event;
    let missed: Vec<Event> = table
        .events_since(PERSON, before)
        .into_iter()
        .flatten()
        .collect();
    let latest_first = || table.events(PERSON).rev();
    let sentence = |event| words.differenzler_event(event);
    Particulars {
        sides: PlayerId::ALL
            .map(|player| Side {
                name: words.player(player).into(),
                note: String::new(),
            })
            .into(),
        contract: Some(contract(words, table.view(PERSON).trick(), "")),
        sentences: missed.iter().copied().map(sentence).collect(),
        story: latest_first()
            .take_while(|event| !matches!(event, Event::Dealt { .. }))
            .filter(|event| !matches!(event, Event::CardPlayed { .. }))
            .filter_map(sentence)
            .collect(),
        gain: match missed.first() {
            Some(&Event::TrickCollected { winner, trick }) => Some(gain(winner, trick.points())),
            _ => None,
        },
        last_trick: latest_first()
            .find(|event| matches!(event, Event::TrickCollected { .. }))
            .and_then(sentence),
        turns: Some(table.rules().turns()),
        ..Particulars::default()
    }
}

fn gain(player: PlayerId, points: u32) -> Gain {
    let player = player.index();
    Gain { player, points }
}

fn contract(words: &Words, trick: Trick, factor: &str) -> Called {
    let contract = trick.contract();
    let call = words.names().contract(contract);
    let (now, kind) = match contract {
        Contract::Trump(_) => (contract, words.term(Term::Trump)),
        Contract::Obenabe | Contract::Undenufe | Contract::Misere => (contract, ""),
        _ => (contract.ranked_as(trick.index()), call),
    };
    Called {
        sign: code(now),
        name: words.names().contract(now),
        note: format!("{kind} {factor}").trim().into(),
        call,
    }
}
