//! The games and house rules in the menu. Each option stands for rule lines of a record, and the first is the usual.

use crate::labels::{field, label};
use jass::words::{Term, Words};
use serde_json::{Value, json};

pub fn games(words: &Words) -> Value {
    let game = |value, term, house_rules| json!({ "value": value, "label": words.term(term), "house_rules": house_rules });
    json!([
        game("schieber", Term::Schieber, schieber(words)),
        game("coiffeur", Term::Coiffeur, coiffeur(words)),
        game("differenzler", Term::Differenzler, differenzler(words)),
    ])
}

fn rule(words: &Words, term: Term, options: &[(&str, &str)]) -> Value {
    field(
        &format!("{term:?}"),
        words.term(term),
        options.iter().copied(),
    )
}

fn switch(words: &Words, term: Term, line: &str) -> Value {
    let label = |key| label(words.names().language(), key);
    rule(words, term, &[("", label("Off")), (line, label("On"))])
}

fn schieber(words: &Words) -> Vec<Value> {
    let label = |key| label(words.names().language(), key);
    let twelve_turns = format!("12 {}", words.term(Term::Turns));
    vec![
        rule(
            words,
            Term::Target,
            &[
                ("rules schieber-1000", "1000"),
                ("rules schieber-2500", "2500 (×1 ×2 ×3)"),
                ("rules schieber-1000\nturns 12", &twelve_turns),
            ],
        ),
        rule(
            words,
            Term::Contracts,
            &[
                ("", label("UsualSix")),
                ("contracts S H D C O U slalom-top slalom-bottom", "+ Slalom"),
                (
                    "contracts S H D C O U slalom-top slalom-bottom guschti-top guschti-bottom misere",
                    label("All"),
                ),
                ("contracts S H D C", label("OnlySuits")),
            ],
        ),
        rule(
            words,
            Term::Weis,
            &[
                ("", words.term(Term::LargeWeis)),
                ("weis small", words.term(Term::SmallWeis)),
                ("weis off", label("Off")),
            ],
        ),
        rule(
            words,
            Term::Stoeck,
            &[("", "20"), ("stoeck 0", label("Off"))],
        ),
        rule(
            words,
            Term::MatchBonus,
            &[("", "100"), ("match-bonus 0", label("Off"))],
        ),
        switch(words, Term::PushBack, "push-back on"),
        switch(words, Term::ChooserLeads, "lead chooser"),
        switch(words, Term::WeisNeedsTrick, "weis-lapse without-trick"),
        switch(words, Term::UndertrumpWhenVoid, "undertrump void"),
        switch(words, Term::UndenufeAce, "undenufe ace"),
    ]
}

fn coiffeur(words: &Words) -> Vec<Value> {
    let rows = [("rules coiffeur-8", "8"), ("rules coiffeur-10", "10")];
    vec![
        field("Rows", label(words.names().language(), "Rows"), rows),
        rule(
            words,
            Term::Points,
            &[
                ("", words.term(Term::ExactPoints)),
                ("coiffeur-points tens", words.term(Term::TensPoints)),
                ("coiffeur-points rounded", words.term(Term::RoundedPoints)),
            ],
        ),
        switch(words, Term::UndertrumpWhenVoid, "undertrump void"),
        switch(words, Term::UndenufeAce, "undenufe ace"),
    ]
}

fn differenzler(words: &Words) -> Vec<Value> {
    let label = |key| label(words.names().language(), key);
    let turns = [4, 8, 12].map(|turns| (format!("rules differenzler\nturns {turns}"), turns));
    vec![
        field("Turns", words.term(Term::Turns), turns),
        switch(words, Term::OpenPredictions, "predictions open"),
        rule(
            words,
            Term::ExactBonus,
            &[("", label("Off")), ("exact-bonus 10", "10")],
        ),
    ]
}
