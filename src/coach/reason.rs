use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::color::Color;

/// Why a hint is what it is. [`words`](crate::words) puts it into four languages.
///
/// Each reason states facts that the seat can see, and holds whatever the hidden hands are. A card is *out* if
/// another player holds it. A trick is *safe* if no opponent who has yet to play can hold a better card that they
/// may play. A *side* colour is one that is not trump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Nothing else is allowed.
    OnlyChoice,
    /// It makes no difference: the playable cards have one colour and the same points, and no card that is out or on
    /// the table lies between them.
    EqualCards,
    /// It does best over the deals that fit what the seat has seen. Given when no plainer reason holds.
    BestOnAverage,

    /// A call of trumps: the hand has these, which are four or more, or three with the Puur or the Nell.
    StrongTrumps(CardSet),
    /// A call without trumps: these cards, three or more, cannot be beaten when they are led in the right trick.
    SureTricks(CardSet),
    /// A call of Misère: these cards, five or more, are sixes to nines.
    LowCards(CardSet),
    /// A call that counts this many times, which is more than some other call and less than none.
    HighMultiplier(u32),
    /// A call in Coiffeur with a weak hand: it spends the open row that counts least, this many times.
    CheapestRow(u32),
    /// A push: the hand is too weak for each contract that may be called.
    WeakHand,
    /// A call with a weak hand, which may not be pushed.
    MustCall,

    /// A prediction that counts on these cards: the Puur, the Nell and the aces, and all trumps from three on.
    CountsOn(CardSet),
    /// A prediction for a hand with no such card.
    NoWinners,

    /// Leads a trump while an opponent may hold one.
    DrawsTrumps {
        /// How many trumps are out.
        out: u32,
    },
    /// Leads a trump that beats the only one that is out, which an opponent may hold.
    DrawsLastTrump,
    /// Leads a trump to the partner, who called it.
    TrumpForPartner,
    /// Leads a card that no card of its colour that is out can beat: a Bock.
    LeadsWinner,
    /// Leads the side colour that the partner led first.
    ReturnsPartnersColor(Color),
    /// Leads another colour than this one, which the partner threw first, and of which the hand has a card.
    AvoidsPartnersDiscard(Color),
    /// Leads a side colour that the partner has run out of, and may trump.
    LetsPartnerTrump(Color),
    /// Leads a side colour that an opponent has run out of, who must spend a trump to take the trick.
    ForcesTrump(Color),
    /// Leads the colour of this card, which stays in the hand, to drive out the only card that is better.
    SetsUpWinner(Card),
    /// Leads the hand's longest side colour, of three cards or more, as its first side colour. That asks the partner
    /// to return it.
    ShowsStrongColor(Color),
    /// Leads the weakest card that the hand has of its colour, and a better one is out.
    LeadsLow,

    /// Takes a safe trick that brings the team to its target.
    ReachesTarget,
    /// Takes a safe trick when the team has taken all so far, five or more.
    PlaysForMatch,
    /// Takes a safe trick when the opponents have taken all so far, five or more.
    StopsMatch,
    /// Takes the trick, which is then safe.
    TakesTrick {
        /// What the trick holds with this card.
        points: u32,
    },
    /// Trumps a side colour, and holds the trick for now.
    TrumpsIn {
        /// What the trick holds before this card.
        points: u32,
    },
    /// Beats the cards on the table, though a player who has yet to play may do better.
    TriesForTrick,
    /// Gives points to the partner's trick, which is safe: Schmieren.
    GivesPartnerPoints {
        /// What the card counts.
        points: u32,
    },
    /// The partner holds the trick, and the card does not beat theirs.
    PartnerHoldsTrick,
    /// An opponent holds the trick, and the partner has yet to play and may beat it.
    PartnerPlaysLater,
    /// Throws a side colour whose best card the hand lacks. That tells the partner not to lead it: Verwerfen.
    DiscardsWeakColor(Color),
    /// Throws the hand's last card of a side colour, so that it can trump that colour from now on.
    EmptiesColor(Color),
    /// Leaves the trick to the opponents though a trump could beat it, as it holds under ten points.
    SavesTrumps {
        /// What the trick holds before this card.
        points: u32,
    },
    /// Keeps this card, which could have been played and is the best of its colour in the next trick.
    KeepsWinner(Card),
    /// An opponent holds the trick, and no playable side card has fewer points.
    GivesFewestPoints,

    /// In Misère or Differenzler: does not beat the cards on the table.
    StaysUnder,
    /// In Misère or Differenzler: stays under with the strongest card that does, which might take a trick later.
    ShedsHighCard,
    /// In Misère or Differenzler: stays under an opponent's card, and gets rid of points.
    ShedsPoints {
        /// What the card counts.
        points: u32,
    },
    /// In Misère or Differenzler: each playable card beats the cards on the table.
    CannotStayUnder,
    /// In Differenzler: plays last and takes the trick, which makes exactly the prediction.
    HitsPrediction,
    /// In Differenzler: goes for the trick, as the player is short of the prediction.
    NeedsPoints {
        /// How many points short, before this trick.
        missing: u32,
    },
    /// In Differenzler: stays under or leads low, as the player has reached the prediction.
    HasEnough,
    /// In Differenzler: stays under, as the trick already holds more points than the player is short.
    TooManyPoints {
        /// How many points short.
        missing: u32,
    },
}
