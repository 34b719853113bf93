use super::course::{self, Course};
use super::customs::{self, Customs};
use super::merits::Merits;
use super::model::Model;
use super::network_bot::NetworkBot;
use super::people::{self, exp};
use crate::objects::card::Card;
use crate::players::player::{Player, PlayerError};
use crate::support::rng::Rng;
use crate::table::{action::Call, auction::Bid, view::View};

/// A call that is worse by so many card points is e times less likely. It is a guess, fitted to nobody.
const CALL_TEMPERATURE: f32 = 3.0;
/// The same for a card, where nothing is known of how people play.
const CARD_TEMPERATURE: f32 = 2.2;

/// Plays each card as often as people do in such a position, by a model that was fitted to 4,376 turns at Swisslos.
///
/// It is an opponent to test a bot on: unlike the networks, but not at random. As it draws each card afresh, it has
/// people's habits and none of their plans. Its calls, and its cards in Misère, are the networks' with some noise.
/// It predicts and bids as [`NetworkBot`] does, and plays like it in the games that no network fits.
///
/// ```
/// use jass::bots::SimulatedPerson;
/// use jass::{Game, Rules};
///
/// let outcome = Game::new(Rules::schieber_1000(), 2019, [1, 2, 3, 4].map(SimulatedPerson::new)).play_to_end()?;
/// assert!(outcome.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct SimulatedPerson {
    seed: u64,
}

impl SimulatedPerson {
    /// A person whose choices follow from `seed` and the view.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// The place of one of the `scores`, where each `temperature` below the best makes one e times less likely.
    fn draw(self, view: &View, scores: &[f32], temperature: f32) -> usize {
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds = scores.iter().map(|score| exp((score - best) / temperature));
        let part =
            view.hand().packed() ^ Rng::new(view.history().calls().count() as u64).next_u64();
        let fraction = Rng::for_part(self.seed, part).below(1 << 20) as f32 / (1 << 20) as f32;
        let mut left = fraction * odds.clone().sum::<f32>();
        let is_reached = |odds: f32| {
            left -= odds;
            left < 0.0
        };
        odds.map(is_reached)
            .position(|reached| reached)
            .unwrap_or(0)
    }
}

impl Player for SimulatedPerson {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        if !course::networks_fit(view.rules()) {
            return NetworkBot::new().card_to_play(view);
        }
        let course = view.trick_to_play().and_then(|_| Course::of(view));
        let (scene, playable) = (
            course.ok_or_else(PlayerError::not_due)?.scene(),
            view.playable_cards(),
        );
        let scores =
            &Model::shipped().card_scores(&scene, view.hand(), playable)[..playable.size()];
        let sight = Customs::of(view).and_then(|customs| customs.sight(view.hand()));
        let odds =
            sight.and_then(|sight| people::log_odds(&sight, scores, customs::customary(&sight)));
        let place = match odds {
            Some(odds) => self.draw(view, &odds[..scores.len()], 1.0),
            None => self.draw(view, scores, CARD_TEMPERATURE),
        };
        playable.get(place).ok_or_else(PlayerError::not_due)
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        view.calls().next().ok_or_else(PlayerError::not_due)?;
        if !course::networks_fit(view.rules()) {
            return NetworkBot::new().call(view);
        }
        let merits = Merits::new(view).of(view.history().calling, view.hand());
        let place = self.draw(view, &merits, CALL_TEMPERATURE);
        view.calls().nth(place).ok_or_else(PlayerError::not_due)
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        NetworkBot::new().predict(view)
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        NetworkBot::new().bid(view)
    }
}
