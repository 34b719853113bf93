//! What is said of a declared Weis that does not count.

use crate::sentences::{assert_translated, languages};
use jass::PlayerId::{self, Player1, Player2};
use jass::{Action, Card, CardSet, Deal, Dealing, Table, record, words::Words};

/// Plays the first turn, in which players 1 and 2 hold these cards and declare. The others get the rest.
fn turn(rules: &str, points: [u32; 2], call: &str, hands: [&str; 2]) -> Table {
    let [first, second] = hands.map(|hand| hand.parse::<CardSet>().unwrap());
    let rest: Vec<Card> = (!(first | second)).iter().collect();
    let [third, fourth] = [0, 1].map(|it| rest[it..].iter().copied().step_by(2).collect());
    let deal = Deal::new([first, second, third, fourth]).unwrap();
    let rules = format!("opening-card none\n{rules}");
    let rules = record::read_rules(&rules).unwrap();
    let builder = Table::builder(rules, Dealing::Seeded(1)).deals([deal]);
    let mut table = builder.starting_points(points).build().unwrap();
    table
        .apply(Player1, call.parse::<jass::Call>().unwrap())
        .unwrap();
    while let Some(seat) = table.next_player().filter(|_| table.turns().len() == 1) {
        let is_allowed = |it: &Action| seat.index() < 2 || !matches!(it, Action::PlayWithWeis(_));
        let action = table.view(seat).actions().filter(is_allowed).last();
        table.apply(seat, action.unwrap()).unwrap();
    }
    table
}

/// All that the reader is told, in English. It must come with a single event, and in each language.
fn told(table: &Table, reader: PlayerId) -> String {
    let all = languages().map(|words: Words| {
        let words = words.addressing(reader);
        let told = table
            .events(reader)
            .filter_map(|it| words.lost_weis(table, it));
        let [sentence] = Vec::from_iter(told).try_into().unwrap();
        sentence
    });
    assert_translated(all.clone());
    all[0].clone()
}

const LOW_RUN: &str = "S6 S7 S8 H6 H8 D6 D8 C7 C9";
const FOUR_ACES: &str = "SA HA DA CA H7 H9 D7 D9 C6";

#[test]
fn a_beaten_weis_is_told_why_and_only_its_owner_learns_of_its_cards() {
    let (high_run, in_clubs) = ("SQ SK SA H7 H9 D7 D9 C6 C8", "C6 C7 C8 H7 H9 D7 D9 SQ SA");
    let low_spades = "S6 S7 S8 H6 H8 D6 D8 CQ CA";
    let five = "S6 S7 S8 S9 S10 H6 H8 D6 D8";
    for (call, hands, loser, why) in [
        (
            "H",
            [LOW_RUN, FOUR_ACES],
            Player1,
            "four Aces, counts more.",
        ),
        ("H", [five, FOUR_ACES], Player2, "has more cards."),
        ("H", [LOW_RUN, high_run], Player1, "is higher."),
        (
            "U",
            [LOW_RUN, high_run],
            Player2,
            "is lower, which wins in this turn.",
        ),
        ("C", [low_spades, in_clubs], Player1, "in trumps."),
        (
            "H",
            [low_spades, in_clubs],
            Player2,
            "was declared earlier.",
        ),
    ] {
        let table = turn("", [0, 0], call, hands);
        let (own, others) = (told(&table, loser), told(&table, loser.partner()));
        assert!(
            own.starts_with("You lose the Weis of ") && own.ends_with(why),
            "{own}"
        );
        let is_tie = !why.ends_with("counts more.");
        assert!(
            others.ends_with(if is_tie { "wins the tie." } else { why }),
            "{others}"
        );
    }
}

#[test]
fn a_weis_lapses_without_a_trick_or_when_the_game_ends_first() {
    // Player 1 takes every trick from the top, and the four jacks none.
    let hands = ["SA SK SQ S10 S9 S8 S7 S6 HA", "SJ HJ DJ CJ H6 H8 D6 D8 C6"];
    assert_eq!(
        told(
            &turn("weis-lapse without-trick", [0, 0], "O", hands),
            Player2
        ),
        "Rigi loses the Weis of 100: it was beaten, even though the better one has lapsed. \
         You lose the Weis of 200: it needs a trick."
    );
    let table = turn("counting stoeck-stich-weis", [999, 999], "O", hands);
    assert!(told(&table, Player2).ends_with("200: the game ended before Weis was counted."));
}

#[test]
fn a_four_has_no_capital_inside_a_sentence() {
    let table = turn("", [0, 0], "H", [LOW_RUN, FOUR_ACES]);
    let [_, german, ..] = languages().map(|words| words.addressing(Player2));
    let mut story = table.events(Player2).filter_map(|it| german.event(it));
    assert!(story.any(|it| it == "Du weist vier Asse: 100 Punkte."));
}
