//! What the reason for a bid, a discard or the King's choice claims, checked against the hand and at the referee's table.

use super::facts::of_color;
use super::truth_of_calls::{is_worth_a_call, of_hand, runs_from_the_ends};
use jass::coach::Reason::{self, *};
use jass::{Action, Bid, Card, CardSet, Color, Contract, Rank, ScoreItem, Table, View};

fn winners(hand: CardSet, contract: Contract) -> CardSet {
    match contract.trump() {
        Some(trump) => hand
            .iter()
            .filter(|it| it.color() == trump || it.rank() == Rank::Ace)
            .collect(),
        None => runs_from_the_ends(hand, contract)
            .into_iter()
            .flatten()
            .collect(),
    }
}

pub fn of_bid(view: &View, said: Bid, reason: Reason) -> bool {
    let (hand, rules, partner) = (view.hand(), view.rules(), view.seat().partner());
    let raises: Vec<_> = view
        .history()
        .bids()
        .filter(|it| it.1.points().is_some())
        .collect();
    match (reason, said) {
        (StrongAsKing(cards), Bid::Target(_)) => {
            let (all, color) = (
                hand | view.history().table_cards(),
                cards.first().unwrap().color(),
            );
            all.size() == 13
                && cards.iter().eq(of_color(all, color))
                && is_worth_a_call(all, color.into())
        }
        (ShorterRace { bid, farmers }, Bid::Target(points)) => {
            bid == points && bid < farmers && rules.end() == jass::options::GameEnd::Target(farmers)
        }
        (SupportsPartner(cards), Bid::Contract(_, contract)) => {
            let partners = raises.iter().rfind(|it| it.0 == partner);
            matches!(partners, Some(&(_, Bid::Contract(_, it))) if it == contract)
                && !cards.is_empty()
                && cards == winners(hand, contract)
        }
        (TopTrumps(cards), Bid::Contract(_, Contract::Trump(color))) => {
            let has = |rank| cards.contains(Card::new(color, rank));
            cards.iter().eq(of_color(hand, color)) && (has(Rank::Jack) || has(Rank::Nine))
        }
        (_, Bid::Contract(_, contract)) => of_hand(hand, contract, reason),
        (PartnerHoldsBid, Bid::Pass) => rules.has_teams() && raises.last().unwrap().0 == partner,
        (NothingToBid, Bid::Pass) => !Contract::SCHIEBER
            .iter()
            .any(|&it| is_worth_a_call(hand, it)),
        (BidTooHigh(lowest), Bid::Pass) => {
            let is_open = |points| {
                let bids = [
                    Bid::Target(points),
                    Bid::Contract(points, Contract::Obenabe),
                ];
                bids.into_iter().any(|bid| view.check(bid).is_ok())
            };
            (0..=2000).find(|&points| is_open(points)) == Some(lowest)
        }
        (DoublesWith { cards, bid }, Bid::Double) => {
            matches!(raises.last(), Some(&(_, Bid::Contract(points, contract)))
                if points == bid && cards == winners(hand, contract) && !cards.is_empty())
        }
        _ => false,
    }
}

pub fn of_discard(hand: CardSet, laid_away: CardSet, reason: Reason) -> bool {
    match reason {
        BanksPoints { points } => {
            let worth = |contract| match contract {
                // Without the house rule the six counts 11 from the bottom, and the ace nothing.
                Contract::Undenufe => laid_away
                    .iter()
                    .map(|it| [11, 0, 8, 0, 10, 2, 3, 4, 0][it.rank().index()])
                    .sum(),
                _ => laid_away.iter().map(|it| it.points(contract)).sum::<u32>(),
            };
            Contract::SCHIEBER.map(worth).into_iter().min() == Some(points)
        }
        KeepsLongestColor(cards) => {
            let is_no_longer = |color| of_color(hand, color).len() <= cards.size();
            cards
                .iter()
                .eq(of_color(hand, cards.first().unwrap().color()))
                && (cards & laid_away).is_empty()
                && Color::ALL.into_iter().all(is_no_longer)
        }
        LaysColorAway(color) => {
            of_color(hand - laid_away, color).is_empty() && !of_color(hand, color).is_empty()
        }
        _ => false,
    }
}

/// Gives the turn up at a copy of the table, and looks at what the referee writes.
pub fn of_kings_choice(table: &Table, choice: Action, reason: Reason) -> bool {
    let (mut after, king) = (table.clone(), table.next_player().unwrap());
    after.apply(king, Action::GiveUp).unwrap();
    let written = &after.sheet().entries()[table.sheet().entries().len()..];
    let hands_over = |points: u32| {
        let is_in_order = |entry: &jass::ScoreEntry| {
            !entry.side.contains(king)
                && match entry.item {
                    ScoreItem::GivenUp => entry.points == points as i32,
                    item => matches!(item, ScoreItem::Stoeck(_)),
                }
        };
        !written.is_empty() && written.iter().all(is_in_order)
    };
    match (reason, choice) {
        (GivingUpLoses, Action::PlayOn) => after
            .outcome()
            .is_some_and(|it| !it.winners().any(|side| side.contains(king))),
        (GivingUpCosts { points }, Action::PlayOn) | (DeniesWeis { points }, Action::GiveUp) => {
            hands_over(points)
        }
        _ => false,
    }
}
