//! What the coach says: a hint for a move, and the review of a turn.

use crate::canvas::{BOLD, PLAIN, styled};
use crate::console::hanging;
use crate::look::{Look, fan};
use anyhow::Result;
use jass::bots::{Level, SearchBot};
use jass::coach::{Coach, Verdict};
use jass::words::Term;
use jass::{Action, PlayerId, Table, View};

fn coach() -> Coach {
    Coach::new(SearchBot::new(Level::Hard, 0).with_customs())
}

pub fn hint(look: &Look, view: &View) -> Result<String> {
    let hint = coach().hint(view)?;
    let advice = match hint.action() {
        Action::Discard(cards) => {
            let places = (1..).zip(fan(view.hand()));
            let (numbers, cards): (Vec<_>, Vec<_>) = places
                .filter(|&(_, card)| cards.contains(card))
                .map(|(number, card): (usize, _)| (number.to_string(), card))
                .unzip();
            format!("{} ({})", numbers.join(" "), look.cards(cards))
        }
        // Whether to declare is left to the person.
        Action::PlayWithWeis(card) => look.words.call(card),
        action => look.words.call(action),
    };
    let (title, reason) = (
        look.words.term(Term::Hint),
        look.words.reason(hint.reason()),
    );
    Ok(format!("{title}: {}. {reason}", styled(BOLD, advice)))
}

/// The seat's cards of a finished turn, each with the coach's verdict.
pub fn review(look: &Look, table: &Table, turn: usize, seat: PlayerId) -> Result<Vec<String>> {
    let term = |term| look.words.term(term);
    let title = format!("{} · {} {}", term(Term::Review), term(Term::Turn), turn + 1);
    let paragraph = |judged: &jass::analysis::ReviewedCard| {
        let is_fine = matches!(judged.verdict(), Verdict::Forced | Verdict::Good);
        let verdict = styled(
            if is_fine { PLAIN } else { BOLD },
            look.words.verdict(judged.verdict()),
        );
        let (number, card) = (judged.trick_index() + 1, look.cards([judged.card()]));
        let comment = look.words.review(judged).unwrap_or_default();
        let text = format!("{number}. {card} {verdict}. {comment}");
        hanging(text.trim_end(), "   ")
    };
    let cards = coach().review(table, turn, [seat])?;
    Ok([styled(BOLD, title)]
        .into_iter()
        .chain(cards.iter().flat_map(paragraph))
        .collect())
}
