//! Rules of thumb for a team that wants points.

use crate::bots::{customs, sight::Sight};
use crate::objects::{card::Card, card_set::CardSet};
use crate::table::view::View;
use crate::vocabulary::seats::{PlayerId, TeamId};
use core::cmp::Reverse;

/// A trick is worth a trump from this many points.
const WORTH_A_TRUMP: u32 = 10;

/// A team that has taken this many tricks, and the other none, is playing for the match.
pub(super) const MATCH_IN_SIGHT: usize = 4;

/// What it costs to part with a trump, and with a Bock, beyond the card's points.
const LOSS_OF_A_TRUMP: usize = 30;
const LOSS_OF_A_WINNER: usize = 12;

/// A card among those that custom allows. Any trick is worth taking if it `is_decisive`.
pub(super) fn for_team(mut sight: Sight, is_decisive: bool) -> Option<Card> {
    if let Some(custom) = sight
        .trick
        .is_usual()
        .then(|| customs::customary(&sight))
        .flatten()
    {
        sight.playable = custom.cards;
    }
    let card = match sight.holder() {
        None => lead(&sight),
        Some(holder) => follow(&sight, holder, is_decisive),
    };
    card.or_else(|| cheapest(&sight, sight.playable))
}

/// A card to lead, or `None` for the cheapest.
fn lead(sight: &Sight) -> Option<Card> {
    let own_trumps = sight.playable & sight.trumps;
    let winners = holding(sight, sight.playable);
    let we_called = sight
        .memory
        .chooser
        .map_or(own_trumps.size() > 3, |it| sight.is_ours(it));
    if we_called && !sight.opponents_trumps().is_empty() {
        if !(winners & own_trumps).is_empty() {
            return sight.strongest(own_trumps);
        } else if own_trumps.size() > 2 {
            return cheapest(sight, own_trumps);
        }
    }
    let length = |card: Card| sight.hand.subset_of_color(card.color()).size();
    let side_winners = (winners - sight.trumps).iter();
    side_winners
        .max_by_key(|&card| (length(card), sight.strength(card)))
        .or_else(|| {
            let welcome = customs::heeding_partner(sight) - sight.trumps;
            cheapest(sight, sight.playable & welcome)
        })
}

/// A card for a trick that `holder` holds with `best`, or `None` for the cheapest.
fn follow(sight: &Sight, (holder, best): (PlayerId, Card), is_decisive: bool) -> Option<Card> {
    let side_cards = sight.playable - sight.trumps;
    let is_ours = holder == sight.partner();
    let richest = |card: Card| (sight.points(card), Reverse(sight.strength(card)));
    if is_ours && sight.should_hold(best, sight.later_opponents()) {
        // A Bock of another colour is worth a trick of its own.
        let needed = later_winners(sight) - CardSet::of_color(sight.trick.base_color()?);
        return side_cards
            .iter()
            .max_by_key(|&card| (!needed.contains(card), richest(card)));
    }
    let sure_takers = holding(sight, sight.takers());
    if let Some(card) = (sure_takers & side_cards)
        .iter()
        .max_by_key(|&card| richest(card))
    {
        return Some(card);
    }
    let wants_it = sight.trick.points() >= WORTH_A_TRUMP || side_cards.is_empty() || is_decisive;
    let risky_trump = sight.weakest(sight.takers() & sight.trumps);
    sight
        .weakest(sure_takers)
        .or(risky_trump.filter(|_| !is_ours))
        .filter(|_| wants_it)
}

/// Those of `cards` that the opponents are not expected to beat.
fn holding(sight: &Sight, cards: CardSet) -> CardSet {
    let holds = |&card: &Card| sight.should_hold(card, sight.later_opponents());
    cards.iter().filter(holds).collect()
}

/// Whether the trick makes or stops a match, or brings a team to its target.
pub(super) fn trick_is_decisive(sight: &Sight, view: &View) -> bool {
    let (rules, score, trick) = (view.rules(), view.score(), sight.trick);
    let points = trick.points() * rules.multiplier(trick.contract());
    TeamId::ALL.into_iter().any(|team| {
        let has_every_trick = score.turn_tricks(team) as usize == trick.index();
        let is_on_a_match = has_every_trick && trick.index() >= MATCH_IN_SIGHT;
        let reaches = |target| score.total_points(team) + points >= target;
        is_on_a_match && rules.match_bonus() > 0 || rules.target_of(team).is_some_and(reaches)
    })
}

/// The cards that are Böcke in a later trick, which in Slalom and Guschti may rank the other way round.
fn later_winners(sight: &Sight) -> CardSet {
    let winners = |cards, order| cards | sight.winners_in(order);
    sight.later_orders().fold(CardSet::EMPTY, winners)
}

/// The card that is missed least.
fn cheapest(sight: &Sight, cards: CardSet) -> Option<Card> {
    let winners = later_winners(sight);
    cards.iter().min_by_key(|&card| {
        let later_strengths = sight
            .later_orders()
            .map(|order| order.strength(card.color(), card.rank()));
        LOSS_OF_A_TRUMP * usize::from(sight.trumps.contains(card))
            + LOSS_OF_A_WINNER * usize::from(winners.contains(card))
            + sight.points(card) as usize
            + later_strengths.max().unwrap_or(0)
    })
}
