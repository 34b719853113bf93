use crate::solving::MOST_THREADS;
use crate::table::{State, Table};
use crate::view::{hands_array, refusal};
use crate::{bot::Bot, invalid, rules::Rules, within};
use jass::training::{Arrays, Batch, BatchError, Rewards, write_hands};
use jass::{Card, Player, PlayerError, PlayerId};
use numpy::{Element, PyArrayDyn, PyArrayMethods, PyReadonlyArray1, PyReadwriteArrayDyn};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use std::sync::{Arc, OnceLock};

/// They take a little over a gigabyte.
const MOST_GAMES: usize = 1 << 20;

type Out<'py, T> = Bound<'py, PyArrayDyn<T>>;
type Outs<'py> = (
    Out<'py, u8>,
    Out<'py, bool>,
    Out<'py, u8>,
    Out<'py, f32>,
    Out<'py, bool>,
);

/// The games of a `swissjass.Batch`, which checks the arrays' shapes.
#[pyclass(module = "swissjass._native")]
pub struct Games {
    rules: Rules,
    batch: Batch,
    /// The bots that search. With them a step can take minutes, so they look for Ctrl-C.
    searchers: Vec<(PlayerId, Bot)>,
}

/// Takes a bot's place after Ctrl-C.
struct Interrupted;

impl Player for Interrupted {
    fn card_to_play(&mut self, _: &jass::View) -> Result<Card, PlayerError> {
        Err(PlayerError::new("interrupted"))
    }
}

fn writable<'py, T: Element>(array: &Out<'py, T>) -> PyResult<PyReadwriteArrayDyn<'py, T>> {
    let in_use = |_| invalid("the arrays of `out` overlap, or are in use");
    array.try_readwrite().map_err(in_use)
}

impl Games {
    /// A copy whose searching bots give up once `signal` is set, and that sets it.
    fn interruptible(&self, signal: &Arc<OnceLock<PyErr>>) -> PyResult<Batch> {
        let mut batch = self.batch.clone();
        for &(seat, bot) in &self.searchers {
            let signal = signal.clone();
            let player = move |seed| -> Box<dyn Player> {
                if let Err(error) = Python::attach(|py| py.check_signals()) {
                    signal.get_or_init(|| error);
                }
                signal
                    .get()
                    .map_or_else(|| bot.player(seed), |_| Box::new(Interrupted))
            };
            batch = batch.with_bot(seat, player).map_err(invalid)?;
        }
        Ok(batch)
    }
}

#[pymethods]
impl Games {
    #[new]
    fn new(
        py: Python<'_>,
        n: i64,
        rules: Rules,
        seed: u64,
        bots: Vec<(i64, String)>,
        wins: bool,
        threads: i64,
    ) -> PyResult<Self> {
        let n = within("n", n, MOST_GAMES)?;
        let mut batch = py
            .detach(|| Batch::new(rules.encoder().clone(), n, seed))
            .with_threads(within("threads", threads, MOST_THREADS)?)
            .map_err(invalid)?
            .with_rewards(if wins { Rewards::Wins } else { Rewards::Points });
        let mut searchers = Vec::new();
        for (seat, name) in bots {
            let (seat, bot) = (rules.player(seat)?, Bot::named(&name)?);
            batch = batch
                .with_bot(seat, move |seed| bot.player(seed))
                .map_err(invalid)?;
            searchers.extend(matches!(bot, Bot::Search(_)).then_some((seat, bot)));
        }
        Ok(Self {
            rules,
            batch,
            searchers,
        })
    }

    /// Steps, or without actions resets.
    fn advance<'py>(
        &mut self,
        py: Python<'py>,
        actions: Option<PyReadonlyArray1<'py, i64>>,
        out: Outs<'py>,
    ) -> PyResult<()> {
        let actions = actions.as_ref().map(|it| it.as_slice()).transpose()?;
        if let Some((row, number)) = (0..).zip(actions.unwrap_or(&[])).find(|(_, it)| **it < 0) {
            return Err(invalid(format!("row {row}: there is no action {number}")));
        }
        let number = |&number: &i64| usize::try_from(number).unwrap_or(usize::MAX);
        let numbers: Option<Vec<usize>> = actions.map(|it| it.iter().map(number).collect());
        let mut out = (
            writable(&out.0)?,
            writable(&out.1)?,
            writable(&out.2)?,
            writable(&out.3)?,
            writable(&out.4)?,
        );
        let mut arrays = Arrays {
            observations: out.0.as_slice_mut()?,
            masks: out.1.as_slice_mut()?,
            seats: out.2.as_slice_mut()?,
            rewards: out.3.as_slice_mut()?,
            done: out.4.as_slice_mut()?,
        };
        let mut advance = |batch: &mut Batch| {
            py.detach(|| match &numbers {
                Some(numbers) => batch.step(numbers, &mut arrays),
                None => batch.reset(&mut arrays),
            })
        };
        let advanced = if self.searchers.is_empty() {
            advance(&mut self.batch)
        } else {
            let signal = Arc::new(OnceLock::new());
            let mut batch = self.interruptible(&signal)?;
            let advanced = advance(&mut batch);
            if let Some(error) = signal.get() {
                return Err(error.clone_ref(py));
            }
            advanced.map(|()| self.batch = batch)
        };
        advanced.map_err(|error| match (error, &numbers) {
            (BatchError::Refused { row, cause }, Some(numbers)) => {
                let seat = self.batch.games()[row].turn.history().next_player();
                let cause = refusal(
                    &self.rules,
                    seat.unwrap_or(PlayerId::Player1),
                    numbers[row],
                    cause,
                );
                invalid(format!("row {row}: {}", cause.value(py)))
            }
            (error, _) => invalid(error),
        })
    }

    fn hands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let hands = self.batch.games().iter().map(|game| {
            let (mut planes, seat) = ([[0; 36]; 4], game.turn.history().next_player());
            write_hands(&game.turn, seat.unwrap_or(PlayerId::Player1), &mut planes);
            planes
        });
        hands_array(py, py.detach(|| hands.collect()))
    }

    fn table(&self, row: i64) -> PyResult<Table> {
        let game = usize::try_from(row)
            .ok()
            .and_then(|row| self.batch.games().get(row));
        let game = game.ok_or_else(|| PyIndexError::new_err(format!("there is no row {row}")))?;
        Table::of(
            self.rules.clone(),
            State::Sampled(game.turn.clone().into()),
            game.picked,
        )
    }

    fn save(&self) -> PyResult<String> {
        serde_json::to_string(self.batch.games()).map_err(invalid)
    }

    fn restore(&mut self, json: &str) -> PyResult<()> {
        let games = serde_json::from_str(json).map_err(invalid)?;
        self.batch = self.batch.clone().with_games(games).map_err(invalid)?;
        Ok(())
    }
}
