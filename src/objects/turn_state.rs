use super::errors::StepError;
use super::invalid::InvalidValue;
use super::{card::Card, card_set::CardSet, score::Score, trick::Trick};
use crate::packed::{score, trick};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::parse::{ParseError, after_word};
use crate::vocabulary::seats::PlayerId;
use crate::vocabulary::trick_rules::Overtrump;
use core::{fmt, str::FromStr};

/// What everybody knows about a turn: the score, the cards not yet played and the current trick. Immutable.
///
/// A trick counts once and a match 100 more, in Misère for the other team. A state that comes from a
/// [`Table`](crate::Table) counts as that table's rules do.
///
/// ```
/// use jass::{Color, PlayerId, Score, TeamId, TurnState};
///
/// let mut state = TurnState::initial(Color::Spade, Score::INITIAL, PlayerId::Player2);
/// for card in ["♣9", "♠8", "♠J", "♣J"] {
///     state = state.with_new_card_played_and_trick_collected(card.parse()?)?;
/// }
/// assert_eq!(state.score().turn_points(TeamId::Team2), 22);
/// assert_eq!(state.next_player(), Some(PlayerId::Player4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "RoundState")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TurnState {
    score: Score,
    unplayed: CardSet,
    trick: Trick,
    multiplier: u32,
    match_bonus: u32,
}

const UNCOUNTED: &str = "points uncounted";

pub(crate) const MAX_MULTIPLIER: u32 = 20;
pub(crate) const MAX_MATCH_BONUS: u32 = 1000;

impl TurnState {
    /// The state before the first card of a new turn, in which all of `score` counts as points of earlier turns.
    #[inline]
    pub fn initial(contract: impl Into<Contract>, score: Score, first_player: PlayerId) -> Self {
        Self::plain(
            score.next_turn(),
            CardSet::ALL_CARDS,
            Trick::first_empty(contract, first_player),
        )
    }

    #[inline]
    pub(crate) const fn plain(score: Score, unplayed: CardSet, trick: Trick) -> Self {
        Self {
            score,
            unplayed,
            trick,
            multiplier: 1,
            match_bonus: score::MATCH_BONUS,
        }
    }

    /// The state with these parts. It is terminal if the trick is the full ninth and the score has nine tricks.
    ///
    /// # Errors
    /// If the unplayed cards or the tricks in the score do not fit the trick.
    pub fn new(score: Score, unplayed_cards: CardSet, trick: Trick) -> Result<Self, InvalidValue> {
        let invalid = |cause: fmt::Arguments<'_>| Err(InvalidValue::new("turn state", cause));
        trick.check_usual("turn state")?;
        let (left, due) = (unplayed_cards.size(), 36 - 4 * trick.index() - trick.size());
        let (collected, number) = (score.tricks_collected(), trick.index() + 1);
        if let Some(card) = (unplayed_cards & trick.cards()).first() {
            invalid(format_args!("{card} is both in the trick and unplayed"))
        } else if left != due {
            invalid(format_args!(
                "{left} cards are unplayed where there should be {due}"
            ))
        } else if collected != trick.index() && (collected, due) != (9, 0) {
            invalid(format_args!(
                "the score has {collected} tricks during trick {number}"
            ))
        } else {
            Ok(Self::plain(score, unplayed_cards, trick))
        }
    }

    /// The state with these [packed](crate::packed) parts.
    ///
    /// # Errors
    /// If a part is invalid, or as for [`TurnState::new`].
    pub fn of_packed_components(
        score: u128,
        unplayed_cards: u64,
        trick: u64,
    ) -> Result<Self, InvalidValue> {
        Self::new(
            Score::of_packed(score)?,
            CardSet::of_packed(unplayed_cards)?,
            Trick::of_packed(trick)?,
        )
    }

    /// The same state under another overtrump rule.
    #[must_use]
    pub fn with_overtrump(self, overtrump: Overtrump) -> Self {
        Self {
            trick: self.trick.with_overtrump(overtrump),
            ..self
        }
    }

    /// The same state, counting as rules with this multiplier and unmultiplied match bonus do. With the
    /// multiplier 0 it counts tricks and no points.
    pub(crate) fn with_counting(self, multiplier: u32, match_bonus: u32) -> Self {
        let match_bonus = if multiplier == 0 { 0 } else { match_bonus };
        Self {
            multiplier,
            match_bonus,
            ..self
        }
    }

    /// The score, without the current trick.
    #[inline]
    pub const fn score(self) -> Score {
        self.score
    }

    /// The cards that have not been played in this turn.
    #[inline]
    pub const fn unplayed_cards(self) -> CardSet {
        self.unplayed
    }

    /// The current trick; in a terminal state, the last.
    #[inline]
    pub const fn trick(self) -> Trick {
        self.trick.known_as_usual()
    }

    /// The packed form of [`TurnState::score`].
    #[inline]
    pub const fn packed_score(self) -> u128 {
        self.score.packed()
    }

    /// The packed form of [`TurnState::unplayed_cards`].
    #[inline]
    pub const fn packed_unplayed_cards(self) -> u64 {
        self.unplayed.packed()
    }

    /// The packed form of [`TurnState::trick`].
    #[inline]
    pub const fn packed_trick(self) -> u64 {
        self.trick.packed()
    }

    /// Whether the ninth trick has been collected.
    #[inline]
    pub const fn is_terminal(self) -> bool {
        self.score.tricks_collected() == 9
    }

    /// Who plays the next card, unless the trick is full.
    #[inline]
    pub const fn next_player(self) -> Option<PlayerId> {
        self.trick().next_player()
    }

    /// The state after the next player plays `card`. The state knows no hands: see [`Trick::check_card`].
    ///
    /// ```
    /// use jass::{Color, PlayerId, Score, TurnState};
    ///
    /// let start = TurnState::initial(Color::Spade, Score::INITIAL, PlayerId::Player1);
    /// let state = start.with_new_card_played("♣9".parse()?)?;
    /// assert_eq!((state.next_player(), state.unplayed_cards().size()), (Some(PlayerId::Player2), 35));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the trick is full, the turn is over, or the card has been played.
    #[inline]
    pub fn with_new_card_played(self, card: Card) -> Result<Self, StepError> {
        if self.trick().is_full() {
            return Err(if self.is_terminal() {
                StepError::TurnOver
            } else {
                StepError::TrickFull
            });
        }
        if !self.unplayed.contains(card) {
            return Err(StepError::AlreadyPlayed(card));
        }
        let trick = Trick(trick::with_added_card(self.trick().0, card.0));
        Ok(Self {
            unplayed: self.unplayed.remove(card),
            trick,
            ..self
        })
    }

    /// The state after the winner collects the trick.
    ///
    /// ```
    /// use jass::{Contract, PlayerId, Score, TurnState};
    ///
    /// let mut state = TurnState::initial(Contract::Misere, Score::INITIAL, PlayerId::Player1);
    /// for card in ["♣A", "♣6", "♣7", "♣10"] {
    ///     state = state.with_new_card_played(card.parse()?)?;
    /// }
    /// // Team 1 has the trick, and in Misère team 2 its points.
    /// assert_eq!(state.with_trick_collected()?.score().to_string(), "(1,0,0)/(0,21,0)");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the trick is not full, the turn is over, or a total would pass the highest that a [`Score`] holds.
    #[inline]
    pub fn with_trick_collected(self) -> Result<Self, StepError> {
        if !self.trick().is_full() {
            return Err(StepError::TrickNotFull);
        }
        if self.trick().contract().gives_points_away() {
            return self.with_trick_given_away();
        }
        let points = self.trick().points() * self.multiplier;
        if let Ok(trick) = self.trick().next_empty() {
            // Before the last trick there is no match, and the winner is the next leader.
            let score = self
                .score
                .with_trick_or_match(trick.player(0).team(), points, 0)?;
            return Ok(Self {
                score,
                trick,
                ..self
            });
        }
        if self.is_terminal() {
            return Err(StepError::TurnOver);
        }
        let team = trick::winning_player(self.trick().0).team();
        Ok(Self {
            score: self.score.with_trick_or_match(
                team,
                points,
                self.match_bonus * self.multiplier,
            )?,
            ..self
        })
    }

    /// Collects a trick of Misère: it counts for its taker, and its points for the other team.
    fn with_trick_given_away(self) -> Result<Self, StepError> {
        if self.is_terminal() {
            return Err(StepError::TurnOver);
        }
        let taker = trick::winning_player(self.trick().0).team();
        let bonus = if self.score.turn_tricks(taker) == 8 {
            self.match_bonus
        } else {
            0
        };
        let points = (self.trick().points() + bonus) * self.multiplier;
        let score = self
            .score
            .with_gain(taker, 1, 0)?
            .with_gain(taker.other(), 0, points)?;
        Ok(Self {
            score,
            trick: self.trick().next_empty().unwrap_or(self.trick),
            ..self
        })
    }

    /// [`TurnState::with_new_card_played`], then [`TurnState::with_trick_collected`] if the trick is full.
    ///
    /// # Errors
    /// As for those two.
    #[inline]
    pub fn with_new_card_played_and_trick_collected(self, card: Card) -> Result<Self, StepError> {
        let state = self.with_new_card_played(card)?;
        if state.trick().is_full() {
            state.with_trick_collected()
        } else {
            Ok(state)
        }
    }
}

/// The trick, the unplayed cards and the score, with `;` between them. A multiplier and a match bonus follow where
/// they are not 1 and 100, or `points uncounted` in a game that writes no points trick by trick.
impl fmt::Display for TurnState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.trick.fmt(f)?;
        f.write_str("; unplayed ")?;
        self.unplayed.fmt(f)?;
        write!(f, "; score {}", self.score)?;
        if self.multiplier == 0 {
            write!(f, "; {UNCOUNTED}")?;
        } else if (self.multiplier, self.match_bonus) != (1, score::MATCH_BONUS) {
            write!(
                f,
                "; multiplier {}; match bonus {}",
                self.multiplier, self.match_bonus
            )?;
        }
        Ok(())
    }
}

impl FromStr for TurnState {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let error = |cause: &str| ParseError::new(text, "a turn state", cause);
        let misshapen = || error("write it as \"TRICK; unplayed CARDS; score SCORE\"");
        let mut fields = text.splitn(5, ';');
        let [trick, unplayed, score, multiplier, match_bonus] =
            core::array::from_fn(|_| fields.next());
        let after = |field: Option<_>, word| {
            field
                .and_then(|field| after_word(field, word))
                .ok_or_else(misshapen)
        };
        let (trick, unplayed) = (
            after(trick, "")?.parse()?,
            after(unplayed, "unplayed")?.parse()?,
        );
        let state = Self::new(after(score, "score")?.parse()?, unplayed, trick);
        let state = state.map_err(|invalid| error(invalid.cause()))?;
        if multiplier.is_none() {
            return Ok(state);
        }
        if match_bonus.is_none() && after(multiplier, UNCOUNTED) == Ok("") {
            return Ok(state.with_counting(0, 0));
        }
        match (
            after(multiplier, "multiplier")?.parse(),
            after(match_bonus, "match bonus")?.parse(),
        ) {
            (Ok(factor @ 1..=MAX_MULTIPLIER), Ok(bonus @ 0..=MAX_MATCH_BONUS)) => {
                Ok(state.with_counting(factor, bonus))
            }
            _ => Err(error(
                "the multiplier must be 1 to 20, and the match bonus 0 to 1000",
            )),
        }
    }
}
