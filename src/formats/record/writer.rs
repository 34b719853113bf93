use super::{FORMAT, names::Quoted, rule_lines};
use crate::objects::{deal::Deal, trick::Trick};
use crate::table::action::{Action, Call};
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{history::History, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{PlayerId, TeamId};
use core::fmt;

pub(super) struct Record<'a>(pub(super) &'a Table);

fn number(player: PlayerId) -> usize {
    player.index() + 1
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, turns) = (&self.0.setup, self.0.turns());
        writeln!(f, "jass record {FORMAT}")?;
        rule_lines::write(f, &setup.rules)?;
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
                write_play(f, history)?;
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

fn write_play(f: &mut fmt::Formatter<'_>, history: &History) -> fmt::Result {
    for (player, action) in history.actions() {
        match action {
            Action::Call(Call::Push) => writeln!(f, "push by {}", number(player))?,
            Action::Call(Call::Contract(contract)) => {
                writeln!(f, "call {} by {}", Ascii(contract), number(player))?
            }
            Action::Play(_) | Action::PlayWithWeis(_) | Action::Collect => break,
        }
    }
    history
        .tricks()
        .try_for_each(|trick| write_trick(f, history, trick))?;
    // A turn in play has no score line, so that a person can add to its last trick.
    if history.due().is_none() {
        let [first, second] = TeamId::ALL.map(|team| history.score().total_points(team));
        writeln!(f, "score {first} {second}")?;
    }
    Ok(())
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
