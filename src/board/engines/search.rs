//! Alpha-beta search, with expected values where chance moves.

use super::DEEPEST;
use super::table::Table;
use crate::board::game::{Game, Turn, after};
use crate::support::cpu::{Cpu, Kernel, dispatch};
use std::ops::ControlFlow;

const NODES_BETWEEN_REPORTS: u64 = 1024;
/// A smaller tree is quicker to search again than to remember.
const NODES_WORTH_REMEMBERING: u64 = 8;

/// Alpha-beta search that deepens step by step, and takes the expected value where chance moves (expectimax).
///
/// It is exact where it reaches the end of the game, and relies on [`Game::value`] where it does not. All other
/// players are taken to work together against the one whose value is asked for, so with more than two the value is
/// what that player can make sure of.
///
/// ```
/// use jass::board::{Othello, Search};
///
/// let analysis = Search::new(u64::MAX).analyse(&Othello::new(4)?, 0);
/// assert!(analysis.is_exact());
/// assert_eq!(analysis.value(), -10.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "AlphaBeta", alias = "Expectimax", alias = "Solver")]
pub struct Search {
    nodes: u64,
    depth: u32,
}

impl Search {
    /// A search that visits about `nodes` positions at most. It always looks at least one move ahead.
    pub fn new(nodes: u64) -> Self {
        Self {
            nodes,
            depth: DEEPEST,
        }
    }

    /// Looks at most `depth` moves ahead, those of chance included. No search looks further than 500.
    #[must_use]
    pub fn with_depth(self, depth: u32) -> Self {
        Self {
            depth: depth.min(DEEPEST),
            ..self
        }
    }

    /// What `game` is worth to `player`, and the best move of whoever is to move.
    pub fn analyse<G: Game>(&self, game: &G, player: usize) -> Analysis<G::Move> {
        self.analyse_with_progress(game, player, |_| ControlFlow::Continue(()))
    }

    /// Like [`analyse`](Self::analyse), but tells `progress` the number of positions every thousand or so, and
    /// stops if it breaks. That is the way to set a time limit.
    pub fn analyse_with_progress<G: Game>(
        &self,
        game: &G,
        player: usize,
        mut progress: impl FnMut(u64) -> ControlFlow<()>,
    ) -> Analysis<G::Move> {
        let mut go_on = |nodes| nodes < self.nodes && progress(nodes).is_continue();
        let (table, moves) = (Table::new(), Vec::new());
        let mut walk = Walk {
            player,
            nodes: 0,
            next_report: u64::MAX,
            go_on: &mut go_on,
            table,
            moves,
        };
        let mut verdict = walk
            .search(game, 1)
            .expect("the first step is never stopped");
        let mut depth = 1;
        walk.next_report = walk.nodes;
        while !verdict.proven && depth < self.depth {
            let Some(deeper) = walk.search(game, depth + 1) else {
                break;
            };
            (verdict, depth) = (deeper, depth + 1);
        }
        Analysis {
            verdict,
            depth,
            nodes: walk.nodes,
        }
    }
}

/// What a [`Search`] found, at the greatest depth that it finished.
#[derive(Clone, Debug)]
pub struct Analysis<M> {
    verdict: Verdict<M>,
    depth: u32,
    nodes: u64,
}

impl<M: Copy> Analysis<M> {
    /// The best move, or `None` if no player is to move.
    pub fn best_move(&self) -> Option<M> {
        self.verdict.best_move
    }

    /// The [value](Game::value) that best play leads to.
    pub fn value(&self) -> f64 {
        self.verdict.value
    }

    /// Whether the value and the move rest on finished games alone, and on no estimate.
    pub fn is_exact(&self) -> bool {
        self.verdict.proven
    }

    /// How many moves the search looked ahead.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// How many positions it visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// A value, which is only a bound if it is not inside the window that was searched.
#[derive(Clone, Copy, Debug)]
struct Verdict<M> {
    value: f64,
    /// Whether the value or bound rests on no estimate.
    proven: bool,
    best_move: Option<M>,
}

/// The values that would change a choice further up: those strictly between the two.
#[derive(Clone, Copy)]
struct Window {
    low: f64,
    high: f64,
}

impl Window {
    fn whole<G: Game>() -> Self {
        Self {
            low: *G::VALUES.start(),
            high: *G::VALUES.end(),
        }
    }

    /// The window as it looks to a player for whom `sign` times the value is good, and back.
    #[inline(always)]
    fn times(self, sign: f64) -> Self {
        if sign > 0.0 {
            self
        } else {
            Self {
                low: -self.high,
                high: -self.low,
            }
        }
    }
}

#[derive(Clone, Copy)]
struct Memory<M> {
    verdict: Verdict<M>,
    window: Window,
    depth: u32,
}

impl<M> Memory<M> {
    #[inline(always)]
    fn answers(&self, depth: u32, window: Window) -> bool {
        let value = self.verdict.value;
        let (at_least, at_most) = (value > self.window.low, value < self.window.high);
        (self.verdict.proven || self.depth >= depth)
            && (at_least || value <= window.low)
            && (at_most || value >= window.high)
    }
}

/// The state of one analysis. Its methods give `None` once it has been stopped.
struct Walk<'a, G: Game> {
    player: usize,
    nodes: u64,
    next_report: u64,
    go_on: &'a mut dyn FnMut(u64) -> bool,
    table: Table<G, Memory<G::Move>>,
    /// The moves of every position on the current line, each with how promising it looks.
    moves: Vec<(f64, G::Move)>,
}

impl<G: Game> Walk<'_, G> {
    fn search(&mut self, game: &G, depth: u32) -> Option<Verdict<G::Move>> {
        dispatch(Visit {
            walk: self,
            game,
            depth,
            window: Window::whole::<G>(),
        })
    }

    #[inline(always)]
    fn expected<C: Cpu>(&mut self, cpu: C, game: &G, depth: u32) -> Option<Verdict<G::Move>> {
        let (mut sum, mut weights, mut proven) = (0.0, 0.0, true);
        for mv in game.moves() {
            let window = Window::whole::<G>();
            let verdict = cpu.enter(Visit {
                walk: self,
                game: &after(game, mv),
                depth: depth - 1,
                window,
            })?;
            let weight = f64::from(game.weight(mv));
            sum += weight * verdict.value;
            weights += weight;
            proven &= verdict.proven;
        }
        Some(Verdict {
            value: sum / weights,
            proven,
            best_move: None,
        })
    }

    /// Adds the moves of `game` to the list, the most promising first.
    #[inline(always)]
    fn list_moves(&mut self, game: &G, sign: f64, depth: u32, hint: Option<G::Move>) {
        let start = self.moves.len();
        self.moves.extend(game.moves().map(|mv| (0.0, mv)));
        let moves = &mut self.moves[start..];
        if depth > 1 && moves.len() > 1 {
            // An insertion sort: the lists are short, and it keeps equal moves in the game's order.
            for next in 0..moves.len() {
                let mv = moves[next].1;
                let promise = if hint == Some(mv) {
                    f64::INFINITY
                } else {
                    sign * after(game, mv).value(self.player)
                };
                let mut place = next;
                while place > 0 && moves[place - 1].0 < promise {
                    moves[place] = moves[place - 1];
                    place -= 1;
                }
                moves[place] = (promise, mv);
            }
        }
    }

    /// The best of the listed moves from `start` on, for a player who wants `sign` times the value to be high.
    #[inline(always)]
    fn best<C: Cpu>(
        cpu: C,
        visit: Visit<'_, '_, G>,
        sign: f64,
        start: usize,
    ) -> Option<Verdict<G::Move>> {
        let Visit {
            walk,
            game,
            depth,
            window,
        } = visit;
        let Window { mut low, high } = window.times(sign);
        let mut best = Verdict {
            value: sign * f64::NEG_INFINITY,
            proven: true,
            best_move: None,
        };
        for index in start..walk.moves.len() {
            let mv = walk.moves[index].1;
            let (game, depth) = (&after(game, mv), depth - 1);
            let mut look = |high| {
                cpu.enter(Visit {
                    walk,
                    game,
                    depth,
                    window: Window { low, high }.times(sign),
                })
            };
            // A later move is probably no better, which a window with nothing inside it shows fastest.
            let scouting = index > start && depth > 0;
            let mut verdict = look(if scouting { low.next_up() } else { high })?;
            if scouting && low < sign * verdict.value && sign * verdict.value < high {
                verdict = look(high)?;
            }
            let gain = sign * verdict.value;
            if gain >= high {
                return Some(Verdict {
                    best_move: Some(mv),
                    ..verdict
                });
            }
            best.proven &= verdict.proven;
            if gain > sign * best.value {
                (best.value, best.best_move) = (verdict.value, Some(mv));
                low = low.max(gain);
            }
        }
        Some(best)
    }
}

struct Visit<'a, 'w, G: Game> {
    walk: &'a mut Walk<'w, G>,
    game: &'a G,
    depth: u32,
    window: Window,
}

impl<G: Game> Kernel for Visit<'_, '_, G> {
    type Output = Option<Verdict<G::Move>>;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Self::Output {
        let Self {
            walk,
            game,
            depth,
            window,
        } = self;
        walk.nodes += 1;
        if walk.nodes >= walk.next_report {
            walk.next_report += NODES_BETWEEN_REPORTS;
            (walk.go_on)(walk.nodes).then_some(())?;
        }
        let turn = game.turn();
        let proven = matches!(turn, Turn::Over(_));
        if proven || depth == 0 {
            let value = game.value(walk.player);
            debug_assert!(
                G::VALUES.contains(&value),
                "Game::value gave {value}, which is outside Game::VALUES"
            );
            return Some(Verdict {
                value,
                proven,
                best_move: None,
            });
        }
        let hint = match walk.table.get(game) {
            Some(memory) if memory.answers(depth, window) => return Some(memory.verdict),
            memory => memory.and_then(|memory| memory.verdict.best_move),
        };
        let nodes_before = walk.nodes;
        let (verdict, window) = if let Turn::Player(mover) = turn {
            let (sign, start) = (
                if mover == walk.player { 1.0 } else { -1.0 },
                walk.moves.len(),
            );
            walk.list_moves(game, sign, depth, hint);
            let verdict = Walk::best(
                cpu,
                Visit {
                    walk,
                    game,
                    depth,
                    window,
                },
                sign,
                start,
            )?;
            walk.moves.truncate(start);
            (verdict, window)
        } else {
            (walk.expected(cpu, game, depth)?, Window::whole::<G>())
        };
        if walk.nodes - nodes_before >= NODES_WORTH_REMEMBERING {
            walk.table.insert(
                game.clone(),
                Memory {
                    verdict,
                    window,
                    depth,
                },
            );
        }
        Some(verdict)
    }
}
