//! The usual first bot of the field: it samples the hidden hands, and plays each card out at random on them.

use jass::playout::{self, Playout};
use jass::{
    Action, Card, Contract, Player, PlayerError, PlayerId, Position, Rng, Sampler, Turn, View,
};

/// One batch of playouts for each card on each deal.
const PLAYOUTS: usize = 32;

/// It calls, bids and predicts by the rules of thumb that every player has.
pub struct SamplingBot {
    deals: u32,
    rng: Rng,
}

impl SamplingBot {
    pub fn new(deals: u32, seed: u64) -> Self {
        let rng = Rng::new(seed);
        Self { deals, rng }
    }
}

impl Player for SamplingBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let (sampler, rng) = (Sampler::new(view).map_err(PlayerError::new)?, &mut self.rng);
        let mut totals: Vec<_> = view.playable_cards().iter().map(|it| (0, it)).collect();
        for _ in 0..if totals.len() > 1 { self.deals } else { 0 } {
            // The library's quick playouts count by teams.
            if view.rules().has_teams() {
                let position = sampler.position(rng).ok_or_else(PlayerError::not_due)?;
                for (total, card) in &mut totals {
                    *total += gain_of_team(&position, *card, view.seat(), rng);
                }
            } else {
                let turn = Turn::of_view(view, sampler.hands(rng)).map_err(PlayerError::new)?;
                for (total, card) in &mut totals {
                    *total += gain_of_side(turn.clone(), *card, view.seat(), rng);
                }
            }
        }
        let best = totals.into_iter().max();
        best.map(|(_, card)| card).ok_or_else(PlayerError::not_due)
    }
}

fn gain_of_team(position: &Position, card: Card, seat: PlayerId, rng: &mut Rng) -> i64 {
    let taker = match position.trick().contract() {
        Contract::Misere => seat.team().other(),
        _ => seat.team(),
    };
    let mut playouts = [Playout::default(); PLAYOUTS];
    playout::play_many_after(position, card, rng, &mut playouts).expect("it is playable");
    playouts.iter().map(|it| i64::from(it.points(taker))).sum()
}

/// What the seat's side writes beyond the others, or its penalty, in one random playout that begins with `card`.
fn gain_of_side(mut turn: Turn, card: Card, seat: PlayerId, rng: &mut Rng) -> i64 {
    let mut next = Some(Action::Play(card));
    while let Some(action) = next {
        turn.apply(action).expect("it is legal");
        let mut actions = turn.legal_actions();
        next = actions.nth(rng.below(actions.clone().count().max(1)));
    }
    let points = turn.history().turn_score().points();
    let all: i32 = points.iter().map(|(_, points)| points).sum();
    i64::from(match turn.history().rules().lowest_total_wins() {
        true => -points[seat],
        false => points[seat] - (all - points[seat]),
    })
}
