//! The compiled half of the Python package `swissjass`. The comments on what Python sees are its docstrings, and
//! `_native.pyi` has the types.

mod batch;
mod bot;
mod contest;
mod log;
mod rules;
mod show;
mod solving;
mod table;
mod view;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use std::fmt::Display;

fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Checks a count, so that no argument can ask for more memory than there is.
fn within(what: &str, count: i64, most: usize) -> PyResult<usize> {
    let fitting = usize::try_from(count).ok();
    let fitting = fitting.filter(|count| (1..=most).contains(count));
    fitting.ok_or_else(|| invalid(format!("{what} is {count}, and must be from 1 to {most}")))
}

/// Without a seed, Python's `random` gives one: it obeys `random.seed`, and differs in each forked process.
fn seed_or_random(py: Python<'_>, seed: Option<u64>) -> PyResult<u64> {
    match seed {
        Some(seed) => Ok(seed),
        None => py
            .import("random")?
            .call_method1("getrandbits", (64,))?
            .extract(),
    }
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let py = module.py();
    let cards = jass::training::CARDS.map(|card| format!("{card:#}"));
    let presets: Vec<_> = jass::Rules::presets().map(|(name, _)| name).collect();
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("CARDS", pyo3::types::PyTuple::new(py, cards)?)?;
    module.add("PRESETS", pyo3::types::PyTuple::new(py, presets)?)?;
    module.add("ENCODING_VERSION", jass::training::VERSION)?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<table::Table>()?;
    module.add_class::<view::View>()?;
    module.add_class::<batch::Games>()?;
    module.add_class::<contest::Contest>()?;
    module.add_class::<log::Reader>()?;
    module.add_function(wrap_pyfunction!(solving::solve, module)?)
}
