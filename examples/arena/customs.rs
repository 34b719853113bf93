//! Counts how often a bot keeps the customs of Schieber. It shares no code with the bots that try to keep them.

use jass::{Card, CardSet, Contract, PlayerId, Rank, Trick, View};
use std::fmt;

/// A custom, with the share of cases in which people kept it, in 1,000 turns that were played at Swisslos.
struct Custom {
    name: &'static str,
    people: u32,
    /// The cards that keep it, where it applies.
    cards: fn(&Seat<'_>) -> Option<CardSet>,
}

const CUSTOMS: [Custom; 12] = [
    Custom {
        name: "forehand called a trump and leads one",
        people: 100,
        cards: |seat| seat.opens_for(seat.id).then_some(seat.trumps),
    },
    Custom {
        name: "with the Puur, leads the Puur",
        people: 99,
        cards: |seat| seat.opens_for(seat.id).then_some(seat.puur()),
    },
    Custom {
        name: "goes on with the best trump while the opponents may have one",
        people: 68,
        cards: |seat| {
            let goes_on = seat.leads() && seat.trick.index() > 0 && seat.is_with_callers();
            (goes_on && seat.opponents_may_have_trumps())
                .then(|| seat.best(seat.unplayed & seat.trumps))
        },
    },
    Custom {
        name: "stops when only the partner has trumps",
        people: 100,
        cards: |seat| {
            let only_partner =
                !seat.others_trumps().is_empty() && !seat.opponents_may_have_trumps();
            (seat.leads() && only_partner).then_some(!seat.trumps)
        },
    },
    Custom {
        name: "stops when nobody else has trumps",
        people: 97,
        cards: |seat| (seat.leads() && seat.others_trumps().is_empty()).then_some(!seat.trumps),
    },
    Custom {
        name: "after a push, leads a trump",
        people: 99,
        cards: |seat| seat.opens_for(seat.id.partner()).then_some(seat.trumps),
    },
    Custom {
        name: "after a push, leads the best of two or more trumps",
        people: 85,
        cards: |seat| {
            let own = seat.view.hand() & seat.trumps;
            (seat.opens_for(seat.id.partner()) && own.size() >= 2).then(|| seat.best(own))
        },
    },
    Custom {
        name: "after a push to Obenabe (Undenufe), leads an ace (a six)",
        people: 62,
        cards: |seat| match seat.trick.contract() {
            _ if !seat.opens_for(seat.id.partner()) => None,
            Contract::Obenabe => Some(CardSet::of_rank(Rank::Ace)),
            Contract::Undenufe => Some(CardSet::of_rank(Rank::Six)),
            _ => None,
        },
    },
    Custom {
        name: "the defenders' first lead is no trump",
        people: 86,
        cards: |seat| {
            let mut leaders = seat.view.history().tricks().map(|trick| trick.player(0));
            let is_first = leaders.all(|leader| leader.team() != seat.id.team());
            (seat.leads() && is_first && !seat.is_with_callers()).then_some(!seat.trumps)
        },
    },
    Custom {
        name: "the first discard is from a colour without its top card",
        people: 74,
        cards: |seat| seat.first_discard_from_weak_colors(),
    },
    Custom {
        name: "plays last, and does not trump the partner's trick",
        people: 96,
        cards: |seat| {
            let is_side_lead = seat.trick.base_color() != seat.trick.trump();
            (seat.ends_partners_trick() && is_side_lead).then_some(!seat.trumps)
        },
    },
    Custom {
        name: "plays last on the partner's trick with a ten, and gives 8 points",
        people: 90,
        cards: |seat| {
            let tens = (seat.view.playable_cards() - seat.trumps) & CardSet::of_rank(Rank::Ten);
            let is_fat = |card: &Card| card.points(seat.trick.contract()) >= 8;
            (seat.ends_partners_trick() && !tens.is_empty())
                .then(|| seat.view.hand().iter().filter(is_fat).collect())
        },
    },
];

/// For each custom, how often it was kept and how often it could have been kept or broken.
#[derive(Clone, Default)]
pub struct Counts([(u64, u64); CUSTOMS.len()]);

impl Counts {
    /// Counts a card of Schieber's six contracts, if somebody called it.
    pub fn add(&mut self, view: &View, card: Card) {
        let Some(seat) = Seat::new(view, card) else {
            return;
        };
        let playable = view.playable_cards();
        for (custom, (kept, cases)) in CUSTOMS.iter().zip(&mut self.0) {
            let cards = (custom.cards)(&seat).unwrap_or_default() & playable;
            if !cards.is_empty() && cards != playable {
                *cases += 1;
                *kept += u64::from(cards.contains(card));
            }
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cases kept people")?;
        for (Custom { name, people, .. }, &(kept, cases)) in CUSTOMS.iter().zip(&self.0) {
            let share = (100 * kept + cases / 2).checked_div(cases);
            let share = share.map_or("-".into(), |share| format!("{share}%"));
            write!(f, "\n{cases:>5} {share:>4} {people:>3}% {name}")?;
        }
        Ok(())
    }
}

/// A player who is about to play `card`.
struct Seat<'a> {
    view: &'a View,
    card: Card,
    id: PlayerId,
    chooser: PlayerId,
    trick: Trick,
    trumps: CardSet,
    unplayed: CardSet,
}

impl<'a> Seat<'a> {
    fn new(view: &'a View, card: Card) -> Option<Self> {
        let (state, chooser) = (view.state()?, view.history().chooser()?);
        let trick = state.trick();
        Contract::SCHIEBER
            .contains(&trick.contract())
            .then(|| Self {
                view,
                card,
                id: view.seat(),
                chooser,
                trick,
                trumps: trick.trump().map_or(CardSet::EMPTY, CardSet::of_color),
                unplayed: state.unplayed_cards(),
            })
    }

    fn leads(&self) -> bool {
        self.trick.is_empty()
    }

    fn opens_for(&self, chooser: PlayerId) -> bool {
        self.leads() && self.trick.index() == 0 && self.chooser == chooser
    }

    fn is_with_callers(&self) -> bool {
        self.chooser.team() == self.id.team()
    }

    fn ends_partners_trick(&self) -> bool {
        self.trick.size() == 3 && self.trick.winning_player() == Some(self.id.partner())
    }

    fn puur(&self) -> CardSet {
        self.trumps & CardSet::of_rank(Rank::Jack)
    }

    fn others_trumps(&self) -> CardSet {
        (self.unplayed & self.trumps) - self.view.hand()
    }

    /// The best of some cards of one colour.
    fn best(&self, cards: CardSet) -> CardSet {
        let beats = |a: Card, b: Card| a.is_better(self.trick.contract(), b);
        let is_best = |&card: &Card| !cards.iter().any(|other| beats(other, card));
        cards.iter().filter(is_best).collect()
    }

    /// The tricks to which `player` threw a card, neither following nor trumping.
    fn discards(&self, player: PlayerId) -> impl Iterator<Item = Trick> {
        self.view.history().tricks().filter(move |&trick| {
            let mut plays = trick.plays();
            plays.any(|(by, card)| by == player && is_discard(trick, card))
        })
    }

    fn opponents_may_have_trumps(&self) -> bool {
        let may_have_one = |opponent| {
            let mut discards = self.discards(opponent);
            let has_shown_out = discards.any(|trick| trick.base_color() == trick.trump());
            let possible = if has_shown_out {
                self.puur()
            } else {
                self.trumps
            };
            !(possible & self.others_trumps()).is_empty()
        };
        let opponents = self.id.team().other().players();
        opponents.into_iter().any(may_have_one)
    }

    /// Counted only if the card is a discard, and the hand has colours of both kinds.
    fn first_discard_from_weak_colors(&self) -> Option<CardSet> {
        let hand = self.view.hand();
        let side_cards = self.view.playable_cards() - self.trumps;
        let lacks_top = |card: &Card| {
            let top = self.best(self.unplayed.subset_of_color(card.color()));
            !top.is_subset(hand)
        };
        let weak: CardSet = side_cards.iter().filter(lacks_top).collect();
        let is_first = is_discard(self.trick, self.card) && self.discards(self.id).next().is_none();
        (is_first && weak != side_cards).then_some(weak)
    }
}

fn is_discard(trick: Trick, card: Card) -> bool {
    let color = Some(card.color());
    !trick.is_empty() && color != trick.base_color() && color != trick.trump()
}
