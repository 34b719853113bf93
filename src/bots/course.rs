//! The course of a turn so far, in the form that the networks read.

use super::model::Model;
use crate::inputs::scene::{Caller, Goal, Scene};
use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::{calling::CallingRound, view::View};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};

/// The scene before the first known card, and the cards since.
pub(super) struct Course {
    pub(super) start: Scene,
    pub(super) cards: Vec<Card>,
}

impl Course {
    /// None until there is a contract.
    pub(super) fn of(view: &View) -> Option<Self> {
        let (history, rules) = (view.history(), view.rules());
        if rules.calling() == Calling::Differenzler {
            return Self::of_differenzler(view);
        }
        let state = view.state()?;
        let caller = (history.chooser()).map(|player| Caller {
            player,
            ..caller(rules, history.calling)
        });
        let mut course = Self::new(view, caller, goal(rules))?;
        // A view that was made from a bare state knows how many tricks each team has, but not which.
        if course.start.trick.index() > 0 {
            let scene = course.scene();
            for team in TeamId::ALL {
                let tricks = state.score().turn_tricks(team) as u8;
                course.start.tricks[team.players()[0]] =
                    tricks.saturating_sub(scene.tricks_of(team));
            }
        }
        Some(course)
    }

    /// The course with the predictions that are known, and 0 for the others.
    fn of_differenzler(view: &View) -> Option<Self> {
        let history = view.history();
        let predictions = ByPlayer::from_fn(|player| history.prediction(player).unwrap_or(0) as u8);
        Self::new(view, None, Goal::Predictions(predictions))
    }

    fn new(view: &View, caller: Option<Caller>, goal: Goal) -> Option<Self> {
        let mut steps = view.history().tricks().flat_map(Trick::steps).peekable();
        let first_trick = steps.peek().map_or(view.trick()?, |&(trick, ..)| trick);
        let cards: Vec<Card> = steps.map(|(.., card)| card).collect();
        let mut start = Scene::new(first_trick, caller, goal);
        start.take_out(!view.history().unplayed_cards() - CardSet::of(cards.iter().copied()));
        Some(Self { start, cards })
    }

    /// The scene now.
    pub(super) fn scene(&self) -> Scene {
        let mut scene = self.start;
        self.cards.iter().for_each(|&card| scene.play(card));
        scene
    }
}

/// The scene after the caller of `round` has chosen `contract`.
pub(super) fn opening(view: &View, round: CallingRound, contract: Contract) -> Scene {
    let (rules, caller) = (view.rules(), caller(view.rules(), round));
    let leader = rules.leader(contract, view.history().forehand(), Some(caller.player));
    Scene::new(
        rules.first_trick(contract, leader),
        Some(caller),
        goal(rules),
    )
}

/// The one whose call it is in `round`.
pub(super) fn caller(rules: &Rules, round: CallingRound) -> Caller {
    Caller {
        player: round.caller(),
        // A push in Coiffeur says little of a hand: it may only have missed the open rows.
        was_pushed: round.pushes > 0 && rules.calling() == Calling::Schieber,
    }
}

/// What the network would predict in the place of `player`, who was dealt `hand`.
pub(super) fn prediction(view: &View, player: PlayerId, hand: CardSet) -> u8 {
    let trump = view
        .contract()
        .and_then(Contract::trump)
        .expect("a Differenzler has a trump");
    Model::shipped().prediction(hand, trump, player.steps_from(view.history().forehand()))
}

/// Whether the networks have learned to play such cards: four players, and a contract from the first card on.
pub(super) fn networks_fit(rules: &Rules) -> bool {
    rules.players().len() == 4 && rules.calling() != Calling::Molotow
}

fn goal(rules: &Rules) -> Goal {
    match rules.match_bonus() {
        0 => Goal::Points,
        _ => Goal::PointsAndMatch,
    }
}
