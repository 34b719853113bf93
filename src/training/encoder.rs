use super::layout::{self, Part};
use super::numbers::{NumberError, Numbers};
use super::{observation::Observer, plays::Plays};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::action::{Action, Phase};
use crate::table::{games::bieter::LAID_AWAY, turn::Turn, view::View};
use crate::vocabulary::{contract::Contract, seats::PlayerId};

/// Numbers the actions of some rules, and turns a [`View`] into an observation and a mask of the legal numbers.
///
/// ```
/// use jass::{CardSet, Rules, Table, training::Encoder};
///
/// let (encoder, mut table) = (Encoder::new(Rules::tournament()), Table::new(Rules::tournament(), 1));
/// let (mut observation, mut mask) = (vec![0; encoder.observation_size()], vec![false; encoder.action_count()]);
/// let (view, mut picked) = (table.view(table.next_player().unwrap()), CardSet::EMPTY);
/// encoder.encode(&view, picked, &mut observation, &mut mask)?;
///
/// assert!(mask[42] && !mask[0]);
/// if let Some(action) = encoder.decode(&view, &mut picked, 42)? {
///     table.apply(view.seat(), action)?;
/// }
/// assert!(table.turn().history().pushed());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Actions
///
/// The numbers 0 to 42 are jass-kit's in every game: the [cards](super::CARDS), the trumps ♢ ♡ ♠ ♣, Obenabe, Undenufe and
/// the push. The rules' other calls, bids and predictions follow; [`Encoder::actions`] lists them. Collecting a trick
/// has no number, and a card declares the hand's Weis unless that is [made a choice](Encoder::with_weis_choice).
///
/// A Bieter's King lays his six cards away in six steps, by the cards' numbers. The table knows nothing of those
/// steps, so the caller keeps the cards that are `picked` so far. At any other time there are none.
///
/// # Observations
///
/// An observation holds all that the seat knows of the turn, and nothing else. A *plane* has a byte for each card.
/// *By seat* means four of something: for this seat, the next, and so on, with a last of zeros in a game for three.
///
/// | Part | Holds |
/// |---|---|
/// | `hand`, `trick` | a plane each: the cards held, and those of the trick on the table |
/// | `played` | by seat, a plane of the cards played, that trick's included |
/// | `order` | a plane with 1 at the turn's first card, 2 at its second, and so on |
/// | `shown` | by seat, a plane of [the cards shown](crate::History::shown_cards) |
/// | `contract` | 1 at the contract: jass-kit's six, then the others of [`Contract::all`] |
/// | `phase` | 1 at playing, calling, predicting, bidding, discarding or deciding |
/// | `due`, `leader`, `forehand`, `chooser` | by seat, 1 at who must act, led this trick, is forehand, chose the contract |
/// | `pushes` | how often the choice was pushed |
/// | `tricks`, `points` | by seat, the tricks and card points taken |
/// | `weis` | by seat, the Weis declared, in tens |
/// | `stoeck`, `berg` | by seat, 1 at who has scored Stöck, and at the team that has the Berg |
/// | `totals` | by seat, three bytes for its side's total: 1 if it is negative, its 256s, and the rest |
/// | `turn` | the turn's index, up to 255 |
/// | Coiffeur: `row`, `open_rows` | 1 at the row called; by seat, 1 at each row that its side has yet to call |
/// | Differenzler: `predicted`, `predictions` | by seat, 1 once it has predicted; by seat, the points unless they are hidden |
/// | Bieter, Sidi Barrani: `bids` | for each bid in the order of the numbers, 1 if this seat made it, 2 for the next, … |
/// | Sidi Barrani: `doubled` | 1 after a double |
/// | Bieter: `king`, `kings_bid` | by seat, 1 at the King; his bid in tens |
/// | Bieter: `table`, `face_up`, `laid_away` | a plane each: the table's cards as far as they were seen, the three that lay open, and those that this seat has picked or laid away |
#[derive(Clone, Debug)]
pub struct Encoder {
    pub(super) rules: Rules,
    pub(super) numbers: Numbers,
    parts: Vec<Part>,
}

impl Encoder {
    /// The encoder for `rules`, and for all others that have the same actions and parts, as most Schiebers do.
    pub fn new(rules: Rules) -> Self {
        Self {
            numbers: Numbers::new(&rules, false),
            parts: layout::parts(&rules),
            rules,
        }
    }

    /// Makes declaring a choice: a card's own number keeps quiet, and 36 more at the end play it with Weis.
    #[must_use]
    pub fn with_weis_choice(self) -> Self {
        Self {
            numbers: Numbers::new(&self.rules, true),
            ..self
        }
    }

    /// The parts of an observation, in order.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// The bytes in an observation.
    pub fn observation_size(&self) -> usize {
        self.parts.last().map_or(0, |part| part.range.end)
    }

    /// The actions by their numbers.
    pub fn actions(&self) -> &[Action] {
        &self.numbers.actions
    }

    /// The length of a mask.
    pub fn action_count(&self) -> usize {
        self.actions().len()
    }

    /// The number of an action. Collecting and conceding have none, and a discard has those of its cards.
    pub fn number(&self, action: impl Into<Action>) -> Option<usize> {
        self.numbers.of(action.into())
    }

    /// Writes what `view` knows into `observation`, and which numbers it may choose now into `mask`.
    ///
    /// # Errors
    /// If a slice has the wrong length, or the view's rules or the `picked` cards do not fit. Nothing is written then.
    pub fn encode(
        &self,
        view: &View,
        picked: CardSet,
        observation: &mut [u8],
        mask: &mut [bool],
    ) -> Result<(), InvalidValue> {
        self.check_view(view, picked)?;
        check_length("observation", observation.len(), self.observation_size())?;
        check_length("mask", mask.len(), self.action_count())?;
        let mut plays = Plays::NONE;
        self.write(&view.turn, view.seat, picked, &mut plays, observation, mask);
        Ok(())
    }

    /// The action that `number` stands for in `view`. The first five cards of a King's discard go into `picked` and
    /// give none; the sixth empties it.
    ///
    /// # Errors
    /// With the rule that the action breaks, or as [`Encoder::encode`]. Then `picked` is unchanged.
    pub fn decode(
        &self,
        view: &View,
        picked: &mut CardSet,
        number: usize,
    ) -> Result<Option<Action>, NumberError> {
        self.check_view(view, *picked)?;
        self.numbers.check(&view.turn, view.seat, *picked, number)?;
        Ok(self.numbers.take(&view.turn, view.seat, picked, number))
    }

    /// Returns the cards of the mask.
    #[inline]
    pub(super) fn write(
        &self,
        turn: &Turn,
        seat: PlayerId,
        picked: CardSet,
        plays: &mut Plays,
        observation: &mut [u8],
        mask: &mut [bool],
    ) -> CardSet {
        plays.catch_up(&turn.history);
        Observer::new(turn, seat, picked).write(plays, observation);
        self.numbers.write_mask(turn, seat, picked, mask)
    }

    pub(super) fn check_view(&self, view: &View, picked: CardSet) -> Result<(), InvalidValue> {
        self.check_rules(view.rules())?;
        let is_picking = view.is_due(Phase::Discarding) && picked.size() < LAID_AWAY;
        if view.seat.index() >= self.rules.seats {
            let cause = format_args!("this game has no {}", view.seat);
            Err(InvalidValue::new("view", cause))
        } else if picked.is_empty() || is_picking && picked.is_subset(view.hand()) {
            Ok(())
        } else {
            let cause = "only a King who is laying cards away has any: at most five of his hand";
            Err(InvalidValue::new("picked cards", cause))
        }
    }

    pub(super) fn check_rules(&self, rules: &Rules) -> Result<(), InvalidValue> {
        let game = |rules: &Rules| match rules.calling {
            Calling::Drawn => (Calling::Schieber, rules.seats),
            calling => (calling, rules.seats),
        };
        let is_numbered = |contract| {
            Contract::SCHIEBER.contains(&contract) || self.rules.contracts.contains(contract)
        };
        let has_the_calls = match rules.calling {
            Calling::Coiffeur => {
                (rules.contracts, rules.rows()) == (self.rules.contracts, self.rules.rows())
            }
            _ => rules.contracts == self.rules.contracts || rules.contracts().all(is_numbered),
        };
        match game(rules) == game(&self.rules) && has_the_calls {
            true => Ok(()),
            false => Err(InvalidValue::new(
                "rules",
                "they have other actions or observations than the rules of the encoder",
            )),
        }
    }
}

pub(super) fn check_length(
    what: &'static str,
    found: usize,
    due: usize,
) -> Result<(), InvalidValue> {
    match found == due {
        true => Ok(()),
        false => Err(InvalidValue::new(
            what,
            format_args!("the length is {found}, and must be {due}"),
        )),
    }
}
