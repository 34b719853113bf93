//! Presets and house rules.

use crate::support::*;
use jass::options::{Calling, GameEnd};
use jass::{Color, Contract, CountingOrder, Overtrump, Rules, RulesBuilder, WeisRule};

/// For ♠ ♡ ♢ ♣, Obenabe and Undenufe.
fn multipliers(rules: &Rules) -> [u32; 6] {
    Contract::SCHIEBER.map(|contract| rules.multiplier(contract))
}

#[test]
fn the_table_of_presets() {
    let rows = [
        (
            "schieber-1000",
            Rules::schieber_1000(),
            GameEnd::Target(1000),
            [1; 6],
            (100, WeisRule::Large, 20),
        ),
        (
            "schieber-2500",
            Rules::schieber_2500(),
            GameEnd::Target(2500),
            [2, 1, 1, 2, 3, 3],
            (100, WeisRule::Large, 20),
        ),
        (
            "tournament",
            Rules::tournament(),
            GameEnd::Turns(12),
            [1; 6],
            (0, WeisRule::Off, 0),
        ),
        (
            "javass",
            Rules::javass(),
            GameEnd::Target(1000),
            [1; 6],
            (100, WeisRule::Off, 0),
        ),
    ];
    for (name, rules, end, factors, extras) in rows {
        assert_eq!((rules.end(), multipliers(&rules)), (end, factors));
        assert_eq!(
            (rules.match_bonus(), rules.weis(), rules.stoeck_points()),
            extras
        );
        let play = match name {
            "javass" => (Calling::Drawn, Overtrump::Required, Some(card("D7"))),
            _ => (Calling::Schieber, Overtrump::Optional, Some(card("H7"))),
        };
        assert_eq!(
            (rules.calling(), rules.overtrump(), rules.opening_card()),
            play
        );
        assert_eq!(rules.counting_order(), CountingOrder::StoeckWeisStich);
        assert_eq!(
            Rules::preset(&format!(" {}\r\n", name.to_uppercase())).as_ref(),
            Ok(&rules)
        );
        assert_eq!(rules.to_builder().build(), Ok(rules));
    }
    let advice = "use schieber-1000, schieber-2500, tournament, javass, coiffeur-8, coiffeur-10, \
         coiffeur-three, differenzler, differenzler-three, bieter, sidi-barrani, molotow or molotow-three";
    assert_eq!(
        message(Rules::preset("coiffeur")),
        format!("\"coiffeur\" is not a preset: {advice}")
    );
}

#[test]
fn the_other_sets_are_house_rules() {
    let to_3000 = Rules::schieber_2500()
        .to_builder()
        .target(3000)
        .multiplier(Contract::Undenufe, 4)
        .build()
        .unwrap();
    assert_eq!(
        (to_3000.end(), multipliers(&to_3000)),
        (GameEnd::Target(3000), [2, 1, 1, 2, 3, 4])
    );

    let doubled = [
        Color::Spade.into(),
        Color::Club.into(),
        Contract::Obenabe,
        Contract::Undenufe,
    ];
    let uri = doubled
        .into_iter()
        .fold(Rules::schieber_1000().to_builder(), |rules, contract| {
            rules.multiplier(contract, 2)
        });
    let uri = uri.target(2000).build().unwrap();
    assert_eq!(
        (uri.end(), multipliers(&uri)),
        (GameEnd::Target(2000), [2, 1, 1, 2, 2, 2])
    );

    assert_eq!(
        Rules::tournament()
            .to_builder()
            .turns(8)
            .build()
            .unwrap()
            .end(),
        GameEnd::Turns(8)
    );
}

#[test]
fn each_option_is_set() {
    let rules = Rules::javass()
        .to_builder()
        .match_bonus(50)
        .weis(WeisRule::Small)
        .stoeck_points(40)
        .overtrump(Overtrump::Optional)
        .counting_order(CountingOrder::StoeckStichWeis)
        .calling(Calling::Schieber)
        .opening_card(None)
        .build()
        .unwrap();
    assert_eq!(
        (rules.match_bonus(), rules.weis(), rules.stoeck_points()),
        (50, WeisRule::Small, 40)
    );
    assert_eq!(
        (rules.overtrump(), rules.counting_order()),
        (Overtrump::Optional, CountingOrder::StoeckStichWeis)
    );
    assert_eq!(
        (rules.calling(), rules.opening_card()),
        (Calling::Schieber, None)
    );
}

#[test]
fn numbers_beyond_their_limits_are_refused() {
    type Setter = fn(RulesBuilder, u32) -> RulesBuilder;
    let limits: [(&str, Setter, u32, u32); 5] = [
        ("the target", RulesBuilder::target, 1, 50_000),
        ("the number of turns", RulesBuilder::turns, 1, 200),
        (
            "the multiplier of Undenufe",
            |builder, factor| builder.multiplier(Contract::Undenufe, factor),
            1,
            20,
        ),
        ("the match bonus", RulesBuilder::match_bonus, 0, 1000),
        ("the worth of Stöck", RulesBuilder::stoeck_points, 0, 100),
    ];
    for (what, set, least, most) in limits {
        let build = |value| set(Rules::schieber_1000().to_builder(), value).build();
        assert!(build(least).is_ok() && build(most).is_ok());
        for value in [least.wrapping_sub(1), most + 1] {
            assert_eq!(
                message(build(value)),
                format!("invalid rules: {what} is {value}, and must be from {least} to {most}")
            );
        }
    }
}
