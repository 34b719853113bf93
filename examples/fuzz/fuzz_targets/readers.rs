//! Any text, given to each reader. Whatever is read must be written so that it reads back alike.
#![no_main]

use jass::{Action, Deal, Side, Trick, TurnState, javass::Server, record, scan};

libfuzzer_sys::fuzz_target!(|text: &str| {
    // This reads records, jass-kit's lines and Swisslos logs.
    for table in scan::tables(text.lines()).flatten() {
        let written = record::write(&table).to_string();
        assert!(record::read(&written).as_ref() == Ok(&table), "{written}");
    }
    if let Ok(rules) = record::read_rules(text) {
        assert_eq!(record::read_rules(&record::write_rules(&rules)), Ok(rules));
    }
    let mut server = Server::new(jass::RandomPlayer::new(1));
    text.lines().for_each(|line| drop(server.handle(line)));

    reads_back::<Action>(text);
    reads_back::<Deal>(text);
    reads_back::<Side>(text);
    reads_back::<Trick>(text);
    reads_back::<TurnState>(text);
});

fn reads_back<T: std::str::FromStr + ToString + PartialEq>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert!(value.to_string().parse().ok() == Some(value), "{text}");
    }
}
