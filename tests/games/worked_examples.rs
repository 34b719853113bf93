//! Turns of the games with bidding, and of Molotow, that were counted on paper.

use crate::support::*;
use jass::PlayerId::{Player1, Player2, Player3};
use jass::{Action, Bid, Color, Contract, Event, Rules, ScoreItem, Table, Trick};

const AUCTION: &str = "rules bieter
    hand 1: SJ S9 SA SK S6 S7 H6 H7 D6 C6
    hand 2: S8 S10 HA HK H9 DA D7 D8 C7 C8
    hand 3: SQ HQ HJ H8 DK DQ D9 CK CQ C9
    table H10 D10 DJ / CJ C10 CA
    bid 650\npass\npass";

#[test]
fn the_king_writes_what_he_laid_away_and_gives_up_to_257_and_stoeck() {
    let turns = format!(
        "{AUCTION}
        discard H10 D10 DJ CJ H6 D6\ncall S
        SJ S8 SQ\nS9 S10 H8\nSA D7 D9\nSK D8 C9\nS7 C7 HJ\nS6 C8 DQ\nH7 H9 HQ\nDK C6 DA\nHA CQ C10\nHK CK CA
        turn
        hand 1: S6 S7 S8 S9 H6 H7 H8 H9 D6 D7 D8 C6
        hand 2: SA SK SQ SJ S10 HA HK HQ HJ H10 CK CQ
        hand 3: DA DK DQ DJ D10 D9 CA CJ C10 C9 C8 C7
        shown C6\ngive-up"
    );
    let table = read(&turns).unwrap();
    let of = |turn, side: jass::Side, is_item: fn(ScoreItem) -> bool| -> i32 {
        let lines = table.sheet().entries().iter();
        lines
            .filter(|line| (line.turn, line.side) == (turn, side) && is_item(line.item))
            .map(|line| line.points)
            .sum()
    };
    let farmers = table.turn().history().side_of(Player2);
    assert_eq!(
        of(0, Player1.into(), |item| matches!(
            item,
            ScoreItem::Trick(_)
        )),
        67
    );
    assert_eq!(
        of(0, Player1.into(), |item| item == ScoreItem::LaidAway),
        24
    );
    assert_eq!(of(0, farmers, |_| true), 66);
    assert_eq!(
        (of(1, farmers, |_| true), of(1, Player1.into(), |_| true)),
        (277, 0)
    );
    assert_eq!(table.turn().history().king(), Some((Player1, 650)));

    let by_points = "rules bieter\ncards real\nbid 650\npass\npass\ncall S\npoints 122 35\nturn\nshown C6\ngive-up\nstoeck by 2";
    assert_eq!(totals(&read(by_points).unwrap()), [98 + 24, 312]);
}

#[test]
fn the_face_down_and_laid_away_cards_are_in_no_farmers_view() {
    let bidding = read(AUCTION.trim_end_matches("\npass")).unwrap();
    assert_eq!(
        bidding.view(Player1).history().table_cards(),
        cards("H10 D10 DJ")
    );
    let table = read(&format!("{AUCTION}\ndiscard H10 D10 DJ CJ H6 D6")).unwrap();
    assert_eq!(
        (
            table.view(Player1).laid_away(),
            table.view(Player2).laid_away().size()
        ),
        (cards("H10 D10 DJ CJ H6 D6"), 0)
    );
    assert!(table.latest_events(Player3).eq([Event::LaidAway {
        player: Player1,
        cards: None
    }]));
}

#[test]
fn a_sidi_barrani_bid_goes_to_whoever_was_right() {
    let after = |lines| totals(&read(&format!("rules sidi-barrani\ncards real\n{lines}")).unwrap());
    assert_eq!(
        after("bid 120 H\npass\npass\npass\npoints 130 27"),
        [250, 27]
    );
    assert_eq!(after("bid 120 H\ndouble\npoints 113 44"), [113, 284]);
    assert_eq!(
        after("bid 257 O\npass\npass\npass\npoints 157 0"),
        [157, 257]
    );
    assert_eq!(
        after("bid 257 O\npass\npass\ndouble\nmatch by 1"),
        [257 + 514, 0]
    );
}

#[test]
fn the_first_card_that_does_not_follow_trumps_a_molotow_trick() {
    let table = read(
        "rules molotow
        hand 1: SA S6 S7 H7 H8 D6 D7 C6 C7
        hand 2: SK S8 S9 H9 H10 D8 D9 C8 C9
        hand 3: H6 HJ HQ D10 DJ DQ C10 CJ CQ
        hand 4: SQ S10 SJ HK HA DK DA CK CA
        SA SK H6 SQ",
    )
    .unwrap();
    let history = table.turn().history();
    assert_eq!(
        (history.contract(), history.card_points(Player3)),
        (Some(Color::Heart.into()), 18)
    );
    assert_eq!(totals(&table), [0, 0, 20, 0]);
    assert!(table.events(None).any(|event| event
        == Event::TrumpMade {
            player: Player3,
            trump: Color::Heart
        }));

    // Nobody may trump who can follow, and the Puur must follow too.
    let trick: Trick = "trick 2, contract H, led by player 3, molotow: D10"
        .parse()
        .unwrap();
    assert_eq!(
        message(trick.check_card(cards("DK HA"), card("HA"))),
        "player 4 must follow ♢ and may not play ♡A"
    );
    let trick: Trick = "trick 2, contract H, led by player 2, molotow: H9"
        .parse()
        .unwrap();
    assert_eq!(trick.playable_cards(cards("HJ D10")), cards("HJ"));
}

#[test]
fn with_twelve_tricks_guschti_turns_after_six_and_slalom_goes_on() {
    let ranked = |contract: &str, number| {
        let trick: Trick = format!(
            "trick {number}, contract {contract}, led by player 3, three players: SA S6 S7"
        )
        .parse()
        .unwrap();
        trick.winning_player().unwrap()
    };
    assert_eq!(
        [6, 7, 12].map(|number| ranked("guschti-top", number)),
        [Player3, Player1, Player1]
    );
    assert_eq!(
        [10, 11, 12].map(|number| ranked("slalom-top", number)),
        [Player1, Player3, Player1]
    );
}

#[test]
fn a_bad_bid_double_or_discard_names_its_rule_and_changes_nothing() {
    let refusal = |mut table: Table, action: Action| {
        let before = table.clone();
        let refusal = message(table.apply(table.next_player().unwrap(), action));
        assert!(table == before);
        refusal
    };
    let bieter = |lines| read(&format!("rules bieter\ndealing seeded 1\n{lines}")).unwrap();
    let sidi = |lines| read(&format!("rules sidi-barrani\ndealing seeded 1\n{lines}")).unwrap();
    let in_hearts = |points| Bid::Contract(points, Color::Heart.into()).into();
    let of_bieter = "a Bieter's bid is a multiple of 10 up to 2000, and names no contract";
    let of_sidi = "a bid is 40, 50 … 150, 157 or 257, with a colour, Obenabe or Undenufe";
    for (table, action, rule) in [
        (
            bieter("bid 650"),
            Bid::Target(650).into(),
            "player 2 may not bid 650: the lowest bid now is 660".to_string(),
        ),
        (
            bieter(""),
            Bid::Target(655).into(),
            format!("player 1 may not bid 655: {of_bieter}"),
        ),
        (
            bieter(""),
            Bid::Target(2010).into(),
            format!("player 1 may not bid 2010: {of_bieter}"),
        ),
        (
            bieter("bid 600"),
            Bid::Double.into(),
            format!("player 2 may not double: {of_bieter}"),
        ),
        (
            bieter("bid 2000"),
            Bid::Target(2000).into(),
            "player 2 may not bid: the highest bid has been made".into(),
        ),
        (
            bieter(""),
            Contract::Obenabe.into(),
            "player 1 must bid or pass first".into(),
        ),
        (
            read(AUCTION).unwrap(),
            Action::Discard(cards("H6 H7")),
            "player 1 must lay six cards away, not 2".into(),
        ),
        (
            read(AUCTION).unwrap(),
            Action::Discard(cards("H6 H7 H8 S6 S7 D6")),
            "player 1 does not hold ♡8".into(),
        ),
        (
            sidi("bid 80 H"),
            in_hearts(80),
            "player 2 may not bid 80: the lowest bid now is 90".into(),
        ),
        (
            sidi(""),
            in_hearts(160),
            format!("player 1 may not bid 160 ♡: {of_sidi}"),
        ),
        (
            sidi(""),
            Bid::Target(80).into(),
            format!("player 1 may not bid 80: {of_sidi}"),
        ),
        (
            sidi(""),
            Bid::Double.into(),
            "player 1 may not double: only an opponent's bid can be doubled".into(),
        ),
        (
            sidi("bid 80 H\npass"),
            Bid::Double.into(),
            "player 3 may not double: only an opponent's bid can be doubled".into(),
        ),
    ] {
        assert_eq!(refusal(table, action), rule);
    }
}

#[test]
fn the_longest_auction_fits() {
    let mut table = Table::new(
        Rules::bieter()
            .to_builder()
            .lowest_bid(100)
            .build()
            .unwrap(),
        1,
    );
    let bids = [Bid::Pass; 2]
        .into_iter()
        .chain((10..=200).map(|tens| Bid::Target(10 * tens)))
        .chain([Bid::Pass; 2]);
    bids.clone()
        .for_each(|bid| table.apply(table.next_player().unwrap(), bid).unwrap());
    assert!(table.turn().history().bids().map(|(_, bid)| bid).eq(bids));
    assert_eq!(
        table.view(table.next_player().unwrap()).actions().count(),
        8008
    );
    assert_reads_back(&table);
}
