//! The game that the person sits at, and the language and suits in which they see it.

use jass::names::{Language, Names, Suits};
use jass::words::Words;
use jass::{Action, AnyTable, Event, PlayerId, Rules, Trick};

pub const PERSON: PlayerId = PlayerId::Player1;

pub type Reply<T = serde_json::Value> = Result<T, Box<dyn std::error::Error>>;

/// Evaluates `$answer` with the table inside, for the methods that the tables have alike.
macro_rules! either {
    ($any:expr, $table:ident => $answer:expr) => {
        match $any {
            jass::AnyTable::Teams($table) => $answer,
            jass::AnyTable::Differenzler($table) => $answer,
            _ => unimplemented!("a game that this page does not know"),
        }
    };
}
pub(crate) use either;

pub struct Sitting {
    pub names: Names,
    pub table: AnyTable,
}

impl Default for Sitting {
    fn default() -> Self {
        Self {
            names: Names::new(Language::English, Suits::French),
            table: AnyTable::new(Rules::schieber_1000(), 0),
        }
    }
}

impl Sitting {
    pub fn words(&self) -> Words {
        Words::new(self.names, self.table.names().clone().into_array()).addressing(PERSON)
    }

    /// The tricks of a turn, as far as it has been played.
    pub fn tricks(&self, turn: usize) -> Vec<Trick> {
        either!(&self.table, table => {
            table.turns().get(turn).iter().flat_map(|turn| turn.history().tricks()).collect()
        })
    }

    /// Which Weis of a turn were declared and did not count, and why.
    pub fn lost_weis(&self, turn: usize) -> Vec<String> {
        let (words, AnyTable::Teams(table)) = (self.words(), &self.table) else {
            return Vec::new();
        };
        let deals =
            |event: &Event, index| matches!(*event, Event::Dealt { turn, .. } if turn == index);
        let since_deal = table.events(PERSON).skip_while(|event| !deals(event, turn));
        since_deal
            .take_while(|event| !deals(event, turn + 1))
            .filter_map(|event| words.lost_weis(table, event))
            .collect()
    }

    /// Returns the revision before the action, or why it may not be made.
    pub fn act(&mut self, player: PlayerId, action: Action) -> Reply<u64> {
        let before = self.table.revision(PERSON);
        match self.table.apply(player, action) {
            Ok(()) => Ok(before),
            Err(refusal) => Err(self.words().refusal(refusal, self.table.trick()).into()),
        }
    }

    pub fn may_undo(&self) -> bool {
        either!(&self.table, table => table.turns().iter().flat_map(|turn| turn.actions()).any(is_persons_choice))
    }

    /// Takes back the person's last choice, and all that came after it.
    pub fn undo(&mut self) {
        while self
            .table
            .undo()
            .is_some_and(|undone| !is_persons_choice(undone))
        {}
    }
}

fn is_persons_choice((player, action): (PlayerId, Action)) -> bool {
    player == PERSON && action != Action::Collect
}

/// The ASCII code of a card, contract or action, as the snapshot has it.
pub fn code(value: impl std::fmt::Display) -> String {
    format!("{value:#}")
}
