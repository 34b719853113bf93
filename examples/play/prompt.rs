//! What a person is asked, and what their answer means.

use crate::canvas::{BOLD, styled};
use crate::look::{Look, fan};
use crate::scene::times;
use jass::{Action, Call, Card, CardRule, IllegalCard, Trick, View, Weis};

pub const HELP: &str = "\
Give a card or a call by its number, its name (Rosen König, valet de pique, Puur)
or its code (H10). Enter alone plays a card that is the only one allowed.
  hint, ?      what the strongest bot would do
  weis         keep your Weis to yourself, or declare it after all
  slate        this turn's points, item by item
  undo         take back your last move
  save [FILE]  save the game, to go on with --resume FILE
  quit         leave the table";

pub enum Reply {
    Move(Action),
    Hint,
    ToggleWeis,
    Slate,
    Undo,
    Save(Option<String>),
    Help,
    Quit,
}

/// The command on a line, if there is one.
pub fn command(line: &str) -> Option<Reply> {
    let (word, rest) = line
        .split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim()));
    Some(match (word.to_lowercase().as_str(), rest) {
        ("hint" | "tipp" | "?", "") => Reply::Hint,
        ("weis", "") => Reply::ToggleWeis,
        ("slate" | "tafel", "") => Reply::Slate,
        ("undo", "") => Reply::Undo,
        ("save", "") => Reply::Save(None),
        ("save", file) => Reply::Save(Some(file.trim_matches(['"', '\'']).into())),
        ("help" | "hilfe", "") => Reply::Help,
        ("quit" | "exit" | "q", "") => Reply::Quit,
        _ => return None,
    })
}

/// The meaning of a line, or what is wrong with it. A move that is returned is legal.
pub fn read(look: &Look, view: &View, line: &str) -> Result<Reply, String> {
    match (command(line), view.trick()) {
        (Some(command), _) => Ok(command),
        (None, Some(trick)) => {
            read_card(look, view, trick, line).map(|card| Reply::Move(card.into()))
        }
        (None, None) => read_call(look, view, line).map(|call| Reply::Move(call.into())),
    }
}

fn calls(view: &View) -> Vec<Call> {
    view.actions()
        .filter_map(|action| {
            if let Action::Call(call) = action {
                Some(call)
            } else {
                None
            }
        })
        .collect()
}

/// The choice that a line numbers, if it is a number.
fn numbered<T: Copy>(choices: &[T], line: &str) -> Option<Result<T, String>> {
    let choice = choices
        .get(line.parse::<usize>().ok()?.wrapping_sub(1))
        .copied();
    Some(choice.ok_or_else(|| format!("The numbers go from 1 to {}.", choices.len())))
}

fn read_call(look: &Look, view: &View, line: &str) -> Result<Call, String> {
    if line.is_empty() {
        return Err("Type the number or the name of a call, or `help`.".into());
    }
    let named = || {
        look.names
            .parse_call(line)
            .map_err(|error| format!("{error}."))
    };
    let call = numbered(&calls(view), line).unwrap_or_else(named)?;
    view.check(call)
        .map(|()| call)
        .map_err(|_| "Your partner has pushed, so you must choose.".into())
}

fn read_card(look: &Look, view: &View, trick: Trick, line: &str) -> Result<Card, String> {
    let playable = view.playable_cards();
    if line.is_empty() {
        let forced = playable.first().filter(|_| playable.size() == 1);
        return forced.ok_or_else(|| "Type the number or the name of a card, or `help`.".into());
    }
    let named = || {
        look.names
            .parse_card_in(line, trick.contract())
            .map_err(|error| format!("{error}."))
    };
    let card = numbered(&fan(view.hand()), line).unwrap_or_else(named)?;
    trick
        .check_card(view.hand(), card)
        .map(|()| card)
        .map_err(|illegal| explain(look, trick, illegal))
}

fn explain(look: &Look, trick: Trick, illegal: IllegalCard) -> String {
    let card = look.card(illegal.card());
    match illegal.rule() {
        CardRule::NotInHand => format!("You do not hold {card}."),
        CardRule::MustFollow(led) => {
            let or_trump = if trick.trump().is_some_and(|trump| trump != led) {
                " or trump"
            } else {
                ""
            };
            format!(
                "You may not play {card}: you must follow {}{or_trump}.",
                look.names.color(led)
            )
        }
        CardRule::NoUndertrump => {
            format!("You may not undertrump with {card} while you hold other suits.")
        }
        CardRule::MustOvertrump => format!("You may not play {card}: you must overtrump."),
        _ => format!("{illegal}."),
    }
}

/// What the seat should know before it answers: the calls by number, or its Weis.
pub fn briefing(look: &Look, view: &View, declares_weis: bool) -> Option<String> {
    if view.trick().is_none() {
        let entry = |(place, &call): (usize, &Call)| {
            let multiplier = if let Call::Contract(contract) = call {
                view.rules().multiplier(contract)
            } else {
                1
            };
            format!(
                "{} {}{}",
                styled(BOLD, format_args!("[{}]", place + 1)),
                look.call(call),
                times(multiplier)
            )
        };
        let entries: Vec<String> = calls(view).iter().enumerate().map(entry).collect();
        return Some(
            entries
                .chunks(4)
                .map(|row| row.join("  "))
                .collect::<Vec<_>>()
                .join("\n"),
        );
    }
    view.may_declare_weis().then(|| {
        let all = Weis::in_hand(view.hand(), view.rules().weis());
        let all: Vec<String> = all
            .map(|weis| format!("{} ({})", look.cards(weis.cards()), weis.points()))
            .collect();
        let fate = match declares_weis {
            true => "It is declared with your card; `weis` keeps it to yourself.",
            false => "You keep it to yourself; `weis` declares it after all.",
        };
        format!("Your Weis: {}\n{fate}", all.join(", "))
    })
}

pub fn question(look: &Look, view: &View) -> String {
    let wanted = if view.trick().is_none() {
        "call"
    } else {
        "card"
    };
    let keys = if view.playable_cards().size() == 1 {
        "Enter plays it"
    } else {
        "? for a hint"
    };
    let question = match look.players[view.seat()].as_str() {
        crate::seats::YOU => format!("Your {wanted}"),
        name => format!("{name}, your {wanted}"),
    };
    format!("{} ({keys}, help):", styled(BOLD, question))
}

/// The best few of a seat's choices, with the points expected of each.
pub fn advice(look: &Look, values: &[(Action, f64)]) -> String {
    let entry = |&(action, points): &(Action, f64)| match action {
        Action::Call(call) => format!("{} {points:.0}", look.call(call)),
        _ => format!("{} {points:.0}", look.cards(action.card())),
    };
    format!(
        "Points to expect: {}",
        values
            .iter()
            .take(4)
            .map(entry)
            .collect::<Vec<_>>()
            .join(" · ")
    )
}
