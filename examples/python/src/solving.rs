//! The solver and the random playouts, which both give a value for each card.

use crate::{invalid, table::Table, within};
use jass::playout::{self, Playout};
use jass::solver::{Problem, Solver};
use jass::training::card_number;
use jass::{Phase, Position, Rng, TeamId, Turn};
use numpy::PyArray1;
use pyo3::prelude::*;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, mpsc};
use std::{thread, time::Duration};

pub const MOST_THREADS: usize = 256;

/// The open hands, and the team whose card is due.
fn position(turn: &Turn) -> Result<(Position, TeamId), String> {
    let history = turn.history();
    match history.next_player() {
        _ if !history.rules().has_teams() => Err("it takes a game of two teams".into()),
        Some(seat) if history.phase() == Phase::Playing => {
            Ok((turn.position().map_err(|it| it.to_string())?, seat.team()))
        }
        _ => Err("no card is due".into()),
    }
}

pub fn playouts(py: Python<'_>, turn: &Turn, count: usize, seed: u64) -> PyResult<[f32; 36]> {
    const AT_ONCE: usize = 1 << 16;
    let (position, team) = position(turn).map_err(invalid)?;
    let (mut means, mut rng) = ([f32::NAN; 36], Rng::new(seed));
    let mut results = vec![Playout::default(); count.min(AT_ONCE)];
    for card in position.playable_cards() {
        let mut sum = 0;
        for done in (0..count).step_by(AT_ONCE) {
            let results = &mut results[..AT_ONCE.min(count - done)];
            py.check_signals()?;
            py.detach(|| playout::play_many_after(&position, card, &mut rng, results))
                .map_err(invalid)?;
            let points = results.iter().map(|it| u64::from(it.points(team)));
            sum += points.sum::<u64>();
        }
        means[card_number(card)] = (sum as f64 / count as f64) as f32;
    }
    Ok(means)
}

/// For each table and each card, the card points that the team of the seat that is due takes from this trick on, if
/// the card is played and all play best with open hands. A match's bonus counts. Illegal cards have NaN.
#[pyfunction]
#[pyo3(signature = (tables, threads = 1))]
pub fn solve<'py>(tables: &Bound<'py, PyAny>, threads: i64) -> PyResult<Bound<'py, PyAny>> {
    let (py, threads) = (tables.py(), within("threads", threads, MOST_THREADS)?);
    let mut problems = Vec::new();
    for (index, table) in tables.try_iter()?.enumerate() {
        let table = table?.cast_into::<Table>()?;
        let table = table.try_borrow()?;
        let turn = table.turn();
        let (position, team) =
            position(turn).map_err(|it| invalid(format!("table {index}: {it}")))?;
        let with_bonus = Problem::of_turn(turn, turn.history().rules());
        problems.push((with_bonus.unwrap_or(position.into()), team));
        py.check_signals()?;
    }
    let values = py.detach(|| solve_all(&problems, threads))?;
    PyArray1::from_vec(py, values.into_flattened()).call_method1("reshape", (problems.len(), 36))
}

/// The calling thread only waits, and looks for Ctrl-C.
fn solve_all(problems: &[(Problem, TeamId)], threads: usize) -> PyResult<Vec<[f32; 36]>> {
    let values = Mutex::new(vec![[f32::NAN; 36]; problems.len()]);
    let (next, is_stopped) = (AtomicUsize::new(0), AtomicBool::new(false));
    let work = || -> Option<()> {
        let mut solver = Solver::new();
        while !is_stopped.load(Relaxed) {
            let index = next.fetch_add(1, Relaxed);
            let &(problem, team) = problems.get(index)?;
            let mut limited =
                solver
                    .limited(u64::MAX)
                    .on_progress(|_| match is_stopped.load(Relaxed) {
                        true => ControlFlow::Break(()),
                        false => ControlFlow::Continue(()),
                    });
            for (card, value) in limited.card_values(problem).ok()? {
                values.lock().ok()?[index][card_number(card)] = value[team] as f32;
            }
        }
        None
    };
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when the last worker has dropped its end.
        let (working, all_done) = mpsc::channel::<()>();
        let watch = || {
            for working in std::iter::repeat_n(working, threads.min(problems.len())) {
                thread::Builder::new().spawn_scoped(scope, move || (work(), drop(working)))?;
            }
            while all_done.recv_timeout(Duration::from_millis(50))
                == Err(mpsc::RecvTimeoutError::Timeout)
            {
                Python::attach(|py| py.check_signals())?;
            }
            Ok(())
        };
        watch().inspect_err(|_: &PyErr| is_stopped.store(true, Relaxed))
    })?;
    values.into_inner().map_err(invalid)
}
