use crate::coach::{Reason, Verdict};
use crate::objects::card::Card;
use crate::vocabulary::seats::PlayerId;

/// A played card, and how good it was.
///
/// An [`Analysis`](super::Analysis) judges it in hindsight, against best play with all hands seen. The
/// [coach's](crate::coach) review judges it by what its player could know, and keeps the [hindsight](Self::hindsight)
/// apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReviewedCard {
    pub(crate) trick_index: usize,
    pub(crate) player: PlayerId,
    pub(crate) card: Card,
    pub(crate) judgement: Judgement,
    pub(crate) reason: Option<Reason>,
    pub(crate) hindsight: Option<Judgement>,
}

/// What the solver or the coach thinks of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    pub(crate) cost: u32,
    pub(crate) better_card: Option<Card>,
}

impl ReviewedCard {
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

    /// The judgement in a word.
    pub fn verdict(&self) -> Verdict {
        self.judgement.verdict
    }

    /// How many card points it is worse than the best card, without multipliers.
    ///
    /// In hindsight that is exact: what the player's team lost, or what the other team gained if that is more, as it
    /// is when the card gives a match away. The coach's is an estimate, which near the target reflects the chance to win.
    pub fn cost(&self) -> u32 {
        self.judgement.cost
    }

    /// A best card: in hindsight if this one has a cost, and from the coach if it is doubtful or a mistake.
    pub fn better_card(&self) -> Option<Card> {
        self.judgement.better_card
    }

    /// The coach's reason for its better card.
    pub fn reason(&self) -> Option<Reason> {
        self.reason
    }

    /// The same card as an analysis judges it. There is none without two teams, or if the solver's budget ran out.
    pub fn hindsight(&self) -> Option<Self> {
        Some(Self {
            judgement: self.hindsight?,
            reason: None,
            ..*self
        })
    }
}
