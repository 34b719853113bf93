//! Who sits where with which cards, and the loop over the pairs.

use super::pair::{ArenaError, Pair};
use super::tally::{Scoring, Tally};
use crate::objects::invalid::InvalidValue;
use crate::players::{game::Game, player::Player};
use crate::rules::{results::Outcome, rule_set::Rules};
use crate::support::rng::Rng;
use crate::table::setup::{Dealer, Dealing, GivenDeal};
use crate::table::{referee::Table, start::Start};
use crate::vocabulary::side::{Side, Sides};
use crate::vocabulary::{contract::Contract, seats::PlayerId, seats::TeamId};
use core::ops::{ControlFlow, Range};

/// The conditions of a contest between two kinds of player.
///
/// Of four seats, each kind takes two that face each other. Of three, one kind takes a seat and the other kind the
/// two others, and that single seat goes round the table from pair to pair. Either way, each kind has sat in every
/// seat once when a pair is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    rules: Rules,
    seed: u64,
    name: String,
    whole_games: bool,
    contract: Option<Contract>,
    #[cfg(feature = "rayon")]
    parallel: bool,
}

impl Arena {
    /// Single turns. Among four, the pair at index `n` plays [`Deal::seeded`](crate::Deal::seeded)`(seed, n)`, and
    /// forehand goes round the table. The rules' target plays no part, and the best total wins the turn.
    ///
    /// A Bieter is played in whole games all the same, since its bid is for the whole game.
    pub fn of_deals(rules: Rules, seed: u64) -> Self {
        match rules.to_builder().turns(1).build() {
            Ok(one_turn) => Self {
                whole_games: false,
                ..Self::of_games(one_turn, seed)
            },
            Err(_) => Self::of_games(rules, seed),
        }
    }

    /// As [`Arena::of_deals`], with every turn in `contract`. Nobody calls, so this rates the card play alone.
    ///
    /// ```
    /// use jass::{Contract, RandomPlayer, Rules, arena::Arena, bots::RuleBot};
    ///
    /// let rules = Rules::tournament().to_builder().contracts([Contract::Misere]).build()?;
    /// let tally = Arena::of_contract(rules, Contract::Misere, 1)?.run(0..50, |_| RuleBot::new(), RandomPlayer::new)?;
    /// assert!(tally.share_of_points().value() > 0.5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the rules do not have the contract, or are those of a Coiffeur, a Molotow or a game with an auction.
    pub fn of_contract(
        rules: Rules,
        contract: impl Into<Contract>,
        seed: u64,
    ) -> Result<Self, InvalidValue> {
        let arena = Self {
            contract: Some(contract.into()),
            ..Self::of_deals(rules, seed)
        };
        let table = Table::builder(arena.rules.clone(), Dealing::Seeded(seed));
        table.deals(arena.single_deal(0)).build()?;
        Ok(arena)
    }

    /// Whole games, each pair with the same deals. A game of Coiffeur is a whole sheet.
    pub fn of_games(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            name: String::new(),
            whole_games: true,
            contract: None,
            #[cfg(feature = "rayon")]
            parallel: false,
        }
    }

    /// Names the contest, best by its players, so that its tallies refuse to be merged with those of another.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        let name = name.into();
        Self { name, ..self }
    }

    /// Spreads the pairs over rayon's threads.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn in_parallel(mut self) -> Self {
        self.parallel = true;
        self
    }

    /// Plays the pairs at `indices`, and tallies them for the `first` player.
    ///
    /// `first` and `second` make a new player from a seed, for each seat of each game.
    ///
    /// # Errors
    /// For the first pair in which a player fails or breaks a rule.
    pub fn run<A: Player, B: Player>(
        &self,
        indices: Range<u32>,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
    ) -> Result<Tally, ArenaError> {
        self.run_with_progress(indices, first, second, |_| ControlFlow::Continue(()))
    }

    /// As [`Arena::run`], and shows `progress` the tally after each pair. If it breaks, that tally is the result.
    ///
    /// # Errors
    /// As for [`Arena::run`].
    pub fn run_with_progress<A: Player, B: Player>(
        &self,
        indices: Range<u32>,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
        mut progress: impl FnMut(&Tally) -> ControlFlow<()>,
    ) -> Result<Tally, ArenaError> {
        let mut tally = self.empty_tally();
        for pair in self.pairs(indices, first, second) {
            let merged = tally.merge(&pair?.tally);
            tally = merged.expect("each pair of a contest comes once");
            if progress(&tally).is_break() {
                break;
            }
        }
        Ok(tally)
    }

    /// The pairs at `indices` one by one, played as they are asked for. The players are as for [`Arena::run`].
    ///
    /// ```
    /// use jass::{RandomPlayer, Rules, arena::Arena, bots::RuleBot};
    ///
    /// for pair in Arena::of_deals(Rules::molotow_three(), 1).pairs(0..3, |_| RuleBot::new(), RandomPlayer::new) {
    ///     for (seats, outcome) in pair?.games {
    ///         println!("with the rule bot as {seats}: {:?}", outcome.totals());
    ///     }
    /// }
    /// # Ok::<(), jass::arena::ArenaError>(())
    /// ```
    pub fn pairs<A: Player, B: Player>(
        &self,
        mut indices: Range<u32>,
        first: impl Fn(u64) -> A + Sync,
        second: impl Fn(u64) -> B + Sync,
    ) -> impl Iterator<Item = Result<Pair, ArenaError>> {
        let empty = self.empty_tally();
        let play_pair = move |index| {
            let [one, other] = self.seats(index);
            let play = |seats| Ok((seats, self.play(index, seats, &first, &second)?));
            let games = [play(one)?, play(other)?];
            Ok(Pair {
                index,
                games,
                tally: empty.of_pair(index, games),
            })
        };
        let batches = core::iter::from_fn(move || {
            let batch =
                (!indices.is_empty()).then(|| self.play_some(indices.clone(), &play_pair))?;
            indices.start += batch.len() as u32;
            Some(batch)
        });
        batches.flatten()
    }

    /// The two games of a pair with the first player's seats in each, for a caller who plays many at once, as a
    /// network on a GPU must. [`Arena::pair`] takes their outcomes.
    #[cfg(feature = "training")]
    pub fn tables(&self, index: u32) -> [(Side, Table); 2] {
        self.seats(index).map(|seats| (seats, self.table(index).0))
    }

    /// The pair at `index`, if its [tables](Arena::tables) came out so.
    #[cfg(feature = "training")]
    pub fn pair(&self, index: u32, [first, second]: [Outcome; 2]) -> Pair {
        let [one, other] = self.seats(index);
        let games = [(one, first), (other, second)];
        let tally = self.empty_tally().of_pair(index, games);
        Pair {
            index,
            games,
            tally,
        }
    }

    /// Plays the first of `indices`, or enough of them to keep all threads busy.
    fn play_some<T: Send>(
        &self,
        indices: Range<u32>,
        play_pair: impl Fn(u32) -> T + Send + Sync,
    ) -> Vec<T> {
        #[cfg(feature = "rayon")]
        if self.parallel {
            use rayon::prelude::*;
            return indices
                .into_par_iter()
                .take(32 * rayon::current_num_threads())
                .map(play_pair)
                .collect();
        }
        vec![play_pair(indices.start)]
    }

    /// The first player's seats in each game of a pair.
    fn seats(&self, index: u32) -> [Side; 2] {
        match self.rules.players() {
            three @ [_, _, _] => {
                let single = three[index as usize % 3];
                [single.into(), Sides::King(single).against(single.into())]
            }
            _ => TeamId::ALL.map(Side::from),
        }
    }

    fn single_deal(&self, index: u32) -> Option<GivenDeal> {
        let start = Start {
            turn: index as usize,
            ..Start::of_game(&self.rules)
        };
        let (deal, _) = Dealer::new(Dealing::Seeded(self.seed)).deal(&self.rules, start)?;
        // Among three the players go round the table already, so forehand stays.
        let deal = match self.rules.players().len() {
            3 => deal,
            _ => deal.forehand(PlayerId::Player1.after(index as usize)),
        };
        Some(self.contract.map_or(deal, |it| deal.contract(it)))
    }

    /// The table of both games of a pair, and the generator of their players' seeds.
    fn table(&self, index: u32) -> (Table, Rng) {
        let mut rng = Rng::for_part(self.seed, index.into());
        let deal = (!self.whole_games).then(|| self.single_deal(index));
        let table = Table::builder(self.rules.clone(), Dealing::Seeded(rng.next_u64()));
        let table = table.deals(deal.flatten()).build();
        let table = table.expect("the contract was checked when the arena was made");
        (table, rng)
    }

    fn play<A: Player, B: Player>(
        &self,
        index: u32,
        first_seats: Side,
        first: impl Fn(u64) -> A,
        second: impl Fn(u64) -> B,
    ) -> Result<Outcome, ArenaError> {
        let (table, mut rng) = self.table(index);
        let players = self.rules.players().iter().map(|&seat| {
            let player: Box<dyn Player + '_> = match first_seats.contains(seat) {
                true => Box::new(first(rng.next_u64())),
                false => Box::new(second(rng.next_u64())),
            };
            player
        });
        let outcome = Game::at_table(table, players).play_to_end();
        outcome.map_err(|cause| ArenaError {
            index,
            first_seats,
            cause,
        })
    }

    fn empty_tally(&self) -> Tally {
        Tally::empty(self.fingerprint(), Scoring::of(&self.rules))
    }

    /// A number that is the same on every platform, and differs for another contest.
    fn fingerprint(&self) -> u64 {
        let format = match self.contract {
            Some(contract) => format!("deals in {contract:#}"),
            None if self.whole_games => "games".into(),
            None => "deals".into(),
        };
        let text = format!("{}\n{format}\n{}", self.rules.lines().join("\n"), self.name);
        let mix = |hash, byte: u8| Rng::for_part(hash, byte.into()).next_u64();
        text.bytes().fold(self.seed, mix)
    }
}
