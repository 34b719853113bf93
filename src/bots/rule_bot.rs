use crate::engines::sampler::evidence::{self, Trust};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};

use crate::players::player::{Player, PlayerError};
use crate::table::view::View;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};

/// A bot of rules of thumb, which answers within a microsecond and always alike.
///
/// It draws trumps, cashes sure winners, gives points to its partner's sure tricks and trumps tricks that are worth
/// it. Any trick is worth it when it makes or stops a match, or reaches the target.
///
/// ```
/// use jass::{Game, Rules, bots::RuleBot};
///
/// let outcome = Game::new(Rules::schieber_2500(), 1, [(); 4].map(|()| RuleBot::new())).play_to_end()?;
/// assert!(outcome.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct RuleBot {}

impl RuleBot {
    /// The bot.
    pub fn new() -> Self {
        Self {}
    }
}

impl Player for RuleBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let sight = Sight::new(view).ok_or_else(PlayerError::not_due)?;
        let card = sight
            .trick
            .winning_player()
            .map_or_else(|| sight.lead(), |holder| sight.follow(holder));
        card.or_else(|| sight.cheapest(sight.playable))
            .ok_or_else(PlayerError::not_due)
    }
}

/// A trick is worth a trump from this many points.
const WORTH_A_TRUMP: u32 = 10;

/// What the bot has worked out before it plays.
struct Sight<'a> {
    view: &'a View,
    trick: Trick,
    contract: Contract,
    playable: CardSet,
    trumps: CardSet,
    /// The cards that each of the others may hold.
    possible: ByPlayer<CardSet>,
}

impl<'a> Sight<'a> {
    fn new(view: &'a View) -> Option<Self> {
        let (trick, hidden) = (
            view.trick_to_play()?,
            view.state()?.unplayed_cards() - view.hand(),
        );
        let possible = evidence::ruled_out(view, Trust::VoidsOnly)
            .unwrap_or_default()
            .map(|ruled_out| hidden - ruled_out);
        let contract = trick.contract();
        Some(Self {
            view,
            trick,
            contract,
            playable: view.playable_cards(),
            trumps: CardSet::trumps(contract),
            possible,
        })
    }

    /// A card to lead, or `None` for the cheapest.
    fn lead(&self) -> Option<Card> {
        let own_trumps = self.playable & self.trumps;
        let winners: CardSet = self
            .playable
            .iter()
            .filter(|&card| self.would_hold(card))
            .collect();
        let chooser = self.view.history().chooser();
        let we_called = chooser.map_or(own_trumps.size() > 3, |chooser| {
            chooser.team() == self.view.seat().team()
        });
        if we_called
            && self
                .opponents_to_come()
                .any(|cards| !(cards & self.trumps).is_empty())
        {
            if chooser == Some(self.view.seat().partner()) && self.trick.index() == 0
                || !(winners & own_trumps).is_empty()
            {
                if let Some(trump) = self.strongest(own_trumps) {
                    return Some(trump);
                }
            } else if own_trumps.size() > 2 {
                return self.cheapest(own_trumps);
            }
        }
        let length = |card: Card| self.playable.subset_of_color(card.color()).size();
        (winners - self.trumps)
            .iter()
            .max_by_key(|&card| (length(card), self.strength(card)))
    }

    /// A card for a trick that `holder` holds, or `None` for the cheapest.
    fn follow(&self, holder: PlayerId) -> Option<Card> {
        let best = self.trick.card(holder.steps_from(self.trick.player(0)))?;
        let (plain, is_ours) = (
            self.playable - self.trumps,
            holder == self.view.seat().partner(),
        );
        if is_ours && self.would_hold(best) {
            // A winner in another colour is worth a trick of its own.
            let keeps_a_winner =
                |card: Card| Some(card.color()) != self.trick.base_color() && self.is_top(card);
            let worth = |&card: &Card| {
                (
                    !keeps_a_winner(card),
                    card.points(self.contract),
                    8 - self.strength(card),
                )
            };
            return plain.iter().max_by_key(worth);
        }
        let takers: CardSet = self
            .playable
            .iter()
            .filter(|card| card.is_better(self.contract, best))
            .collect();
        let sure_takers: CardSet = takers
            .iter()
            .filter(|&card| self.would_hold(card))
            .collect();
        let worth = |&card: &Card| (card.points(self.contract), 8 - self.strength(card));
        if let Some(card) = (sure_takers & plain).iter().max_by_key(worth) {
            return Some(card);
        }
        let wants_it =
            self.trick.points() >= WORTH_A_TRUMP || plain.is_empty() || self.trick_is_decisive();
        self.weakest(sure_takers)
            .or_else(|| self.weakest(takers & self.trumps).filter(|_| !is_ours))
            .filter(|_| wants_it)
    }

    fn trick_is_decisive(&self) -> bool {
        let (rules, score, team) = (
            self.view.rules(),
            self.view.score(),
            self.view.seat().team(),
        );
        let points = self.trick.points() * rules.multiplier(self.contract);
        [team, team.other()].into_iter().any(|team| {
            let is_on_a_match =
                self.trick.index() >= 4 && score.turn_tricks(team) as usize == self.trick.index();
            is_on_a_match && rules.match_bonus() > 0
                || rules
                    .target()
                    .is_some_and(|target| score.total_points(team) + points >= target)
        })
    }

    /// The possible cards of each opponent who has yet to play to the trick.
    fn opponents_to_come(&self) -> impl Iterator<Item = CardSet> {
        let to_come = (self.trick.size() + 1..4).map(|place| self.trick.player(place));
        to_come
            .filter(|player| player.team() != self.view.seat().team())
            .map(|player| self.possible[player])
    }

    /// Whether the trick is safe with `best` as its best card. An opponent who may still follow is expected to.
    fn would_hold(&self, best: Card) -> bool {
        let led = self.trick.base_color().unwrap_or(best.color());
        self.opponents_to_come().all(|cards| {
            let following = cards.subset_of_color(led);
            let expected = if following.size() > 1 {
                following
            } else {
                following | (cards & self.trumps)
            };
            !expected
                .iter()
                .any(|card| card.is_better(self.contract, best))
        })
    }

    fn is_top(&self, card: Card) -> bool {
        let is_higher = |other: Card| other.is_better(self.contract, card);
        !self
            .possible
            .iter()
            .any(|(_, cards)| cards.subset_of_color(card.color()).iter().any(is_higher))
    }

    fn strength(&self, card: Card) -> usize {
        self.trick.order().strength(card.color(), card.rank())
    }

    fn strongest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().max_by_key(|&card| self.strength(card))
    }

    fn weakest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().min_by_key(|&card| self.strength(card))
    }

    /// The card that is missed least.
    fn cheapest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().min_by_key(|&card| {
            let loss =
                30 * usize::from(self.trumps.contains(card)) + 12 * usize::from(self.is_top(card));
            loss + card.points(self.contract) as usize + self.strength(card)
        })
    }
}
