use crate::view::{Hands, View, hands_array};
use crate::{bot::Bot, invalid, rules::Rules, seed_or_random, show, solving, within};
use jass::training::{BatchGame, Rewards, write_hands};
use jass::{Action, ByPlayer, CardSet, Dealing, Phase, PlayerId, Rng, Turn};
use jass::{choose_action, record, scan};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyType;

/// A game with all its cards, to play and to search in. Never show it to an agent: give it a `view`.
///
/// Tricks are collected and turns are dealt by themselves. A table from `View.sample` ends with its turn.
#[pyclass(module = "swissjass")]
#[derive(Clone)]
pub struct Table {
    rules: Rules,
    state: State,
    /// The cards that a Bieter's King has picked so far to lay away.
    picked: CardSet,
}

#[derive(Clone)]
pub enum State {
    Game(Box<jass::Table>),
    Sampled(Box<Turn>),
}

impl Table {
    pub fn of(rules: Rules, state: State, picked: CardSet) -> PyResult<Self> {
        let mut table = Self {
            rules,
            state,
            picked,
        };
        if table.turn().history().phase() == Phase::Collecting {
            table.apply(Action::Collect)?;
        }
        Ok(table)
    }

    pub fn turn(&self) -> &Turn {
        match &self.state {
            State::Game(table) => table.turn(),
            State::Sampled(turn) => turn,
        }
    }

    fn due(&self) -> PyResult<PlayerId> {
        let due = self.turn().history().next_player();
        due.ok_or_else(|| invalid("the game is over, so no seat is due"))
    }

    /// Carries out an action, and collects the trick if it is full. Returns the rewards if the turn ends.
    fn apply(&mut self, action: Action) -> PyResult<Option<ByPlayer<f32>>> {
        let (seat, index) = (self.due()?, self.turn().history().turn_index());
        let turn = match &mut self.state {
            State::Game(table) => table.apply(seat, action).map(|()| &table.turns()[index]),
            State::Sampled(turn) => turn.apply(action).map(|()| &**turn),
        };
        let history = turn.map_err(invalid)?.history();
        match history.next_player() {
            None => Ok(Some(Rewards::Points.of(history))),
            Some(_) if history.phase() == Phase::Collecting => self.apply(Action::Collect),
            Some(_) => Ok(None),
        }
    }

    fn by_seat<T>(&self, value: impl FnMut(PlayerId) -> T) -> Vec<T> {
        let players = self.rules.rules().players();
        players.iter().copied().map(value).collect()
    }

    fn of_text(text: &str, rules: Option<Rules>, picked: CardSet) -> PyResult<Self> {
        let table = scan::tables(text.lines()).next();
        let table = table.ok_or_else(|| invalid("the text holds no game"))?;
        let table = table.map_err(invalid)?;
        if table.dealing() == Dealing::Real {
            return Err(invalid("a game with real cards has no deal to play on"));
        }
        let own = || {
            Rules::of(
                table.rules().clone(),
                record::write_rules(table.rules()),
                false,
            )
        };
        Self::of(rules.unwrap_or_else(own), State::Game(table.into()), picked)
    }
}

#[pymethods]
impl Table {
    #[new]
    #[pyo3(signature = (rules = Rules::tournament(), seed = 0))]
    fn new(rules: Rules, seed: u64) -> PyResult<Self> {
        let table = jass::Table::new(rules.rules().clone(), seed);
        Self::of(rules, State::Game(table.into()), CardSet::EMPTY)
    }

    /// The first game in the text of a record, or of a state or a log line of jass-kit.
    #[staticmethod]
    fn from_record(text: &str) -> PyResult<Self> {
        Self::of_text(text, None, CardSet::EMPTY)
    }

    /// The game as text, which `from_record` and the crate's other tools read.
    fn record(&self) -> PyResult<String> {
        match &self.state {
            State::Game(table) => Ok(record::write(table).to_string()),
            State::Sampled(_) => Err(invalid("a sampled table has no record")),
        }
    }

    /// The rules of the game.
    #[getter(rules)]
    fn get_rules(&self) -> Rules {
        self.rules.clone()
    }

    /// The seat that must act. Seats count from 0 in the order of play. It raises `ValueError` once `done`.
    #[getter]
    fn seat(&self) -> PyResult<usize> {
        Ok(self.due()?.index())
    }

    /// Whether the game is over.
    #[getter]
    fn done(&self) -> bool {
        self.turn().history().next_player().is_none()
    }

    /// For each seat, its side's total.
    #[getter]
    fn totals(&self) -> Vec<i32> {
        self.by_seat(|seat| self.turn().history().totals()[seat])
    }

    /// The seats that have won the game.
    #[getter]
    fn winners(&self) -> Vec<usize> {
        let outcome = self.turn().history().outcome();
        let sides = outcome.into_iter().flat_map(|outcome| outcome.winners());
        let players = sides.flat_map(|side| side.players());
        players.map(PlayerId::index).collect()
    }

    /// What a seat knows; by default, the one that must act.
    #[pyo3(signature = (seat = None))]
    fn view(&self, seat: Option<i64>) -> PyResult<View> {
        let player = seat.map_or_else(|| self.due(), |seat| self.rules.player(seat))?;
        let is_due = self.turn().history().next_player() == Some(player);
        let picked = if is_due { self.picked } else { CardSet::EMPTY };
        Ok(View::of(
            self.rules.clone(),
            self.turn().view(player),
            picked,
        ))
    }

    /// The numbers that the seat that is due may choose.
    fn legal_actions(&self) -> PyResult<Vec<usize>> {
        match self.done() {
            true => Ok(Vec::new()),
            false => self.view(None)?.legal_actions(),
        }
    }

    /// The cards that all seats hold, from `seat` on, as 4 planes of 36.
    #[pyo3(signature = (seat = 0))]
    fn hands<'py>(&self, py: Python<'py>, seat: i64) -> PyResult<Bound<'py, PyAny>> {
        let mut planes: Hands = [[0; 36]; 4];
        write_hands(self.turn(), self.rules.player(seat)?, &mut planes);
        hands_array(py, vec![planes])?.get_item(0)
    }

    /// Takes an action, by its number or in words such as "DA" or "push", and returns each seat's reward.
    ///
    /// An illegal action raises `ValueError` and changes nothing.
    fn step(&mut self, action: &Bound<'_, PyAny>) -> PyResult<Vec<f32>> {
        let (action, picked) = self.view(None)?.decode(action)?;
        let rewards = action.map(|action| self.apply(action)).transpose()?;
        self.picked = picked;
        Ok(self.by_seat(|seat| rewards.flatten().unwrap_or_default()[seat]))
    }

    /// Each seat's reward if `bot` plays the rest of the turn for all. The table stays as it is.
    #[pyo3(signature = (bot = "random", seed = None))]
    fn play_out(&self, py: Python<'_>, bot: &str, seed: Option<u64>) -> PyResult<Vec<f32>> {
        let (bot, mut rng) = (Bot::named(bot)?, Rng::new(seed_or_random(py, seed)?));
        let mut turn = self.turn().clone();
        while let Some(seat) = turn.history().next_player() {
            let mut choose = || choose_action(&mut bot.player(rng.next_u64()), &turn.view(seat));
            let action = match bot {
                Bot::Search(_) => py.check_signals().map(|()| py.detach(choose))?,
                _ => choose(),
            };
            turn.apply(action.map_err(invalid)?).map_err(invalid)?;
        }
        let rewards = Rewards::Points.of(turn.history());
        Ok(self.by_seat(|seat| rewards[seat]))
    }

    /// For each card, the mean card points that the team of the seat that is due takes from this trick on, if the
    /// card is played and `count` random playouts follow. Illegal cards have NaN. It needs two teams.
    #[pyo3(signature = (count = 1000, seed = None))]
    fn playouts<'py>(
        &self,
        py: Python<'py>,
        count: i64,
        seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let count = within("count", count, i32::MAX as usize)?;
        let means = solving::playouts(py, self.turn(), count, seed_or_random(py, seed)?)?;
        Ok(PyArray1::from_slice(py, &means))
    }

    /// Another table in the same state.
    fn copy(&self) -> Self {
        self.clone()
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Stored)> {
        let text = match &self.state {
            State::Game(_) => self.record()?,
            State::Sampled(turn) => {
                serde_json::to_string(&BatchGame::of_turn((**turn).clone())).map_err(invalid)?
            }
        };
        let stored = (self.rules.clone(), text, self.picked.to_string());
        Ok((py.get_type::<Self>().getattr("_restore")?, stored))
    }

    #[classmethod]
    fn _restore(_: &Bound<'_, PyType>, rules: Rules, text: &str, picked: &str) -> PyResult<Self> {
        let picked = picked.parse().map_err(invalid)?;
        if !text.starts_with('{') {
            return Self::of_text(text, Some(rules), picked);
        }
        let game: BatchGame = serde_json::from_str(text).map_err(invalid)?;
        Self::of(rules, State::Sampled(game.turn.into()), picked)
    }

    fn __repr__(&self) -> String {
        show::Scene::of_turn(self.turn()).text()
    }

    fn _repr_html_(&self) -> String {
        show::Scene::of_turn(self.turn()).html()
    }
}

/// What a table or a view is pickled as: its rules, its state and the picked cards.
pub type Stored = (Rules, String, String);
