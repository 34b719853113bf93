//! The sampler, the bots and the arena.

#[path = "../model/mod.rs"]
mod model;
#[allow(dead_code, unused_imports, reason = "the core's tests use the rest")]
#[path = "../jass/support.rs"]
mod support;

#[path = "../jass/random_rules.rs"]
mod random_rules;

mod api;
mod arena;
mod budgets;
mod coach;
mod differenzler_arena;
mod games;
mod gpu_trainer;
mod legality;
mod positions;
mod reading;
mod rule_bot;
mod sampler;
mod sure_wins;
