//! The inputs of the critic, a network that sees all four hands and guesses how the turn will end. It only takes the
//! luck of the cards out of what the bots learn from, and is not part of them.

use crate::model::features::{self, CONTEXT_ROWS, Choice, Decision, Kind, Rows, layer};
use crate::model::scene::{Scene, mark};
use jass::{ByPlayer, Card, CardSet, Color};

const COLOR_ROWS: usize = 9 * 6 + 4 * 6 + 125 + 4 * 16 + 8;
const OUTPUT_ROW: usize = layer::END + CONTEXT_ROWS + 4 * COLOR_ROWS;
pub const TABLE_ROWS: usize = OUTPUT_ROW + 1;

/// One score: how far the team to move will be ahead in the points that are still to be collected.
pub fn decision(scene: &Scene, hands: &ByPlayer<CardSet>) -> Decision {
    const NOBODY: usize = 4;
    let (trick, holder) = (scene.trick, features::holder(scene));
    let (me, best) = (trick.player(trick.size()), holder.map(|(_, card)| card));
    let seats = [me, me.next(), me.partner(), me.partner().next()];
    let context = features::context(scene, hands[me], holder.map(|(player, _)| player));
    let mut decision = Decision {
        context,
        trump: trick.trump(),
        choice_count: 1,
        ..Decision::default()
    };
    decision.choices[0] = Choice {
        color: trick.base_color().or(trick.trump()),
        rows: [OUTPUT_ROW as u16; 3],
    };

    for color in Color::ALL {
        let kind = Kind::of(trick.contract(), color);
        let held = seats.map(|seat| kind.by_strength(hands[seat], color));
        let on_table = kind.by_strength(trick.cards(), color);
        let owner = |bit: u32| {
            (0..4).fold(NOBODY, |owner, seat| {
                owner - (NOBODY - seat) * usize::from(held[seat] & bit != 0)
            })
        };
        let (mut live, mut top_owners) = (kind.by_strength(scene.unplayed, color), 0);
        for _ in 0..3 {
            top_owners = top_owners * 5 + owner(features::highest(live));
            live ^= features::highest(live);
        }
        let role = usize::from(trick.base_color() == Some(color)) * 2
            + usize::from(best.map(Card::color) == Some(color));
        let takers = held.iter().fold(0, |takers, held| {
            takers * 2 + usize::from(held & features::beating(kind, color, best) != 0)
        });
        let voids = seats[1..].iter().fold(0, |voids, &seat| {
            voids * 2 + (scene.marks[seat][color.index()] & mark::VOID)
        });

        let mut rows = Rows::from_row(layer::END + CONTEXT_ROWS + kind as usize * COLOR_ROWS);
        (0..9).for_each(|strength| {
            rows.pick(
                owner(1 << strength) + (on_table >> strength & 1) as usize,
                6,
            )
        });
        held.iter()
            .for_each(|held| rows.pick(held.count_ones().min(5) as usize, 6));
        rows.pick(top_owners, 125);
        rows.pick(role * 16 + takers, 64);
        rows.pick(voids.into(), 8);
        decision.colors[color.index()] = rows;
    }
    decision
}
