use super::auction::Bid;
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::rules::results::{Outcome, TurnScore};
use crate::rules::sheet::ScoreEntry;
use crate::vocabulary::seats::{PlayerId, TeamId};
use crate::vocabulary::{color::Color, contract::Contract, side::Side};

/// Something that happened at the table, as one seat sees it. All seats get the same events, but for their hand,
/// their hidden prediction and the cards that they lay away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A turn begins.
    Dealt {
        /// The index of the turn, from 0.
        turn: usize,
        /// Who has the first choice, and usually leads.
        forehand: PlayerId,
        /// This seat's cards; none for an onlooker.
        hand: CardSet,
    },
    /// A player passes the choice on.
    Pushed {
        /// Who pushes.
        player: PlayerId,
    },
    /// The turn has its contract.
    ContractSet {
        /// Who chose it, unless it was drawn or given.
        chooser: Option<PlayerId>,
        /// The contract.
        contract: Contract,
    },
    /// A player declares Weis with the card that follows. Its cards are shown only if it is scored.
    WeisDeclared {
        /// Who declares.
        player: PlayerId,
        /// The points of their best Weis, before the multiplier.
        points: u32,
    },
    /// A card is played.
    CardPlayed {
        /// Who plays.
        player: PlayerId,
        /// The card.
        card: Card,
    },
    /// A full trick is gathered. Its points follow as [`Event::Scored`], unless a Weis ends the game first.
    /// Some games, such as Coiffeur, score nothing until the turn is over.
    TrickCollected {
        /// Who took it.
        winner: PlayerId,
        /// The trick.
        trick: Trick,
    },
    /// A line is added to the score sheet: a trick, a match, a Weis with its cards, Stöck, and so on.
    Scored(ScoreEntry),
    /// A team is the first to reach half the target.
    BergReached(TeamId),
    /// The turn has been counted to its end.
    TurnEnded(TurnScore),
    /// The game is over.
    GameEnded(Outcome),
    /// In Coiffeur, right after [`Event::ContractSet`]: the row that the turn fills.
    RowChosen {
        /// The callers.
        side: Side,
        /// The index of the row, from 0.
        row: usize,
    },
    /// In Differenzler, a player has predicted.
    Predicted {
        /// Who predicts.
        player: PlayerId,
        /// The prediction, unless it is hidden from this seat.
        points: Option<u32>,
    },
    /// Everybody sees some cards: the opening card; in Bieter the three that lie face up, the six that the King
    /// takes, or the dealer's last.
    CardsShown {
        /// Who has them, unless they lie on the table.
        holder: Option<PlayerId>,
        /// The cards.
        cards: CardSet,
    },
    /// A player bids, passes or doubles.
    Bid {
        /// Who speaks.
        player: PlayerId,
        /// What they say.
        bid: Bid,
    },
    /// Nobody has bid, so the cards are dealt again.
    TurnVoided,
    /// The King of a Bieter lays six cards away.
    LaidAway {
        /// The King.
        player: PlayerId,
        /// The cards, for the King's own seat.
        cards: Option<CardSet>,
    },
    /// The King plays this turn.
    PlayedOn {
        /// The King.
        player: PlayerId,
    },
    /// The King leaves this turn to the Farmers.
    GaveUp {
        /// The King.
        player: PlayerId,
    },
    /// In Molotow, right after the first card that does not follow.
    TrumpMade {
        /// Who played it.
        player: PlayerId,
        /// Its colour, which is trump from this trick on.
        trump: Color,
    },
    /// A player gives up the game for their side.
    Conceded {
        /// Who concedes.
        player: PlayerId,
    },
    /// To tell a view that [follows](crate::View::follow) real cards which Weis a player lays open. A table says
    /// that with [`Event::Scored`].
    WeisShown {
        /// Who shows.
        player: PlayerId,
        /// The cards of all their Weis.
        cards: CardSet,
    },
    /// To tell such a view that a player shows Stöck between two tricks, before both its cards are played.
    StoeckShown {
        /// Who shows.
        player: PlayerId,
    },
}
