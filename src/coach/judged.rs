use super::hint::Hint;
use crate::analysis::ReviewedCard;
use crate::objects::card::Card;
use crate::vocabulary::seats::PlayerId;

/// What a [`Coach`](super::Coach) thinks of a card, by what its player could know.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No other card was allowed.
    Forced,
    /// No other card clearly promised more.
    Good,
    /// Another card promised a few points more.
    Doubtful,
    /// Another card promised clearly more.
    Mistake,
}

/// One card of a [review](super::Coach::review).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JudgedCard {
    pub(crate) trick_index: usize,
    pub(crate) player: PlayerId,
    pub(crate) card: Card,
    pub(crate) verdict: Verdict,
    pub(crate) expected_cost: f64,
    pub(crate) better: Option<Hint>,
    pub(crate) hindsight: Option<ReviewedCard>,
}

impl JudgedCard {
    /// Its trick's place in the turn, from 0.
    pub fn trick_index(&self) -> usize {
        self.trick_index
    }

    /// Who played it.
    pub fn player(&self) -> PlayerId {
        self.player
    }

    /// The card played.
    pub fn card(&self) -> Card {
        self.card
    }

    /// The judgement, which takes no hidden card into account.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many points less it promised than the coach's card, without multipliers: an estimate, and never negative.
    /// Near the target it reflects the chance to win.
    pub fn expected_cost(&self) -> f64 {
        self.expected_cost
    }

    /// The coach's card with its reason, if this one is doubtful or a mistake.
    pub fn better(&self) -> Option<Hint> {
        self.better
    }

    /// What the card cost with all four hands seen. There is none in Differenzler, or if the solver's budget ran out.
    pub fn hindsight(&self) -> Option<ReviewedCard> {
        self.hindsight
    }
}
