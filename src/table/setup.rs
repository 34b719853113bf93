//! All that is fixed before a game's first action: rules, names, cards and starting points.

use super::games::bieter::FACE_UP;
use super::start::Start;
use crate::objects::deal::{ChaChaDraws, Deal, Deck, check_disjoint};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::rules::options::Calling;
use crate::rules::rule_set::Rules;
use crate::support::fault::{Fault, ensure};
use crate::support::java::JavaRandom;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId};
use crate::vocabulary::{color::Color, contract::Contract};
use alloc::{string::String, vec::Vec};

pub(crate) const MAX_NAME_CHARS: usize = 200;

pub(super) fn check_name(rules: &Rules, seat: PlayerId, name: &str) -> Result<(), InvalidValue> {
    let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("table", cause));
    if !rules.players().contains(&seat) {
        invalid(format_args!("this game has no {seat} to name"))
    } else if name.chars().nth(MAX_NAME_CHARS).is_some() {
        invalid(format_args!(
            "the name of {seat} is longer than {MAX_NAME_CHARS} characters"
        ))
    } else {
        Ok(())
    }
}

/// Where a game's deals and drawn trumps come from. A seed gives the same ones on every platform, for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dealing {
    /// From ChaCha: turn `n` gets [`Deal::seeded`]`(seed, n)`. Whoever knows the seed knows every hand.
    Seeded(u64),
    /// Exactly as the Javass course deals, from `java.util.Random`, which cannot reach every deal.
    Javass(i64),
    /// People play with real cards, and the table is told [each turn's points](crate::Table::write_turn) or
    /// [what one seat sees](crate::Table::follow). No opening card applies.
    Real,
}

/// Draws as its [`Dealing`] does, and goes on from the last draw where a generator cannot jump to a turn.
#[derive(Clone, Debug)]
pub(crate) enum Dealer {
    Nobody,
    Seeded(u64),
    Javass {
        seed: i64,
        turns_drawn: usize,
        shuffle: JavaRandom,
        trump: JavaRandom,
    },
}

impl Dealer {
    pub(crate) fn new(dealing: Dealing) -> Self {
        match dealing {
            Dealing::Real => Self::Nobody,
            Dealing::Seeded(seed) => Self::Seeded(seed),
            Dealing::Javass(seed) => {
                let mut master = JavaRandom::new(seed);
                let (shuffle, trump) = (
                    JavaRandom::new(master.next_long()),
                    JavaRandom::new(master.next_long()),
                );
                Self::Javass {
                    seed,
                    turns_drawn: 0,
                    shuffle,
                    trump,
                }
            }
        }
    }

    /// The shuffled cards of a turn, and its trump for rules that draw one.
    fn draw(&mut self, turn: usize) -> Option<(Deck, Color)> {
        match self {
            Self::Nobody => None,
            Self::Seeded(seed) => {
                let mut draws = ChaChaDraws::new(*seed, turn as u64);
                let deck = Deck::shuffled(|bound| draws.below(bound));
                Some((deck, Color::ALL[draws.below(4) as usize]))
            }
            Self::Javass {
                seed, turns_drawn, ..
            } if turn < *turns_drawn => {
                *self = Self::new(Dealing::Javass(*seed));
                self.draw(turn)
            }
            Self::Javass {
                turns_drawn,
                shuffle,
                trump,
                ..
            } => {
                let skipped = core::mem::replace(turns_drawn, turn + 1)..turn;
                let mut next = || {
                    (
                        Deck::shuffled(|bound| shuffle.below(bound)),
                        Color::ALL[trump.below(4) as usize],
                    )
                };
                Some(skipped.fold(next(), |_, _| next()))
            }
        }
    }

    /// The hands and the shown cards that are drawn for the turn at `start`, and the trump for rules that draw one.
    pub(crate) fn deal(&mut self, rules: &Rules, start: Start) -> Option<(GivenDeal, Color)> {
        let (deck, trump) = self.draw(start.turn)?;
        let (size, shown) = match (rules.calling, start.kings_target) {
            (Calling::Bieter, None) => (10, 30..30 + FACE_UP),
            (Calling::Bieter, Some(_)) => {
                let dealers_last = 12 * start.forehand.after_among(2, 3).index() + 11;
                (12, dealers_last..dealers_last + 1)
            }
            _ => (36 / rules.seats, 0..0),
        };
        let cards = GivenDeal {
            // What three hands leave over is the stock, and stands at the fourth seat.
            hands: deck.hands(size),
            shown: CardSet::of(deck.0[shown].iter().copied()),
            ..GivenDeal::NO_CARDS
        };
        Some((cards, trump))
    }
}

/// A deal to play in place of a drawn one, with its forehand and contract if those are to be fixed too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct GivenDeal {
    /// In a game for three, the cards that are in no hand stand at the fourth seat.
    pub(crate) hands: ByPlayer<CardSet>,
    /// What everybody sees of the deal.
    pub(crate) shown: CardSet,
    pub(crate) forehand: Option<PlayerId>,
    pub(crate) contract: Option<Contract>,
}

impl GivenDeal {
    /// In a record, a turn may leave its cards to the dealer.
    pub(crate) const NO_CARDS: Self = Self {
        hands: ByPlayer::new([CardSet::EMPTY; 4]),
        shown: CardSet::EMPTY,
        forehand: None,
        contract: None,
    };

    /// The deal, with forehand and contract left to the rules.
    pub fn new(deal: Deal) -> Self {
        Self {
            hands: deal.hands(),
            ..Self::NO_CARDS
        }
    }

    /// A deal for three: twelve cards each, or ten for a Bieter's auction.
    ///
    /// Only a Bieter has `shown` cards: the three that lie face up, or in a later turn the dealer's last, whose holder
    /// then deals. There a deal of the wrong kind for its turn is passed over, and the table's [`Dealing`] deals.
    ///
    /// # Errors
    /// If a card is there twice, or the hands or the shown cards are not as above.
    pub fn for_three(
        [first, second, third]: [CardSet; 3],
        shown: CardSet,
    ) -> Result<Self, InvalidValue> {
        let stock = !check_disjoint("deal", [first, second, third, CardSet::EMPTY].into())?;
        let cause = match [first, second, third].map(CardSet::size) {
            [12, 12, 12] if shown.size() > 1 => "the dealer shows one card",
            [10, 10, 10] if shown.size() != FACE_UP || !shown.is_subset(stock) => {
                "three of the cards that are in no hand lie face up"
            }
            [12, 12, 12] | [10, 10, 10] => {
                let hands = [first, second, third, stock].into();
                return Ok(Self {
                    hands,
                    shown,
                    ..Self::NO_CARDS
                });
            }
            _ => "three players have twelve cards each, or ten",
        };
        Err(InvalidValue::new("deal", cause))
    }

    /// Makes this player forehand. Later turns go on from there.
    pub fn forehand(self, player: PlayerId) -> Self {
        Self {
            forehand: Some(player),
            ..self
        }
    }

    /// Fixes the contract, so that nobody calls.
    pub fn contract(self, contract: impl Into<Contract>) -> Self {
        Self {
            contract: Some(contract.into()),
            ..self
        }
    }

    fn hand_size(&self) -> usize {
        self.hands[PlayerId::Player1].size()
    }

    fn holder(&self, cards: CardSet) -> Option<PlayerId> {
        PlayerId::ALL
            .into_iter()
            .find(|&player| cards.is_subset(self.hands[player]))
    }

    /// Checks that some turn under `rules` can be dealt so.
    pub(crate) fn check(&self, rules: &Rules) -> Result<(), Fault> {
        let is_bieter = rules.calling == Calling::Bieter;
        let is_drawn = self.hand_size() == 0;
        ensure!(
            is_drawn || (self.hand_size() == 9) == (rules.seats == 4),
            "the hands are not for {} players",
            rules.seats
        );
        ensure!(
            is_bieter || self.shown.is_empty(),
            "only a Bieter shows cards with the deal"
        );
        ensure!(
            is_drawn || !is_bieter || !self.shown.is_empty(),
            "a Bieter's dealer shows a card"
        );
        if let Some(forehand) = self.forehand {
            ensure!(
                rules.players().contains(&forehand),
                "this game has no {forehand}"
            );
            let is_dealers = self.holder(self.shown) == Some(forehand.after_among(2, 3));
            ensure!(
                self.shown.size() != 1 || is_dealers,
                "the dealer, who sits before forehand, does not hold {}",
                self.shown
            );
        }
        let Some(contract) = self.contract else {
            return Ok(());
        };
        ensure!(
            rules.calling != Calling::Coiffeur,
            "the contract cannot be fixed: a Coiffeur needs a call with its row"
        );
        let can_be_fixed = matches!(
            rules.calling,
            Calling::Schieber | Calling::Drawn | Calling::Differenzler
        );
        ensure!(can_be_fixed, "the contract cannot be fixed in this game");
        ensure!(
            rules.contracts.contains(contract),
            "{contract} is not played under these rules"
        );
        Ok(())
    }
}

impl From<Deal> for GivenDeal {
    fn from(deal: Deal) -> Self {
        Self::new(deal)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) rules: Rules,
    pub(crate) dealing: Dealing,
    /// The deals of the first turns.
    pub(crate) given: Vec<GivenDeal>,
    pub(crate) names: ByPlayer<String>,
    pub(crate) starting_points: ByTeam<u32>,
}

pub(crate) const DEFAULT_NAMES: [&str; 4] = ["Player 1", "Player 2", "Player 3", "Player 4"];

impl Setup {
    pub(crate) fn new(rules: Rules, dealing: Dealing) -> Self {
        Self {
            rules,
            dealing,
            given: Vec::new(),
            names: DEFAULT_NAMES.map(String::from).into(),
            starting_points: ByTeam::default(),
        }
    }

    /// The given deal of the turn at `start`, if there is one of the right kind.
    pub(crate) fn given_for(&self, start: Start) -> Option<GivenDeal> {
        let has_auction = self.rules.calling == Calling::Bieter && start.kings_target.is_none();
        self.given
            .get(start.turn)
            .copied()
            .filter(|given| given.hand_size() == 0 || (given.hand_size() == 10) == has_auction)
    }

    /// The cards of the turn at `start`, with all that the deal settles: what is shown, forehand and a drawn trump.
    pub(super) fn cards_for(&self, start: Start, dealer: &mut Dealer) -> GivenDeal {
        let rules = &self.rules;
        let mut cards = self.given_for(start).unwrap_or(GivenDeal::NO_CARDS);
        let (mut drawn, forehand) = (None, cards.forehand.unwrap_or(start.forehand));
        let mut draw =
            || *drawn.get_or_insert_with(|| dealer.deal(rules, Start { forehand, ..start }));
        if cards.hand_size() == 0 {
            let Some((GivenDeal { hands, shown, .. }, _)) = draw() else {
                return cards;
            };
            (cards.hands, cards.shown) = (hands, shown);
        }
        if matches!(rules.calling, Calling::Drawn | Calling::Differenzler)
            && cards.contract.is_none()
        {
            cards.contract = draw().map(|(_, trump)| trump.into());
        }
        match rules.opening_card.filter(|_| start.turn == 0) {
            _ if cards.forehand.is_some() => {}
            _ if cards.shown.size() == 1 => {
                cards.forehand = cards
                    .holder(cards.shown)
                    .map(|dealer| dealer.after_among(1, 3))
            }
            Some(card) => (cards.shown, cards.forehand) = (card.into(), cards.holder(card.into())),
            None => {}
        }
        cards
    }
}
