use crate::table::{State, Stored, Table};
use crate::{bot::Bot, invalid, rules::Rules, seed_or_random, show, within};
use jass::bots::{Level, NetworkBot, SearchBot};
use jass::names::{Names, Suits};
use jass::training::{self, CARDS, card_number, write_cards};
use jass::{Action, ByPlayer, Card, CardSet, PlayerId, Rng, Sampler, Turn};
use jass::{choose_action, coach::Coach, jass_kit, words::Words};
use numpy::PyArray1;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use std::sync::OnceLock;

/// Their array takes 150 MB.
const MOST_SAMPLES: usize = 1 << 20;

pub type Hands = [[u8; 36]; 4];

pub fn hands_array(py: Python<'_>, hands: Vec<Hands>) -> PyResult<Bound<'_, PyAny>> {
    let shape = (hands.len(), 4, 36);
    PyArray1::from_vec(py, hands.into_flattened().into_flattened()).call_method1("reshape", shape)
}

/// All that one seat knows, and nothing else. It never changes.
#[pyclass(module = "swissjass", frozen)]
pub struct View {
    rules: Rules,
    view: jass::View,
    picked: CardSet,
    sampler: OnceLock<Result<Sampler, jass::InvalidValue>>,
}

impl View {
    pub fn of(rules: Rules, view: jass::View, picked: CardSet) -> Self {
        Self {
            rules,
            view,
            picked,
            sampler: OnceLock::new(),
        }
    }

    fn encode(&self) -> PyResult<(Vec<u8>, Vec<bool>)> {
        let encoder = self.rules.encoder();
        let mut observation = vec![0; encoder.observation_size()];
        let mut mask = vec![false; encoder.action_count()];
        let encoded = encoder.encode(&self.view, self.picked, &mut observation, &mut mask);
        encoded.map(|()| (observation, mask)).map_err(invalid)
    }

    /// The action of a number or of words, unless the King is still picking, and the cards that are picked then.
    pub fn decode(&self, given: &Bound<'_, PyAny>) -> PyResult<(Option<Action>, CardSet)> {
        let number = match given.cast::<PyString>() {
            Ok(words) => self.number_of_words(words.to_str()?)?,
            Err(_) if !given.hasattr(pyo3::intern!(given.py(), "__index__"))? => {
                let kind = given.get_type().name()?;
                let cause = format!("an action is a whole number or a str, not {kind}");
                return Err(PyTypeError::new_err(cause));
            }
            Err(_) => given
                .extract()
                .map_err(|_| invalid(format!("there is no action {given}")))?,
        };
        let mut picked = self.picked;
        match self.rules.encoder().decode(&self.view, &mut picked, number) {
            Ok(action) => Ok((action, picked)),
            Err(cause) => Err(refusal(&self.rules, self.view.seat(), number, cause)),
        }
    }

    fn number_of_words(&self, words: &str) -> PyResult<usize> {
        let card = words.parse::<Card>().map(Action::Play);
        let action = card.or_else(|_| words.parse::<Action>()).map_err(invalid)?;
        let number = self.rules.encoder().number(action);
        number.ok_or_else(|| invalid(format!("these rules have no number for \"{action:#}\"")))
    }

    /// The number of a bot's action. Of a discard, that is its first card that has not been picked.
    fn number(&self, action: Action) -> Option<usize> {
        match action {
            Action::Discard(cards) => (cards - self.picked).first().map(card_number),
            _ => self.rules.encoder().number(action),
        }
    }

    fn chosen(&self, action: Action) -> PyResult<usize> {
        self.number(action)
            .ok_or_else(|| invalid("no choice is due from this seat"))
    }

    fn sampler(&self) -> PyResult<&Sampler> {
        let new = || training::forgiving_sampler(&self.view);
        self.sampler.get_or_init(new).as_ref().map_err(invalid)
    }

    /// The seats from this one on, and in a game for three the empty one last.
    fn seats(&self) -> [PlayerId; 4] {
        let mut seats = PlayerId::ALL;
        seats[..self.view.rules().players().len()].rotate_left(self.view.seat().index());
        seats
    }

    fn table(&self, turn: Turn) -> PyResult<Table> {
        Table::of(self.rules.clone(), State::Sampled(turn.into()), self.picked)
    }
}

/// The library's messages count players from 1.
pub fn refusal(
    rules: &Rules,
    seat: PlayerId,
    number: usize,
    cause: training::NumberError,
) -> PyErr {
    match rules.encoder().actions().get(number) {
        Some(action) => invalid(format!(
            "action {number} ({action:#}) of seat {} ({seat}) is illegal: {cause}",
            seat.index()
        )),
        None => invalid(cause),
    }
}

#[pymethods]
impl View {
    /// The view of an observation in jass-kit's JSON. `swissjass.kit.view` takes a `GameObservation`.
    #[staticmethod]
    fn from_jass_kit(json: &str) -> PyResult<Self> {
        let view = jass_kit::read_observation(json).map_err(invalid)?;
        Ok(Self::of(
            Rules::new("jass-kit", false)?,
            view,
            CardSet::EMPTY,
        ))
    }

    /// The observation in jass-kit's JSON, which knows plain Schieber alone.
    fn to_jass_kit(&self) -> PyResult<String> {
        let json = jass_kit::write_observation(&self.view).map_err(invalid)?;
        Ok(json.to_string())
    }

    /// The rules of the game.
    #[getter(rules)]
    fn get_rules(&self) -> Rules {
        self.rules.clone()
    }

    /// Whose view this is.
    #[getter]
    fn seat(&self) -> usize {
        self.view.seat().index()
    }

    /// The observation, as `Rules.parts` lays it out.
    fn obs<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<u8>>> {
        Ok(PyArray1::from_slice(py, &self.encode()?.0))
    }

    /// For each number, whether this seat may choose it now.
    fn mask<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray1<bool>>> {
        Ok(PyArray1::from_slice(py, &self.encode()?.1))
    }

    /// The numbers that this seat may choose now.
    pub fn legal_actions(&self) -> PyResult<Vec<usize>> {
        let mask = self.encode()?.1;
        Ok((0..mask.len()).filter(|&number| mask[number]).collect())
    }

    /// What a bot does here: "random", "rule", "network", "easy", "medium" or "hard".
    #[pyo3(signature = (bot = "network", seed = None))]
    fn choose(&self, py: Python<'_>, bot: &str, seed: Option<u64>) -> PyResult<usize> {
        let (bot, seed) = (Bot::named(bot)?, seed_or_random(py, seed)?);
        let action = py.detach(|| choose_action(&mut bot.player(seed), &self.view));
        self.chosen(action.map_err(invalid)?)
    }

    /// A search's action and a player's reason for it, in "en", "de", "fr" or "it".
    #[pyo3(signature = (level = "medium", language = "en"))]
    fn hint(&self, py: Python<'_>, level: &str, language: &str) -> PyResult<(usize, String)> {
        let level: Level = level.parse().map_err(invalid)?;
        let names = Names::new(language.parse().map_err(invalid)?, Suits::French);
        let hint = py.detach(|| Coach::new(SearchBot::new(level, 0)).hint(&self.view));
        let hint = hint.map_err(invalid)?;
        let words = Words::new(names, ["Seat 0", "Seat 1", "Seat 2", "Seat 3"]);
        Ok((self.chosen(hint.action())?, words.reason(hint.reason())))
    }

    /// What "network" or a search makes of each number, or NaN where it has no opinion.
    #[pyo3(signature = (bot = "network", seed = None))]
    fn values<'py>(
        &self,
        py: Python<'py>,
        bot: &str,
        seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyArray1<f32>>> {
        let seed = seed_or_random(py, seed)?;
        let values = match Bot::named(bot)? {
            Bot::Network => Ok(NetworkBot::new().scores(&self.view)),
            Bot::Search(level) => {
                py.detach(|| SearchBot::new(level, seed).action_values(&self.view))
            }
            Bot::Random | Bot::Rule => return Err(invalid(format!("\"{bot}\" has no values"))),
        };
        let mut by_number = vec![f32::NAN; self.rules.encoder().action_count()];
        // The best comes first, and must be the one that stays where discards share a card.
        for (action, value) in values.map_err(invalid)?.into_iter().rev() {
            let numbers = match action {
                Action::Discard(cards) => (cards - self.picked).iter().map(card_number).collect(),
                _ => Vec::from_iter(self.number(action)),
            };
            numbers
                .into_iter()
                .for_each(|number| by_number[number] = value as f32);
        }
        Ok(PyArray1::from_vec(py, by_number))
    }

    /// For each seat from this one on, how likely the search takes it to hold each card, by how the others have played.
    #[pyo3(signature = (level = "medium", seed = None))]
    fn beliefs<'py>(
        &self,
        py: Python<'py>,
        level: &str,
        seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (level, seed) = (level.parse().map_err(invalid)?, seed_or_random(py, seed)?);
        let beliefs = py.detach(|| SearchBot::new(level, seed).beliefs(&self.view));
        let mut planes = [[0.0; 36]; 4];
        for card in self.view.hand() {
            planes[0][card_number(card)] = 1.0;
        }
        for card in self.view.laid_away() {
            planes[3][card_number(card)] = 1.0;
        }
        for (card, chances) in beliefs.map_err(invalid)? {
            for (plane, seat) in planes.iter_mut().zip(self.seats()) {
                plane[card_number(card)] = chances[seat] as f32;
            }
        }
        PyArray1::from_slice(py, planes.as_flattened()).call_method1("reshape", (4, 36))
    }

    /// A table for the rest of this turn, with hands drawn evenly from all that fit what this seat has seen.
    #[pyo3(signature = (seed = None))]
    fn sample(&self, py: Python<'_>, seed: Option<u64>) -> PyResult<Table> {
        let hands = self
            .sampler()?
            .hands(&mut Rng::new(seed_or_random(py, seed)?));
        self.table(Turn::of_view(&self.view, hands).map_err(invalid)?)
    }

    /// So many such deals, each as 4 planes of 36 from this seat on. At most 2**20.
    #[pyo3(signature = (count, seed = None))]
    fn sample_hands<'py>(
        &self,
        py: Python<'py>,
        count: i64,
        seed: Option<u64>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut deals = vec![[[0; 36]; 4]; within("count", count, MOST_SAMPLES)?];
        let (sampler, mut rng) = (self.sampler()?, Rng::new(seed_or_random(py, seed)?));
        for some in deals.chunks_mut(4096) {
            py.check_signals()?;
            py.detach(|| {
                for planes in some {
                    let hands = sampler.hands(&mut rng);
                    for (plane, seat) in planes.iter_mut().zip(self.seats()) {
                        write_cards(hands[seat], plane);
                    }
                }
            });
        }
        hands_array(py, deals)
    }

    /// A table for the rest of this turn with hands of your own choosing, as 4 planes of 36 from this seat on.
    fn with_hands(&self, hands: &Bound<'_, PyAny>) -> PyResult<Table> {
        let array = hands
            .py()
            .import("numpy")?
            .call_method1("asarray", (hands,))?;
        let shape = array.getattr("shape")?;
        if shape.ne((4, 36))? {
            return Err(invalid(format!(
                "the hands have the shape {shape}, not (4, 36)"
            )));
        }
        let planes: [[f64; 36]; 4] = array.call_method0("tolist")?.extract()?;
        let mut hands = ByPlayer::<CardSet>::default();
        for (plane, seat) in planes.iter().zip(self.seats()) {
            let held = CARDS.iter().zip(plane).filter(|(_, byte)| **byte != 0.0);
            hands[seat] = held.map(|(&card, _)| card).collect();
        }
        let turn = Turn::of_view(&self.view, hands).map_err(invalid)?;
        for &seat in self.view.rules().players() {
            Sampler::new(&turn.view(seat)).map_err(|_| {
                invalid(format!(
                    "the hand of seat {} does not fit its play",
                    seat.index()
                ))
            })?;
        }
        self.table(turn)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Stored)> {
        // Only jass-kit's own form takes the undertrumps of its agents.
        let json = match *self.view.rules() == jass_kit::rules() {
            true => self.to_jass_kit()?,
            false => serde_json::to_string(&self.view).map_err(invalid)?,
        };
        let stored = (self.rules.clone(), json, self.picked.to_string());
        Ok((py.get_type::<Self>().getattr("_restore")?, stored))
    }

    #[classmethod]
    fn _restore(_: &Bound<'_, PyType>, rules: Rules, json: &str, picked: &str) -> PyResult<Self> {
        let view = match *rules.rules() == jass_kit::rules() {
            true => jass_kit::read_observation(json).map_err(invalid)?,
            false => serde_json::from_str(json).map_err(invalid)?,
        };
        Ok(Self::of(rules, view, picked.parse().map_err(invalid)?))
    }

    fn __repr__(&self) -> String {
        show::Scene::of_view(&self.view).text()
    }

    fn _repr_html_(&self) -> String {
        show::Scene::of_view(&self.view).html()
    }
}
