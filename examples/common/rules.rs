//! The flag `--rules`.

use super::input::read_text;
use anyhow::{Result, anyhow, ensure};
use jass::{Rules, record};
use std::path::Path;

/// The preset of this name, or else the rules in this file of a record's rule lines.
pub fn rules(text: &str) -> Result<Rules> {
    let path = Path::new(text);
    Rules::preset(text).or_else(|no_preset| {
        ensure!(path.exists(), "{no_preset}, or give a file of rule lines");
        // clap shows only an error's outermost cause, so the whole chain goes into one.
        let lines = read_text(path, record::MAX_BYTES).map_err(|error| anyhow!("{error:#}"))?;
        record::read_rules(&lines).map_err(|error| anyhow!("{text}, {error}"))
    })
}
