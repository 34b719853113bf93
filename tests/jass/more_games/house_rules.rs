//! House rules, by worked examples.

use super::*;

#[test]
fn the_ace_can_keep_its_eleven_in_undenufe() {
    let usual = trick(Contract::Undenufe, "S6 S7 S9 SK");
    assert_eq!(
        [
            usual.points(),
            usual.with_undenufe_eleven(UndenufeEleven::Ace).points()
        ],
        [15, 4]
    );
}

#[test]
fn only_a_void_hand_may_undertrump() {
    let trumped = trick(Color::Diamond, "CA DA").with_undertrump(Undertrump::WhenVoid);
    assert_eq!(trumped.playable_cards(set("DK S6")), set("DK S6"));
    assert_eq!(trumped.playable_cards(set("DK C6")), set("C6"));
    assert_eq!(
        trumped
            .with_overtrump(jass::Overtrump::Required)
            .playable_cards(set("DK DJ")),
        set("DK DJ")
    );
}

#[test]
fn any_hand_may_undertrump() {
    let text = "trick 1, contract D, led by player 1, overtrump required, undertrump always: CA DA";
    let trumped: Trick = text.parse().unwrap();
    assert_eq!(format!("{trumped:#}"), text);
    assert_eq!(trumped.undertrump(), Undertrump::Always);
    assert_eq!(trumped.playable_cards(set("DK C6 S6")), set("DK C6"));
    assert_eq!(trumped.playable_cards(set("DK S6")), set("DK S6"));
    assert_eq!(trumped.playable_cards(set("DK DJ")), set("DK DJ"));

    let when_void = trumped.with_undertrump(Undertrump::WhenVoid);
    assert!(Trick::of_packed(trumped.packed() | when_void.packed()).is_err());
    for rules in ["void, undertrump always", "always, undertrump void"] {
        assert!(text.replace("always", rules).parse::<Trick>().is_err());
    }
}

#[test]
fn a_weis_lapses_without_a_trick() {
    for (lapse, points) in [(WeisLapse::Never, 300), (WeisLapse::WithoutTrick, 0)] {
        let mut table = table_with(
            every_contract().weis_lapse(lapse).build().unwrap(),
            COLORS,
            [0, 0],
        );
        act(&mut table, "call O, play S6, weis H6");
        finish_turn(&mut table);
        assert_eq!(totals(&table), [257, points]);
    }
}

#[test]
fn a_table_can_give_weis_its_own_values() {
    let rules = every_contract()
        .weis(WeisRule::Small)
        .weis_four(Rank::Nine, 150)
        .weis_four(Rank::Ace, 0)
        .build()
        .unwrap();
    let points = |hand| {
        rules
            .weis_in(set(hand))
            .map(Weis::points)
            .collect::<Vec<_>>()
    };
    assert_eq!(points("S9 H9 D9 C9 SA HA DA CA S6"), [150]);
}

#[test]
fn the_team_at_its_own_target_wins_with_fewer_points() {
    let mut table = table_with(
        without_weis().targets([500, 2000]).build().unwrap(),
        COLORS,
        [400, 990],
    );
    act(&mut table, "call O");
    finish_turn(&mut table);
    let outcome = table.outcome().unwrap();
    assert_eq!(result(&table), [Some(Team1), Some(Team1), Some(Team2)]);
    assert!(outcome.total_points(Team1) < outcome.total_points(Team2));
}

#[test]
fn the_strokes_of_a_game() {
    // Team 1 is first at 1250, makes two matches and wins. Team 2 makes a Kontermatsch, and ends at 1190.
    let deal = GivenDeal::new(COLORS.parse().unwrap()).forehand(Player1);
    let rules = without_weis().target(2500).build().unwrap();
    let table = Table::builder(rules.clone(), Dealing::Seeded(1))
        .deals([deal; 3])
        .starting_points([1986, 933]);
    let mut table = table.build().unwrap();
    for call in ["call S", "call H", "call O"] {
        act(&mut table, call);
        finish_turn(&mut table);
    }
    assert_eq!(
        (totals(&table), strokes(&table)),
        ([2500, 1190], [1 + 2 + 2 + 2, 2])
    );
    assert_eq!(
        [Feat::Schneider, Feat::Match].map(|feat| rules.strokes(feat)),
        [2, 1]
    );
}

#[test]
fn a_stoeck_that_was_never_shown_saves_from_schneider() {
    // Player 2 has Stöck in hearts, and plays neither card before team 1 is at the target.
    let deal = "HJ H9 HA S6 S7 D6 D7 C6 C7 / H6 H7 H8 HQ HK S8 S9 D8 D9 / H10 SJ SQ SK DJ DQ DK C8 C9 / S10 SA D10 DA C10 CJ CQ CK CA";
    for (start, schneider) in [(480, None), (479, Some(Team2))] {
        let mut table = table_with(Rules::schieber_1000(), deal, [945, start]);
        act(
            &mut table,
            "call H, play HJ, play H6, play H10, play CJ, collect, play H9, play H7, play C8, play CA, collect",
        );
        assert_eq!(
            (totals(&table), result(&table)[2]),
            ([1002, start], schneider)
        );
    }
}

#[test]
fn the_builder_takes_its_options_in_any_order() {
    let (schieber, runs) = (
        Rules::schieber_2500().to_builder(),
        [10, 20, 30, 40, 50, 60, 70],
    );
    let house = |rules: jass::RulesBuilder| rules.weis_four(jass::Rank::Nine, 150).weis_runs(runs);
    let rules = house(schieber.clone())
        .weis(jass::WeisRule::Small)
        .build()
        .unwrap();
    assert_eq!(
        house(schieber.weis(jass::WeisRule::Small)).build(),
        Ok(rules.clone())
    );
    let fours = [jass::Rank::Nine, jass::Rank::Eight].map(|rank| rules.weis_four(rank));
    assert_eq!((rules.weis_runs(), fours), (runs, [150, 0]));
    // Another builder starts afresh.
    assert_eq!(
        rules.to_builder().weis(jass::WeisRule::Large).build(),
        Ok(Rules::schieber_2500())
    );

    let (coiffeur, rows) = (
        Rules::coiffeur_8().to_builder(),
        [Row::joker(1), Row::joker(2)],
    );
    let short = |rules: jass::RulesBuilder| rules.turns(2).contracts([Contract::Misere]);
    let rules = short(coiffeur.clone()).rows(rows).build().unwrap();
    assert_eq!(short(coiffeur.rows(rows)).build(), Ok(rules.clone()));
    assert_eq!(rules.end(), jass::options::GameEnd::Turns(2));
}
