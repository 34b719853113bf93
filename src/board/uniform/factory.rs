//! Games and their variants, as an interface can offer them.

use super::ruler::Ruler;
use crate::Rng;
use crate::board::errors::SetupError;
use crate::support::text::{excerpt, trim};
use std::fmt::{Debug, Display};

/// Starts matches of one game, in the variant that its parameters choose.
///
/// ```
/// use jass::Rng;
/// use jass::board::{Factory, Hex, Param, Ruler, Setting};
///
/// #[derive(Debug)]
/// struct SmallHex { size: Param<u8> }
///
/// impl Factory for SmallHex {
///     fn name(&self) -> &str { "small hex" }
///     fn params(&mut self) -> Vec<&mut dyn Setting> { vec![&mut self.size] }
///     fn new_game(&self, _: &mut Rng) -> Ruler { Ruler::new(Hex::new(*self.size.get()).unwrap()) }
/// }
///
/// let mut factory = SmallHex { size: Param::new("size", "Cells along a side", 3..=5, 4) };
/// assert_eq!(factory.set("size", "6").unwrap_err().to_string(), "size cannot be \"6\"; choose from 3, 4, 5");
/// factory.set("size", "5")?;
/// assert_eq!(factory.new_game(&mut Rng::new(1)).moves().len(), 25);
/// # Ok::<(), jass::board::SetupError>(())
/// ```
#[doc(alias = "GameFactory")]
pub trait Factory: Debug {
    /// The name of the game.
    fn name(&self) -> &str;

    /// A new match. Only a random set-up draws on `rng`.
    fn new_game(&self, rng: &mut Rng) -> Ruler;

    /// What a newcomer must know to play, in a sentence or two. By default there is nothing.
    fn summary(&self) -> &str {
        ""
    }

    /// The parameters, to list and to set. By default there are none.
    fn params(&mut self) -> Vec<&mut dyn Setting> {
        Vec::new()
    }

    /// Sets the parameter called `name` to the value that is written `value`.
    fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let names: Vec<_> = self
            .params()
            .iter()
            .map(|param| param.name().to_owned())
            .collect();
        let index = find(&names, name).ok_or_else(|| {
            let known = if names.is_empty() {
                "none".into()
            } else {
                names.join(", ")
            };
            SetupError(format!(
                "{} has no parameter \"{}\"; it has {known}",
                self.name(),
                excerpt(name)
            ))
        })?;
        self.params()[index].set(value)
    }
}

/// A [`Param`] of any type, as an interface sees it: its values are texts.
pub trait Setting: Debug {
    /// A short name, such as `size`.
    fn name(&self) -> &str;

    /// What to show a person who is to choose.
    fn prompt(&self) -> &str;

    /// The values to choose from.
    fn choices(&self) -> Vec<String>;

    /// The value that is chosen.
    fn chosen(&self) -> String;

    /// Chooses the value that is written `value`, in either case. If there is none, nothing changes.
    fn set(&mut self, value: &str) -> Result<(), SetupError>;
}

/// A parameter of a [`Factory`]: one of a list of values of type `T`.
#[derive(Clone, Debug)]
pub struct Param<T> {
    name: &'static str,
    prompt: &'static str,
    values: Vec<T>,
    chosen: usize,
}

impl<T: PartialEq> Param<T> {
    /// A parameter that is `default` until it is set. If `values` lacks the default, it comes first.
    pub fn new(
        name: &'static str,
        prompt: &'static str,
        values: impl IntoIterator<Item = T>,
        default: T,
    ) -> Self {
        let mut values: Vec<T> = values.into_iter().collect();
        let chosen = values
            .iter()
            .position(|value| *value == default)
            .unwrap_or_else(|| {
                values.insert(0, default);
                0
            });
        Self {
            name,
            prompt,
            values,
            chosen,
        }
    }

    /// The value that is chosen.
    pub fn get(&self) -> &T {
        &self.values[self.chosen]
    }
}

impl<T: Debug + Display> Setting for Param<T> {
    fn name(&self) -> &str {
        self.name
    }

    fn prompt(&self) -> &str {
        self.prompt
    }

    fn choices(&self) -> Vec<String> {
        self.values.iter().map(T::to_string).collect()
    }

    fn chosen(&self) -> String {
        self.values[self.chosen].to_string()
    }

    fn set(&mut self, value: &str) -> Result<(), SetupError> {
        let mut choices = self.choices();
        self.chosen = find(&choices, value).ok_or_else(|| {
            if choices.len() > 8 {
                choices.splice(3..choices.len() - 1, ["…".into()]);
            }
            SetupError(format!(
                "{} cannot be \"{}\"; choose from {}",
                self.name,
                excerpt(value),
                choices.join(", ")
            ))
        })?;
        Ok(())
    }
}

/// Where `wanted` is among `texts`, in its own case if possible.
fn find(texts: &[String], wanted: &str) -> Option<usize> {
    let wanted = trim(wanted);
    let exact = texts.iter().position(|text| text == wanted);
    exact.or_else(|| {
        texts
            .iter()
            .position(|text| text.eq_ignore_ascii_case(wanted))
    })
}
