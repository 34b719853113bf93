//! Writing a table as a record.

use super::{FORMAT, names::Quoted};
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::{options::Calling, sheet::ScoreItem};
use crate::table::action::{Action, Call, Phase};
use crate::table::entry::TurnPoints;
use crate::table::real_cards::Given;
use crate::table::setup::{Dealing, GivenDeal};
use crate::table::{auction::Bid, event::Event, history::History, referee::Table};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use core::fmt;

pub(super) struct Record<'a>(pub(super) &'a Table);

fn number(player: PlayerId) -> usize {
    player.index() + 1
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (table, setup) = (self.0, &self.0.setup);
        writeln!(f, "jass record {FORMAT}")?;
        setup
            .rules
            .lines()
            .iter()
            .try_for_each(|line| writeln!(f, "{line}"))?;
        match setup.dealing {
            Dealing::Seeded(seed) => writeln!(f, "dealing seeded {seed}")?,
            Dealing::Javass(seed) => writeln!(f, "dealing javass {seed}")?,
            Dealing::Real => writeln!(f, "cards real")?,
        }
        for &player in setup.rules.players() {
            writeln!(
                f,
                "name {} {}",
                number(player),
                Quoted(&setup.names[player])
            )?;
        }
        let [first, second] = setup.starting_points.into_array();
        if first + second > 0 {
            writeln!(f, "starting-points {first} {second}")?;
        }
        for index in 0..table.turns().len() {
            // With real cards, nothing is known of a turn that has just begun.
            if setup.dealing != Dealing::Real || table.inputs_of(index).next().is_some() {
                writeln!(f, "\nturn {}", index + 1)?;
                TurnLines { table, index }.fmt(f)?;
            }
        }
        for (index, given) in setup.given.iter().enumerate().skip(table.turns().len()) {
            writeln!(f, "\nturn {}", index + 1)?;
            write_deal(f, table, given)?;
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

/// Each card after a space.
struct Listed(CardSet);

impl fmt::Display for Listed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|card| write!(f, " {card:#}"))
    }
}

/// Writes the hands and cards of `deal` that are known.
fn write_deal(f: &mut fmt::Formatter<'_>, table: &Table, deal: &GivenDeal) -> fmt::Result {
    let players = table.rules().players();
    for &player in players
        .iter()
        .filter(|&&player| !deal.hands[player].is_empty())
    {
        writeln!(f, "hand {}:{}", number(player), Listed(deal.hands[player]))?;
    }
    let stock = if players.len() == 3 {
        deal.hands[PlayerId::Player4]
    } else {
        CardSet::EMPTY
    };
    match stock - deal.shown {
        _ if stock.is_empty() => {}
        CardSet::EMPTY => writeln!(f, "table{} / ? ? ?", Listed(deal.shown))?,
        face_down => writeln!(f, "table{} /{}", Listed(deal.shown), Listed(face_down))?,
    }
    if let Some(forehand) = deal.forehand {
        writeln!(f, "forehand {}", number(forehand))?;
    }
    if stock.is_empty() && !deal.shown.is_empty() {
        writeln!(f, "shown{}", Listed(deal.shown))?;
    }
    deal.contract.map_or(Ok(()), |contract| {
        writeln!(f, "contract {}", Ascii(contract))
    })
}

struct TurnLines<'a> {
    table: &'a Table,
    index: usize,
}

impl fmt::Display for TurnLines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let history = self.history();
        self.write_deal(f)?;
        self.write_opening(f)?;
        self.write_shown_after(f, 0)?;
        for trick in history.tricks() {
            self.write_trick(f, trick)?;
            self.write_shown_after(f, trick.index() + 1)?;
        }
        let played = history.played();
        for (player, points) in history.declared {
            if points > 0 && played[player].is_empty() {
                writeln!(f, "declares {points} by {}", number(player))?;
            }
        }
        let was_hidden = |player| {
            self.events().contains(&Event::Predicted {
                player,
                points: None,
            })
        };
        if PlayerId::ALL
            .into_iter()
            .any(|player| was_hidden(player) && history.prediction(player).is_some())
        {
            self.write_predictions(f, |player| history.prediction(player))?;
        }
        history
            .entered
            .as_deref()
            .map_or(Ok(()), |points| write_points(f, history, points))?;
        if let Some(player) = history.conceded {
            writeln!(f, "concede by {}", number(player))?;
        }
        // A turn in play has no score line, so that a person can add to its last trick.
        let is_scored = history.is_turn_over() && history.contract().is_some();
        if !is_scored && history.phase() != Phase::Over {
            return Ok(());
        }
        f.write_str("score")?;
        history
            .totals()
            .iter()
            .try_for_each(|(_, total)| write!(f, " {total}"))?;
        writeln!(f)
    }
}

impl TurnLines<'_> {
    fn history(&self) -> &History {
        self.table.turns()[self.index].history()
    }

    fn events(&self) -> &[Event] {
        self.table.events_of(self.index)
    }

    fn is_real(&self) -> bool {
        self.table.dealing() == Dealing::Real
    }

    fn write_deal(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (turn, history) = (&self.table.turns()[self.index], self.history());
        let given = self
            .table
            .setup
            .given_for(history.start)
            .unwrap_or(GivenDeal::NO_CARDS);
        let mut hands = ByPlayer::from_fn(|player| turn.dealt_hand(player));
        hands[PlayerId::Player4] |= turn.dealt_stock();
        // At a table that deals, the opening card follows from the rules and the hands.
        let has_opening_card = history.rules().opening_card().is_some();
        let shown = if has_opening_card && !self.is_real() {
            CardSet::EMPTY
        } else {
            history.turned_up
        };
        let usual_forehand = match self.index.checked_sub(1) {
            Some(before) => Some(self.table.turns()[before].history().next_start().forehand),
            None => Some(history.forehand()).filter(|_| !self.is_real()),
        };
        let is_set_alone = history.chooser().is_none()
            && (shown.is_empty() || has_opening_card)
            && history.rules().calling() != Calling::Molotow;
        let uncalled = history.contract().filter(|_| is_set_alone);
        let deal = GivenDeal {
            hands,
            shown,
            forehand: given
                .forehand
                .or(Some(history.forehand()).filter(|&it| Some(it) != usual_forehand)),
            contract: if self.is_real() {
                uncalled
            } else {
                given.contract
            },
        };
        write_deal(f, self.table, &deal)?;
        uncalled
            .filter(|_| deal.contract.is_none())
            .map_or(Ok(()), |drawn| writeln!(f, "drawn {}", Ascii(drawn)))
    }

    /// All that was said before the first card.
    fn write_opening(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (turn, history) = (&self.table.turns()[self.index], self.history());
        for (player, action) in turn.actions() {
            match action {
                Action::Call(Call::Contract(contract)) => write!(f, "call {}", Ascii(contract))?,
                Action::Call(Call::Row { contract, row }) => {
                    write!(f, "call {} row {}", Ascii(contract), row + 1)?
                }
                Action::Bid(Bid::Contract(points, contract)) => {
                    write!(f, "bid {points} {}", Ascii(contract))?
                }
                Action::Call(_)
                | Action::Bid(_)
                | Action::Discard(_)
                | Action::PlayOn
                | Action::GiveUp => write!(f, "{action:#}")?,
                _ => continue,
            }
            writeln!(f, " by {}", number(player))?;
        }
        // A call says that cards were laid away, so this line is needed only until it comes.
        if history.has_laid_away && turn.laid_away().is_none() && history.contract().is_none() {
            writeln!(f, "discard ?")?;
        }
        if !history.has_predicted(history.forehand()) {
            return Ok(());
        }
        self.write_predictions(f, |player| {
            let was_hidden = self.events().contains(&Event::Predicted {
                player,
                points: None,
            });
            history.prediction(player).filter(|_| !was_hidden)
        })
    }

    fn write_predictions(
        &self,
        f: &mut fmt::Formatter<'_>,
        known: impl Fn(PlayerId) -> Option<u32>,
    ) -> fmt::Result {
        f.write_str("predict")?;
        for &player in self.table.rules().players() {
            match known(player) {
                Some(points) => write!(f, " {points}")?,
                None if self.history().has_predicted(player) => f.write_str(" ?")?,
                None => f.write_str(" -")?,
            }
        }
        writeln!(f)
    }

    fn write_trick(&self, f: &mut fmt::Formatter<'_>, trick: Trick) -> fmt::Result {
        let history = self.history();
        write!(
            f,
            "trick {} led by {}:",
            trick.index() + 1,
            number(trick.player(0))
        )?;
        // The card that completes a Stöck, with real cards.
        let stoeck = history
            .tricks()
            .flat_map(Trick::plays)
            .filter(|&(player, card)| {
                self.is_real()
                    && history.stoeck() == Some(player)
                    && history.stoeck_cards.contains(card)
            });
        let second_of_stoeck = stoeck.map(|(_, card)| card).nth(1);
        for (player, card) in trick.plays() {
            write!(f, " {card:#}")?;
            match history.declared_weis(player).filter(|_| trick.index() == 0) {
                Some(points) if self.is_real() => write!(f, " (weis {points})")?,
                Some(_) => f.write_str(" (weis)")?,
                None if second_of_stoeck == Some(card) => f.write_str(" (stoeck)")?,
                None => {}
            }
        }
        match trick
            .winning_player()
            .filter(|_| history.trick_on_table() != Some(trick))
        {
            // A Molotow's later trump has given these cards other values.
            Some(winner) if Some(trick.contract()) != history.contract() => {
                writeln!(f, "; taken by {}", number(winner))
            }
            Some(winner) => writeln!(f, "; taken by {} for {}", number(winner), trick.points()),
            None if trick.is_full() => writeln!(f, "; uncollected"),
            None => writeln!(f),
        }
    }

    /// With real cards: the Stöck and the Weis that were laid open once so many tricks had been collected.
    fn write_shown_after(&self, f: &mut fmt::Formatter<'_>, tricks: usize) -> fmt::Result {
        let history = self.history();
        // Entered points have their own lines for both.
        if !self.is_real() || history.entered.is_some() {
            return Ok(());
        }
        let mut inputs = self.table.inputs_of(self.index);
        let mut collected = 0;
        let is_stoeck_told = inputs.any(|input| {
            collected += usize::from(matches!(input, Given::Action(_, Action::Collect)));
            matches!(input, Given::Told(_, Event::StoeckShown { .. }))
                || matches!(input, Given::Told(_, Event::Scored(entry)) if matches!(entry.item, ScoreItem::Stoeck(_)))
        });
        if let Some(holder) = history
            .stoeck()
            .filter(|_| is_stoeck_told && collected == tricks)
        {
            writeln!(f, "stoeck by {}", number(holder))?;
        }
        let is_weis = |event: &&Event| matches!(event, Event::Scored(entry) if matches!(entry.item, ScoreItem::Weis(..)));
        let before_weis = self.events().iter().take_while(|event| !is_weis(event));
        if before_weis
            .filter(|event| matches!(event, Event::TrickCollected { .. }))
            .count()
            == tricks
        {
            for (player, cards) in history
                .weis_cards()
                .into_iter()
                .filter(|(_, cards)| !cards.is_empty())
            {
                writeln!(f, "shows {}:{}", number(player), Listed(cards))?;
            }
        }
        Ok(())
    }
}

fn write_points(f: &mut fmt::Formatter<'_>, history: &History, points: &TurnPoints) -> fmt::Result {
    for (keyword, sums) in [("weis", points.weis), ("trick-weis", points.trick_weis)] {
        for (player, sum) in sums.into_iter().filter(|&(_, sum)| sum > 0) {
            writeln!(f, "{keyword} {sum} by {}", number(player))?;
        }
    }
    let zero_tricks = points
        .zero_trick
        .into_iter()
        .map(|(player, has_one)| ("zero-trick", has_one.then_some(player)));
    for (keyword, player) in zero_tricks.chain([("stoeck", points.stoeck), ("first", points.first)])
    {
        player.map_or(Ok(()), |player| {
            writeln!(f, "{keyword} by {}", number(player))
        })?;
    }
    if points.cards != ByPlayer::default() {
        f.write_str("points")?;
        for side in history.sides().iter() {
            match points.cards[side.first()] {
                Some(taken) => write!(f, " {taken}")?,
                None => f.write_str(" -")?,
            }
        }
        f.write_str(if points.match_by.is_some() { " " } else { "\n" })?;
    }
    points
        .match_by
        .map_or(Ok(()), |player| writeln!(f, "match by {}", number(player)))
}
