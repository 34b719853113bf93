//! Weis, Stöck and the end of the game, in deals that are made for the purpose.

use crate::support::*;
use jass::{CountingOrder, Event, PlayerId, Rules, ScoreItem, Table, WeisRule};

/// Player 1 has Stöck in hearts and no Weis, player 2 a run of four, player 3 a run of three and player 4 nothing.
/// In `FIRST_TRICK` player 2 shows the run and takes 11 points.
const DEAL: &str = "HK HQ S6 S8 D6 D8 C6 C8 C9 / SA DJ DQ DK DA H6 H8 CJ CQ / S7 S10 SQ H9 H10 HJ D7 D10 CA / S9 SJ SK H7 HA D9 C7 C10 CK";
const FIRST_TRICK: &str = "play S6, weis SA, play S7, play S9, collect";

/// One colour each.
const COLORS: &str = "S6 S7 S8 S9 ST SJ SQ SK SA / H6 H7 H8 H9 HT HJ HQ HK HA / D6 D7 D8 D9 DT DJ DQ DK DA / C6 C7 C8 C9 CT CJ CQ CK CA";

fn played(rules: Rules, points: [u32; 2], actions: &[&str]) -> Table {
    let mut table = table_with(rules, DEAL, points);
    actions.iter().for_each(|actions| act(&mut table, actions));
    table
}

fn hearts(points: [u32; 2], actions: &str) -> Table {
    played(Rules::schieber_1000(), points, &["call H", actions])
}

/// The sheet without the starting points, a line as "team what points".
fn sheet(table: &Table) -> String {
    let lines = table.sheet().entries().iter().filter_map(|entry| {
        let what = match entry.item {
            ScoreItem::Carried => return None,
            ScoreItem::Trick(index) => format!("trick{index}"),
            ScoreItem::Weis(player, weis) => {
                format!("weis{}{:#}", player.index() + 1, weis.cards())
            }
            ScoreItem::Stoeck(player) => format!("stoeck{}", player.index() + 1),
            _ => "match".into(),
        };
        Some(format!(
            "{} {what} {}",
            ["A", "B"][team_of(entry).index()],
            entry.points
        ))
    });
    lines.collect::<Vec<_>>().join("; ")
}

#[test]
fn stoeck_at_985_beats_weis_and_trick_at_990() {
    let table = played(Rules::schieber_1000(), [985, 990], &["call H"]);
    assert_eq!(
        (result(&table), totals(&table)),
        ([Some(Team1), Some(Team2), None], [1005, 990])
    );
    assert_eq!(sheet(&table), "A stoeck1 20");

    let without_stoeck = played(Rules::schieber_1000(), [985, 990], &["call C", FIRST_TRICK]);
    assert_eq!(
        (result(&without_stoeck)[0], totals(&without_stoeck)),
        (Some(Team2), [985, 1040])
    );
}

#[test]
fn stoeck_that_falls_short_alone_does_not_win_with_the_trick() {
    let table = hearts([979, 950], "play HK, weis H6, play HJ, play H7, collect");
    assert_eq!(sheet(&table), "A stoeck1 20; B weis2{DJ,DQ,DK,DA} 50");
    assert_eq!(result(&table)[0], Some(Team2));
}

#[test]
fn the_order_of_counting_decides_between_weis_and_trick() {
    let winner = |order| {
        let rules = Rules::schieber_1000()
            .to_builder()
            .counting_order(order)
            .build()
            .unwrap();
        let table = played(
            rules,
            [995, 995],
            &["call Obenabe, play C6, weis CJ, play CA, play C7, collect"],
        );
        (result(&table)[0], totals(&table))
    };
    assert_eq!(
        winner(CountingOrder::StoeckWeisStich),
        (Some(Team2), [995, 1045])
    );
    assert_eq!(
        winner(CountingOrder::StoeckStichWeis),
        (Some(Team1), [1008, 995])
    );
}

#[test]
fn stoeck_stays_hidden_until_its_second_card() {
    let mut table = hearts([0, 0], "play HK, play H6, play H10, play H7, collect");
    assert_eq!(
        (sheet(&table).as_str(), table.turn().history().stoeck()),
        ("A trick0 14", None)
    );
    assert_eq!(table.turn().history().shown_cards(Player1), set(""));
    act(&mut table, "play HQ");
    assert_eq!(
        (sheet(&table).as_str(), table.turn().history().stoeck()),
        ("A trick0 14; A stoeck1 20", Some(Player1))
    );
    assert_eq!(
        PlayerId::ALL.map(|player| table.turn().history().shown_cards(player)),
        ["HK HQ", "", "", ""].map(set)
    );
}

#[test]
fn stoeck_is_shown_as_soon_as_it_reaches_the_target() {
    let first_trick = "play C6, play CJ, play CA, play C7, collect";
    assert_eq!(
        sheet(&hearts([967, 0], first_trick)),
        "A trick0 13; A stoeck1 20"
    );
    assert_eq!(
        result(&hearts([967, 0], first_trick)),
        [Some(Team1), Some(Team1), Some(Team2)]
    );
    assert_eq!(
        (
            sheet(&hearts([966, 0], first_trick)).as_str(),
            hearts([966, 0], first_trick).outcome()
        ),
        ("A trick0 13", None)
    );
}

#[test]
fn stoeck_comes_first_for_the_berg() {
    let table = hearts([480, 490], FIRST_TRICK);
    assert_eq!(
        (table.sheet().berg(), sheet(&table).as_str()),
        (
            Some(Team1),
            "A stoeck1 20; B weis2{DJ,DQ,DK,DA} 50; B trick0 11"
        )
    );
    for (points, berg) in [([479, 490], Some(Team2)), ([480, 500], Some(Team2))] {
        let table = hearts(points, FIRST_TRICK);
        assert_eq!(
            (table.sheet().berg(), table.turn().history().stoeck()),
            (berg, None),
            "{points:?}"
        );
    }
}

#[test]
fn stoeck_is_shown_as_soon_as_it_reaches_the_berg() {
    let table = played(Rules::schieber_1000(), [480, 400], &["call H"]);
    assert_eq!(
        (table.sheet().berg(), sheet(&table).as_str()),
        (Some(Team1), "A stoeck1 20")
    );

    let first_trick = "play C6, play CJ, play CA, play C7, collect";
    for (points, berg, lines) in [
        (467, Some(Team1), "A trick0 13; A stoeck1 20"),
        (466, None, "A trick0 13"),
    ] {
        let table = hearts([points, 0], first_trick);
        assert_eq!(
            (table.sheet().berg(), sheet(&table).as_str()),
            (berg, lines)
        );
    }
}

#[test]
fn stoeck_comes_first_for_schneider() {
    assert_eq!(
        result(&hearts([480, 990], FIRST_TRICK)),
        [Some(Team2), Some(Team2), None]
    );
    assert_eq!(
        result(&hearts([479, 990], FIRST_TRICK)),
        [Some(Team2), Some(Team2), Some(Team1)]
    );
}

#[test]
fn only_the_team_with_the_best_declared_weis_scores() {
    let table = hearts([0, 0], "play S6, weis SA, weis S7, play S9, collect");
    assert_eq!(sheet(&table), "B weis2{DJ,DQ,DK,DA} 50; B trick0 11");
    let history = table.turn().history();
    assert_eq!(
        PlayerId::ALL.map(|player| history.declared_weis(player)),
        [None, Some(50), Some(20), None]
    );
    assert_eq!(
        PlayerId::ALL.map(|player| history.shown_cards(player)),
        ["", "DJ DQ DK DA", "", ""].map(set)
    );

    let kept_quiet = hearts([0, 0], "play S6, play SA, weis S7, play S9, collect");
    assert_eq!(sheet(&kept_quiet), "A weis3{H9,H10,HJ} 20; B trick0 11");
}

#[test]
fn equal_weis_go_to_trump_and_then_to_the_earlier_player() {
    let first_trick = |call: &str| {
        let mut table = table_with(Rules::schieber_1000(), COLORS, [0, 0]);
        act(
            &mut table,
            &format!("{call}, play S6, weis H6, weis D6, weis C6, collect"),
        );
        (totals(&table), table.turn().history().stoeck())
    };
    assert_eq!(first_trick("call Obenabe"), ([0, 600], None));
    // The run of trumps shows Stöck too.
    assert_eq!(first_trick("call D"), ([320, 0], Some(Player3)));
}

#[test]
fn a_card_that_is_shown_for_several_reasons_is_shown() {
    // The king of trumps is in a run, in a four and in Stöck, and makes its holder forehand.
    let deal = "HQ HK HA SK DK CK S6 D6 C6 / S7 S8 S9 ST SJ SQ SA H6 H7 / D7 D8 D9 DT DJ DQ DA H8 H9 / C7 C8 C9 CT CJ CQ CA HT HJ";
    let rules = Rules::schieber_1000()
        .to_builder()
        .opening_card(Some(card("HK")))
        .build()
        .unwrap();
    let builder = Table::builder(rules, jass::Dealing::Seeded(0));
    let mut table = builder
        .deals([deal.parse::<jass::Deal>().unwrap()])
        .build()
        .unwrap();
    let mut without_weis = table.clone();
    act(
        &mut without_weis,
        "call H, play HK, play H6, play H8, play HT, collect, play HQ",
    );
    assert_eq!(
        without_weis.turn().history().shown_cards(Player1),
        set("HQ HK")
    );

    act(
        &mut table,
        "call H, weis S6, play SA, play D7, play C7, collect",
    );
    assert_eq!(
        sheet(&table),
        "A stoeck1 20; A weis1{SK,HK,DK,CK} 100; A weis1{HQ,HK,HA} 20; B trick0 11"
    );
    assert_eq!(
        table.turn().history().shown_cards(Player1),
        set("HQ HK HA SK DK CK")
    );
}

#[test]
fn the_multiplier_applies_to_tricks_weis_stoeck_and_the_match() {
    let mut table = table_with(Rules::schieber_2500(), COLORS, [0, 0]);
    act(&mut table, "call S, weis S6");
    act_first(&mut table, 44);
    assert!(
        sheet(&table)
            .starts_with("A stoeck1 40; A weis1{S6,S7,S8,S9,S10,SJ,SQ,SK,SA} 600; A trick0 0;")
    );
    assert!(sheet(&table).ends_with("A trick8 98; A match 200"));
    assert_eq!(totals(&table), [2 * (20 + 300 + 257), 0]);
}

#[test]
fn defenders_can_make_a_match() {
    let mut table = table_with(Rules::schieber_1000(), COLORS, [0, 0]);
    act(&mut table, "call H");
    act_first(&mut table, 45);
    assert_eq!(totals(&table), [0, 277]);
}

#[test]
fn a_game_that_ends_in_mid_turn_has_no_match_bonus() {
    let mut table = table_with(Rules::schieber_1000(), COLORS, [900, 0]);
    act(&mut table, "call Obenabe");
    act_first(&mut table, 40);
    assert_eq!(
        (result(&table)[0], totals(&table)),
        (Some(Team1), [1008, 0])
    );
}

#[test]
fn all_157_points_from_eight_tricks_are_no_match() {
    let deal = "S6 H7 H8 H9 HT HJ HQ HK HA / S9 H6 D6 D9 DT DJ DQ DK DA / S7 ST SJ SQ SK SA D7 D8 C6 / S8 C7 C8 C9 CT CJ CQ CK CA";
    let mut table = table_with(
        Rules::schieber_1000()
            .to_builder()
            .stoeck_points(0)
            .build()
            .unwrap(),
        deal,
        [0, 0],
    );
    act(
        &mut table,
        "call H, play S6, play S9, play S7, play S8, collect, play H6",
    );
    act_first(&mut table, 39);
    assert_eq!(
        table.turns()[0].history().score().to_string(),
        "(8,157,0)/(1,0,0)"
    );
}

#[test]
fn a_tournament_counts_157_a_turn_and_can_be_drawn() {
    let rules = Rules::tournament().to_builder().turns(1).build().unwrap();
    let mut table = table_with(rules, COLORS, [0, 157]);
    act(&mut table, "call S");
    act_first(&mut table, 45);
    assert_eq!((result(&table), totals(&table)), ([None; 3], [157, 157]));
}

#[test]
fn the_richest_game_stays_within_a_scores_range() {
    let builder = Rules::schieber_1000()
        .to_builder()
        .turns(200)
        .match_bonus(1000)
        .stoeck_points(100)
        .weis(WeisRule::Large);
    let rules = builder.multiplier(jass::Color::Spade, 20).build().unwrap();
    let deal = jass::GivenDeal::new(COLORS.parse().unwrap())
        .forehand(Player1)
        .contract(jass::Color::Spade);
    let builder = Table::builder(rules, jass::Dealing::Seeded(0)).starting_points([49_999, 0]);
    let mut table = builder.deals([deal; 200]).build().unwrap();
    for _ in 0..200 {
        act(&mut table, "weis S6, play H6, weis D6");
        act_first(&mut table, 42);
    }
    assert_eq!(
        totals(&table),
        [49_999 + 200 * 20 * (157 + 1000 + 100 + 600), 0]
    );
    assert!(matches!(
        table.latest_events(Player1).last(),
        Some(Event::GameEnded(_))
    ));
}
