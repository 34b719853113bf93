//! What the reason for a card claims, checked against the position.

use super::facts::Facts;
use jass::coach::Reason::{self, *};
use jass::{Action, Bid, Card, Color, Contract, PlayerId, Rank, Table, View};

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
        EmptiesColor(color) => {
            let has_trump = facts.hand().into_iter().any(|it| facts.is_trump(it));
            (facts.discards(color) || facts.leads_side(color))
                && facts.hand_in(color) == [card]
                && has_trump
        }
        KeepsWinner(kept) => {
            let beats_it = |&other: &Card| facts.beats_in(facts.trick.index() + 1, other, kept);
            kept != card
                && playable.contains(&kept)
                && !facts.out(kept.color()).iter().any(beats_it)
                && !facts.hand_in(kept.color()).iter().any(beats_it)
        }
        _ => false,
    }
}

/// The reasons of a player who does not want the trick.
fn of_avoiding(facts: &Facts, reason: Reason) -> bool {
    let mut losers = facts.playable();
    losers.retain(|&card| !facts.holds_with(card));
    match reason {
        LeadsToLose => facts.leads_to_lose(),
        SparesPartner => facts.stays_under_partner() && facts.is_poorest(),
        StaysUnder => facts.stays_under() && facts.could_take(),
        ShedsHighCard => {
            let is_weaker = |&it: &Card| facts.outranks(facts.card, it);
            facts.stays_under()
                && losers.iter().any(is_weaker)
                && facts.out(facts.card.color()).iter().any(is_weaker)
        }
        ShedsPoints { points } => {
            facts.stays_under() && points > 0 && points == facts.points(facts.card)
        }
        CannotStayUnder => !facts.leads() && losers.is_empty(),
        _ => of_any_card(facts, reason),
    }
}

pub fn of_card_for_points(facts: &Facts, table: &Table, reason: Reason) -> bool {
    let view = &table.view(facts.seat);
    let reaches = |player| would_reach_target(facts, view, player);
    match reason {
        ShedsPoints { .. } if !facts.stays_under_opponent() => false,
        _ if facts.trick.contract() == Contract::Misere => of_avoiding(facts, reason),
        ReachesTarget => reaches(facts.seat) && wins_with_trick(facts, table),
        ReachesTargetWithStoeck => !reaches(facts.seat) && wins_with_trick(facts, table),
        MakesBid(bid) => settles_bid(facts, view, bid, true),
        BreaksBid(bid) => settles_bid(facts, view, bid, false),
        PlaysForMatch => decides_match(facts, view, true),
        StopsMatch => decides_match(facts, view, false),
        SavesTrumps { .. }
            if view
                .history()
                .bids()
                .all(|it| !matches!(it.1, Bid::Contract(..)))
                && facts.players.iter().any(|&it| reaches(it)) =>
        {
            false
        }
        _ if facts.leads() => of_lead(facts, view, reason),
        _ => of_following(facts, reason),
    }
}

fn would_reach_target(facts: &Facts, view: &View, player: PlayerId) -> bool {
    let points = facts.with(facts.card).points() * view.rules().multiplier(facts.trick.contract());
    let history = view.history();
    let target = history.target(history.side_of(player));
    target.is_some_and(|target| history.totals()[player] as u32 + points >= target)
}

/// Whether the trick is safe, and after it but not before the bid is made, or lost, however the rest goes.
fn settles_bid(facts: &Facts, view: &View, said: u32, is_ours: bool) -> bool {
    let (bidder, bid) = view.history().highest_bid().unwrap();
    let own = facts
        .earlier
        .iter()
        .filter(|it| facts.is_ours(it.winning_player().unwrap()));
    let before: Vec<u32> = own.map(|trick| trick.points()).collect();
    let after = [&before[..], &[facts.with(facts.card).points()]].concat();
    let is_settled = |tricks: &[u32]| match (is_ours, tricks.iter().sum::<u32>()) {
        (true, points) => points >= said,
        (false, _) if tricks.is_empty() => false,
        (false, points) => 157 - points < said,
    };
    bid.points() == Some(said)
        && facts.is_ours(bidder) == is_ours
        && facts.is_safe()
        && !is_settled(&before)
        && is_settled(&after)
}

/// Whether the referee gives the side the game by the end of this trick, whatever the others play and declare.
fn wins_with_trick(facts: &Facts, table: &Table) -> bool {
    fn wins_after(mut table: Table, action: Action, player: PlayerId) -> bool {
        table.apply(table.next_player().unwrap(), action).unwrap();
        match table.next_player() {
            None => table
                .outcome()
                .unwrap()
                .winners()
                .any(|side| side.contains(player)),
            Some(_) if action == Action::Collect => false,
            Some(seat) => table
                .view(seat)
                .actions()
                .all(|action| wins_after(table.clone(), action, player)),
        }
    }
    wins_after(table.clone(), facts.card.into(), facts.seat)
}

fn decides_match(facts: &Facts, view: &View, is_ours: bool) -> bool {
    let mut winners = facts.earlier.iter().flat_map(|it| it.winning_player());
    let has_all =
        facts.earlier.len() >= 5 && winners.all(|winner| facts.is_ours(winner) == is_ours);
    let writes = view.rules().rows().is_empty()
        || facts.is_ours(view.history().chooser().unwrap()) == is_ours;
    has_all
        && writes
        && view.rules().match_bonus() > 0
        && facts.holds_with(facts.card)
        && facts.is_safe()
}

fn of_lead(facts: &Facts, view: &View, reason: Reason) -> bool {
    let (card, opponents) = (facts.card, facts.opponents());
    // A reason that speaks of a partner is false of a player who has none.
    let partner = || facts.partner.expect("a partner");
    let draws = facts.is_trump(card) && opponents.iter().any(|&it| facts.may_have_trumps(it));
    let (out, above) = (facts.out(card.color()), facts.out_above(card));
    let suits_partner = || {
        !facts.has_thrown(partner(), card.color())
            && facts.may_hold(partner(), |it| it.color() == card.color())
    };
    match reason {
        DrawsTrumps { out: count } => {
            draws && out.len() == count as usize && out.iter().any(|it| it.rank() != Rank::Jack)
        }
        DrawsLastTrump => draws && out.len() == 1 && above.is_empty(),
        MayDrawTrumps => draws && opponents == [view.history().king().unwrap().0],
        TrumpForPartner => facts.is_trump(card) && view.history().chooser() == Some(partner()),
        LeadsWinner => above.is_empty(),
        LeadsLow => {
            let own = facts.hand_in(card.color());
            let is_beaten_and_no_weaker =
                |&it: &Card| !facts.out_above(it).is_empty() && !facts.beats(card, it);
            own.len() > 1 && own.iter().all(is_beaten_and_no_weaker)
        }
        LeadsCheaply => {
            let mut face_down = facts.face_down.iter();
            (!above.is_empty()
                || face_down.any(|it| it.color() == card.color() && facts.beats(it, card)))
                && facts
                    .hand()
                    .iter()
                    .all(|&it| facts.points(it) >= facts.points(card))
        }
        ReturnsPartnersColor(color) => {
            facts.leads_side(color)
                && facts.first_side_lead(partner()) == Some(color)
                && suits_partner()
        }
        AvoidsPartnersDiscard(color) => {
            card.color() != color
                && suits_partner()
                && facts.first_discard(partner()) == Some(color)
                && !facts.hand_in(color).is_empty()
        }
        LetsPartnerTrump(color) => facts.leads_side(color) && facts.may_trump(partner(), color),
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
                && facts.partner.is_some()
                && facts.first_side_lead(facts.seat).is_none()
                && length(color) >= 3
                && Color::ALL.into_iter().all(is_no_longer)
        }
        _ => of_any_card(facts, reason),
    }
}

fn of_following(facts: &Facts, reason: Reason) -> bool {
    let (card, after) = (facts.card, facts.with(facts.card));
    let may_take = |player| {
        let takes = |card| {
            let leading = after
                .plays()
                .find(|it| Some(it.0) == after.winning_player());
            facts.beats(card, leading.unwrap().1)
        };
        facts.to_come().contains(&player) && facts.may_hold(player, takes)
    };
    let is_at_risk = facts.stays_under_partner() && facts.opponents().into_iter().any(may_take);
    match reason {
        TakesTrick { points } => facts.takes() && facts.is_safe() && points == after.points(),
        TrumpsIn { points } => {
            let is_side_lead = facts.trick.base_color() != facts.trick.trump();
            facts.takes()
                && facts.is_trump(card)
                && is_side_lead
                && points == facts.trick.points()
                && points >= 10
        }
        TriesForTrick => facts.takes() && facts.opponents().into_iter().any(may_take),
        GivesPartnerPoints { points } => {
            let is_right = points > 0 && points == facts.points(card);
            facts.stays_under_partner() && facts.is_safe() && is_right
        }
        PartnerHoldsTrick => facts.stays_under_partner() && facts.could_take(),
        RisksFewPoints => is_at_risk && facts.is_poorest(),
        RisksPoints { points } => is_at_risk && points == facts.points(card),
        PartnerPlaysLater => facts.stays_under_opponent() && facts.partner.is_some_and(may_take),
        DiscardsWeakColor(color) => {
            let is_beaten = |&own: &Card| !facts.out_above(own).is_empty();
            facts.partner.is_some()
                && facts.discards(color)
                && facts.hand_in(color).iter().all(is_beaten)
        }
        SavesTrumps { points } => {
            let would_trump = |&it: &Card| facts.is_trump(it) && facts.holds_with(it);
            facts.stays_under_opponent()
                && !facts.is_trump(card)
                && facts.playable().iter().any(would_trump)
                && points == facts.trick.points()
                && after.points() < 10
        }
        GivesFewestPoints => {
            facts.stays_under_opponent() && facts.is_poorest() && !facts.could_take()
        }
        HoldsBack(kept) => {
            facts.stays_under_opponent()
                && facts.playable().contains(&kept)
                && facts.holds_with(kept)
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
            let (better, out) = (
                facts.out_above(facts.card).len(),
                facts.out(facts.card.color()).len(),
            );
            let goes_for_it =
                facts.takes() || facts.leads() && (better == 0 || better < out - better);
            goes_for_it
                && missing > 0
                && after.points() <= 2 * missing
                && taken + missing == predicted
        }
        HasEnough => taken >= predicted && (facts.stays_under() || facts.leads_to_lose()),
        KeepsStrongCards { missing } => {
            let playable = facts.playable();
            (facts.stays_under() || facts.leads_to_lose())
                && missing > 0
                && taken + missing == predicted
                && playable.iter().any(|&it| facts.outranks(it, facts.card))
                && !playable.iter().any(|&it| facts.outranks(facts.card, it))
        }
        SparesCard { missing } => {
            let rest = facts.hand().into_iter().filter(|&it| it != facts.card);
            let points: u32 = rest.map(|it| it.points(facts.trick.contract())).sum();
            facts.stays_under() && taken + missing == predicted && (1..=points).contains(&missing)
        }
        TooManyPoints { missing } => {
            facts.stays_under() && taken + missing == predicted && facts.trick.points() > missing
        }
        _ => of_avoiding(facts, reason),
    }
}

pub fn of_molotow_card(facts: &Facts, view: &View, reason: Reason) -> bool {
    let (card, after) = (facts.card, facts.with(facts.card));
    let own = facts.hand_in(card.color());
    let makes = |color| facts.trick.trump().is_none() && after.trump() == Some(color);
    let holds_weis = view.rules().weis_in(after.cards()).next().is_some();
    // What the cards count at the end of the turn, under each trump that may still come.
    let count = |cards: jass::CardSet, points: u32| {
        let endings = Color::ALL
            .map(Contract::from)
            .into_iter()
            .chain([Contract::Obenabe]);
        let mut endings =
            endings.filter(|it| after.trump().is_none() || it.trump() == after.trump());
        endings.all(|contract| cards.iter().map(|it| it.points(contract)).sum::<u32>() == points)
    };
    match reason {
        MakesTrump(color) => makes(color),
        MakesShortTrump(color) => {
            makes(color)
                && facts
                    .hand()
                    .iter()
                    .all(|it| facts.hand_in(it.color()).len() >= own.len())
        }
        MakesStoeck(color) => {
            let keeps = |rank| card.rank() != rank && own.contains(&Card::new(color, rank));
            makes(color) && keeps(Rank::King) && keeps(Rank::Queen)
        }
        EmptiesColor(color) => facts.leads_side(color) && own == [card],
        LeadsWeakest => {
            facts.leads()
                && !facts.out_above(card).is_empty()
                && !own.iter().any(|&it| facts.beats(card, it))
        }
        GivesTrickWeis => facts.stays_under() && holds_weis,
        TakesCheapTrick { points } => {
            let beats_one = facts
                .out(card.color())
                .iter()
                .any(|&it| facts.beats(card, it));
            facts.takes()
                && after.is_full()
                && !holds_weis
                && count(after.cards(), points)
                && beats_one
        }
        StaysUnder => facts.stays_under(),
        ShedsPoints { points } => facts.stays_under() && count(card.into(), points),
        EqualCards => false,
        _ => of_avoiding(facts, reason),
    }
}
