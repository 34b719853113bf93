//! The choice of a card as rows of a network's table. Players are counted from the one who decides.

use super::layout::{Decision, Rows, layer, whether};
use super::scene::{Goal, Scene, place};
use super::strength::{ALL_NINE, Ranking, count, highest, lowest, own_lowest_cards, reversed};
use crate::objects::{card::Card, card_set::CardSet};
use crate::vocabulary::ranking::{Order, Values};
use crate::vocabulary::{color::Color, seats::PlayerId, trick_rules::Undertrump};

// Each part's rows are the sum of its blocks below. A debug assertion at its end checks the count.
const CONTEXT_ROWS: usize = 254;
/// The rows for a game's own facts, which differ from network to network.
const GAME_ROWS: usize = 144;
pub(crate) const COLOR_ROWS: usize = 474;
const CHOICE_ROWS: usize = 100;

pub const FIRST_COLOR_ROW: usize = layer::END + CONTEXT_ROWS + GAME_ROWS;
/// There are rows for two sorts of colour: see `Holding::sort`.
pub const FIRST_CHOICE_ROW: usize = FIRST_COLOR_ROW + 2 * COLOR_ROWS;
pub const TABLE_ROWS: usize = FIRST_CHOICE_ROW + CHOICE_ROWS;

/// The blocks that `Holding::rows` picks from: the size of each, and its most usual row if it has one.
#[allow(dead_code, reason = "only the bots need it")]
pub(crate) const COLOR_BLOCKS: [(usize, Option<usize>); 20] = {
    let (mut blocks, mut strength) = ([(16, Some(0)); 20], 0);
    while strength < 9 {
        blocks[strength] = (CARD_ROWS, Some(place::UNPLAYED as usize));
        strength += 1;
    }
    (blocks[9], blocks[15]) = ((48, None), (12, Some(0)));
    blocks
};

/// The choice among `playable`, in their order, for the player whose card is due and who holds `hand`.
#[inline(always)]
pub fn decision(scene: &Scene, hand: CardSet, playable: CardSet) -> Decision {
    let me = scene.trick.player(scene.trick.size());
    let mut decision = Decision::new(context(scene, me, hand), scene.trick.trump());
    let cards = card_rows(scene, me, hand);
    for color in Color::ALL {
        let holding = Holding::new(scene, hand, color);
        decision.colors[color.index()] = holding.rows(scene, me, &cards[color.index()]);
        for card in playable.subset_of_color(color) {
            decision.add_choice(Some(color), holding.choice_rows(scene, card));
        }
    }
    decision
}

#[inline(always)]
fn context(scene: &Scene, me: PlayerId, hand: CardSet) -> Rows<12> {
    let trick = scene.trick;
    let (size, index) = (trick.size(), trick.index());
    let holder = scene.holder.map_or(0, |(holder, _)| holder.steps_from(me));
    let order = match trick.order() {
        Order::Trump(_) => 0,
        Order::Obenabe => 1,
        Order::Undenufe => 2,
    };
    // Four seats, each pushed or not, and then nobody.
    let caller = scene.caller.map_or(8, |caller| {
        caller.player.steps_from(me) * 2 + usize::from(caller.was_pushed)
    });
    let trumps = CardSet::trumps(trick.contract());
    let is_void = |steps: usize, color: Option<Color>| {
        whether(color.is_some_and(|color| scene.is_void(me.after(steps), color)))
    };
    let (led, trump) = (trick.base_color(), trick.trump());
    let may_match =
        |team| scene.goal == Goal::PointsAndMatch && usize::from(scene.tricks_of(team)) == index;
    let match_at_stake = match (may_match(me.team()), may_match(me.team().other())) {
        (false, false) => 0,
        (true, _) => 1,
        (false, true) => 2,
    };

    let mut rows = Rows::starting_at(layer::END);
    rows.pick([(order, 3), (size, 4), (holder, 4)]);
    rows.pick([(index, 9), (size, 4)]);
    rows.pick([(caller, 9), (index.div_ceil(2), 3)]);
    rows.pick([
        ((trick.points() as usize).div_ceil(3), 12),
        whether(holder == 2),
    ]);
    rows.pick([
        ((hand & trumps).size(), 6),
        (((scene.unplayed - hand) & trumps).size(), 8),
    ]);
    rows.pick([
        is_void(1, led),
        is_void(1, trump),
        is_void(2, led),
        is_void(2, trump),
        is_void(3, led),
        is_void(3, trump),
    ]);
    rows.pick([(match_at_stake, 3)]);
    rows.pick([
        whether(trick.undertrump() != Undertrump::OnlyTrumps),
        whether(eleven_is_weakest(scene)),
    ]);
    debug_assert_eq!(rows.end(), layer::END + CONTEXT_ROWS);
    if let Goal::Predictions(predictions) = scene.goal {
        pick_prediction(
            &mut rows,
            scene,
            i32::from(predictions[me]) - i32::from(scene.taken[me]),
        );
    } else if changes_order(scene) {
        pick_changes_of_order(&mut rows, scene);
    }
    debug_assert!(rows.end() <= FIRST_COLOR_ROW);
    rows
}

/// Whether the contract is a Slalom or a Guschti. Each of those has changed its order by the sixth trick.
#[inline(always)]
pub(super) fn changes_order(scene: &Scene) -> bool {
    let contract = scene.trick.contract();
    contract.order(0) != contract.order(5)
}

/// Whether the card of eleven points is the one that loses to all others in this trick.
#[inline(always)]
fn eleven_is_weakest(scene: &Scene) -> bool {
    matches!(
        (scene.trick.order(), scene.trick.values()),
        (Order::Obenabe, Values::Undenufe) | (Order::Undenufe, Values::Obenabe)
    )
}

/// For a player who is `missing` points short of the prediction.
fn pick_prediction(rows: &mut Rows<12>, scene: &Scene, missing: i32) {
    // Single points matter near the prediction. From 20 on, `step` points share a row.
    let graded = |points: i32, step: i32| points.min(20 + (points - 20) / step);
    let after_this_trick = missing - scene.trick.points() as i32;
    let sixteenths_of_the_rest = 16 * missing.max(0) / (scene.points_left() as i32).max(1);
    rows.pick([(graded(missing.max(0), 4) as usize, 48)]);
    // Taking the trick can overshoot, by up to 12 points that are told apart.
    rows.pick([((graded(after_this_trick, 6) + 12).max(0) as usize, 48)]);
    rows.pick([
        (sixteenths_of_the_rest as usize, 16),
        (scene.trick.index() / 3, 3),
    ]);
}

fn pick_changes_of_order(rows: &mut Rows<12>, scene: &Scene) {
    let (contract, index) = (scene.trick.contract(), scene.trick.index());
    let run_from = |first: usize| {
        let is_alike = |&later: &usize| contract.order(later) == contract.order(first);
        (first..9).take_while(is_alike).count()
    };
    rows.pick([(run_from(0), 6), (index, 9)]);
    rows.pick([(run_from(index), 6), (scene.trick.size(), 4)]);
}

/// A card's rows: 24 for who played it in which way, one for an unseen card, one for a card of the hand, and four
/// for who has put it on the table.
const CARD_ROWS: usize = 30;

/// For each colour and rank, which of those rows it is, with the players counted from `me`. The compiler works on
/// all places at once.
#[inline(always)]
fn card_rows(scene: &Scene, me: PlayerId, hand: CardSet) -> [[u8; 16]; 4] {
    let mut rows = scene.places;
    for row in rows.as_flattened_mut() {
        let steps = row.wrapping_sub(me.index() as u8) % 4;
        *row = match *row {
            place::UNPLAYED => place::UNPLAYED,
            place::ON_TABLE.. => place::UNPLAYED + 2 + steps,
            played => played - played % 4 + steps,
        };
    }
    for (row, &bits) in rows
        .as_flattened_mut()
        .chunks_exact_mut(8)
        .zip(&hand.packed().to_le_bytes())
    {
        // A card of the hand is unplayed, and takes the row after that.
        let sum = u64::from_le_bytes(row.try_into().unwrap_or_default()) + one_in_each_byte(bits);
        row.copy_from_slice(&sum.to_le_bytes());
    }
    rows
}

/// Each of the eight bits in a byte of its own.
#[inline(always)]
fn one_in_each_byte(bits: u8) -> u64 {
    // Each byte gets a copy and keeps its own bit of that. Adding 127 carries any bit to the byte's top.
    let kept = (u64::from(bits) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    (kept + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

/// One colour as the deciding player sees it. The sets are nine bits by strength.
struct Holding {
    color: Color,
    ranking: Ranking,
    /// Which of two sets of rows the colour uses: trump or side colour, Obenabe or Undenufe, or, where the order
    /// changes, whether it does so after this trick.
    sort: usize,
    own: u32,
    unseen: u32,
    /// The own cards that would hold the trick.
    takers: u32,
}

impl Holding {
    #[inline(always)]
    fn new(scene: &Scene, hand: CardSet, color: Color) -> Self {
        let (trick, order) = (scene.trick, scene.trick.order());
        let ranking = Ranking::of(order, color);
        let is_second_sort = match order {
            Order::Trump(trump) => trump != color,
            _ if changes_order(scene) => trick.contract().order(trick.index() + 1) != order,
            Order::Obenabe => false,
            Order::Undenufe => true,
        };
        let beating = match scene.holder {
            Some((_, best)) if best.color() == color => {
                ALL_NINE << (ranking.strength(best.rank()) + 1)
            }
            Some(_) if ranking != Ranking::Trump => 0,
            _ => ALL_NINE,
        };
        let own = ranking.bits(hand, color);
        Self {
            color,
            ranking,
            sort: is_second_sort.into(),
            own,
            unseen: ranking.bits(scene.unplayed - hand, color),
            takers: own & beating,
        }
    }

    #[inline(always)]
    fn rows(&self, scene: &Scene, me: PlayerId, cards: &[u8; 16]) -> Rows<20> {
        let (color, first_row) = (self.color.index(), FIRST_COLOR_ROW + self.sort * COLOR_ROWS);
        let (mut rows, left) = (Rows::starting_at(first_row), self.own | self.unseen);
        for &rank in self.ranking.ranks() {
            rows.pick_known(cards[usize::from(rank % 16)], CARD_ROWS);
        }
        rows.pick([(count(self.own), 6), (count(self.unseen), 8)]);
        rows.pick([(own_lowest_cards(reversed(self.own), reversed(left)), 16)]);
        for steps in 0..4 {
            rows.pick([(scene.marks[me.after(steps)][color].into(), 16)]);
        }
        // As numbers, one set is greater than another if it has the higher top card.
        let (can_take, can_take_for_sure) = (self.takers != 0, self.takers > self.unseen);
        rows.pick([
            whether(scene.trick.base_color() == Some(self.color)),
            whether(
                scene
                    .holder
                    .is_some_and(|(_, best)| best.color() == self.color),
            ),
            (usize::from(can_take) + usize::from(can_take_for_sure), 3),
        ]);
        rows.pick([(own_lowest_cards(self.own, left), 16)]);
        for steps in 1..4 {
            rows.pick([(scene.hints[me.after(steps)][color].into(), 16)]);
        }
        debug_assert_eq!(rows.end(), first_row + COLOR_ROWS);
        rows
    }

    #[inline(always)]
    fn choice_rows(&self, scene: &Scene, card: Card) -> Rows<4> {
        let strength = self.ranking.strength(card.rank());
        let bit = 1 << strength;
        let (below, above) = (bit - 1, !0 << (strength + 1));
        let (takes, live) = (self.takers & bit != 0, self.own | self.unseen);
        // The table of points: with the strength, it tells what the card is worth.
        let points = match scene.trick.order() {
            Order::Trump(_) => self.sort,
            Order::Obenabe => 2 * usize::from(!eleven_is_weakest(scene)),
            Order::Undenufe => 2 * usize::from(!eleven_is_weakest(scene)) + 1,
        };
        let sort = (self.sort, 2);

        let mut rows = Rows::starting_at(FIRST_CHOICE_ROW);
        rows.pick([(points, 4), (strength, 9)]);
        rows.pick([sort, (count(self.unseen & above), 4), whether(takes)]);
        rows.pick([
            sort,
            whether(self.own & below == 0),
            whether(self.own & above == 0),
            whether(takes && self.takers & below == 0),
        ]);
        rows.pick([
            sort,
            (count(self.unseen & below), 4),
            whether(self.own & lowest(live & above) != 0),
            whether(self.own & highest(live & below) != 0),
        ]);
        debug_assert_eq!(rows.end(), TABLE_ROWS);
        rows
    }
}
