//! What the reason for a call or a prediction claims, checked against the hand.

use super::facts::of_color;
use jass::coach::Reason::{self, *};
use jass::{Call, Card, CardSet, Color, Contract, Rank, Table, View};

pub fn of_prediction(hand: CardSet, trump: Color, predicted: u32, reason: Reason) -> bool {
    let those =
        |test: &dyn Fn(Card) -> bool| hand.iter().filter(|&it| test(it)).collect::<CardSet>();
    let is_trump = |card: Card| card.color() == trump;
    let is_top_trump =
        |card: Card| is_trump(card) && [Rank::Jack, Rank::Nine].contains(&card.rank());
    let is_top = |card: Card| is_top_trump(card) || card.rank() == Rank::Ace;
    let likely = those(&|it| is_top(it) || is_trump(it) && of_color(hand, trump).len() >= 3);
    let least: u32 = likely.iter().map(|card| card.points(trump)).sum();
    let most = least + 25 * likely.size() as u32;
    match reason {
        CountsOn { cards, points } => {
            cards == likely && points == predicted && (least.max(11)..=most).contains(&points)
        }
        MayTakeTricks { cards, points } => {
            let possible = those(&|it| is_trump(it) || it.rank() >= Rank::Ten);
            cards == possible && !cards.is_empty() && points == predicted && points > most.max(10)
        }
        NoWinners => predicted <= 10 && those(&is_top).is_empty(),
        CanStayUnder(cards) => {
            predicted <= 10
                && those(&is_top_trump).is_empty()
                && cards == those(&|it| it.rank() <= Rank::Eight)
                && hand
                    .iter()
                    .all(|it| !of_color(cards, it.color()).is_empty())
        }
        _ => reason == ClosestOnAverage,
    }
}

/// The contract of a call that is no push, and how many times it counts.
fn terms(view: &View, call: Call) -> Option<(Contract, u32)> {
    match call {
        Call::Contract(contract) => Some((contract, view.rules().multiplier(contract))),
        Call::Row { contract, row } => Some((contract, view.rules().rows()[row].factor())),
        _ => None,
    }
}

/// The cards in an unbroken run from the ace down, or from the six up, as the contract has tricks for them.
pub fn runs_from_the_ends(hand: CardSet, contract: Contract) -> [CardSet; 2] {
    let run = |ranks: Vec<Rank>, color| {
        let cards = ranks.into_iter().map(move |rank| Card::new(color, rank));
        cards.take_while(move |&card| hand.contains(card))
    };
    let from_top = Color::ALL.map(|color| run(Rank::ALL.into_iter().rev().collect(), color));
    let from_bottom = Color::ALL.map(|color| run(Rank::ALL.to_vec(), color));
    let from_top = from_top
        .into_iter()
        .filter(|_| contract != Contract::Undenufe);
    let from_bottom = from_bottom
        .into_iter()
        .filter(|_| contract != Contract::Obenabe);
    [
        from_top.flatten().collect(),
        from_bottom.flatten().collect(),
    ]
}

fn low_cards(hand: CardSet) -> CardSet {
    let is_low = |card: &Card| Rank::ALL[..4].contains(&card.rank());
    hand.iter().filter(is_low).collect()
}

pub fn is_worth_a_call(hand: CardSet, contract: Contract) -> bool {
    let more = usize::from(hand.size() >= 12);
    match contract {
        Contract::Trump(color) => {
            let has = |rank| hand.contains(Card::new(color, rank));
            let (puur, nell, ace) = (has(Rank::Jack), has(Rank::Nine), has(Rank::Ace));
            let count = of_color(hand, color).len().saturating_sub(more);
            let aces = hand.iter().filter(|card| card.rank() == Rank::Ace).count();
            puur && count >= 4
                || nell && count >= 5
                || count >= 6
                || puur && nell && count >= 3 && (ace || aces >= 2)
        }
        Contract::Misere => low_cards(hand).size() >= 7 + more,
        _ => {
            runs_from_the_ends(hand, contract)
                .into_iter()
                .flatten()
                .collect::<CardSet>()
                .size()
                >= 5 + more
        }
    }
}

pub fn of_call(table: &Table, call: Call, reason: Reason) -> bool {
    let view = &table.view(table.next_player().unwrap());
    let hand = view.hand();
    let offers: Vec<_> = view.calls().filter_map(|it| terms(view, it)).collect();
    let is_weak = !offers.iter().any(|it| is_worth_a_call(hand, it.0));
    let mut factors = offers.iter().map(|it| it.1);
    match (reason, terms(view, call)) {
        (WeakHand, None) => is_weak,
        (MustCall, Some(_)) => is_weak && view.check(Call::Push).is_err(),
        (StoeckWins, _) => {
            let mut table = table.clone();
            table.apply(view.seat(), call).unwrap();
            let is_won = table
                .outcome()
                .is_some_and(|it| it.winner() == Some(view.seat().team()));
            is_won && table.turn().history().stoeck() == Some(view.seat())
        }
        (HighMultiplier(said), Some((_, factor))) => {
            said == factor
                && factors.clone().all(|it| it <= factor)
                && factors.any(|it| it < factor)
        }
        (CheapestRow(said), Some((_, factor))) => {
            matches!(call, Call::Row { .. })
                && said == factor
                && factors.all(|it| it >= factor)
                && is_weak
        }
        (_, Some((contract, _))) => of_hand(hand, contract, reason),
        _ => false,
    }
}

/// The reasons that name what a hand has for a contract.
pub fn of_hand(hand: CardSet, contract: Contract, reason: Reason) -> bool {
    match (reason, contract) {
        (StrongTrumps(cards), Contract::Trump(color)) => {
            is_worth_a_call(hand, contract) && cards.iter().eq(of_color(hand, color))
        }
        (LongestColor(cards), Contract::Trump(color)) => {
            let is_no_longer = |it| of_color(hand, it).len() <= cards.size();
            cards.iter().eq(of_color(hand, color)) && Color::ALL.into_iter().all(is_no_longer)
        }
        (LowCards(cards), Contract::Misere) => cards == low_cards(hand) && cards.size() >= 5,
        (_, Contract::Trump(_) | Contract::Misere) => false,
        (
            SureTricks {
                from_top,
                from_bottom,
            },
            _,
        ) => {
            [from_top, from_bottom] == runs_from_the_ends(hand, contract)
                && (from_top | from_bottom).size() >= 3
        }
        _ => false,
    }
}
