//! What each reason claims, checked against the position.

use super::facts::{Facts, of_color};
use jass::coach::Reason::{self, *};
use jass::{Call, Card, CardSet, Color, Contract, Rank, View};

/// The reasons that mean the same in every game.
fn of_any_card(facts: &Facts, reason: Reason) -> bool {
    let (card, playable) = (facts.card, facts.playable());
    match reason {
        OnlyChoice => playable == [card],
        BestOnAverage => playable.len() > 1,
        EqualCards => {
            let others = facts
                .out(card.color())
                .into_iter()
                .chain(facts.trick.cards());
            let standing = |card| others.clone().map(move |other| facts.beats(other, card));
            let is_alike = |&other: &Card| {
                other.color() == card.color()
                    && facts.points(other) == facts.points(card)
                    && standing(other).eq(standing(card))
            };
            playable.len() > 1 && playable.iter().all(is_alike)
        }
        LeadsLow => facts.leads_low(),
        KeepsWinner(kept) => {
            let beats_it = |&other: &Card| facts.beats_in(facts.trick.index() + 1, other, kept);
            kept != card
                && playable.contains(&kept)
                && !facts.out(kept.color()).iter().any(beats_it)
        }
        _ => false,
    }
}

/// The reasons of a player who does not want the trick.
fn of_avoiding(facts: &Facts, reason: Reason) -> bool {
    let mut losers = facts.playable();
    losers.retain(|&card| !facts.holds_with(card));
    match reason {
        StaysUnder => facts.stays_under(),
        ShedsHighCard => {
            let is_not_stronger = |&it: &Card| facts.strength(it) <= facts.strength(facts.card);
            facts.stays_under() && losers.len() > 1 && losers.iter().all(is_not_stronger)
        }
        ShedsPoints { points } => {
            facts.stays_under() && points > 0 && points == facts.points(facts.card)
        }
        CannotStayUnder => !facts.leads() && losers.is_empty(),
        _ => of_any_card(facts, reason),
    }
}

pub fn of_team_card(facts: &Facts, view: &View, reason: Reason) -> bool {
    match reason {
        ShedsPoints { .. } if !facts.stays_under_opponent() => false,
        _ if facts.trick.contract() == Contract::Misere => of_avoiding(facts, reason),
        ReachesTarget | PlaysForMatch | StopsMatch => is_decisive(facts, view, reason),
        _ if facts.leads() => of_lead(facts, view, reason),
        _ => of_following(facts, reason),
    }
}

fn is_decisive(facts: &Facts, view: &View, reason: Reason) -> bool {
    let (team, rules) = (facts.seat.team(), view.rules());
    let has_all = |team| {
        let mut winners = facts.earlier.iter().flat_map(|it| it.winning_player());
        facts.earlier.len() >= 5 && winners.all(|winner| winner.team() == team)
    };
    let points = facts.with(facts.card).points() * rules.multiplier(facts.trick.contract());
    let decides = match reason {
        ReachesTarget => view.score().total_points(team) + points >= rules.target_of(team).unwrap(),
        PlaysForMatch => has_all(team),
        _ => has_all(team.other()),
    };
    decides && facts.holds_with(facts.card) && facts.is_safe()
}

fn of_lead(facts: &Facts, view: &View, reason: Reason) -> bool {
    let (card, partner, opponents) = (facts.card, facts.seat.partner(), facts.opponents());
    let draws = facts.is_trump(card) && opponents.iter().any(|&it| facts.may_have_trumps(it));
    let (out, above) = (facts.out(card.color()), facts.out_above(card));
    match reason {
        DrawsTrumps { out: count } => draws && out.len() == count as usize,
        DrawsLastTrump => draws && out.len() == 1 && above.is_empty(),
        TrumpForPartner => facts.is_trump(card) && view.history().chooser() == Some(partner),
        LeadsWinner => above.is_empty(),
        ReturnsPartnersColor(color) => {
            facts.leads_side(color) && facts.first_side_lead(partner) == Some(color)
        }
        AvoidsPartnersDiscard(color) => {
            card.color() != color
                && facts.first_discard(partner) == Some(color)
                && !facts.hand_in(color).is_empty()
        }
        LetsPartnerTrump(color) => facts.leads_side(color) && facts.may_trump(partner, color),
        ForcesTrump(color) => {
            facts.leads_side(color) && opponents.iter().any(|&it| facts.may_trump(it, color))
        }
        SetsUpWinner(kept) => {
            kept != card
                && facts.hand_in(card.color()).contains(&kept)
                && facts.out_above(kept).len() == 1
                && facts.out_above(kept) == above
        }
        ShowsStrongColor(color) => {
            let length = |color| facts.hand_in(color).len();
            let is_no_longer = |it| Some(it) == facts.trick.trump() || length(it) <= length(color);
            facts.leads_side(color)
                && facts.first_side_lead(facts.seat).is_none()
                && length(color) >= 3
                && Color::ALL.into_iter().all(is_no_longer)
        }
        _ => of_any_card(facts, reason),
    }
}

fn of_following(facts: &Facts, reason: Reason) -> bool {
    let (card, partner, after) = (facts.card, facts.seat.partner(), facts.with(facts.card));
    let may_take = |player| {
        let takes = |card| {
            let leading = after
                .plays()
                .find(|it| Some(it.0) == after.winning_player());
            facts.beats(card, leading.unwrap().1)
        };
        facts.to_come().contains(&player) && facts.may_hold(player, takes)
    };
    match reason {
        TakesTrick { points } => facts.takes() && facts.is_safe() && points == after.points(),
        TrumpsIn { points } => {
            let is_side_lead = facts.trick.base_color() != facts.trick.trump();
            facts.takes() && facts.is_trump(card) && is_side_lead && points == facts.trick.points()
        }
        TriesForTrick => facts.takes() && facts.opponents().into_iter().any(may_take),
        GivesPartnerPoints { points } => {
            let is_right = points > 0 && points == facts.points(card);
            facts.stays_under_partner() && facts.is_safe() && is_right
        }
        PartnerHoldsTrick => facts.stays_under_partner(),
        PartnerPlaysLater => facts.stays_under_opponent() && may_take(partner),
        DiscardsWeakColor(color) => {
            let is_beaten = |&own: &Card| !facts.out_above(own).is_empty();
            facts.discards(color) && facts.hand_in(color).iter().all(is_beaten)
        }
        EmptiesColor(color) => {
            let has_trump = facts.hand().into_iter().any(|it| facts.is_trump(it));
            facts.discards(color) && facts.hand_in(color) == [card] && has_trump
        }
        SavesTrumps { points } => {
            let would_trump = |&it: &Card| facts.is_trump(it) && facts.holds_with(it);
            facts.stays_under_opponent()
                && !facts.is_trump(card)
                && facts.playable().iter().any(would_trump)
                && points == facts.trick.points()
                && points < 10
        }
        GivesFewestPoints => {
            let is_no_poorer =
                |&it: &Card| facts.is_trump(it) || facts.points(it) >= facts.points(card);
            facts.stays_under_opponent() && facts.playable().iter().all(is_no_poorer)
        }
        _ => of_any_card(facts, reason),
    }
}

pub fn of_differenzler_card(facts: &Facts, predicted: u32, reason: Reason) -> bool {
    let own = facts
        .earlier
        .iter()
        .filter(|it| it.winning_player() == Some(facts.seat));
    let taken: u32 = own.map(|trick| trick.points()).sum();
    let after = facts.with(facts.card);
    match reason {
        HitsPrediction => facts.takes() && after.is_full() && taken + after.points() == predicted,
        NeedsPoints { missing } => {
            let goes_for_it =
                facts.takes() || facts.leads() && facts.out_above(facts.card).is_empty();
            goes_for_it && missing > 0 && taken + missing == predicted
        }
        HasEnough => taken >= predicted && (facts.stays_under() || facts.leads_low()),
        TooManyPoints { missing } => {
            facts.stays_under() && taken + missing == predicted && facts.trick.points() > missing
        }
        _ => of_avoiding(facts, reason),
    }
}

pub fn of_prediction(hand: CardSet, trump: Color, reason: Reason) -> bool {
    let counts = |card: &Card| match (card.color() == trump, card.rank()) {
        (_, Rank::Ace) | (true, Rank::Jack | Rank::Nine) => true,
        (is_trump, _) => is_trump && of_color(hand, trump).len() >= 3,
    };
    let counted: CardSet = hand.iter().filter(counts).collect();
    match reason {
        CountsOn(cards) => cards == counted && !cards.is_empty(),
        NoWinners => counted.is_empty(),
        _ => false,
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
fn runs_from_the_ends(hand: CardSet, contract: Contract) -> CardSet {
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
    from_top.chain(from_bottom).flatten().collect()
}

fn low_cards(hand: CardSet) -> CardSet {
    let is_low = |card: &Card| Rank::ALL[..4].contains(&card.rank());
    hand.iter().filter(is_low).collect()
}

fn is_worth_a_call(hand: CardSet, contract: Contract) -> bool {
    match contract {
        Contract::Trump(color) => {
            let has = |rank| hand.contains(Card::new(color, rank));
            let (puur, nell, ace) = (has(Rank::Jack), has(Rank::Nine), has(Rank::Ace));
            let count = of_color(hand, color).len();
            let aces = hand.iter().filter(|card| card.rank() == Rank::Ace).count();
            puur && count >= 4
                || nell && ace && count >= 5
                || puur && nell && count >= 3 && (ace || aces >= 2)
        }
        Contract::Misere => low_cards(hand).size() >= 7,
        _ => runs_from_the_ends(hand, contract).size() >= 5,
    }
}

pub fn of_call(view: &View, call: Call, reason: Reason) -> bool {
    let hand = view.hand();
    let offers: Vec<_> = view.calls().filter_map(|it| terms(view, it)).collect();
    let is_weak = !offers.iter().any(|it| is_worth_a_call(hand, it.0));
    let mut factors = offers.iter().map(|it| it.1);
    match (reason, terms(view, call)) {
        (OnlyChoice, _) => view.actions().count() == 1,
        (BestOnAverage, _) => view.actions().count() > 1,
        (WeakHand, None) => is_weak,
        (MustCall, Some(_)) => is_weak && view.check(Call::Push).is_err(),
        (StrongTrumps(cards), Some((Contract::Trump(color), _))) => {
            let has = |rank| cards.contains(Card::new(color, rank));
            let is_strong =
                cards.size() >= 4 || cards.size() == 3 && (has(Rank::Jack) || has(Rank::Nine));
            is_strong && cards.iter().eq(of_color(hand, color))
        }
        (LowCards(cards), Some((Contract::Misere, _))) => {
            cards == low_cards(hand) && cards.size() >= 5
        }
        (_, Some((Contract::Trump(_) | Contract::Misere, _)))
            if matches!(reason, SureTricks(_)) =>
        {
            false
        }
        (SureTricks(cards), Some((contract, _))) => {
            cards == runs_from_the_ends(hand, contract) && cards.size() >= 3
        }
        (HighMultiplier(said), Some((_, factor))) => {
            said == factor
                && factors.clone().all(|it| it <= factor)
                && factors.any(|it| it < factor)
        }
        (CheapestRow(said), Some((contract, factor))) => {
            matches!(call, Call::Row { .. })
                && said == factor
                && factors.all(|it| it >= factor)
                && !is_worth_a_call(hand, contract)
        }
        _ => false,
    }
}
