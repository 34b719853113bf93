use super::contest::{ArenaError, Contest, Leg};
use super::totals::{LegResult, Totals};
use super::{fingerprint, tally::Tally};
use crate::objects::{deal::Deal, invalid::InvalidValue};
use crate::players::game::{Game, GameError};
use crate::players::player::Player;
use crate::rules::rule_set::Rules;
use crate::table::referee::Table;
use crate::table::setup::{Dealing, GivenDeal};
use crate::vocabulary::contract::Contract;
use core::ops::{ControlFlow, Range};

/// The conditions of a contest between two kinds of player, each of which takes both seats of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arena {
    rules: Rules,
    contract: Option<Contract>,
    contest: Contest,
}

impl Arena {
    /// Single turns: the pair at index `n` plays [`Deal::seeded`]`(seed, n)`, and forehand goes round the table. The
    /// rules' target plays no part, and a turn is won by the team with more points.
    pub fn of_deals(rules: Rules, seed: u64) -> Self {
        let rules = rules.to_builder().turns(1).build();
        let mut arena = Self::of_games(rules.expect("one turn is within the limits"), seed);
        arena.contest.whole_games = false;
        arena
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
    /// If the rules do not have the contract, or are a Coiffeur's.
    pub fn of_contract(
        rules: Rules,
        contract: impl Into<Contract>,
        seed: u64,
    ) -> Result<Self, InvalidValue> {
        let arena = Self {
            contract: Some(contract.into()),
            ..Self::of_deals(rules, seed)
        };
        arena.table(Dealing::Seeded(seed), Some(Deal::seeded(seed, 0).into()))?;
        Ok(arena)
    }

    /// Whole games, each pair with the same deals. A game of Coiffeur is a whole sheet.
    pub fn of_games(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            contract: None,
            contest: Contest::new(seed),
        }
    }

    /// Names the contest, best by its players, so that its tallies refuse to be merged with those of another.
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.contest.name = name.into();
        self
    }

    /// Spreads the pairs over rayon's threads.
    #[cfg(feature = "rayon")]
    #[must_use]
    pub fn in_parallel(mut self) -> Self {
        self.contest.parallel = true;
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
        let fingerprint = fingerprint::of_teams(&self.contest, &self.rules, self.contract);
        let mut tally = Tally(Totals::new(fingerprint));
        let play = |leg| self.play(leg, &first, &second);
        self.contest.run(indices, play, |index, games| {
            tally.0.add(index, games);
            progress(&tally)
        })?;
        Ok(tally)
    }

    fn table(&self, dealing: Dealing, deal: Option<GivenDeal>) -> Result<Table, InvalidValue> {
        let with_contract = |deal: GivenDeal| self.contract.map_or(deal, |it| deal.contract(it));
        Table::builder(self.rules.clone(), dealing)
            .deals(deal.map(with_contract))
            .build()
    }

    fn play<A: Player, B: Player>(
        &self,
        leg: Leg,
        first: impl Fn(u64) -> A,
        second: impl Fn(u64) -> B,
    ) -> Result<LegResult, GameError> {
        let table = self.table(leg.dealing, leg.deal);
        let table = table.expect("the contract was checked when the arena was made");
        let players = leg.players::<Box<dyn Player + '_>>(
            |seed| Box::new(first(seed)),
            |seed| Box::new(second(seed)),
        );
        let outcome = Game::at_table(table, players).play_to_end()?;
        let teams = [leg.first_team, leg.first_team.other()];
        let [ours, theirs] = teams.map(|team| i64::from(outcome.total_points(team)));
        // With a target for each team, the winner may have fewer points.
        let [has_won, has_lost] = teams.map(|team| outcome.winner() == Some(team));
        Ok(LegResult {
            scores: [ours, ours + theirs],
            result: has_won.cmp(&has_lost),
        })
    }
}
