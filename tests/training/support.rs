use jass::training::{Arrays, Encoder};
use jass::{Action, CardSet, Phase, Rng, Rules, Table, View, record};

/// Every preset, and house rules with further contracts and open predictions.
pub fn all_rules() -> Vec<Rules> {
    let houses = [
        "rules schieber-2500\ncontracts S H O slalom-top misere\npush-back on",
        "rules differenzler\npredictions open",
    ];
    let houses = houses.map(|text| record::read_rules(text).unwrap());
    let presets = Rules::presets().map(|(_, rules)| rules);
    presets.chain(houses).collect()
}

pub fn encoded(encoder: &Encoder, view: &View, picked: CardSet) -> (Vec<u8>, Vec<bool>) {
    // Stale values must all be overwritten.
    let mut observation = vec![99; encoder.observation_size()];
    let mut mask = vec![true; encoder.action_count()];
    encoder
        .encode(view, picked, &mut observation, &mut mask)
        .unwrap();
    (observation, mask)
}

pub fn legal_numbers(mask: &[bool]) -> Vec<usize> {
    (0..mask.len()).filter(|&number| mask[number]).collect()
}

/// A random legal number. Every other one is the last but two, which keeps auctions short.
pub fn some_number(mask: &[bool], rng: &mut Rng) -> usize {
    let legal = legal_numbers(mask);
    match rng.below(2) {
        0 if mask.len() > 200 && legal.len() > 16 => *legal.last().unwrap(),
        _ => legal[rng.below(legal.len().min(40))],
    }
}

/// A table that is played by numbers.
#[derive(Clone)]
pub struct Numbered {
    pub table: Table,
    pub picked: CardSet,
}

impl Numbered {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            table: Table::new(rules.clone(), seed),
            picked: CardSet::EMPTY,
        }
    }

    pub fn view(&self) -> Option<View> {
        Some(self.table.view(self.table.next_player()?))
    }

    pub fn step(&mut self, encoder: &Encoder, number: usize) {
        let view = self.view().unwrap();
        if let Some(action) = encoder.decode(&view, &mut self.picked, number).unwrap() {
            self.table.apply(view.seat(), action).unwrap();
        }
        if self.table.phase() == Phase::Collecting {
            let winner = self.table.next_player().unwrap();
            self.table.apply(winner, Action::Collect).unwrap();
        }
    }
}

/// Shows `visit` each decision of the first turns of a random game, with the number chosen, and returns the table.
pub fn walk(
    encoder: &Encoder,
    rules: &Rules,
    seed: u64,
    turns: usize,
    mut visit: impl FnMut(&Numbered, &View, usize),
) -> Table {
    let (mut game, mut rng) = (Numbered::new(rules, seed), Rng::new(seed));
    while let Some(view) = game.view().filter(|_| game.table.turns().len() <= turns) {
        let number = some_number(&encoded(encoder, &view, game.picked).1, &mut rng);
        visit(&game, &view, number);
        game.step(encoder, number);
    }
    game.table
}

#[derive(Clone, Debug, PartialEq)]
pub struct Buffers {
    pub observations: Vec<u8>,
    pub masks: Vec<bool>,
    pub seats: Vec<u8>,
    pub rewards: Vec<f32>,
    pub done: Vec<bool>,
}

impl Buffers {
    pub fn new(encoder: &Encoder, rules: &Rules, rows: usize) -> Self {
        Self {
            observations: vec![99; rows * encoder.observation_size()],
            masks: vec![true; rows * encoder.action_count()],
            seats: vec![99; rows],
            rewards: vec![99.0; rows * rules.players().len()],
            done: vec![true; rows],
        }
    }

    pub fn arrays(&mut self) -> Arrays<'_> {
        Arrays {
            observations: &mut self.observations,
            masks: &mut self.masks,
            seats: &mut self.seats,
            rewards: &mut self.rewards,
            done: &mut self.done,
        }
    }

    pub fn row<'a, T>(&self, values: &'a [T], row: usize) -> &'a [T] {
        let width = values.len() / self.done.len();
        &values[row * width..][..width]
    }
}
