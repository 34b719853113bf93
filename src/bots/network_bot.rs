use super::course::{self, Course};
use super::merits::Merits;
use super::model::Model;
use super::rule_bot::RuleBot;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::count_sidi;
use crate::players::player::{Player, PlayerError, choose_action};
use crate::table::auction::Bid;
use crate::table::{action::Action, action::Call, action::Phase, view::View};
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

    /// The networks' score for each of [`View::actions`], in that order. The bot takes the first of the highest, and
    /// always declares its Weis.
    ///
    /// Scores are in card points, and only their differences within one decision have a meaning. Where no network
    /// scores the choices (predictions, bids, the games for three, Molotow), the bot's own gets 1 and the others 0.
    ///
    /// ```
    /// use jass::{Rules, Table, bots::NetworkBot};
    ///
    /// let table = Table::new(Rules::schieber_1000(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// assert!(NetworkBot::new().scores(&view).into_iter().map(|(action, _)| action).eq(view.actions()));
    /// ```
    #[doc(alias = "policy", alias = "logits")]
    pub fn scores(&self, view: &View) -> Vec<(Action, f64)> {
        let has_scores = matches!(view.phase(), Phase::Playing | Phase::Calling);
        if !has_scores || !course::networks_fit(view.rules()) {
            let own = choose_action(&mut Self::new(), view).ok();
            let is_own = |action: Action| match own.and_then(Action::card) {
                Some(card) => action.card() == Some(card),
                None => Some(action) == own,
            };
            return (view
                .actions()
                .map(|it| (it, f64::from(u8::from(is_own(it))))))
            .collect();
        }
        let playable = view.playable_cards();
        let scores = match Course::of(view) {
            Some(course) if !playable.is_empty() => {
                let scores = Model::shipped().card_scores(&course.scene(), view.hand(), playable);
                scores[..playable.size()].to_vec()
            }
            _ if view.calls().next().is_some() => {
                Merits::new(view).of(view.history().calling, view.hand())
            }
            _ => vec![0.0],
        };
        // Where there is a Weis to declare, the actions have each card a second time.
        view.actions()
            .zip(scores.into_iter().map(f64::from).cycle())
            .collect()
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
