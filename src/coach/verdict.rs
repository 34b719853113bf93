/// From these costs on, in card points, a card is doubtful and a mistake.
const DOUBTFUL: u32 = 2;
const MISTAKE: u32 = 8;

/// How good a [reviewed card](crate::analysis::ReviewedCard) was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// No other card was allowed.
    Forced,
    /// No other card was clearly better.
    Good,
    /// Another card was a few points better.
    Doubtful,
    /// Another card was much better.
    Mistake,
}

impl Verdict {
    /// For a card that was a choice.
    pub(crate) fn of_cost(cost: u32) -> Self {
        match cost {
            ..DOUBTFUL => Self::Good,
            DOUBTFUL..MISTAKE => Self::Doubtful,
            MISTAKE.. => Self::Mistake,
        }
    }
}
