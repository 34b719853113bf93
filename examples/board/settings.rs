//! The parameters of a game, on the command line and in a record.

use anyhow::{Context, Result, ensure};
use jass::board::Factory;

const TAG_START: &str = "[Settings \"";
const TAG_END: &str = "\"]";

#[derive(clap::Args)]
pub struct Settings {
    /// Sets a parameter of the game, such as size=6; `games` lists them
    #[arg(long = "set", value_name = "NAME=VALUE", value_delimiter = ',')]
    pairs: Vec<String>,
}

impl Settings {
    pub fn applied_to(&self, mut factory: Box<dyn Factory>) -> Result<Box<dyn Factory>> {
        for pair in &self.pairs {
            set(&mut *factory, pair)?;
        }
        Ok(factory)
    }

    /// Applies these settings, or those in the record's tag if it has one. Gives the rest of the record too.
    pub fn applied_with_tag<'a>(
        &self,
        mut factory: Box<dyn Factory>,
        record: &'a str,
    ) -> Result<(Box<dyn Factory>, &'a str)> {
        let Some(tagged) = record.trim_start().strip_prefix(TAG_START) else {
            return Ok((self.applied_to(factory)?, record));
        };
        let (saved, moves) = tagged
            .split_once(TAG_END)
            .context("the record's settings are cut short")?;
        for pair in saved.split(',') {
            set(&mut *factory, pair).context("the record's settings")?;
        }
        let as_saved = pairs_of(&mut *factory);
        let mut factory = self.applied_to(factory)?;
        ensure!(
            pairs_of(&mut *factory) == as_saved,
            "the game was played with {}, and --set says otherwise",
            as_saved.join(",")
        );
        Ok((factory, moves))
    }
}

/// A line for the start of a record, in the form of a PGN tag. A game with the `usual` settings needs none.
pub fn tag(factory: &mut dyn Factory, usual: &mut dyn Factory) -> String {
    match pairs_of(factory) {
        pairs if pairs == pairs_of(usual) => String::new(),
        pairs => format!("{TAG_START}{}{TAG_END}\n", pairs.join(",")),
    }
}

fn set(factory: &mut dyn Factory, pair: &str) -> Result<()> {
    let (name, value) = pair
        .split_once('=')
        .with_context(|| format!("a setting is NAME=VALUE, not {pair:.40}"))?;
    Ok(factory.set(name, value)?)
}

fn pairs_of(factory: &mut dyn Factory) -> Vec<String> {
    let params = factory.params().into_iter();
    params
        .map(|param| format!("{}={}", param.name(), param.chosen()))
        .collect()
}
