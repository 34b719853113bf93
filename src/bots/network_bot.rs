use super::course::{self, Course};
use super::merits::Merits;
use super::model::Model;
use super::rule_bot::RuleBot;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::count_sidi;
use crate::players::player::{Player, PlayerError};
use crate::table::auction::Bid;
use crate::table::{action::Call, action::Phase, view::View};
use crate::vocabulary::contract::Contract;

/// The networks of [`SearchBot`](super::SearchBot) without its search. It answers in microseconds, and is far
/// stronger than [`RuleBot`]: an opponent for a busy server, or for training another bot.
///
/// It plays for points and pays no heed to the target. A view always gets the same answer, on any processor.
/// No network fits the games for three and Molotow, so there it plays as [`RuleBot`] does.
///
/// ```
/// use jass::bots::NetworkBot;
/// use jass::{Game, Rules};
///
/// let outcome = Game::new(Rules::schieber_1000(), 2019, [NetworkBot::new(); 4]).play_to_end()?;
/// assert!(outcome.winner().is_some());
/// # Ok::<(), jass::GameError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct NetworkBot {}

impl NetworkBot {
    /// The bot. It has no settings.
    pub fn new() -> Self {
        Self {}
    }
}

impl Player for NetworkBot {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        if !course::networks_fit(view.rules()) {
            return RuleBot::new().card_to_play(view);
        }
        let course = view.trick_to_play().and_then(|_| Course::of(view));
        let scene = course.ok_or_else(PlayerError::not_due)?.scene();
        Ok(Model::shipped().best_card(&scene, view.hand(), &mut 0))
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        view.calls().next().ok_or_else(PlayerError::not_due)?;
        if !course::networks_fit(view.rules()) {
            return RuleBot::new().call(view);
        }
        Ok(Merits::new(view).best(view.history().calling, view.hand()))
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        if !course::networks_fit(view.rules()) {
            return RuleBot::new().predict(view);
        }
        let prediction = || course::prediction(view, view.seat(), view.hand()).into();
        view.is_due(Phase::Predicting)
            .then(prediction)
            .ok_or_else(PlayerError::not_due)
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        match view.is_due(Phase::Bidding) && course::networks_fit(view.rules()) {
            true => Ok(count_sidi::bid(view, strengths(view.hand()))),
            false => RuleBot::new().bid(view),
        }
    }
}

/// For each of Schieber's contracts, the card points that a team takes if `hand` names it and leads.
pub(super) fn strengths(hand: CardSet) -> [i32; 6] {
    let scores = Model::shipped().call_scores(hand, false);
    Contract::SCHIEBER.map(|contract| (scores[contract.code()] + 157.0 / 2.0) as i32)
}
