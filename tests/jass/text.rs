//! Text forms: what is written, what is read, and what is refused.

use crate::support::*;
use jass::{
    Action, Call, Card, CardSet, Color, Contract, Deal, ParseError, PlayerId, Rank, Rules, Score,
    TeamId,
};
use jass::{Trick, TurnState, Weis};
use std::fmt::{Debug, Display};
use std::str::FromStr;

const DEAL: &str = "{♠6,♠7,♠8,♠9,♠10,♠J,♠Q,♠K,♠A} / {♡6,♡7,♡8,♡9,♡10,♡J,♡Q,♡K,♡A} / {♢6,♢7,♢8,♢9,♢10,♢J,♢Q,♢K,♢A} / {♣6,♣7,♣8,♣9,♣10,♣J,♣Q,♣K,♣A}";
const TRICK: &str = "trick 9, contract ♡, led by player 2, overtrump required: ♣9 ♠10";
const STATE: &str = "trick 9, contract Obenabe, led by player 4: ♢A; unplayed {♠6,♡7,♣8}; score (3,40,100)/(5,90,0)";
const COUNTING: &str = "; multiplier 3; match bonus 0";

/// `value` is written as `text`, and is read from that, from its ASCII form, and as people type and save either.
#[track_caller]
fn assert_form<T: Display + FromStr<Err = ParseError> + PartialEq + Debug>(value: T, text: &str) {
    assert_eq!(value.to_string(), text);
    let ascii = format!("{value:#}");
    assert!(ascii.is_ascii(), "{ascii}");
    for clean in [text, &ascii] {
        let spaced = clean
            .replace(',', " , ")
            .replace(';', " ;\t")
            .replace('/', " / ")
            .replace(':', " : ");
        let padded = format!("\u{feff} {clean}\u{a0}\r\n\r\n");
        for variant in [
            clean,
            &clean.to_lowercase(),
            &clean.to_uppercase(),
            &spaced,
            &padded,
            &clean.replace(' ', "  "),
            &clean.replace(' ', "\u{a0}"),
        ] {
            assert_eq!(variant.parse::<T>().as_ref(), Ok(&value), "{variant:?}");
        }
    }
}

#[test]
fn words() {
    Color::ALL
        .into_iter()
        .zip(["♠", "♡", "♢", "♣"])
        .for_each(|(color, text)| assert_form(color, text));
    Rank::ALL
        .into_iter()
        .zip(crate::model::RANKS)
        .for_each(|(rank, text)| assert_form(rank, text));
    for (contract, text) in Contract::SCHIEBER
        .into_iter()
        .zip(["♠", "♡", "♢", "♣", "Obenabe", "Undenufe"])
    {
        assert_form(contract, text);
        assert_form(Call::from(contract), text);
        assert_form(Action::from(contract), &format!("call {text}"));
    }
    assert_eq!(
        Contract::SCHIEBER
            .map(|contract| format!("{contract:#}"))
            .concat(),
        "SHDCOU"
    );
    (1..)
        .zip(PlayerId::ALL)
        .for_each(|(number, player)| assert_form(player, &format!("player {number}")));
    (1..)
        .zip(TeamId::ALL)
        .for_each(|(number, team)| assert_form(team, &format!("team {number}")));
    assert_eq!(
        ("3".parse(), "PLAYER_4".parse(), "TEAM_2".parse()),
        (Ok(Player3), Ok(Player4), Ok(Team2))
    );
    assert_eq!(
        ["Hearts", "club"].map(str::parse),
        [Ok(Color::Heart), Ok(Color::Club)]
    );
}

#[test]
fn actions() {
    assert_form(Call::Push, "push");
    assert_form(Action::from(Call::Push), "push");
    assert_form(Action::from(card("S9")), "play ♠9");
    assert_form(Action::PlayWithWeis(card("D10")), "weis ♢10");
    assert_form(Action::Collect, "collect");
}

#[test]
fn cards_and_sets() {
    let ten = Card::new(Color::Heart, Rank::Ten);
    assert_form(ten, "♡10");
    assert_eq!(
        ["♡10", "♥10", "H10", "ht", "♥\u{fe0f}10"].map(card),
        [ten; 5]
    );
    assert_eq!(["♤6", "♦6", "♧6"].map(card), ["S6", "D6", "C6"].map(card));
    assert_eq!(format!("[{ten:<4}] [{ten:>#5}]"), "[♡10 ] [  H10]");

    let cards = CardSet::of([ten, Card::new(Color::Spade, Rank::Ace)]);
    assert_form(cards, "{♠A,♡10}");
    assert_form(CardSet::EMPTY, "{}");
    assert_eq!(
        ["♡10 ♠A", "ht,sa", "{ HT SA }", "HT, SA,", "HT\r\nSA"].map(set),
        [cards; 5]
    );
    assert_eq!(set(" "), CardSet::EMPTY);
    let run = Weis::new(set("S9 ST SJ"), &jass::Rules::schieber_1000()).unwrap();
    assert_eq!(
        format!("{run} {run:#}"),
        "{♠9,♠10,♠J} (20) {S9,S10,SJ} (20)"
    );
}

#[test]
fn deals_tricks_scores_and_states() {
    assert_form(Deal::new(Color::ALL.map(CardSet::of_color)).unwrap(), DEAL);
    let last = |contract: Contract, leader, cards| {
        with_cards(
            Trick::empty(contract, 8, leader).unwrap(),
            &crate::model::cards(cards),
        )
    };
    assert_form(
        last(Color::Heart.into(), Player2, "C9 S10").with_overtrump(jass::Overtrump::Required),
        TRICK,
    );
    assert_form(
        Trick::first_empty(Contract::Undenufe, Player1),
        "trick 1, contract Undenufe, led by player 1:",
    );
    let score = score_of((3, 40, 100), (5, 90, 0)).unwrap();
    assert_form(score, "(3,40,100)/(5,90,0)");
    let state = TurnState::new(
        score,
        set("S6 H7 C8"),
        last(Contract::Obenabe, Player4, "DA"),
    )
    .unwrap();
    assert_form(state, STATE);
    let rules = Rules::schieber_2500()
        .to_builder()
        .match_bonus(0)
        .build()
        .unwrap();
    assert_form(
        jass::View::of_state(rules, Player1, set("S6"), state)
            .unwrap()
            .state()
            .unwrap(),
        &format!("{STATE}{COUNTING}"),
    );
}

#[test]
fn a_refusal_quotes_the_text_and_names_the_cause() {
    fn refusal<T: FromStr<Err = ParseError>>(text: &str) -> String {
        message(text.parse::<T>())
    }
    assert_eq!(
        refusal::<Card>("H5"),
        "\"H5\" is not a card: the rank must be 6 to 10, J, Q, K or A"
    );
    assert_eq!(
        refusal::<Card>(""),
        "\"\" is not a card: it must start with a colour (S, H, D or C), as in H10"
    );
    assert_eq!(
        refusal::<CardSet>("S6 s6"),
        "\"S6 s6\" is not a set of cards: ♠6 is there twice"
    );
    assert_eq!(
        refusal::<PlayerId>("0"),
        "\"0\" is not a player: use a number from 1 to 4"
    );
    assert_eq!(
        refusal::<TeamId>("team 3"),
        "\"team 3\" is not a team: use a number from 1 to 2"
    );
    assert_eq!(
        refusal::<Call>("slalom"),
        "\"slalom\" is not a contract: use S, H, D, C, Obenabe, Undenufe, misere, or slalom, guschti or guschti4 with -top or -bottom"
    );
    for (refusal, cause) in [
        (refusal::<CardSet>("{S6 S7"), "\"{S6\" is not a card"),
        (
            refusal::<Action>("wait"),
            "use call CONTRACT, push, play CARD, weis CARD, collect, predict POINTS, bid POINTS",
        ),
        (refusal::<Action>("play"), "is not a card"),
        (refusal::<Deal>("S6 / S7 / S8"), "write four hands"),
        (
            refusal::<Deal>(&DEAL.replace("♣A", "♠A")),
            "♠A is there twice",
        ),
        (refusal::<Score>("(0,0)/(0,0,0)"), "write it as"),
        (
            refusal::<Score>("(5,0,0)/(5,0,0)"),
            "a turn has nine tricks",
        ),
        (
            refusal::<Trick>(&TRICK.replace("trick 9", "trick 0")),
            "a turn has nine tricks",
        ),
        (
            refusal::<Trick>(&TRICK.replace("required", "required twice")),
            "write it as",
        ),
        (
            refusal::<Trick>(&format!("{TRICK} C9")),
            "♣9 has already been played",
        ),
        (
            refusal::<Trick>(&format!("{TRICK} C6 C7 C8")),
            "the trick is full",
        ),
        (
            refusal::<TurnState>(&STATE.replace(",♣8", "")),
            "2 cards are unplayed where there should be 3",
        ),
        (
            refusal::<TurnState>(&format!("{STATE}; multiplier 21; match bonus 0")),
            "the multiplier must be 1 to 20",
        ),
        (
            refusal::<TurnState>(&format!("{STATE}; multiplier 2")),
            "write it as",
        ),
    ] {
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_refusal_is_one_short_harmless_line() {
    let refusal = message(format!("\u{1b}[2J\n\u{202e}{}", "x".repeat(100_000)).parse::<Card>());
    assert!(
        refusal.len() < 200 && refusal.starts_with("\"\\u{1b}[2J\\n\\u{202e}x"),
        "{refusal}"
    );
}

/// Whatever is read is written so that it reads back.
fn read<T: Display + FromStr<Err = ParseError> + PartialEq + Debug>(text: &str) {
    match text.parse::<T>() {
        Ok(value) => assert_eq!(value.to_string().parse(), Ok(value), "{text:?}"),
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
    }
}

#[test]
fn no_text_panics_a_parser() {
    let state = format!("{STATE}{COUNTING}");
    let samples = [
        DEAL,
        TRICK,
        &state,
        "(3,40,100)/(5,90,0)",
        "{♠A,♡10}",
        "♡10",
        "weis ♢10",
        "call Obenabe",
        "player 2",
        "team 1",
        "",
    ];
    let pieces = [
        "",
        " ",
        ",",
        ";",
        ":",
        "/",
        "{",
        "}",
        "(",
        "-",
        "0",
        "9",
        "4294967296",
        "99999999999999999999",
        "♠",
        "é",
        "İ",
        "\0",
        "\u{feff}",
        "\u{fe0f}",
        "🂡",
    ];
    check_seeded(2000, &|rng| {
        let mut chars: Vec<char> = pick(rng, &samples).chars().collect();
        for _ in 0..=rng.below(3) {
            let start = rng.below(chars.len() + 1);
            let end = chars
                .len()
                .min(start + pick(rng, &[0, 0, 1, 1, 2, 5, 1000]));
            chars.splice(start..end, pick(rng, &pieces).chars());
        }
        let text = String::from_iter(chars);
        let readers = [
            read::<Color>,
            read::<Rank>,
            read::<Contract>,
            read::<PlayerId>,
            read::<TeamId>,
            read::<Card>,
            read::<CardSet>,
            read::<Deal>,
            read::<Score>,
            read::<Trick>,
            read::<TurnState>,
            read::<Call>,
            read::<Action>,
        ];
        readers.iter().for_each(|read| read(&text));
    });
}
