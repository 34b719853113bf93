//! Any text as what a person types. These readers try many spellings, and would slow the target `readers` down.
#![no_main]

use jass::{Rules, Table, names::Names};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let names = Names::default();
    drop((names.parse_card(text), names.parse_call(text)));
    // Each game begins with another kind of choice.
    for rules in [
        Rules::differenzler(),
        Rules::bieter(),
        Rules::sidi_barrani(),
    ] {
        let table = Table::new(rules, 1);
        drop(names.parse_action(text, &table.view(table.next_player().unwrap())));
    }
});
