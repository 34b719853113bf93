//! The usual first bot of the field: it samples the hidden hands, and plays each card out at random on them.

use jass::playout::{self, Playout};
use jass::{
    Card, Contract, Player, PlayerError, PlayerId, Position, Rng, Sampler, View, differenzler,
};

/// One batch of playouts for each card on each deal.
const PLAYOUTS: usize = 32;

/// It calls and predicts by the rule of thumb that every player has.
pub struct SamplingBot {
    deals: u32,
    rng: Rng,
}

impl SamplingBot {
    pub fn new(deals: u32, seed: u64) -> Self {
        let rng = Rng::new(seed);
        Self { deals, rng }
    }

    /// The card with the highest sum of `gain` over the sampled deals.
    fn best_card(
        &mut self,
        sampler: &Sampler,
        cards: jass::CardSet,
        gain: impl Fn(&Position, Card, &mut Rng) -> i64,
    ) -> Result<Card, PlayerError> {
        let mut totals: Vec<_> = cards.iter().map(|card| (0, card)).collect();
        for _ in 0..if totals.len() > 1 { self.deals } else { 0 } {
            let position = sampler.position(&mut self.rng);
            let position = position.ok_or_else(PlayerError::not_due)?;
            for (total, card) in &mut totals {
                *total += gain(&position, *card, &mut self.rng);
            }
        }
        let best = totals.into_iter().max();
        best.map(|(_, card)| card).ok_or_else(PlayerError::not_due)
    }
}

impl Player for SamplingBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let sampler = Sampler::new(view).map_err(PlayerError::new)?;
        let taker = match view.contract() {
            Some(Contract::Misere) => view.seat().team().other(),
            _ => view.seat().team(),
        };
        self.best_card(&sampler, view.playable_cards(), |position, card, rng| {
            let mut playouts = [Playout::default(); PLAYOUTS];
            playout::play_many_after(position, card, rng, &mut playouts).expect("it is playable");
            playouts.iter().map(|it| i64::from(it.points(taker))).sum()
        })
    }
}

impl differenzler::Player for SamplingBot {
    fn card_to_play(&mut self, view: &differenzler::View) -> Result<Card, PlayerError> {
        let sampler = Sampler::of_differenzler(view).map_err(PlayerError::new)?;
        let (seat, history) = (view.seat(), view.history());
        let predicted = history.prediction(seat).ok_or_else(PlayerError::not_due)?;
        let taken = history.card_points(seat);
        self.best_card(&sampler, view.playable_cards(), |position, card, rng| {
            -i64::from(predicted.abs_diff(taken + points_at_random(*position, card, seat, rng)))
        })
    }
}

/// What one seat takes in one random playout that begins with `card`. The library's playouts count by teams.
fn points_at_random(mut position: Position, mut card: Card, seat: PlayerId, rng: &mut Rng) -> u32 {
    let mut points = 0;
    loop {
        let trick = position
            .trick()
            .with_added_card(card)
            .expect("it is playable");
        if trick.is_full() && trick.winning_player() == Some(seat) {
            points += trick.points();
        }
        position = position.with_card_played(card).expect("it is playable");
        let cards = position.playable_cards();
        match cards.get(rng.below(cards.size().max(1))) {
            Some(next) => card = next,
            None => return points,
        }
    }
}
