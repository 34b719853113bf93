//! The choices that are worth trying, and what the simple bots think of them. Numbers are in card points.

use super::rollout::Rollouts;
use super::worth;
use crate::bots::{NetworkBot, model::Model, network_bot};
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::player::choose_action;
use crate::players::{count_alone, count_bieter, count_sidi};
use crate::table::action::{Action, Call};
use crate::table::{auction::Bid, games::bieter::LAID_AWAY, view::View};
use core::cmp::Reverse;

pub(super) struct Shortlist<T> {
    pub(super) choices: Vec<(T, f64)>,
    pub(super) trust: Trust,
}

/// How far to trust the simple bots. The first three fields are those of a [`Prior`](super::Prior).
#[derive(Clone, Copy)]
pub(super) struct Trust {
    pub(super) error: f64,
    pub(super) reach: f64,
    pub(super) spread: f64,
    /// Where they name one choice and say nothing of the others: how far it starts ahead.
    head_start: f64,
}

impl Trust {
    const fn in_one_choice(head_start: f64, error: f64, spread: f64) -> Self {
        Self {
            error,
            reach: f64::INFINITY,
            spread,
            head_start,
        }
    }

    const fn in_values(error: f64, reach: f64, spread: f64) -> Self {
        Self {
            error,
            reach,
            spread,
            head_start: 0.0,
        }
    }
}

const CARDS_BY_RULE: Trust = Trust::in_one_choice(1.6, 4.0, 15.0);
/// The network knows nothing of the bid, which makes some points count many times over.
const CARDS_BY_NETWORK: Trust = Trust::in_values(5.0, 12.0, 40.0);
const CALLS: Trust = Trust::in_values(12.0, 30.0, 30.0);
const PREDICTIONS: Trust = Trust::in_one_choice(1.6, 4.0, 10.0);
const DISCARDS: Trust = Trust::in_one_choice(4.0, 10.0, 25.0);
/// In percent of the game.
const TARGETS: Trust = Trust::in_one_choice(0.5, 12.0, 15.0);
/// The usual bid starts far ahead: the partner reads it, and the trials of bids are very uneven.
const BIDS: Trust = Trust::in_one_choice(20.0, 15.0, 100.0);

/// The predictions that are tried, by their distance from the counted one.
const DISTANCES: [i32; 9] = [-20, -14, -9, -4, 0, 4, 9, 14, 20];

/// Bids and discards are tried for so many of the best contracts.
const CONTRACTS_TRIED: usize = 3;

impl<T: PartialEq> Shortlist<T> {
    /// `favourite`, and each of `others` once.
    fn around(favourite: T, others: impl IntoIterator<Item = T>, trust: Trust) -> Self {
        let mut choices = vec![(favourite, trust.head_start)];
        for other in others {
            if choices.iter().all(|(listed, _)| *listed != other) {
                choices.push((other, 0.0));
            }
        }
        Self { choices, trust }
    }
}

pub(super) fn cards(view: &View, rollouts: &Rollouts<'_>) -> Option<Shortlist<Card>> {
    let playable = Some(view.playable_cards()).filter(|cards| !cards.is_empty())?;
    let Some(scene) = rollouts.scene() else {
        let by_rule = rollouts.reckoning()?.card(view.hand())?;
        return Some(Shortlist::around(by_rule, playable, CARDS_BY_RULE));
    };
    let scores = Model::shipped().card_scores(scene, view.hand(), playable);
    Some(Shortlist {
        choices: playable.iter().zip(scores.map(f64::from)).collect(),
        trust: CARDS_BY_NETWORK,
    })
}

pub(super) fn calls(view: &View) -> Option<Shortlist<Call>> {
    view.calls().next()?;
    let calls = count_alone::judged_calls(view.rules(), view.history().calling, view.hand());
    let factor = worth::usual_factor(view.history());
    let in_card_points = |(call, gain)| (call, f64::from(gain) / factor);
    Some(Shortlist {
        choices: calls.map(in_card_points).collect(),
        trust: CALLS,
    })
}

pub(super) fn other_actions(view: &View) -> Option<Shortlist<Action>> {
    let favourite = choose_action(&mut NetworkBot::new(), view).ok()?;
    let (others, trust) = match (favourite, view.actions().next()?) {
        (Action::Play(_) | Action::PlayWithWeis(_) | Action::Call(_) | Action::Collect, _) => {
            return None;
        }
        (Action::Predict(points), _) => {
            let near = DISTANCES.map(|it| Action::Predict(points.saturating_add_signed(it)));
            (near.into(), PREDICTIONS)
        }
        // A higher total than is needed only makes the game harder.
        (_, lowest @ Action::Bid(Bid::Target(_))) => (vec![lowest, Bid::Pass.into()], TARGETS),
        (Action::Bid(_), _) => (bids(view), BIDS),
        (Action::Discard(_), _) => (discards(view.hand()), DISCARDS),
        _ => (view.actions().collect(), DISCARDS),
    };
    let legal = others.into_iter().filter(|&it| view.check(it).is_ok());
    Some(Shortlist::around(favourite, legal, trust))
}

/// A pass, a double, and in the best contracts the lowest bid and those near a safe one.
fn bids(view: &View) -> Vec<Action> {
    /// A contract that promises this much less than the best is not tried.
    const BEHIND: i32 = 15;
    let reading = count_sidi::Reading {
        seat: view.seat(),
        said: &Vec::from_iter(view.history().bids()),
        strengths: network_bot::strengths(view.hand()),
    };
    let contracts = reading.hopes();
    let good = contracts.iter().take(CONTRACTS_TRIED);
    let mut bids = vec![Bid::Pass.into(), Bid::Double.into()];
    for &(hoped_for, contract) in good.filter(|it| it.0 + BEHIND >= contracts[0].0) {
        let safe = hoped_for - count_sidi::SAFETY;
        let is_tried = |&(place, (_, points)): &(usize, (Bid, i32))| match points {
            // All the points, or the match.
            157.. => hoped_for >= 145,
            _ => {
                place == 0 && points <= hoped_for + 10 || (safe - 10..=safe + 20).contains(&points)
            }
        };
        let open = count_sidi::open_bids(view, contract).enumerate();
        bids.extend(open.filter(is_tried).map(|(_, (bid, _))| Action::Bid(bid)));
    }
    bids
}

/// The usual discard for each of the best contracts. For the very best, also with one card exchanged for a near one.
fn discards(cards: CardSet) -> Vec<Action> {
    let mut judged = count_bieter::judged_discards(cards);
    judged.sort_by_key(|&(.., points)| Reverse(points));
    let (contract, best, _) = judged[0];
    let by_need = count_bieter::by_need(cards, contract);
    let next_to_go = by_need.clone().skip(LAID_AWAY).take(3);
    let exchanges = by_need
        .take(LAID_AWAY)
        .skip(LAID_AWAY - 3)
        .flat_map(|kept| {
            let without = best.remove(kept);
            next_to_go.clone().map(move |card| without.add(card))
        });
    let usual = judged.iter().take(CONTRACTS_TRIED).map(|it| it.1);
    usual.chain(exchanges).map(Action::Discard).collect()
}
