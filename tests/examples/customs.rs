//! `bot --customs`.

use crate::process::{run, success};
use jass::bots::{Level, SearchBot};
use jass::jass_kit::{self, Reply};
use jass::{Call, PlayerId, Table, View, choose_action};

fn answer(mut bot: SearchBot, view: &View) -> String {
    format!(
        "{}\n",
        Reply::of_action(choose_action(&mut bot, view).unwrap())
    )
}

#[test]
fn the_flag_makes_the_bot_keep_the_customs() {
    let bot = || SearchBot::new(Level::Hard, 1).with_iterations(200);
    // Customs have most to say about the first lead after a push.
    let mut leads = (0..200).map(|seed| {
        let mut table = Table::new(jass_kit::rules(), seed);
        table.apply(PlayerId::Player1, Call::Push).unwrap();
        let call = choose_action(&mut bot(), &table.view(PlayerId::Player3)).unwrap();
        table.apply(PlayerId::Player3, call).unwrap();
        let question = jass_kit::write_observation(&table.view(PlayerId::Player1)).unwrap();
        let view = jass_kit::read_observation(&question).unwrap();
        (
            question,
            answer(bot(), &view),
            answer(bot().with_customs(), &view),
        )
    });
    let (question, free, customary) = leads
        .find(|(_, free, customary)| free != customary)
        .unwrap();
    assert_eq!(success(run("bot", "--iterations 200", &question)), free);
    assert_eq!(
        success(run("bot", "--iterations 200 --customs", &question)),
        customary
    );
}
