//! The games beyond plain Schieber, and what their tests share.

mod coiffeur;
mod contracts;
mod house_rules;
mod refusals;

use crate::model;
use crate::support::*;
use jass::options::WeisLapse;
use jass::options::{Calling, CoiffeurPoints, Feat};
use jass::options::{UndenufeEleven, Undertrump};
use jass::{Action, Call, Color, Contract, Dealing, Event, GivenDeal, Phase, PushBack};
use jass::{Rank, Row, Rules, RulesBuilder, ScoreItem, Table, Trick, TurnState, View};
use jass::{Weis, WeisRule};
use std::cmp::Ordering;

/// One colour each, so whoever leads without trumps takes every trick.
const COLORS: &str = "S6 S7 S8 S9 ST SJ SQ SK SA / H6 H7 H8 H9 HT HJ HQ HK HA / D6 D7 D8 D9 DT DJ DQ DK DA / C6 C7 C8 C9 CT CJ CQ CK CA";

fn every_contract() -> RulesBuilder {
    Rules::schieber_1000()
        .to_builder()
        .contracts(Contract::all())
}

fn without_weis() -> RulesBuilder {
    every_contract().weis(WeisRule::Off).stoeck_points(0)
}

fn finish_turn(table: &mut Table) {
    let turn = table.turns().len();
    while table.turns().len() == turn && table.phase() != Phase::Over {
        act_first(table, 1);
    }
}

/// A one-turn game in which the callers take exactly these card points, found among seeded deals.
fn callers_take(points: u32, rules: &Rules, call: &str) -> Table {
    let tables = (0..5000).map(|seed| {
        let mut table = Table::new(
            rules
                .to_builder()
                .turns(1)
                .opening_card(None)
                .build()
                .unwrap(),
            seed,
        );
        act(&mut table, call);
        finish_turn(&mut table);
        table
    });
    tables
        .into_iter()
        .find(|table| table.turn().history().card_points(Team1) == points)
        .unwrap()
}
