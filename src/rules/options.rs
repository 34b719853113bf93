//! The choices that `Rules` is made of.

use crate::vocabulary::seats::ByTeam;

/// When a game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameEnd {
    /// The moment a team has this many points, also in mid-turn. In Sidi Barrani the turn is played out, and in Bieter
    /// this is the Farmers' target.
    Target(u32),
    /// After this many turns. The best total wins.
    Turns(u32),
    /// The moment a team has reached a target of its own, which differs from the other team's.
    #[doc(alias = "Handicap")]
    Targets(ByTeam<u32>),
}

/// How a turn gets its contract, and with that which game is played. Each game has its presets in [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Calling {
    /// Forehand chooses, or pushes to the partner.
    Schieber,
    /// A trump colour is drawn at random, as in Javass.
    Drawn,
    /// Forehand fills an open row of the team's sheet, or pushes to the next player. Only the callers score.
    Coiffeur,
    /// A trump colour is drawn, and each player predicts their points.
    Differenzler,
    /// An auction makes one of three the King, who calls. In later turns the dealer's last card names the trump.
    Bieter,
    /// An auction in every turn settles the contract, and the points that its team must take.
    SidiBarrani,
    /// The first card that does not follow makes the trump, and each player wants few points.
    Molotow,
}

/// When the other players of a Differenzler learn a prediction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Predictions {
    /// When the turn is over.
    #[default]
    Hidden,
    /// At once.
    Open,
}

/// Whether predicting 0 and taking no points earns the bonus for an exact prediction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ZeroBonus {
    /// It does not.
    #[default]
    Never,
    /// It does, with a trick that has no points in it.
    WithTrick,
}

/// Whether the partner may push the choice back to forehand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PushBack {
    /// The partner must call.
    #[default]
    Never,
    /// The partner may push too. Forehand then calls and leads.
    Once,
}

/// Which Weis count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeisRule {
    /// There is no Weis.
    Off,
    /// Runs count at most 100, fours only from the tens up, and no card counts twice.
    Small,
    /// Runs count up to 300, every four counts, and a card may count in a run and in a four.
    Large,
}

/// Whether a team can lose the Weis that it has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WeisLapse {
    /// The Weis is scored after the first trick, whoever takes it.
    #[default]
    Never,
    /// The Weis is shown and scored with the team's first trick, and lapses if it takes none.
    WithoutTrick,
}

/// The order in which the first trick's points are counted, which decides when both teams reach the target in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CountingOrder {
    /// Stöck, Weis, trick.
    StoeckWeisStich,
    /// Stöck, trick, Weis.
    StoeckStichWeis,
}

/// What a team earns strokes for. Strokes count games over an evening: see [`Table::strokes`](crate::Table::strokes).
#[doc(alias = "Strich")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feat {
    /// Being first at half the target: 1 stroke in the presets.
    Berg,
    /// Winning the game: 2.
    Win,
    /// Each match that is no Kontermatsch: 1.
    Match,
    /// Keeping the losers below half the target: 2.
    Schneider,
    /// Each match against the team that called: 2.
    Kontermatsch,
}

impl Feat {
    pub(crate) const ALL: [Self; 5] = [
        Self::Berg,
        Self::Win,
        Self::Match,
        Self::Schneider,
        Self::Kontermatsch,
    ];
}
