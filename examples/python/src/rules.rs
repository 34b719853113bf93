use crate::invalid;
use jass::training::Encoder;
use jass::{PlayerId, jass_kit, record};
use numpy::PyArray1;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PySlice, PyString};
use std::sync::Arc;

/// The rules of a game, with the numbers of its actions and the layout of its observations.
///
/// `text` is the name of a preset, "jass-kit" for one deal of 157 points, or the text of a rule file. With
/// `weis_choice`, declaring Weis is a choice: a card's own number keeps quiet, and 36 more numbers declare.
#[pyclass(module = "swissjass", frozen)]
#[derive(Clone)]
pub struct Rules(Arc<Parts>);

struct Parts {
    text: String,
    weis_choice: bool,
    rules: jass::Rules,
    encoder: Encoder,
}

impl Rules {
    pub fn of(rules: jass::Rules, text: String, weis_choice: bool) -> Self {
        let encoder = match weis_choice {
            true => Encoder::new(rules.clone()).with_weis_choice(),
            false => Encoder::new(rules.clone()),
        };
        Self(Arc::new(Parts {
            text,
            weis_choice,
            rules,
            encoder,
        }))
    }

    pub fn tournament() -> Self {
        Self::of(jass::Rules::tournament(), "tournament".into(), false)
    }

    pub fn rules(&self) -> &jass::Rules {
        &self.0.rules
    }

    pub fn encoder(&self) -> &Encoder {
        &self.0.encoder
    }

    pub fn player(&self, seat: i64) -> PyResult<PlayerId> {
        let players = self.rules().players();
        let player = usize::try_from(seat).ok().and_then(|it| players.get(it));
        let last = players.len() - 1;
        let refusal = || invalid(format!("there is no seat {seat}: they go from 0 to {last}"));
        player.copied().ok_or_else(refusal)
    }
}

/// Wherever rules are asked for, their text will do.
impl<'a, 'py> FromPyObject<'a, 'py> for Rules {
    type Error = PyErr;

    fn extract(given: Borrowed<'a, 'py, PyAny>) -> PyResult<Self> {
        if let Ok(rules) = given.cast::<Self>() {
            return Ok(rules.get().clone());
        }
        let Ok(text) = given.cast::<PyString>() else {
            let kind = given.get_type().name()?;
            let cause = format!("rules must be a str or Rules, not {kind}");
            return Err(PyTypeError::new_err(cause));
        };
        Self::new(text.to_str()?, false)
    }
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (text = "tournament", weis_choice = false))]
    pub fn new(text: &str, weis_choice: bool) -> PyResult<Self> {
        let name = text.trim();
        let rules = if name.eq_ignore_ascii_case("jass-kit") {
            jass_kit::rules()
        } else if name.contains(char::is_whitespace) {
            record::read_rules(text).map_err(invalid)?
        } else {
            jass::Rules::preset(name).map_err(invalid)?
        };
        Ok(Self::of(rules, text.into(), weis_choice))
    }

    /// How many play: 3 or 4.
    #[getter]
    fn seats(&self) -> usize {
        self.rules().players().len()
    }

    /// The actions by their numbers, in words.
    #[getter]
    fn actions(&self) -> Vec<String> {
        let actions = self.encoder().actions().iter();
        actions.map(|action| format!("{action:#}")).collect()
    }

    /// The bytes in an observation.
    #[getter]
    fn obs_size(&self) -> usize {
        self.encoder().observation_size()
    }

    /// The slice of each part of an observation, by its name.
    #[getter]
    fn parts<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let parts = PyDict::new(py);
        for part in self.encoder().parts() {
            let (start, end) = (part.range.start as isize, part.range.end as isize);
            parts.set_item(part.name, PySlice::new(py, start, end, 1))?;
        }
        Ok(parts)
    }

    /// The highest value of each byte of an observation. Divide by it for inputs from 0 to 1.
    #[getter]
    fn highest<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let parts = self.encoder().parts().iter();
        let bytes = parts.flat_map(|part| part.range.clone().map(|_| part.highest));
        PyArray1::from_vec(py, bytes.collect())
    }

    fn __getnewargs__(&self) -> (&str, bool) {
        (&self.0.text, self.0.weis_choice)
    }

    fn __repr__(&self) -> String {
        let choice = if self.0.weis_choice {
            ", weis_choice=True"
        } else {
            ""
        };
        format!("Rules({:?}{choice})", self.0.text)
    }
}
