//! Schieber: two teams write each trick, and race to a target.

use super::Game;
use crate::rules::options::Calling;
use crate::table::{action::Phase, history::History, step::Step};

pub(super) struct Schieber;

impl Game for Schieber {
    fn open(&self, history: &mut History) {
        if history.rules.calling != Calling::Drawn {
            history.ask(history.forehand(), Phase::Calling);
        }
    }

    fn writes_each_trick(&self) -> bool {
        true
    }

    fn write_turn(&self, step: &mut Step<'_>) {
        step.write_match();
    }
}
