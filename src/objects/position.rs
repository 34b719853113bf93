use super::deal::{Deal, check_disjoint};
use super::errors::IllegalCard;
use super::invalid::InvalidValue;
use super::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::trick;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::trick_rules::Overtrump;

/// The rest of a turn with all four hands open: what playouts and the solver start from.
///
/// A full trick is collected at once, so it is always somebody's move until the turn is over.
///
/// ```
/// use jass::{Color, Deal, PlayerId, Position};
///
/// let mut position = Position::of_deal(Deal::seeded(1, 0), Color::Heart, PlayerId::Player1);
/// while let Some(card) = position.playable_cards().first() {
///     position = position.with_card_played(card)?;
/// }
/// assert!(position.is_over());
/// # Ok::<(), jass::IllegalCard>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) hands: ByPlayer<CardSet>,
    pub(crate) trick: Trick,
}

impl Position {
    /// The position in which `trick` is being played and the players still hold `hands`.
    ///
    /// ```
    /// let hands = ["S6 S7".parse()?, "SA H6".parse()?, "D6 D7".parse()?, "C6 C7".parse()?];
    /// let position = jass::Position::new(hands, "trick 8, contract H, led by player 2".parse()?)?;
    /// assert_eq!(position.playable_cards().to_string(), "{♠A,♡6}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a card is there twice, a hand's size does not fit the trick, a card in the trick was illegal, a trick
    /// before the last is full, or the trick is of a game for three or of Molotow.
    pub fn new(hands: impl Into<ByPlayer<CardSet>>, trick: Trick) -> Result<Self, InvalidValue> {
        let hands = hands.into();
        trick.check_usual("position")?;
        let invalid = |cause: core::fmt::Arguments<'_>| Err(InvalidValue::new("position", cause));
        if let Some(card) = (check_disjoint("position", hands)? & trick.cards()).first() {
            return invalid(format_args!("{card} is there twice"));
        }
        for (player, hand) in hands {
            let (held, due) = (hand.size(), hand_size(trick, player));
            if held != due {
                return invalid(format_args!(
                    "the hands are uneven: {player} has {held} cards and should have {due}"
                ));
            }
        }
        for (before, player, card) in trick.steps() {
            if let Err(illegal) = before.check_card(hands[player].add(card), card) {
                return invalid(format_args!("the trick has an illegal card: {illegal}"));
            }
        }
        if trick.is_full() && !trick.is_last() {
            return invalid(format_args!(
                "the trick is full: give the one that follows it"
            ));
        }
        Ok(Self { hands, trick })
    }

    /// The position before the first card of a deal of plain Schieber.
    ///
    /// For house rules, use [`Rules::position_of_deal`](crate::Rules::position_of_deal).
    #[inline]
    pub fn of_deal(deal: Deal, contract: impl Into<Contract>, first_player: PlayerId) -> Self {
        Self {
            hands: deal.hands(),
            trick: Trick::first_empty(contract, first_player),
        }
    }

    /// The same position under another overtrump rule.
    ///
    /// # Errors
    /// If a card in the trick is illegal under that rule.
    pub fn with_overtrump(self, overtrump: Overtrump) -> Result<Self, InvalidValue> {
        Self::new(self.hands, self.trick.with_overtrump(overtrump))
    }

    /// The cards that a player still holds.
    #[inline]
    pub fn hand(&self, player: PlayerId) -> CardSet {
        self.hands[player]
    }

    /// All four hands.
    #[inline]
    pub fn hands(&self) -> ByPlayer<CardSet> {
        self.hands
    }

    /// The trick being played, or the last one once the turn is over.
    #[inline]
    pub fn trick(&self) -> Trick {
        self.trick
    }

    /// Whether every card has been played.
    #[inline]
    pub fn is_over(&self) -> bool {
        self.trick.is_full()
    }

    /// Who plays next, unless the turn is over.
    #[inline]
    pub fn next_player(&self) -> Option<PlayerId> {
        self.trick.next_player()
    }

    /// The cards that the next player may play.
    #[inline]
    pub fn playable_cards(&self) -> CardSet {
        self.trick
            .playable_cards(self.hands[self.trick.player(self.trick.size())])
    }

    /// The position after the next player plays `card`. A trick that it completes is gone, with its points, unless
    /// it is the last.
    ///
    /// # Errors
    /// If the card is illegal.
    #[inline]
    pub fn with_card_played(mut self, card: Card) -> Result<Self, IllegalCard> {
        let hand = &mut self.hands[self.trick.player(self.trick.size())];
        self.trick.check_card(*hand, card)?;
        *hand = hand.remove(card);
        let trick = Trick(trick::with_added_card(self.trick.0, card.0));
        self.trick = trick.next_empty().unwrap_or(trick);
        Ok(self)
    }

    /// Who takes the trick and with how many points, if `card` completes it.
    #[inline]
    pub(crate) fn trick_taken_with(&self, card: Card) -> Option<(TeamId, u32)> {
        let trick = self
            .trick
            .with_added_card(card)
            .ok()
            .filter(|trick| trick.is_full())?;
        Some((trick.winning_player()?.team(), trick.points()))
    }
}

/// How many cards `player` holds while `trick` is on the table.
pub(crate) fn hand_size(trick: Trick, player: PlayerId) -> usize {
    let has_played = trick.plays().any(|(earlier, _)| earlier == player);
    trick.shape().tricks() - trick.index() - usize::from(has_played)
}
