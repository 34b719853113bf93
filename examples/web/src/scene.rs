//! The snapshot of the person's seat, with the words and the slate that go with it.

use crate::calls::{self, Choice};
use crate::labels::label;
use crate::sitting::{PERSON, Sitting, code, either};
use jass::words::{Term, Words};
use jass::{AnyTable, Contract, Event, GameEnd, Phase, PlayerId, ScoreItem, Table, TeamId, Trick};
use jass::{differenzler, pictures, record};
use serde::Serialize;
use serde_json::{Value, json};

/// The part of a scene that depends on the kind of game.
#[derive(Default, Serialize)]
struct Particulars {
    /// What each player has just said.
    says: [Option<String>; 4],
    sides: Vec<Value>,
    contract: Option<Value>,
    choices: Vec<Choice>,
    weis: Option<String>,
    sentences: Vec<Option<String>>,
    story: Vec<String>,
    gain: Option<Value>,
    last_trick: Option<String>,
    #[serde(skip)]
    turns: Option<u32>,
}

/// The scene after one action that was made at the revision `before`, or else one without events.
pub fn scene(sitting: &Sitting, before: Option<u64>) -> Value {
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

    let mut scene = json!(particulars);
    scene["snapshot"] = json!(table.snapshot_since(PERSON, before));
    scene["record"] = json!(record::write_any(table).to_string());
    scene["title"] = json!(words.game(table.rules()));
    scene["names"] = json!(PlayerId::ALL.map(|player| words.player(player)));
    scene["progress"] = json!(progress);
    scene["request"] = json!(words.request(table.phase()).filter(|_| must_choose));
    scene["slate"] = json!(pictures::slate(&words, table));
    scene["outcome"] = json!(words.outcome(table));
    scene["may_undo"] = json!(sitting.may_undo());
    scene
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

    let label = |key| label(words.names().language(), key);
    let mut says = [const { None }; 4];
    if history.last_trick().is_none() {
        for (player, call) in history.calls() {
            let contract = call
                .contract()
                .map(|contract| words.names().contract(contract));
            says[player.index()] = Some(contract.unwrap_or(label("Pushes")).into());
        }
        for player in PlayerId::ALL {
            if let Some(points) = history.declared_weis(player) {
                says[player.index()] = Some(format!("{} {points}", words.term(Term::Weis)));
            }
        }
    }
    let side = |team| {
        // A Coiffeur's turn is not on the sheet until it is over.
        let note = match (rules.target_of(team), history.row(), history.chooser()) {
            (Some(target), ..) => format!("/ {target}"),
            (_, Some(_), Some(caller)) if caller.team() == team && view.phase() != Phase::Over => {
                format!("({})", history.card_points(team))
            }
            _ => String::new(),
        };
        json!({ "name": words.team(team), "note": note })
    };
    let weis = rules
        .weis_in(view.hand())
        .map(|weis| format!("{} ({})", words.weis(weis), weis.points()));
    let weis = format!(
        "{} {}",
        label("Declare"),
        weis.collect::<Vec<_>>().join(", ")
    );
    Particulars {
        says,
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
        story: latest_first()
            .take_while(|event| !matches!(event, Event::Dealt { .. }))
            .filter(|event| !matches!(event, Event::CardPlayed { .. }))
            .filter_map(|event| words.event(event))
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
fn team_gain(events: &[Event]) -> Option<Value> {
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
            .map(|player| json!({ "name": words.player(player), "note": "" }))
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

fn gain(player: PlayerId, points: u32) -> Value {
    json!({ "player": player.index(), "points": points })
}

/// In Slalom and Guschti the sign and the note say which way this trick goes.
fn contract(words: &Words, trick: Trick, factor: &str) -> Value {
    let contract = trick.contract();
    let ranked_as = contract.ranked_as(trick.index());
    let (sign, kind) = match contract {
        Contract::Trump(_) => (contract, words.term(Term::Trump)),
        Contract::Obenabe | Contract::Undenufe | Contract::Misere => (contract, ""),
        _ => (ranked_as, words.names().contract(ranked_as)),
    };
    json!({
        "sign": code(sign),
        "name": words.names().contract(contract),
        "note": format!("{kind} {factor}").trim(),
    })
}
