//! Counting the move tree.

use crate::board::game::{Game, Turn, after};
use crate::support::cpu::{Cpu, Kernel, dispatch};

/// The number of ways to play exactly `depth` moves: the usual check of a game's rules against another program.
///
/// A move of chance adds branches but no depth, and a game that ends early is not counted.
///
/// ```
/// use jass::board::{Othello, perft};
/// assert_eq!(perft(&Othello::default(), 6), 8200);
/// ```
pub fn perft<G: Game>(game: &G, depth: u32) -> u64 {
    if depth == 0 {
        1
    } else {
        dispatch(Count {
            game: game.clone(),
            depth,
        })
    }
}

struct Count<G> {
    game: G,
    depth: u32,
}

impl<G: Game> Kernel for Count<G> {
    type Output = u64;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> u64 {
        let depth = match self.game.turn() {
            Turn::Over(_) => return 0,
            Turn::Chance => self.depth,
            Turn::Player(_) if self.depth == 1 => return self.game.moves().count() as u64,
            Turn::Player(_) => self.depth - 1,
        };
        let mut leaves = 0;
        for mv in self.game.moves() {
            let game = after(&self.game, mv);
            // Most positions are on the last level, which is worth counting without a call.
            leaves += match game.turn() {
                Turn::Player(_) if depth == 1 => game.moves().count() as u64,
                _ => cpu.enter(Count { game, depth }),
            };
        }
        leaves
    }
}
