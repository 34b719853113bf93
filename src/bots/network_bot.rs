use super::course::{self, Course};
use super::merits::Merits;
use super::model::Model;
use crate::differenzler;
use crate::objects::card::Card;
use crate::players::player::{Player, PlayerError};
use crate::table::{action::Action, action::Call, action::Phase, view::View};

/// The networks of [`SearchBot`](super::SearchBot) without its search. It answers in microseconds, and is far
/// stronger than [`RuleBot`](super::RuleBot): an opponent for a busy server, or for training another bot.
///
/// It plays for points and pays no heed to the target. A view always gets the same answer, on any processor.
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
    /// Scores are in card points, and only their differences within one decision have a meaning.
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
        let course = view.trick_to_play().and_then(|_| Course::of(view));
        let scene = course.ok_or_else(PlayerError::not_due)?.scene();
        Ok(Model::shipped().best_card(&scene, view.hand(), &mut 0))
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        view.calls().next().ok_or_else(PlayerError::not_due)?;
        Ok(Merits::new(view).best(view.history().calling, view.hand()))
    }
}

impl differenzler::Player for NetworkBot {
    fn card_to_play(&mut self, view: &differenzler::View) -> Result<Card, PlayerError> {
        let course = Course::of_differenzler(view).filter(|_| view.is_due(Phase::Playing));
        let scene = course.ok_or_else(PlayerError::not_due)?.scene();
        Ok(Model::shipped().best_card(&scene, view.hand(), &mut 0))
    }

    fn predict(&mut self, view: &differenzler::View) -> Result<u32, PlayerError> {
        let prediction = || course::prediction(view, view.seat(), view.hand()).into();
        view.is_due(Phase::Predicting)
            .then(prediction)
            .ok_or_else(PlayerError::not_due)
    }
}
