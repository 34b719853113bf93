//! Writes `site/types.ts` from the types of the requests and replies.

use crate::{bots, choices, look, news, page, scene, scores, slate};
use std::fs;
use ts_rs::{Config, TS};

fn declare<T: TS>() -> String {
    let config = Config::new().with_large_int("number");
    let docs = T::docs().unwrap_or_default();
    format!("{docs}export {}\n", T::decl(&config))
}

#[test]
fn the_page_has_the_crates_types() {
    let types = [
        "// `cargo test` writes this file from src/.\n".into(),
        "import type { Snapshot } from \"./snapshot.js\";\n".into(),
        declare::<page::Request>(),
        declare::<page::Replies>(),
        declare::<page::Description>(),
        declare::<page::TurnResult>(),
        declare::<bots::Request>(),
        declare::<bots::Replies>(),
        declare::<bots::Hint>(),
        declare::<bots::Judged>(),
        declare::<choices::Choice>(),
        declare::<look::Look>(),
        declare::<look::Picture>(),
        declare::<scene::Scene>(),
        declare::<scores::Score>(),
        declare::<scene::Called>(),
        declare::<news::News>(),
        declare::<news::Shown>(),
        declare::<news::Gain>(),
        declare::<slate::Slate>(),
        declare::<slate::Written>(),
        declare::<slate::Seat>(),
        declare::<slate::entry::Entry>(),
        declare::<slate::entry::Column>(),
        declare::<slate::form::Form>(),
        declare::<slate::form::Asked>(),
        declare::<slate::form::Line>(),
    ]
    .join("\n")
    .replace(" \n", "\n");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/site/types.ts");
    if fs::read_to_string(path).ok().as_ref() != Some(&types) {
        fs::write(path, types).unwrap();
        panic!("site/types.ts was out of date, and has been written anew");
    }
}
