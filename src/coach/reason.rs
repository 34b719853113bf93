use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::color::Color;

/// Why a hint is what it is. [`words`](crate::words) puts it into four languages.
///
/// Each reason is about the advised action, states facts that the seat can see, and holds whatever the hidden hands
/// are. A card is *out* if another player holds it. A trick is *safe* if no opponent who has yet to play can hold a
/// better card. A *side* colour is one that is not trump. A hand is *weak* if custom makes none of the open calls with it.
/// The *partner* is also the other Farmer, or in a Coiffeur for three the other player who has not called.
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

    /// A call of trumps whose Stöck ends the game at once.
    StoeckWins,
    /// A call of trumps: the hand has these, and custom calls with them.
    StrongTrumps(CardSet),
    /// A call of trumps: the hand has these, which are four or more, or three with the Puur, and no colour is longer.
    LongestColor(CardSet),
    /// A call without trumps: only the hand's own cards beat these, which are three or more.
    SureTricks {
        /// In the contract's Obenabe tricks.
        from_top: CardSet,
        /// In its Undenufe tricks.
        from_bottom: CardSet,
    },
    /// A call of Misère: these cards, five or more, are sixes to nines.
    LowCards(CardSet),
    /// A call that counts this many times, which is more than some other open call and less than none.
    HighMultiplier(u32),
    /// A call in Coiffeur with a weak hand: it spends the open row that counts least, this many times.
    CheapestRow(u32),
    /// A push with a weak hand.
    WeakHand,
    /// A call with a weak hand, which may not be pushed.
    MustCall,

    /// A bid in Bieter: the hand and the cards face up have these of one colour, and custom calls with them.
    StrongAsKing(CardSet),
    /// A bid in Bieter below the Farmers' target.
    ShorterRace {
        /// The bid.
        bid: u32,
        /// The Farmers' target.
        farmers: u32,
    },
    /// A bid in the contract that the partner bid last. The hand has these trumps and aces, or sure tricks, for it.
    SupportsPartner(CardSet),
    /// A bid in trumps: the hand has these, with the Puur or the Nell.
    TopTrumps(CardSet),
    /// A pass, while the partner has the highest bid.
    PartnerHoldsBid,
    /// A pass in Sidi Barrani with a weak hand.
    NothingToBid,
    /// A pass, where this is the lowest open bid. Given when no plainer reason holds.
    BidTooHigh(u32),
    /// A double.
    DoublesWith {
        /// The hand's trumps and aces, or its sure tricks, in the contract that was bid.
        cards: CardSet,
        /// The points that were bid.
        bid: u32,
    },

    /// Lays away cards that count ten points or more.
    BanksPoints {
        /// What they count in the contract in which that is least.
        points: u32,
    },
    /// Lays away none of these: the hand's longest colour, of four cards or more.
    KeepsLongestColor(CardSet),
    /// Lays away all of this colour.
    LaysColorAway(Color),
    /// Plays on, as giving up brings the Farmers to their target.
    GivingUpLoses,
    /// Plays on.
    GivingUpCosts {
        /// What the Farmers would write, without Stöck.
        points: u32,
    },
    /// Gives a turn up in which the Farmers could score Weis.
    DeniesWeis {
        /// What they write, without Stöck.
        points: u32,
    },

    /// A prediction that fits the hand's likely winners: the Puur, the Nell and the aces, and all trumps from three on.
    CountsOn {
        /// Those cards.
        cards: CardSet,
        /// The prediction: what the cards count themselves, and up to 25 more for each.
        points: u32,
    },
    /// A prediction of more than the likely winners bring.
    MayTakeTricks {
        /// The trumps, and the side cards from the ten up.
        cards: CardSet,
        /// The prediction.
        points: u32,
    },
    /// A prediction of at most 10, without the Puur, the Nell or an ace.
    NoWinners,
    /// A prediction of at most 10 in spite of an ace: each colour in the hand has one of these sixes to eights.
    CanStayUnder(CardSet),
    /// A prediction that is missed by the least over the deals that fit. Given when no plainer reason holds.
    ClosestOnAverage,

    /// Leads a trump while an opponent may hold one other than the Puur, which need not follow.
    DrawsTrumps {
        /// How many trumps are out.
        out: u32,
    },
    /// Leads a trump that beats the only one that is out, which an opponent may hold.
    DrawsLastTrump,
    /// Leads a trump as a Farmer. The King may hold one other than the Puur, or may have laid it away.
    MayDrawTrumps,
    /// Leads a trump to the partner, who called it.
    TrumpForPartner,
    /// Leads a card that no card of its colour that is out can beat: a Bock.
    LeadsWinner,
    /// Leads the first side colour that the partner led, who may still hold it and has not thrown it.
    ReturnsPartnersColor(Color),
    /// Leads another colour than this one, which the partner threw first and the hand has. They never threw the one led.
    AvoidsPartnersDiscard(Color),
    /// Leads a side colour that the partner has run out of, and may trump.
    LetsPartnerTrump(Color),
    /// Leads a side colour that an opponent has run out of, who must spend a trump to take the trick.
    ForcesTrump(Color),
    /// Leads the colour of this card, which stays in the hand, to drive out the only better card that is out.
    SetsUpWinner(Card),
    /// Leads the hand's longest side colour, of three cards or more, as its first side colour. That asks the partner
    /// to return it.
    ShowsStrongColor(Color),
    /// Leads the weakest of several cards of a colour whose best card is out.
    LeadsLow,
    /// Leads a card that is no Bock, and no card in the hand has fewer points.
    LeadsCheaply,

    /// The trick is then the side's for certain, and wins the game before any Weis or Stöck of the opponents can.
    ReachesTarget,
    /// The same, with the help of the hand's own Stöck.
    ReachesTargetWithStoeck,
    /// The trick is then the team's for certain, and brings it to this bid of its own.
    MakesBid(u32),
    /// The trick is then the team's for certain, and puts this bid of the opponents out of their reach.
    BreaksBid(u32),
    /// Takes a safe trick when the side has taken all so far, five or more, and would score a match.
    PlaysForMatch,
    /// Takes a safe trick when the opponents have taken all so far, five or more, and would score a match.
    StopsMatch,
    /// Takes the trick, which is then safe.
    TakesTrick {
        /// What the trick holds with this card.
        points: u32,
    },
    /// Trumps a side colour for ten points or more, and holds the trick for now.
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
    /// The partner holds the trick, and the card does not beat theirs, though another would.
    PartnerHoldsTrick,
    /// The partner holds a trick that an opponent may still take, and no card that leaves it to them has fewer points.
    RisksFewPoints,
    /// Gives points to the partner's trick, though an opponent may still take it.
    RisksPoints {
        /// What the card counts.
        points: u32,
    },
    /// An opponent holds the trick, and the partner has yet to play and may beat it.
    PartnerPlaysLater,
    /// Throws a side colour whose best card the hand lacks. That tells the partner not to lead it: Verwerfen.
    DiscardsWeakColor(Color),
    /// Leads or throws the hand's last card of a side colour, while the hand has trumps or wants no trick.
    EmptiesColor(Color),
    /// Leaves the trick to the opponents though a trump could beat it, as it holds under ten points, also with
    /// this card, and brings no side to its target.
    SavesTrumps {
        /// What the trick holds before this card.
        points: u32,
    },
    /// Keeps this card, which could have been played and is the best of its colour in the next trick, the hand's own
    /// cards included.
    KeepsWinner(Card),
    /// Leaves the trick to an opponent, though this card, the weakest that would, beats theirs.
    HoldsBack(Card),
    /// An opponent holds a trick that no playable card takes, and none has fewer points.
    GivesFewestPoints,

    /// Where tricks are unwanted: leads a card that beats at most two of its colour that are out, and more beat it.
    LeadsToLose,
    /// Where tricks are unwanted: does not beat the cards on the table, though another card would or it is Molotow.
    StaysUnder,
    /// Where tricks are unwanted: stays under, though a weaker card would too, with a nine or better that might
    /// take a trick later.
    ShedsHighCard,
    /// Where tricks are unwanted: stays under an opponent's card, and gets rid of points.
    ShedsPoints {
        /// What the card counts.
        points: u32,
    },
    /// In Misère: the partner holds the trick, and no card that leaves it to them has fewer points.
    SparesPartner,
    /// Where tricks are unwanted: each playable card beats the cards on the table.
    CannotStayUnder,
    /// In Molotow: makes this colour trump, whose king and queen stay in the hand.
    MakesStoeck(Color),
    /// In Molotow: makes this colour trump, and the hand has no shorter one.
    MakesShortTrump(Color),
    /// In Molotow: makes this colour trump. Given when no plainer reason holds.
    MakesTrump(Color),
    /// In Molotow: leads the weakest of several cards of a colour, and a card that is out beats it.
    LeadsWeakest,
    /// In Molotow: stays under in a trick whose cards then hold a Weis.
    GivesTrickWeis,
    /// In Molotow: plays last and takes few points and no Weis, with a card that might take a trick later, though a
    /// weaker one is playable.
    TakesCheapTrick {
        /// What the trick holds with this card, whatever the trump becomes.
        points: u32,
    },
    /// In Differenzler: plays last and takes the trick, which makes exactly the prediction.
    HitsPrediction,
    /// In Differenzler: goes for the trick, as the player is short of the prediction and is no further off with it.
    /// A lead beats most cards of its colour that are out.
    NeedsPoints {
        /// How many points short, before this trick.
        missing: u32,
    },
    /// In Differenzler: stays under or leads to lose, as the player has reached the prediction.
    HasEnough,
    /// In Differenzler: stays under, as the trick already holds more points than the player is short.
    TooManyPoints {
        /// How many points short.
        missing: u32,
    },
    /// In Differenzler: gives up the trick with the weakest playable card, while short of the prediction, and keeps
    /// a trump, a queen or better.
    KeepsStrongCards {
        /// How many points short.
        missing: u32,
    },
    /// In Differenzler: stays under, as the rest of the hand counts enough.
    SparesCard {
        /// How many points short.
        missing: u32,
    },
}
