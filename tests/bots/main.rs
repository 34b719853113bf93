//! The sampler, the bots and the arena.

#[path = "../model/mod.rs"]
mod model;
#[allow(dead_code, unused_imports, reason = "the core's tests use the rest")]
#[path = "../jass/support.rs"]
mod support;

#[path = "../jass/random_rules.rs"]
mod random_rules;

mod any_game;
mod any_game_sure_wins;
mod api;
mod arena;
mod arena_without_teams;
mod budgets;
mod coach;
mod games;
#[cfg(feature = "training")]
mod gpu_trainer;
mod legality;
mod positions;
mod reading;
mod rule_bot;
mod sampler;
mod sure_wins;
