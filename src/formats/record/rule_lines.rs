//! The lines that state the rules.

use super::words::Words;
use crate::formats::error::Fault;
use crate::formats::option_words::OptionWord;
use crate::objects::card::Card;
use crate::rules::builder::RulesBuilder;
use crate::rules::options::{Calling, CountingOrder, GameEnd, Rules, WeisRule};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Overtrump;
use crate::vocabulary::{color::Color, parse::ParseError, rank::Rank};
use core::fmt;

pub(super) fn write(f: &mut fmt::Formatter<'_>, rules: &Rules) -> fmt::Result {
    match rules.end() {
        GameEnd::Target(points) => writeln!(f, "target {points}")?,
        GameEnd::Turns(turns) => writeln!(f, "turns {turns}")?,
    }
    f.write_str("multipliers")?;
    Contract::ALL
        .into_iter()
        .try_for_each(|contract| write!(f, " {contract:#}={}", rules.multiplier(contract)))?;
    writeln!(f, "\nmatch-bonus {}", rules.match_bonus())?;
    writeln!(f, "weis {}", rules.weis().word())?;
    writeln!(f, "stoeck {}", rules.stoeck_points())?;
    writeln!(f, "overtrump {}", rules.overtrump().word())?;
    writeln!(f, "counting {}", rules.counting_order().word())?;
    writeln!(f, "calling {}", rules.calling().word())?;
    match rules.opening_card() {
        Some(card) => writeln!(f, "opening-card {card:#}"),
        None => writeln!(f, "opening-card none"),
    }
}

/// `rules` as a line changes them, or `None` if `keyword` begins no such line.
pub(super) fn read(
    rules: &Rules,
    keyword: &str,
    words: &mut Words<'_>,
) -> Result<Option<Rules>, Fault> {
    let mut rules = rules.to_builder();
    rules = match keyword {
        "rules" => named(words.word("the name of the rules")?)?,
        "target" => rules.target(words.number("a target")?),
        "turns" => rules.turns(words.number("a number of turns")?),
        "multipliers" => loop {
            rules = rules.multiplier(
                words.value::<Contract>("a contract")?,
                words.number("a multiplier")?,
            );
            if words.peek().is_none() {
                break rules;
            }
        },
        "match-bonus" => rules.match_bonus(words.number("a match bonus")?),
        "weis" => rules.weis(option(words)?),
        "stoeck" => rules.stoeck_points(words.number("the worth of Stöck")?),
        "overtrump" => rules.overtrump(option(words)?),
        "counting" => rules.counting_order(option(words)?),
        "calling" => rules.calling(option(words)?),
        "opening-card" if words.skip("none") => rules.opening_card(None),
        "opening-card" => rules.opening_card(Some(words.value("a card")?)),
        _ => return Ok(None),
    };
    Ok(Some(rules.build()?))
}

fn option<T: OptionWord>(words: &mut Words<'_>) -> Result<T, Fault> {
    Ok(T::of_word(words.word("the rule's value")?)?)
}

/// The rules of a record that states none. They are spelled out because format 1 must outlive the presets.
pub(super) fn unstated() -> Rules {
    with_multipliers(Rules::schieber_1000().to_builder(), [1; 6])
        .target(1000)
        .match_bonus(100)
        .weis(WeisRule::Large)
        .stoeck_points(20)
        .overtrump(Overtrump::Optional)
        .counting_order(CountingOrder::StoeckWeisStich)
        .calling(Calling::Schieber)
        .opening_card(Some(Card::new(Color::Heart, Rank::Seven)))
        .build()
        .expect("these are within the limits")
}

fn named(name: &str) -> Result<RulesBuilder, ParseError> {
    let schieber = unstated().to_builder();
    Ok(match name.to_ascii_lowercase().as_str() {
        "schieber-1000" => schieber,
        "schieber-2500" => with_multipliers(schieber, [2, 1, 1, 2, 3, 3]).target(2500),
        "tournament" => schieber
            .weis(WeisRule::Off)
            .stoeck_points(0)
            .match_bonus(0)
            .turns(12),
        "javass" => (schieber.weis(WeisRule::Off).stoeck_points(0))
            .overtrump(Overtrump::Required)
            .calling(Calling::Drawn)
            .opening_card(Some(Card::new(Color::Diamond, Rank::Seven))),
        _ => {
            let advice = "use schieber-1000, schieber-2500, tournament or javass";
            return Err(ParseError::new(name, "a name of rules", advice));
        }
    })
}

fn with_multipliers(rules: RulesBuilder, factors: [u32; 6]) -> RulesBuilder {
    Contract::ALL
        .into_iter()
        .zip(factors)
        .fold(rules, |rules, (contract, factor)| {
            rules.multiplier(contract, factor)
        })
}
