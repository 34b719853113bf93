//! The classic customs of Schieber: the cards that a Swiss partner expects.
//!
//! They depend only on what everybody has seen and on one hand, so a search can ask them about a hand that it guesses.

use super::sight::{Memory, Sight};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::view::View;
use crate::vocabulary::{rank::Rank, seats::PlayerId};

// What a custom is worth, in card points of 157. They are tuned so that the search keeps each custom about as often as
// people do; `arena --customs` counts that.

/// The networks would rather wait with an ace, but a partner who has called on a push needs to see it.
const BACKED_ACE: f64 = 14.0;
const BARE_ACE: f64 = 10.0;
/// A partner takes it amiss when this is broken.
const BINDING: f64 = 8.0;
/// The networks often keep their best trump for later, where people draw on.
const DRAWING_ON: f64 = 6.0;
/// Good players break it when they have a reason.
const USUAL: f64 = 3.0;
/// It decides between cards that are about as good.
const SLIGHT: f64 = 0.7;

/// Schmieren means a card of this many points: a ten, an eight without trumps, or an ace.
const FAT_CARD: u32 = 8;

/// The cards that custom asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Customary {
    /// Some of the playable cards, but neither none nor all.
    pub(crate) cards: CardSet,
    /// The card points that a player gives up to play one of them.
    pub(crate) worth: f64,
}

/// Follows a turn card by card, and knows the customs at each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Customs(Memory);

impl Customs {
    /// Before the first card that `view` knows of, once there is a contract.
    pub(crate) fn at_start_of(view: &View) -> Option<Self> {
        Memory::at_start_of(view).map(Self)
    }

    /// After the last card that `view` knows of, once there is a contract.
    pub(crate) fn of(view: &View) -> Option<Self> {
        let start = Memory::at_start_of(view)?;
        Some(Self(start.after(view.history().tricks())))
    }

    /// Takes note of the next card, and collects the trick if that fills it.
    pub(crate) fn play(&mut self, card: Card) {
        self.0.play(card);
    }

    /// What the player whose card is due can see, if they hold `hand`.
    pub(super) fn sight(&self, hand: CardSet) -> Option<Sight> {
        Sight::new(self.0, hand)
    }

    /// What custom asks of the player whose card is due, if they hold `hand`.
    pub(crate) fn customary(&self, hand: CardSet) -> Option<Customary> {
        customary(&self.sight(hand)?)
    }
}

/// The first custom that narrows the choice. Misère has none.
pub(super) fn customary(sight: &Sight) -> Option<Customary> {
    if sight.playable.size() < 2 || sight.trick.contract().gives_points_away() {
        return None;
    }
    match sight.holder() {
        None if sight.trick.index() == 0 => opening_lead(sight),
        None => later_lead(sight),
        Some(holder) => follow(sight, holder),
    }
}

/// The custom of playing one of `cards`, if that is possible and leaves out some card.
fn ask_for(sight: &Sight, cards: CardSet, worth: f64) -> Option<Customary> {
    let cards = cards & sight.playable;
    (!cards.is_empty() && cards != sight.playable).then_some(Customary { cards, worth })
}

fn opening_lead(sight: &Sight) -> Option<Customary> {
    let chooser = sight.memory.chooser?;
    if chooser.team() != sight.seat.team() {
        return ask_for(sight, !sight.trumps, USUAL);
    }
    match (sight.trick.trump().is_some(), chooser == sight.seat) {
        (true, true) => ask_for(sight, best_trump(sight), BINDING),
        (true, false) => lead_to_partners_trumps(sight),
        (false, true) => ask_for(sight, sight.winners(), SLIGHT),
        (false, false) => lead_to_partners_winners(sight),
    }
}

fn best_trump(sight: &Sight) -> CardSet {
    CardSet::of(sight.strongest(sight.hand & sight.trumps))
}

/// After a push forehand leads the best trump, which shows the partner where it is.
fn lead_to_partners_trumps(sight: &Sight) -> Option<Customary> {
    let own = sight.hand & sight.trumps;
    let of_ranks = |ranks: &[Rank]| {
        let add = |cards, &rank| cards | CardSet::of_rank(rank);
        ranks.iter().fold(CardSet::EMPTY, add)
    };
    match (sight.strongest(own).map(Card::rank), own.size()) {
        // A court card says that there is no trump, and a Brettli that there is only the Puur.
        (None, _) => {
            let court_cards = of_ranks(&[Rank::Jack, Rank::Queen, Rank::King]);
            ask_for(sight, court_cards, SLIGHT)
        }
        (Some(Rank::Jack), 1) => {
            let brettli = of_ranks(&[Rank::Six, Rank::Seven, Rank::Eight, Rank::Nine]);
            ask_for(sight, brettli, SLIGHT)
        }
        (Some(Rank::Jack), 2) => ask_for(sight, own - best_trump(sight), USUAL),
        // An ace with two guards may be kept, to take a trick once the Puur and the Nell are gone.
        (Some(Rank::Ace), 3) => ask_for(sight, own, BINDING),
        _ => ask_for(sight, best_trump(sight), BINDING),
    }
}

/// After a push to a contract without trumps forehand leads an ace, best one with the king or queen behind it.
/// In Undenufe these are the six, seven and eight.
fn lead_to_partners_winners(sight: &Sight) -> Option<Customary> {
    let of_strength = |strengths: &[usize]| -> CardSet {
        let has_it = |&card: &Card| strengths.contains(&sight.strength(card));
        sight.hand.iter().filter(has_it).collect()
    };
    let (aces, kings_and_queens) = (of_strength(&[8]), of_strength(&[7, 6]));
    let is_backed = |ace: &Card| !kings_and_queens.subset_of_color(ace.color()).is_empty();
    ask_for(sight, aces.iter().filter(is_backed).collect(), BACKED_ACE)
        .or_else(|| ask_for(sight, aces, BARE_ACE))
}

fn later_lead(sight: &Sight) -> Option<Customary> {
    let (memory, side_cards) = (&sight.memory, sight.hand - sight.trumps);
    let we_called = memory.chooser.map(|it| it.team() == sight.seat.team());
    let stop = if sight.opponents_trumps().is_empty() {
        // Another trump would draw only the partner's.
        ask_for(sight, side_cards, BINDING)
    } else if we_called == Some(false) && !memory.has_led[sight.seat] {
        ask_for(sight, side_cards, USUAL)
    } else {
        None
    };
    let draw = || {
        let top_trump = sight.winners() & best_trump(sight);
        let should_draw = we_called == Some(true) && !sight.opponents_trumps().is_empty();
        ask_for(sight, top_trump, DRAWING_ON).filter(|_| should_draw)
    };
    stop.or_else(draw)
        .or_else(|| ask_for(sight, heeding_partner(sight), SLIGHT))
}

/// The leads that heed the partner's signals: Böcke and trumps, and the colour that the partner led first, or else
/// any but the one that the partner threw.
pub(super) fn heeding_partner(sight: &Sight) -> CardSet {
    let (memory, partner) = (&sight.memory, sight.partner());
    let of_color = |color: Option<_>| color.map_or(CardSet::EMPTY, CardSet::of_color);
    let asked_for = sight.hand & of_color(memory.first_side_lead[partner]);
    let welcome = if asked_for.is_empty() {
        !of_color(memory.first_discard[partner])
    } else {
        asked_for
    };
    welcome | sight.winners() | sight.trumps
}

fn follow(sight: &Sight, (holder, best): (PlayerId, Card)) -> Option<Customary> {
    let side_cards = sight.playable - sight.trumps;
    let is_partners = holder == sight.seat.partner();
    if is_partners && sight.trick.size() == 3 {
        let is_fat = |&card: &Card| sight.points(card) >= FAT_CARD;
        let fat_cards: CardSet = side_cards.iter().filter(is_fat).collect();
        let has_ten = !(fat_cards & CardSet::of_rank(Rank::Ten)).is_empty();
        return ask_for(sight, fat_cards, USUAL)
            .filter(|_| has_ten)
            .or_else(|| ask_for(sight, side_cards, USUAL));
    }
    if is_partners && sight.trick.index() == 0 && has_one_order(sight) && sight.trumps.is_empty() {
        // Nachschmeissen: the king falls under the partner's ace, and so frees the partner's colour.
        let is_king = |&card: &Card| card.color() == best.color() && sight.strength(card) == 7;
        let king = CardSet::of(sight.hand.iter().find(is_king));
        if sight.strength(best) == 8 && !king.is_empty() {
            return ask_for(sight, king, SLIGHT);
        }
    }
    // Verwerfen: the first discard names a colour that the partner should not lead.
    let is_first_discard =
        sight.cannot_follow() && sight.memory.first_discard[sight.seat].is_none();
    let weak = sight.weak_colors();
    if is_first_discard && has_one_order(sight) && !weak.is_empty() {
        return ask_for(sight, weak | sight.trumps, SLIGHT);
    }
    None
}

/// Where the order changes from trick to trick, no colour is simply strong or weak.
fn has_one_order(sight: &Sight) -> bool {
    let contract = sight.trick.contract();
    (1..9).all(|index| contract.order(index) == contract.order(0))
}
