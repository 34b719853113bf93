//! Weis and Stöck: what a hand holds, and how two Weis rank.

use super::{options::WeisRule, rule_set::Rules, weis_values::WeisValues};
use crate::objects::{card::Card, card_set::CardSet, invalid::InvalidValue};
use crate::packed::tables::SIXES;
use crate::vocabulary::ranking::Order;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use core::{cmp::Ordering, fmt, iter};

/// One Weis: a run of three or more in a colour, or four of a kind.
///
/// ```
/// use jass::{Rules, Weis};
///
/// let hand = "♠9 ♠10 ♠J ♡J ♢J ♣J ♣6 ♣7 ♢A".parse()?;
/// let points = |rules: Rules| rules.weis_in(hand).map(Weis::points).sum::<u32>();
/// assert_eq!(points(Rules::schieber_1000()), 220);
/// // Bieter has small Weis, in which no card counts twice.
/// assert_eq!(points(Rules::bieter()), 200);
/// # Ok::<(), jass::ParseError>(())
/// ```
#[doc(alias = "Meld", alias = "Wys")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Weis {
    cards: CardSet,
    points: u32,
}

impl Weis {
    /// The Weis that exactly these cards make. [`Rules::weis_in`] finds those of a hand.
    ///
    /// # Errors
    /// If they are not one run or one four that counts under `rules`.
    pub fn new(cards: CardSet, rules: &Rules) -> Result<Self, InvalidValue> {
        Self::exactly(cards, rules.weis)
    }

    pub(crate) fn exactly(cards: CardSet, values: WeisValues) -> Result<Self, InvalidValue> {
        let weis = Self::valued(cards, values).find(|weis| weis.cards == cards);
        weis.ok_or_else(|| {
            InvalidValue::new(
                "Weis",
                format_args!("{cards} is no run or four of a kind that counts"),
            )
        })
    }

    /// All the Weis that a hand scores at these values.
    pub(crate) fn valued(hand: CardSet, values: WeisValues) -> impl Iterator<Item = Self> + Clone {
        // Each colour has 16 bits, so this lays the four on top of each other: one bit is left for each full rank.
        let full_ranks = CardSet(hand.0 & hand.0 >> 16 & hand.0 >> 32 & hand.0 >> 48);
        let fours = CardSet::of(
            full_ranks
                .iter()
                .filter(|card| values.four(card.rank()) > 0),
        )
        .0;
        match values.rule {
            WeisRule::Off => Self::list(0, CardSet::EMPTY, values),
            WeisRule::Large => Self::list(fours, hand, values),
            WeisRule::Small => {
                // Try each subset of the fours, from all down to none; `(ranks - 1) & fours` is the next smaller.
                let choices =
                    iter::successors(Some(fours), |ranks| Some(ranks.checked_sub(1)? & fours));
                let lists =
                    choices.map(|ranks| Self::list(ranks, hand - CardSet(ranks * SIXES), values));
                // The last of equals wins: a run of five is kept whole, as it outranks a four.
                lists
                    .max_by_key(|list| list.clone().map(Self::points).sum::<u32>())
                    .expect("no four is a choice")
            }
        }
    }

    /// The fours of the ranks in a bit mask, and the runs in `cards`.
    fn list(ranks: u64, cards: CardSet, values: WeisValues) -> impl Iterator<Item = Self> + Clone {
        let fours = CardSet(ranks).iter().map(move |card| Self {
            cards: CardSet::of_rank(card.rank()),
            points: values.four(card.rank()),
        });
        // A run begins at a card that has the next two above it, and not the one below.
        let bottoms = cards.0 & cards.0 >> 1 & cards.0 >> 2 & !(cards.0 << 1);
        let runs = CardSet(bottoms).iter().map(move |bottom| {
            let length = (cards.0 >> bottom.0).trailing_ones() as usize;
            Self {
                cards: CardSet(((1 << length) - 1) << bottom.0),
                points: values.run(length),
            }
        });
        fours.chain(runs)
    }

    /// The same cards at a table's own value.
    #[cfg(feature = "serde")]
    pub(crate) fn with_points(self, points: u32) -> Self {
        Self { points, ..self }
    }

    /// The highest Weis of a hand.
    pub(crate) fn best(hand: CardSet, values: WeisValues, contract: Contract) -> Option<Self> {
        Self::valued(hand, values).max_by(|a, b| a.compare(*b, contract))
    }

    /// The cards.
    pub fn cards(self) -> CardSet {
        self.cards
    }

    /// What it is worth before the multiplier.
    pub fn points(self) -> u32 {
        self.points
    }

    /// Ranks two Weis by points, then number of cards, then top card (the lower wins if the first trick is Undenufe), then trump
    /// colour. Of equal ones, the table takes that of the earlier player.
    pub fn compare(self, other: Self, contract: impl Into<Contract>) -> Ordering {
        let contract = contract.into();
        let key = |weis: Self| {
            let top = weis.cards.last().map_or(0, |card| card.rank().index());
            let height = if contract.order(0) == Order::Undenufe {
                8 - top
            } else {
                top
            };
            (
                weis.points,
                weis.cards.size(),
                height,
                weis.cards.is_subset(CardSet::trumps(contract)),
            )
        };
        key(self).cmp(&key(other))
    }

    /// Every run and four among `cards`, also those inside longer runs.
    pub(crate) fn all_within(cards: CardSet, values: WeisValues) -> impl Iterator<Item = Self> {
        let spans = (3..=9).flat_map(|length| {
            (0..=9 - length).map(move |bottom| ((1u64 << length) - 1) << bottom)
        });
        let runs =
            spans.flat_map(|span| Color::ALL.map(|color| CardSet(span << (16 * color.index()))));
        let shapes = runs
            .chain(Rank::ALL.map(CardSet::of_rank))
            .filter(move |shape| shape.is_subset(cards));
        shapes.filter_map(move |shape| Self::valued(shape, values).next())
    }
}

/// The cards and the points, such as `{♠9,♠10,♠J} (20)`.
impl fmt::Display for Weis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards.fmt(f)?;
        write!(f, " ({})", self.points)
    }
}

/// The player with the best Weis in these hands. Of equal ones, that of the earlier player wins.
pub(crate) fn best_holder(
    hands: ByPlayer<CardSet>,
    leader: PlayerId,
    values: WeisValues,
    contract: Contract,
) -> Option<PlayerId> {
    let last_to_first = (0..4).rev().map(|steps| leader.after(steps));
    let bests = last_to_first
        .filter_map(|player| Some((player, Weis::best(hands[player], values, contract)?)));
    bests
        .max_by(|(_, a), (_, b)| a.compare(*b, contract))
        .map(|(player, _)| player)
}

/// The king and queen of trumps.
pub(crate) fn stoeck(contract: Contract) -> Option<CardSet> {
    contract
        .trump()
        .map(|trump| CardSet::of([Card::new(trump, Rank::King), Card::new(trump, Rank::Queen)]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use alloc::{string::ToString, vec::Vec};

    #[test]
    fn all_within_includes_parts_of_runs() {
        let within = |cards: &str, rule| {
            Weis::all_within(cards.parse().unwrap(), WeisValues::of(rule))
                .map(|weis| weis.to_string())
        };
        let found: Vec<_> = within("C7 C8 C9 C10 S9 H9 D9", WeisRule::Large).collect();
        assert_eq!(
            found,
            [
                "{♣7,♣8,♣9} (20)",
                "{♣8,♣9,♣10} (20)",
                "{♣7,♣8,♣9,♣10} (50)",
                "{♠9,♡9,♢9,♣9} (150)"
            ]
        );

        let counts = [WeisRule::Large, WeisRule::Small, WeisRule::Off]
            .map(|rule| Weis::all_within(CardSet::ALL_CARDS, WeisValues::of(rule)).count());
        assert_eq!(counts, [4 * 28 + 9, 4 * 28 + 5, 0]);
    }
}
