//! Each public signature of `words`, so that a change to one fails to compile.

use jass::names::{Language, Names};
use jass::words::{Term, TurnResult, Words};
use jass::{
    Action, Contract, EntryError, Event, Phase, PlayerId, Rules, ScoreItem, Side, Table, Trick,
    Weis,
};

const _: fn() = || {
    let _: (&[Language], &[Term]) = (Language::ALL, Term::ALL);
    let _: fn(Language) -> &'static str = Language::name;
    let _: fn() -> Names = Names::default;
    let _: fn(Names, &str, &jass::View) -> Result<Action, jass::ParseError> = Names::parse_action;

    let _: fn(Names, [String; 4]) -> Words = Words::new;
    let _: fn(Words, PlayerId) -> Words = Words::addressing;
    let _: fn(&Words) -> Names = Words::names;
    let _: fn(&Words, Term) -> &'static str = Words::term;
    let _: fn(&Words, PlayerId) -> &str = Words::player;
    let _: fn(&Words, Side) -> String = Words::side;
    let _: fn(&Words, Weis) -> String = Words::weis;
    let _: fn(&Words, Action) -> String = Words::action;
    let _: fn(&Words, ScoreItem) -> String = Words::score_item;
    let _: fn(&Words, &Rules, usize) -> String = Words::row;
    let _: fn(&Words, &Rules, Contract) -> String = Words::contract_help;
    let _: fn(&Words, Phase) -> Option<&'static str> = Words::request;
    let _: fn(&Words, EntryError, Option<Trick>) -> String = Words::refusal;
    let _: fn(&Words, Event) -> Option<String> = Words::event;
    let _: fn(&Words, &Table, usize) -> Vec<(Event, String)> = Words::story;
    let _: fn(&Words, &Table) -> Option<String> = Words::outcome;
    let _: fn(&Words, &Table, usize) -> Option<TurnResult> = Words::turn_result;
    let _: fn(&Words, &Table, Event) -> Option<String> = Words::lost_weis;
    let _: fn(&Words, &Rules) -> String = Words::game;
    let _: fn(&Words, &Rules) -> Vec<String> = Words::rules;
};

#[cfg(feature = "std")]
const _: fn() = || {
    use jass::bots::Level;
    use jass::coach::{Reason, Verdict};

    let _: fn(&Words, Level) -> &'static str = Words::level;
    let _: fn(&Words, Reason) -> String = Words::reason;
    let _: fn(&Words, Verdict) -> &'static str = Words::verdict;
    let _: fn(&Words, &jass::analysis::ReviewedCard) -> Option<String> = Words::review;
};
