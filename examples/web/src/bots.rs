//! The requests that take thought: the bots' moves, hints and reviews.

use crate::message::requests;
use crate::sitting::{PERSON, Reply, Sitting, code};
use jass::bots::{Level, SearchBot};
use jass::coach::Coach;
use jass::names::Names;
use jass::words::Term;
use jass::{Action, Table, Trick, choose_action, record};
use serde::Serialize;

requests! {
    "BotsRequest", "BotsReplies";
    sit(language: String, suits: String, record: String) -> ();
    choose(level: String) -> String;
    hint() -> Hint;
    review(turn: usize) -> Vec<Judged>;
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    action: String,
    /// The action in words.
    name: String,
    /// The cards to play or to lay away.
    cards: Vec<String>,
    sentence: String,
}

/// One of the person's cards in a review, with the trick that it was played to.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Judged {
    title: String,
    cards: Vec<String>,
    own: String,
    verdict: String,
    judgement: &'static str,
    sentence: Option<String>,
}

/// Enough for the solver to judge most of a turn with hindsight in a second or two on a phone.
const SOLVER_NODES: u64 = 3_000_000;

/// The seed follows from the game, so a reload or an undo is no way to get another move.
fn bot(table: &Table, level: Level) -> SearchBot {
    let seat = table.next_player().unwrap_or(PERSON);
    SearchBot::new(level, table.revision(seat)).with_customs()
}

fn sit(sitting: &mut Sitting, language: String, suits: String, record: String) -> Reply<()> {
    *sitting = Sitting {
        names: Names::new(language.parse()?, suits.parse()?),
        table: record::read(&record)?,
    };
    Ok(())
}

fn choose(sitting: &Sitting, level: String) -> Reply<String> {
    let table = &sitting.table;
    let view = table.view(table.next_player().ok_or("nobody is due")?);
    Ok(code(choose_action(&mut bot(table, level.parse()?), &view)?))
}

fn hint(sitting: &Sitting) -> Reply<Hint> {
    let (table, words) = (&sitting.table, sitting.words());
    let hint = Coach::new(bot(table, Level::Hard)).hint(&table.view(PERSON))?;
    let action = hint.action();
    let (name, cards) = match (action, action.card()) {
        (Action::Discard(cards), _) => (
            words.term(Term::LayAway).into(),
            cards.iter().map(code).collect(),
        ),
        // Whether to declare a Weis with it is the person's own choice.
        (_, Some(card)) => (words.call(card), vec![code(card)]),
        _ => (words.call(action), Vec::new()),
    };
    Ok(Hint {
        action: code(action),
        name,
        cards,
        sentence: words.reason(hint.reason()),
    })
}

fn review(sitting: &Sitting, turn: usize) -> Reply<Vec<Judged>> {
    let mut coach = Coach::new(bot(&sitting.table, Level::Hard)).with_solver_nodes(SOLVER_NODES);
    let judged_cards = coach.review(&sitting.table, turn, [PERSON])?;
    let tricks: Vec<Trick> = sitting.table.turns()[turn].history().tricks().collect();
    let words = sitting.words();
    let lines = judged_cards.iter().map(|judged| {
        let (index, card) = (judged.trick_index(), judged.card());
        Judged {
            title: format!("{}. {}", index + 1, sitting.names.card(card)),
            cards: tricks[index].plays().map(|(_, card)| code(card)).collect(),
            own: code(card),
            verdict: format!("{:?}", judged.verdict()).to_lowercase(),
            judgement: words.verdict(judged.verdict()),
            sentence: words.review(judged),
        }
    });
    Ok(lines.collect())
}
