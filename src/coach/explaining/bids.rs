//! The reasons for what is said in an auction, and for the choices of a Bieter's King.

use super::calls::{is_enough, strength_of, sure_tricks};
use crate::coach::Reason;
use crate::objects::{card::Card, card_set::CardSet};
use crate::packed::score::POINTS_IN_A_TURN;
use crate::rules::options::{GameEnd, WeisRule};
use crate::table::{action::Action, auction::Bid, view::View};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

/// So many points are laid away on purpose.
const WORTH_BANKING: u32 = 10;

/// A colour of so many cards is worth keeping whole.
const LONG_COLOR: usize = 4;

pub(super) fn for_bid(view: &View, bid: Bid) -> Option<Reason> {
    match bid {
        Bid::Target(points) => for_target(view, points),
        Bid::Contract(_, contract) => for_contract(view, contract),
        Bid::Pass => for_pass(view),
        Bid::Double => for_double(view),
    }
}

fn for_target(view: &View, bid: u32) -> Option<Reason> {
    let cards = view.hand() | view.history().table_cards();
    let strong = Color::ALL
        .into_iter()
        .filter(|&color| is_enough(cards, color.into()));
    let trumps = strong
        .map(|color| cards.subset_of_color(color))
        .max_by_key(|it| it.size());
    trumps
        .map(Reason::StrongAsKing)
        .or(match view.rules().end() {
            GameEnd::Target(farmers) if bid < farmers => Some(Reason::ShorterRace { bid, farmers }),
            _ => None,
        })
}

fn for_contract(view: &View, contract: Contract) -> Option<Reason> {
    let hand = view.hand();
    let trumps = hand & CardSet::trumps(contract);
    let partners_bids = view
        .history()
        .bids()
        .filter(|&(player, _)| player == view.seat().partner());
    let partners_last = partners_bids
        .filter(|(_, bid)| bid.points().is_some())
        .last();
    let is_partners = matches!(partners_last, Some((_, Bid::Contract(_, it))) if it == contract);
    let help = winners_in(hand, contract);
    let has_top_trump = trumps
        .iter()
        .any(|it| matches!(it.rank(), Rank::Jack | Rank::Nine));
    let reasons = [
        (is_partners && !help.is_empty()).then_some(Reason::SupportsPartner(help)),
        strength_of(hand, contract, is_enough(hand, contract)),
        has_top_trump.then_some(Reason::TopTrumps(trumps)),
    ];
    reasons.into_iter().flatten().next()
}

fn for_pass(view: &View) -> Option<Reason> {
    let (history, has_teams) = (view.history(), view.rules().has_teams());
    let points = |action| match action {
        Action::Bid(bid) => bid.points(),
        _ => None,
    };
    let lowest = view.actions().filter_map(points).min()?;
    let bidder = history.highest_bid().map(|(bidder, _)| bidder);
    // A Bieter is decided over many turns, so the first hand says little.
    let is_weak = has_teams
        && !view
            .rules()
            .contracts()
            .any(|it| is_enough(view.hand(), it));
    Some(match bidder {
        Some(bidder) if has_teams && bidder == view.seat().partner() => Reason::PartnerHoldsBid,
        _ if is_weak => Reason::NothingToBid,
        _ => Reason::BidTooHigh(lowest),
    })
}

fn for_double(view: &View) -> Option<Reason> {
    let (_, Bid::Contract(bid, contract)) = view.history().highest_bid()? else {
        return None;
    };
    let cards = winners_in(view.hand(), contract);
    (!cards.is_empty()).then_some(Reason::DoublesWith { cards, bid })
}

/// The cards that count most in a contract: the trumps and the aces, or without trumps the sure tricks.
fn winners_in(hand: CardSet, contract: Contract) -> CardSet {
    let [from_top, from_bottom] = sure_tricks(hand, contract);
    match contract.trump() {
        Some(color) => hand & (CardSet::of_color(color) | CardSet::of_rank(Rank::Ace)),
        None => from_top | from_bottom,
    }
}

pub(super) fn for_discard(view: &View, cards: CardSet) -> Option<Reason> {
    let (hand, kept) = (view.hand(), view.hand() - cards);
    let worth = |contract| {
        let trick = view.rules().first_trick(contract, view.seat());
        trick.points_of(cards)
    };
    let points = view.rules().contracts().map(worth).min()?;
    let length = |color| hand.subset_of_color(color).size();
    let is_longest = |color| {
        Color::ALL
            .into_iter()
            .all(|other| length(other) <= length(color))
    };
    let is_untouched = |color| cards.subset_of_color(color).is_empty();
    let mut colors = Color::ALL.into_iter();
    let whole = colors.find(|&it| length(it) >= LONG_COLOR && is_longest(it) && is_untouched(it));
    let mut laid_away = cards.iter().map(Card::color);
    let emptied = laid_away.find(|&color| kept.subset_of_color(color).is_empty());
    let reasons = [
        (points >= WORTH_BANKING).then_some(Reason::BanksPoints { points }),
        whole.map(|color| Reason::KeepsLongestColor(kept.subset_of_color(color))),
        emptied.map(Reason::LaysColorAway),
    ];
    reasons.into_iter().flatten().next()
}

pub(super) fn for_playing_on(view: &View) -> Option<Reason> {
    let (history, points) = (view.history(), points_given_up(view));
    let farmers = history.sides().against(view.seat().into());
    let total = history.totals().of(farmers).unsigned_abs() + points;
    Some(match total >= history.target(farmers)? {
        true => Reason::GivingUpLoses,
        false => Reason::GivingUpCosts { points },
    })
}

pub(super) fn for_giving_up(view: &View) -> Option<Reason> {
    let points = points_given_up(view);
    let goes_on = for_playing_on(view) != Some(Reason::GivingUpLoses);
    (goes_on && view.rules().weis() != WeisRule::Off).then_some(Reason::DeniesWeis { points })
}

fn points_given_up(view: &View) -> u32 {
    POINTS_IN_A_TURN + view.rules().match_bonus()
}
