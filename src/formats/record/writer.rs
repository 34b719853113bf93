use super::names::Quoted;
use crate::any::AnyRules;
use crate::differenzler;
use crate::objects::{deal::Deal, trick::Trick};
use crate::table::action::Call;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{history::History, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use alloc::{format, string::String, vec::Vec};
use core::fmt;

pub(super) struct Record<'a> {
    /// The table that deals and referees the cards.
    cards: &'a Table,
    differenzler: Option<&'a differenzler::Table>,
}

/// The lowest format that can hold the rules, and their lines. The rules alone decide what else a game can have.
pub(super) fn rule_lines(rules: &AnyRules) -> (u32, String) {
    let (format, lines): (_, Vec<String>) = match rules {
        AnyRules::Teams(rules) => {
            let lines = rules.lines();
            (
                if lines.format_2.is_empty() { 1 } else { 2 },
                lines.in_order(),
            )
        }
        AnyRules::Differenzler(rules) => (2, rules.lines().into()),
    };
    (
        format,
        lines.iter().map(|line| format!("{line}\n")).collect(),
    )
}

impl<'a> Record<'a> {
    pub(super) fn of_teams(table: &'a Table) -> Self {
        Self {
            cards: table,
            differenzler: None,
        }
    }

    pub(super) fn of_differenzler(table: &'a differenzler::Table) -> Self {
        Self {
            cards: &table.cards,
            differenzler: Some(table),
        }
    }

    fn write_play(&self, f: &mut fmt::Formatter<'_>, index: usize) -> fmt::Result {
        let history = self.cards.turns()[index].history();
        let differenzler = self
            .differenzler
            .map(|table| table.turns()[index].history());
        history
            .calls()
            .try_for_each(|(player, call)| write_call(f, player, call))?;
        differenzler.map_or(Ok(()), |history| write_predictions(f, history))?;
        history
            .tricks()
            .try_for_each(|trick| write_trick(f, history, trick))?;
        // A turn in play has no score line, so that a person can add to its last trick.
        if history.due().is_some() {
            return Ok(());
        }
        f.write_str("score")?;
        match differenzler {
            Some(history) => history
                .totals()
                .iter()
                .try_for_each(|(_, total)| write!(f, " {total}"))?,
            None => TeamId::ALL
                .iter()
                .try_for_each(|&team| write!(f, " {}", history.score().total_points(team)))?,
        }
        writeln!(f)
    }
}

fn number(player: PlayerId) -> usize {
    player.index() + 1
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, turns) = (&self.cards.setup, self.cards.turns());
        let (format, rules) = rule_lines(&match self.differenzler {
            Some(table) => table.rules().clone().into(),
            None => setup.rules.clone().into(),
        });
        write!(f, "jass record {format}\n{rules}")?;
        match setup.dealing {
            Dealing::Seeded(seed) => writeln!(f, "dealing seeded {seed}")?,
            Dealing::Javass(seed) => writeln!(f, "dealing javass {seed}")?,
        }
        setup.names.iter().try_for_each(|(player, name)| {
            writeln!(f, "name {} {}", number(player), Quoted(name))
        })?;
        let [first, second] = setup.starting_points.into_array();
        if first + second > 0 {
            writeln!(f, "starting-points {first} {second}")?;
        }

        for index in 0..turns.len().max(setup.given.len()) {
            let given = setup
                .given
                .get(index)
                .copied()
                .unwrap_or_else(|| GivenDeal::new(turns[index].deal()));
            writeln!(f, "\nturn {}", index + 1)?;
            write_hands(f, given.deal)?;
            given
                .forehand
                .map_or(Ok(()), |player| writeln!(f, "forehand {}", number(player)))?;
            given.contract.map_or(Ok(()), |contract| {
                writeln!(f, "contract {}", Ascii(contract))
            })?;
            if let Some(history) = turns.get(index).map(|turn| turn.history()) {
                if let (Some(drawn), None, None) =
                    (history.contract(), history.chooser(), given.contract)
                {
                    writeln!(f, "drawn {}", Ascii(drawn))?;
                }
                self.write_play(f, index)?;
            }
        }
        writeln!(f, "end")
    }
}

/// A trump colour as its letter, and the other contracts as words.
struct Ascii(Contract);

impl fmt::Display for Ascii {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.trump() {
            Some(color) => write!(f, "{color:#}"),
            None => write!(f, "{}", self.0),
        }
    }
}

fn write_hands(f: &mut fmt::Formatter<'_>, deal: Deal) -> fmt::Result {
    deal.hands().into_iter().try_for_each(|(player, hand)| {
        write!(f, "hand {}:", number(player))?;
        hand.iter().try_for_each(|card| write!(f, " {card:#}"))?;
        writeln!(f)
    })
}

fn write_call(f: &mut fmt::Formatter<'_>, player: PlayerId, call: Call) -> fmt::Result {
    match call {
        Call::Push => f.write_str("push")?,
        Call::Contract(contract) => write!(f, "call {}", Ascii(contract))?,
        Call::Row { contract, row } => write!(f, "call {} row {}", Ascii(contract), row + 1)?,
    }
    writeln!(f, " by {}", number(player))
}

fn write_predictions(f: &mut fmt::Formatter<'_>, history: &differenzler::History) -> fmt::Result {
    if !history.has_predicted(history.forehand()) {
        return Ok(());
    }
    f.write_str("predict")?;
    for player in PlayerId::ALL {
        match history.prediction(player) {
            Some(points) => write!(f, " {points}")?,
            None => f.write_str(" -")?,
        }
    }
    writeln!(f)
}

fn write_trick(f: &mut fmt::Formatter<'_>, history: &History, trick: Trick) -> fmt::Result {
    write!(
        f,
        "trick {} led by {}:",
        trick.index() + 1,
        number(trick.player(0))
    )?;
    for (player, card) in trick.plays() {
        let declares = trick.index() == 0 && history.declared_weis(player).is_some();
        write!(f, " {card:#}{}", if declares { " (weis)" } else { "" })?;
    }
    match history.collected[trick.index()].and_then(Trick::winning_player) {
        Some(winner) => writeln!(f, "; taken by {} for {}", number(winner), trick.points()),
        None if trick.is_full() => writeln!(f, "; uncollected"),
        None => writeln!(f),
    }
}
