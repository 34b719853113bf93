use super::random_hands::RandomHands;
use super::{card::Card, card_set::CardSet, invalid::InvalidValue};
use crate::support::cpu;
use crate::support::rng::Rng;
use crate::vocabulary::parse::ParseError;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use core::{fmt, str::FromStr};
use rand::{Rng as _, SeedableRng};
use rand_chacha::ChaCha12Rng;

/// The 36 cards in four hands of nine. As text, the hands of players 1 to 4 with `/` between them.
///
/// ```
/// use jass::{Deal, PlayerId};
///
/// let deal = Deal::seeded(2019, 0);
/// assert_eq!(deal.hand(PlayerId::Player1).size(), 9);
/// assert_eq!(deal.to_string().parse(), Ok(deal));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Deal(ByPlayer<CardSet>);

impl Deal {
    /// The deal of these hands.
    ///
    /// # Errors
    /// If a card is there twice, or a hand does not have nine.
    pub fn new(hands: impl Into<ByPlayer<CardSet>>) -> Result<Self, InvalidValue> {
        let hands = hands.into();
        check_disjoint("deal", hands)?;
        match hands.iter().find(|(_, hand)| hand.size() != 9) {
            Some((player, hand)) => Err(InvalidValue::new(
                "deal",
                format_args!("{player} has {} cards, not 9", hand.size()),
            )),
            None => Ok(Self(hands)),
        }
    }

    /// The deal of turn `index`, counted from 0, in a game with this seed: the same on every platform, for ever.
    pub fn seeded(seed: u64, index: u64) -> Self {
        let mut draws = ChaChaDraws::new(seed, index);
        Self::shuffled(|bound| draws.below(bound))
    }

    /// A uniformly random deal from the fast generator, for simulations.
    #[inline]
    pub fn random(rng: &mut Rng) -> Self {
        Self(cpu::dispatch(RandomHands(rng)).map(CardSet).into())
    }

    /// A uniformly random deal from a generator of your own, which gives 64 random bits a call.
    ///
    /// Give such deals to [`TableBuilder::deals`](crate::TableBuilder::deals) where no seed may decide a whole game.
    ///
    /// ```
    /// use rand::{Rng, SeedableRng};
    ///
    /// let mut generator = rand_chacha::ChaCha20Rng::from_seed([7; 32]);
    /// let deal = jass::Deal::shuffled_by(|| generator.next_u64());
    /// assert_ne!(deal, jass::Deal::shuffled_by(|| generator.next_u64()));
    /// ```
    #[doc(alias = "from_rng")]
    pub fn shuffled_by(mut random_bits: impl FnMut() -> u64) -> Self {
        // The bits are read as a fraction of `bound`. That is even to within 2⁻⁵⁸, and never draws twice.
        Self::shuffled(|bound| ((u128::from(random_bits()) * u128::from(bound)) >> 64) as u32)
    }

    /// A player's nine cards.
    #[inline]
    pub fn hand(&self, player: PlayerId) -> CardSet {
        self.0[player]
    }

    /// All four hands.
    #[inline]
    pub fn hands(&self) -> ByPlayer<CardSet> {
        self.0
    }

    /// Who was dealt `card`.
    pub fn holder(&self, card: Card) -> PlayerId {
        PlayerId::ALL
            .into_iter()
            .find(|&player| self.0[player].contains(card))
            .expect("a deal has every card")
    }

    fn shuffled(below: impl FnMut(u32) -> u32) -> Self {
        Self(Deck::shuffled(below).hands(9))
    }
}

/// The 36 cards in the order in which they are dealt.
#[derive(Clone, Copy)]
pub(crate) struct Deck(pub(crate) [Card; 36]);

impl Deck {
    /// A Fisher-Yates shuffle of the sorted deck.
    pub(crate) fn shuffled(mut below: impl FnMut(u32) -> u32) -> Self {
        let mut deck: [Card; 36] =
            core::array::from_fn(|place| Card((place / 9 * 16 + place % 9) as u8));
        for last in (1..36).rev() {
            deck.swap(last as usize, below(last + 1) as usize);
        }
        Self(deck)
    }

    /// The deck cut into a block of `size` cards for each seat in turn, as far as it goes.
    pub(crate) fn hands(&self, size: usize) -> ByPlayer<CardSet> {
        let mut blocks = self.0.chunks(size);
        ByPlayer::from_fn(|_| CardSet::of(blocks.next().into_iter().flatten().copied()))
    }
}

/// Checks that no two hands share a card.
pub(crate) fn check_disjoint(
    what: &'static str,
    hands: ByPlayer<CardSet>,
) -> Result<CardSet, InvalidValue> {
    hands
        .into_iter()
        .try_fold(CardSet::EMPTY, |seen, (_, hand)| {
            match (seen & hand).first() {
                Some(card) => Err(InvalidValue::new(
                    what,
                    format_args!("{card} is there twice"),
                )),
                None => Ok(seen | hand),
            }
        })
}

/// The draws of one turn. They use raw ChaCha words only, because rand's ranges and shuffles change between versions.
pub(crate) struct ChaChaDraws(ChaCha12Rng);

impl ChaChaDraws {
    pub(crate) fn new(seed: u64, turn: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut generator = ChaCha12Rng::from_seed(key);
        generator.set_stream(turn);
        Self(generator)
    }

    /// Exactly uniform: a word in the last, incomplete run of `bound` values is drawn again.
    pub(crate) fn below(&mut self, bound: u32) -> u32 {
        loop {
            let word = self.0.next_u32();
            if (word - word % bound).checked_add(bound - 1).is_some() {
                return word % bound;
            }
        }
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(player, hand)| {
            f.write_str(if player == PlayerId::Player1 {
                ""
            } else {
                " / "
            })?;
            hand.fmt(f)
        })
    }
}

impl FromStr for Deal {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut parts = text.split('/');
        let [Some(first), Some(second), Some(third), Some(fourth), None] =
            core::array::from_fn(|_| parts.next())
        else {
            return Err(ParseError::new(
                text,
                "a deal",
                "write four hands with / between them",
            ));
        };
        Self::new([
            first.parse()?,
            second.parse()?,
            third.parse()?,
            fourth.parse()?,
        ])
        .map_err(|invalid| ParseError::new(text, "a deal", invalid.cause()))
    }
}
