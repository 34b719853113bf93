//! Tests of the feature `board`.

mod api;
mod battery;
#[allow(
    dead_code,
    reason = "only the game is tested, not the example's `main`"
)]
#[path = "../../examples/custom_game.rs"]
mod breakthrough;
mod engines;
mod models;
mod race;
mod records;
mod reference;
mod text;
mod uniform;

use jass::Rng;
use jass::board::Game;

/// Every position of one random game, the last one included.
fn random_game<G: Game>(start: &G, rng: &mut Rng) -> Vec<G> {
    std::iter::successors(Some(start.clone()), |game| {
        Some(after(game, game.random_move(rng)?))
    })
    .collect()
}

fn after<G: Game>(game: &G, mv: G::Move) -> G {
    let mut next = game.clone();
    next.apply(mv).unwrap();
    next
}

fn message<T>(result: Result<T, impl ToString>) -> String {
    result
        .err()
        .expect("this should have been refused")
        .to_string()
}
