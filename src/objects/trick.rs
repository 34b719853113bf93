use super::card::Card;
use super::card_set::CardSet;
use super::errors::{CardRule, IllegalCard, StepError};
use super::invalid::InvalidValue;
use super::shape::Shape;
use crate::packed::{tables::POINTS, trick};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::ranking::{Order, Values};
use crate::vocabulary::trick_rules::{Overtrump, UndenufeEleven, Undertrump};

use crate::vocabulary::{color::Color, seats::PlayerId};

/// An immutable trick of up to four cards. It knows its contract and house rules, and so which cards are legal.
///
/// The trick of a game for three, or of Molotow, knows that too. It comes from a [`View`](crate::View), and is refused
/// by all that is made for four: [`TurnState`](crate::TurnState), [`Position`](crate::Position) and the packed layer.
///
/// ```
/// use jass::{CardSet, Color, PlayerId, Trick};
///
/// let trick = Trick::first_empty(Color::Diamond, PlayerId::Player1)
///     .with_added_card("CA".parse()?)?
///     .with_added_card("DA".parse()?)?;
/// assert_eq!(trick.to_string(), "trick 1, contract ♢, led by player 1: ♣A ♢A");
/// assert_eq!(trick.winning_player(), Some(PlayerId::Player2));
///
/// let hand: CardSet = "DK S6".parse()?;
/// assert_eq!(trick.playable_cards(hand).to_string(), "{♠6}");
/// let refusal = trick.check_card(hand, "DK".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "player 3 may not undertrump with ♢K");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Stich")]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Trick(pub(crate) u64);

impl Trick {
    /// The empty first trick of a turn, without house rules.
    #[inline]
    pub fn first_empty(contract: impl Into<Contract>, first_player: PlayerId) -> Self {
        Self(trick::first_empty(contract.into(), first_player))
    }

    /// The empty trick at `index`, counted from 0, without house rules.
    ///
    /// # Errors
    /// If `index` is above 8.
    pub fn empty(
        contract: impl Into<Contract>,
        index: usize,
        first_player: PlayerId,
    ) -> Result<Self, InvalidValue> {
        if index > 8 {
            return Err(InvalidValue::new("trick", "a turn has nine tricks"));
        }
        Ok(Self(trick::empty(contract.into(), index, first_player)))
    }

    /// The trick of a [packed value](crate::packed::trick).
    ///
    /// # Errors
    /// If the value is no valid trick.
    pub fn of_packed(packed: u64) -> Result<Self, InvalidValue> {
        if trick::is_valid(packed) {
            return Ok(Self(packed));
        }
        let cause = "has a field out of range, a gap between its cards or a card twice";
        Err(InvalidValue::new(
            "trick",
            format_args!("{packed:#x} {cause}"),
        ))
    }

    /// The [packed value](crate::packed::trick). That of a game for three, or of Molotow, is not valid there.
    #[inline]
    pub const fn packed(self) -> u64 {
        self.0
    }

    /// The empty trick that the winner of this one leads.
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA H6 S10 S6".parse()?;
    /// assert_eq!(trick.next_empty()?.to_string(), "trick 2, contract ♡, led by player 2:");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If this trick is not full, or is the last.
    #[inline]
    pub fn next_empty(self) -> Result<Self, StepError> {
        if !self.is_full() {
            Err(StepError::TrickNotFull)
        } else if self.is_last() {
            Err(StepError::TurnOver)
        } else if self.is_usual() {
            Ok(Self(trick::next_empty(self.0)))
        } else {
            Ok(self.plain_next_empty())
        }
    }

    /// The same trick under another overtrump rule, which the following tricks inherit.
    #[inline]
    #[must_use]
    pub const fn with_overtrump(self, overtrump: Overtrump) -> Self {
        Self(trick::with_overtrump(self.0, overtrump))
    }

    /// The overtrump rule.
    #[inline]
    pub const fn overtrump(self) -> Overtrump {
        trick::overtrump(self.0)
    }

    /// The same trick under another undertrump rule, which the following tricks inherit.
    #[inline]
    #[must_use]
    pub const fn with_undertrump(self, undertrump: Undertrump) -> Self {
        Self(trick::with_undertrump(self.0, undertrump))
    }

    /// The undertrump rule.
    #[inline]
    pub const fn undertrump(self) -> Undertrump {
        trick::undertrump(self.0)
    }

    /// The same trick with another card worth Undenufe's 11, which the following tricks inherit.
    #[inline]
    #[must_use]
    pub const fn with_undenufe_eleven(self, eleven: UndenufeEleven) -> Self {
        Self(trick::with_undenufe_eleven(self.0, eleven))
    }

    /// The card that is worth Undenufe's 11.
    #[inline]
    pub const fn undenufe_eleven(self) -> UndenufeEleven {
        trick::undenufe_eleven(self.0)
    }

    /// Whether no card has been played.
    #[inline]
    pub const fn is_empty(self) -> bool {
        trick::is_empty(self.0)
    }

    /// Whether every player has played to it.
    #[inline]
    pub const fn is_full(self) -> bool {
        match self.is_usual() {
            true => trick::is_full(self.0),
            false => self.plain_is_full(),
        }
    }

    /// Whether this is the turn's last trick.
    #[inline]
    pub const fn is_last(self) -> bool {
        self.index() + 1 == self.shape().tricks()
    }

    /// The number of cards played.
    #[doc(alias = "len")]
    #[inline]
    pub const fn size(self) -> usize {
        trick::size(self.0)
    }

    /// The trick's place in the turn, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        trick::index(self.0)
    }

    /// The contract.
    #[inline]
    pub const fn contract(self) -> Contract {
        trick::contract(self.0)
    }

    /// The trump colour, if the contract has one.
    #[inline]
    pub const fn trump(self) -> Option<Color> {
        trick::trump(self.0)
    }

    /// Who plays the card at `place`, counted round the table from 0 for the leader.
    #[doc(alias = "leader")]
    #[inline]
    pub const fn player(self, place: usize) -> PlayerId {
        match self.is_usual() {
            true => trick::player(self.0, 0).after(place),
            false => self.plain_player(place),
        }
    }

    /// Who plays the next card, unless the trick is full.
    #[inline]
    pub const fn next_player(self) -> Option<PlayerId> {
        if self.is_full() {
            None
        } else {
            Some(self.player(self.size()))
        }
    }

    /// The card at `place`, if it has been played.
    #[inline]
    pub const fn card(self, place: usize) -> Option<Card> {
        if place < self.size() {
            Some(Card(trick::card(self.0, place)))
        } else {
            None
        }
    }

    /// The cards played, as a set.
    #[inline]
    pub const fn cards(self) -> CardSet {
        CardSet(trick::cards(self.0))
    }

    /// Each card with its player, in the order of play.
    #[inline]
    pub fn plays(
        self,
    ) -> impl ExactSizeIterator<Item = (PlayerId, Card)> + DoubleEndedIterator + Clone {
        (0..self.size()).map(move |place| (self.player(place), Card(trick::card(self.0, place))))
    }

    /// The trick with one more card. Whether it is legal depends on the hand: see [`Trick::check_card`].
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA".parse()?;
    /// assert_eq!(trick.with_added_card("S6".parse()?)?.size(), 2);
    /// assert_eq!(trick.size(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the trick is full, or already holds the card.
    #[inline]
    pub fn with_added_card(self, card: Card) -> Result<Self, StepError> {
        if self.is_full() {
            Err(StepError::TrickFull)
        } else if self.cards().contains(card) {
            Err(StepError::AlreadyPlayed(card))
        } else {
            Ok(self.with_card(card))
        }
    }

    /// The trick, which is not full, with a card that it does not hold.
    #[inline]
    pub(crate) fn with_card(self, card: Card) -> Self {
        match self.is_usual() {
            true => Self(trick::with_added_card(self.0, card.0)),
            false => self.plain_with_card(card),
        }
    }

    /// The colour led, unless the trick is empty.
    #[inline]
    pub const fn base_color(self) -> Option<Color> {
        if self.is_empty() {
            None
        } else {
            Some(trick::base_color(self.0))
        }
    }

    /// The cards of `hand` that may be played next; none if the trick is full.
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA".parse()?;
    /// // A player who can follow may also trump.
    /// assert_eq!(trick.playable_cards("S6 H6 C6".parse()?).to_string(), "{♠6,♡6}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "legal_cards", alias = "valid_cards")]
    #[inline]
    pub fn playable_cards(self, hand: CardSet) -> CardSet {
        match self.is_usual() && !trick::is_full(self.0) {
            true => CardSet(trick::playable_cards(self.0, hand.0)),
            false => self.plain_playable_cards(hand),
        }
    }

    /// Checks that the next player, holding `hand`, may play `card`.
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA".parse()?;
    /// let refusal = trick.check_card("S6 C6".parse()?, "C6".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "player 2 must follow ♠ and may not play ♣6");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// With the rule that forbids the card.
    #[inline]
    pub fn check_card(self, hand: CardSet, card: Card) -> Result<(), IllegalCard> {
        if self.playable_cards(hand).contains(card) {
            Ok(())
        } else {
            Err(self.objection(hand, card))
        }
    }

    #[cold]
    fn objection(self, hand: CardSet, card: Card) -> IllegalCard {
        let rule = match self.base_color() {
            _ if self.is_full() => CardRule::TrickFull,
            _ if !hand.contains(card) => CardRule::NotInHand,
            Some(led) if self.trump() != Some(card.color()) || self.shape().has(Shape::MOLOTOW) => {
                CardRule::MustFollow(led)
            }
            _ if hand.is_subset(CardSet::trumps(self.contract())) => CardRule::MustOvertrump,
            _ => CardRule::NoUndertrump,
        };
        IllegalCard {
            player: self.player(self.size()),
            card,
            rule,
        }
    }

    /// Who holds the trick as it stands, unless it is empty.
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA H6 S10".parse()?;
    /// assert_eq!(trick.winning_player(), Some(jass::PlayerId::Player2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn winning_player(self) -> Option<PlayerId> {
        (!self.is_empty()).then(|| match self.is_usual() {
            true => trick::winning_player(self.0),
            false => self.plain_winner(),
        })
    }

    /// The points of the cards played so far, and 5 more in the last trick. No multiplier applies.
    ///
    /// ```
    /// let trick: jass::Trick = "trick 1, contract H, led by player 1: SA H9 S10".parse()?;
    /// assert_eq!(trick.points(), 11 + 14 + 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn points(self) -> u32 {
        match self.is_usual() {
            true => trick::points(self.0),
            false => self.plain_points(),
        }
    }

    /// How the cards rank in this trick.
    #[inline]
    #[allow(dead_code, reason = "only the bots need it")]
    pub(crate) const fn order(self) -> Order {
        match self.is_usual() {
            true => Order::ALL[trick::order_row(self.0)],
            false => self.ranked_as().order(0),
        }
    }

    /// What the cards are worth in this turn, house rules included.
    #[inline]
    pub(crate) const fn values(self) -> Values {
        Values::ALL[trick::values_row(self.0)]
    }

    /// What `card` is worth in this turn, house rules included.
    #[inline]
    pub(crate) fn card_points(self, card: Card) -> u32 {
        POINTS[trick::values_row(self.0)][usize::from(card.0 & 63)].into()
    }

    pub(crate) fn points_of(self, cards: CardSet) -> u32 {
        cards.iter().map(|card| self.card_points(card)).sum()
    }

    /// Refuses a trick that `what`, which is made for four players and their trump, cannot take.
    pub(crate) fn check_usual(self, what: &'static str) -> Result<(), InvalidValue> {
        match self.is_usual() {
            true => Ok(()),
            false => Err(InvalidValue::new(
                what,
                "it takes neither a game for three nor Molotow",
            )),
        }
    }

    /// The trick as it stood before each of its cards, with that card and its player.
    pub(crate) fn steps(self) -> impl Iterator<Item = (Self, PlayerId, Card)> {
        let empty = Self(trick::without_cards(self.0));
        self.plays().scan(empty, |growing, (player, card)| {
            let before =
                core::mem::replace(growing, Self(trick::with_added_card(growing.0, card.0)));
            Some((before, player, card))
        })
    }
}
