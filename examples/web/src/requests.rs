//! The requests, and who answers each.

use crate::sitting::{Reply, Sitting};
use crate::{advice, look, scene};
use jass::names::Names;
use jass::{Action, AnyTable, Dealing, PlayerId, record};
use serde::Deserialize;
use serde_json::Value;

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum Request {
    Speak { language: String, suits: String },
    Look,
    Start { rules: String, seed: u64 },
    Open { record: String },
    Scene,
    Act { player: usize, action: Action },
    Undo,
    Result { turn: usize },
    Rules,
    Choose { level: String },
    Hint,
    Review { turn: usize },
}

/// A request that fails leaves the game as it was.
pub fn answer(sitting: &mut Sitting, request: Request) -> Reply {
    match request {
        Request::Speak { language, suits } => {
            sitting.names = Names::new(language.parse()?, suits.parse()?);
            Ok(Value::Null)
        }
        Request::Look => Ok(look::look(sitting)),
        Request::Start { rules, seed } => {
            // Mountains, whose names need no translation.
            let names = ["", "Rigi", "Eiger", "Bernina"];
            let table = AnyTable::builder(record::read_rules(&rules)?, Dealing::Seeded(seed));
            sitting.table = table.names(names).build()?;
            Ok(scene::scene(sitting, None))
        }
        Request::Open { record } => {
            sitting.table = record::read_any(&record)?;
            Ok(scene::scene(sitting, None))
        }
        Request::Scene => Ok(scene::scene(sitting, None)),
        Request::Act { player, action } => {
            let player = *PlayerId::ALL.get(player).ok_or("no such player")?;
            let before = sitting.act(player, action)?;
            Ok(scene::scene(sitting, Some(before)))
        }
        Request::Undo => {
            sitting.undo();
            Ok(scene::scene(sitting, None))
        }
        Request::Result { turn } => Ok(advice::result(sitting, turn)),
        Request::Rules => Ok(sitting.words().rules(sitting.table.rules()).into()),
        Request::Choose { level } => advice::choose(sitting, level.parse()?),
        Request::Hint => advice::hint(sitting),
        Request::Review { turn } => advice::review(sitting, turn),
    }
}
