//! What to ask about a turn of real cards, and what the answers so far would write.

use super::entry::{Column, Entry};
use super::{Games, finished_turns, words_of};
use crate::choices::{self, Choice};
use crate::sitting::{Reply, Sitting, player};
use jass::words::Words;
use jass::{
    Action, Bid, Call, Color, Contract, EntryError, Event, Phase, PlayerId, Table, TurnEntry,
    WeisRule,
};
use serde::Serialize;

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Form {
    /// The seats that may have called; none where the trump is drawn or made.
    callers: Vec<usize>,
    bids: Vec<u32>,
    may_double: bool,
    calls: Vec<Choice>,
    columns: Vec<Asked>,
    lines: Vec<Line>,
    /// The evening with this turn, or why it cannot be written.
    record: Option<String>,
    refusal: Option<String>,
    /// The seats whose side can have been first at the target or the Berg, if saying so lifts the refusal.
    firsts: Vec<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Asked {
    column: Column,
    label: &'static str,
    seats: Vec<usize>,
}

/// A side, which goes by its first seat. Once the turn can be written, it has what it took and what it gets.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    name: String,
    seat: usize,
    taken: Option<u32>,
    gain: Option<i32>,
}

/// The entry to begin with: the turn as it was written, or for a new one who is due and the lowest bid.
pub fn entry(_: &Sitting, record: String, turn: usize) -> Reply<Entry> {
    let table = Games::read(&record)?.table;
    Ok(finished_turns(&table).get(turn).map_or_else(
        || Entry {
            caller: table.next_player().map_or(0, PlayerId::index),
            bid: ladder(&table).first().and_then(|bid| bid.points()),
            ..Entry::default()
        },
        Entry::of,
    ))
}

pub fn form(sitting: &Sitting, record: String, turn: usize, entry: Entry) -> Reply<Form> {
    let mut games = Games::read(&record)?;
    let words = words_of(sitting, &games.table);
    // What may be said depends on how the table stood when the turn began.
    let mut start = games.table.clone();
    for later in (turn..finished_turns(&games.table).len()).rev() {
        start.correct_turn(later, None)?;
    }
    let (mut form, mut written) = opening(&words, &start, &entry)?;
    form.lines = lines(&words, &start, entry.caller()?);
    form.columns = columns(&words, &start, &entry, &form.lines);
    for &(column, seat, value) in &entry.cells {
        let is_asked = |asked: &Asked| asked.column == column && asked.seats.contains(&seat);
        if column == Column::First || form.columns.iter().any(is_asked) {
            written = column.add_to(written, player(seat)?, value);
        }
    }

    let table = &mut games.table;
    let outcome = match turn < finished_turns(table).len() {
        true => table.correct_turn(turn, written.clone()),
        false => table.write_turn(written.clone()),
    };
    if let Err(error) = outcome {
        // Too few points may be those of a game that ended in mid-turn.
        if matches!(error, EntryError::FirstMissing | EntryError::WrongSum(_)) {
            let fits = |&seat: &usize| {
                start
                    .clone()
                    .write_turn(written.clone().first(PlayerId::ALL[seat]))
                    .is_ok()
            };
            form.firsts = form
                .lines
                .iter()
                .map(|line| line.seat)
                .filter(fits)
                .collect();
        }
        form.refusal = Some(words.refusal(error, None));
        return Ok(form);
    }
    let history = table.turns()[turn].history();
    for line in &mut form.lines {
        let seat = player(line.seat)?;
        line.taken = Some(history.card_points(history.side_of(seat)));
        line.gain = Some(history.turn_score().points()[seat]);
    }
    form.record = Some(games.record());
    Ok(form)
}

/// The bids with which a turn may open.
fn ladder(start: &Table) -> Vec<Bid> {
    let actions = start.next_player().map(|due| start.view(due).actions());
    let bids = actions
        .into_iter()
        .flatten()
        .filter_map(|action| match action {
            Action::Bid(bid) => bid.points().and(Some(bid)),
            _ => None,
        });
    bids.collect()
}

/// The questions about what comes before the first card, and the entry of their answers.
fn opening(words: &Words, start: &Table, entry: &Entry) -> Reply<(Form, TurnEntry)> {
    let (rules, history, caller) = (start.rules(), start.turn().history(), entry.caller()?);
    let open_rows = |seat: PlayerId| history.open_rows(history.side_of(seat));
    let calls: Vec<Call> = match start.phase() {
        Phase::Calling if !rules.rows().is_empty() => {
            let calls_of = |row| {
                rules
                    .row_contracts(row)
                    .map(move |contract| Call::Row { contract, row })
            };
            open_rows(caller).flat_map(calls_of).collect()
        }
        Phase::Calling | Phase::Bidding => rules.contracts().map(Call::from).collect(),
        Phase::Dealing => Color::ALL.map(|color| Contract::from(color).into()).into(),
        _ => Vec::new(),
    };
    let may_call = |seat: &&PlayerId| {
        matches!(start.phase(), Phase::Calling | Phase::Bidding)
            && (rules.rows().is_empty() || open_rows(**seat).next().is_some())
    };
    let ladder = ladder(start);
    let mut form = Form {
        callers: Vec::from_iter(
            rules
                .players()
                .iter()
                .filter(may_call)
                .map(|seat| seat.index()),
        ),
        bids: ladder.iter().filter_map(|bid| bid.points()).collect(),
        may_double: matches!(ladder.first(), Some(Bid::Contract(..))),
        calls: choices::choices(
            words,
            rules,
            &Vec::from_iter(calls.iter().map(|&call| call.into())),
        ),
        ..Form::default()
    };
    form.bids.dedup();

    let (call, points) = (entry.call(), entry.bid.unwrap_or(0));
    let mut written = TurnEntry::new();
    if let Some((call, contract)) = call.zip(call.and_then(Call::contract)) {
        written = match (start.phase(), ladder.first()) {
            (Phase::Calling, _) => written.action(caller, call),
            (Phase::Dealing, _) => written.contract(contract),
            (_, Some(Bid::Target(_))) => written
                .action(caller, Bid::Target(points))
                .action(caller, call),
            (_, Some(_)) => written.action(caller, Bid::Contract(points, contract)),
            (_, None) => written,
        };
    }
    if form.may_double && entry.is_doubled {
        written = written.action(caller.next(), Bid::Double);
    }
    Ok((form, written))
}

fn lines(words: &Words, start: &Table, caller: PlayerId) -> Vec<Line> {
    let sides: Vec<Vec<PlayerId>> = match ladder(start).first() {
        // Whoever bids a target plays against the others.
        Some(Bid::Target(_)) => {
            let (king, farmers) = start
                .rules()
                .players()
                .iter()
                .partition(|&&seat| seat == caller);
            vec![king, farmers]
        }
        _ => Vec::from_iter(
            start
                .sheet()
                .totals()
                .iter()
                .map(|(side, _)| side.players().collect()),
        ),
    };
    let line = |players: &Vec<PlayerId>| {
        Some(Line {
            seat: players.first()?.index(),
            name: Vec::from_iter(players.iter().map(|&seat| words.player(seat))).join(" & "),
            taken: None,
            gain: None,
        })
    };
    sides.iter().filter_map(line).collect()
}

fn columns(words: &Words, start: &Table, entry: &Entry, lines: &[Line]) -> Vec<Asked> {
    let (rules, contract) = (start.rules(), entry.call().and_then(Call::contract));
    // A drawn trump leads on to the predictions, or to the King's choice.
    let mut drawn = start.clone();
    let told = contract.map(|contract| {
        drawn.follow(
            PlayerId::Player1,
            Event::ContractSet {
                chooser: None,
                contract,
            },
        )
    });
    let next = told.and_then(Result::ok).map(|()| drawn.phase());
    let may_give_up = next == Some(Phase::Deciding);
    let is_played = !(may_give_up && entry.has(Column::GivenUp));
    // No rule says whether a trick's Weis counts, but only then does the table take one and go on to ask for points.
    let with_trick_weis = Column::TrickWeis.add_to(
        TurnEntry::new(),
        PlayerId::Player1,
        rules.weis_runs()[0].max(1),
    );
    let has_trick_weis =
        start.clone().write_turn(with_trick_weis) == Err(EntryError::PointsMissing);
    let columns = [
        (Column::Prediction, next == Some(Phase::Predicting)),
        (Column::Points, is_played),
        (Column::Match, is_played && !rules.lowest_total_wins()),
        (Column::Weis, is_played && rules.weis() != WeisRule::Off),
        (
            Column::Stoeck,
            rules.stoeck_points() > 0
                && (has_trick_weis || contract.and_then(Contract::trump).is_some()),
        ),
        (Column::TrickWeis, has_trick_weis),
        (
            Column::ZeroTrick,
            rules.penalty(0, 0, 0) != rules.penalty(0, 0, 1),
        ),
        (Column::GivenUp, may_give_up),
    ];
    let king = drawn.next_player().map(PlayerId::index);
    let asked = |(column, _): (Column, bool)| {
        let is_asked = |&seat: &usize| match column {
            Column::GivenUp => Some(seat) == king,
            _ => is_played || Some(seat) != king,
        };
        Asked {
            column,
            label: words.term(column.term()),
            seats: lines
                .iter()
                .map(|line| line.seat)
                .filter(is_asked)
                .collect(),
        }
    };
    columns
        .into_iter()
        .filter(|&(_, is_asked)| is_asked)
        .map(asked)
        .collect()
}
