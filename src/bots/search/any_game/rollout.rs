//! Playing a sampled deal to the end of its turn. Each seat decides from what it can see.

use crate::bots::course::{self, Course};
use crate::bots::rule_bot::{Reckoning, RuleBot};
use crate::bots::search::{Level, problem::Hands};
use crate::bots::{NetworkBot, model::Model};
use crate::inputs::scene::Scene;
use crate::objects::{card::Card, card_set::CardSet};
use crate::players::{hand_count::counted_points, player::Player, player::choose_action};
use crate::support::rng::Rng;
use crate::table::action::{Action, Phase};
use crate::table::{history::History, turn::Turn, view::View};
use crate::vocabulary::seats::ByPlayer;

/// So many cards are played by rule in the time of one evaluation of a network.
const CARDS_IN_AN_ITERATION: u64 = 10;
/// A decision before the first card takes the time of so many evaluations.
const ITERATIONS_OF_A_WORD: u64 = 2;

/// Trials in which all keep to the rules of thumb count on their habits. Where points are wanted, some cards at random
/// gain a Bieter's King, and his Farmers, 2 points a turn.
const ONE_CARD_AT_RANDOM_IN: u64 = 4;

/// Who plays the cards.
#[derive(Clone, Copy)]
enum CardPlayers<'a> {
    Networks(Scene),
    Rules(Reckoning<'a>),
}

pub(super) struct Rollouts<'a> {
    view: &'a View,
    uses_networks: bool,
    /// As things stand now, if a card is due.
    present: Option<CardPlayers<'a>>,
}

impl<'a> Rollouts<'a> {
    pub(super) fn new(view: &'a View, level: Level) -> Self {
        let mut rollouts = Self {
            view,
            uses_networks: level != Level::Easy && course::networks_fit(view.rules()),
            present: None,
        };
        if view.phase() == Phase::Playing {
            rollouts.present = rollouts.card_players(view);
        }
        rollouts
    }

    fn card_players(&self, view: &View) -> Option<CardPlayers<'a>> {
        match self.uses_networks {
            true => Course::of(view).map(|course| CardPlayers::Networks(course.scene())),
            false => Reckoning::of(view, self.view.rules()).map(CardPlayers::Rules),
        }
    }

    /// The present scene, if a card is due and the networks play.
    pub(super) fn scene(&self) -> Option<&Scene> {
        match self.present.as_ref()? {
            CardPlayers::Networks(scene) => Some(scene),
            CardPlayers::Rules(_) => None,
        }
    }

    /// The present reckoning, if a card is due and the rules of thumb play.
    pub(super) fn reckoning(&self) -> Option<&Reckoning<'a>> {
        match self.present.as_ref()? {
            CardPlayers::Networks(_) => None,
            CardPlayers::Rules(reckoning) => Some(reckoning),
        }
    }

    /// How the turn ends after each of `actions`, if the players hold `hands`.
    pub(super) fn on_deal(
        &self,
        hands: &Hands,
        actions: impl Iterator<Item = Action>,
        iterations: &mut u64,
    ) -> impl Iterator<Item = Turn> {
        let start = self.turn_with(hands);
        // Many bids and calls lead to the same play, which is then only counted again.
        let mut plays: Vec<(_, Vec<Card>)> = Vec::new();
        actions.map(move |action| {
            let mut turn = start.clone();
            if let (Some(players), Some(card)) = (self.present, action.card()) {
                let cards = players.finish(&turn, Some(card), iterations);
                count(&mut turn, &cards);
                return turn;
            }
            self.talk(&mut turn, action, iterations);
            let history = turn.history();
            let setting = (
                history.trick(),
                history.chooser(),
                history.predictions,
                turn.hands,
            );
            if history.phase() != Phase::Playing {
                return turn;
            } else if !plays.iter().any(|(known, _)| *known == setting) {
                let players = self.card_players(&turn.view(self.view.seat()));
                let cards = players.map(|it| it.finish(&turn, None, iterations));
                plays.push((setting, cards.unwrap_or_default()));
            }
            let play = plays.iter().find(|(known, _)| *known == setting);
            play.inspect(|(_, cards)| count(&mut turn, cards));
            *iterations += ITERATIONS_OF_A_WORD;
            turn
        })
    }

    /// A hidden prediction is taken to be what its player's hand counts.
    fn turn_with(&self, hands: &Hands) -> Turn {
        let mut turn = Turn::of_view(self.view, *hands).expect("sampled hands fit their view");
        let history = self.view.history();
        for &player in history.rules().players() {
            let is_hidden = history.has_predicted(player) && history.prediction(player).is_none();
            if let Some(contract) = history.contract().filter(|_| is_hidden) {
                let points = counted_points(turn.dealt_hand(player), contract);
                turn.history.predictions[player] = Some(points as u8);
            }
        }
        turn
    }

    /// Carries out `action`, and lets a simple bot say all else that comes before the first card.
    fn talk(&self, turn: &mut Turn, mut action: Action, iterations: &mut u64) {
        let bot: &mut dyn Player = match self.uses_networks {
            true => &mut NetworkBot::new(),
            false => &mut RuleBot::new(),
        };
        while let Some(player) = turn.history().next_player() {
            turn.carry_out(player, action, None);
            let history = turn.history();
            let next = history
                .next_player()
                .filter(|_| history.phase() != Phase::Playing);
            let Some(next) = next else { return };
            *iterations += ITERATIONS_OF_A_WORD;
            action = choose_action(bot, &turn.view(next)).expect("the seat is due");
        }
    }
}

/// Has the referee take `cards`, each with any Weis that may go with it, until the turn or the game is over.
fn count(turn: &mut Turn, cards: &[Card]) {
    for &card in cards {
        let (history, with_weis) = (turn.history(), Action::PlayWithWeis(card));
        let Some(player) = history.next_player() else {
            return;
        };
        let is_first = history.trick().is_some_and(|trick| trick.index() == 0);
        let declares = is_first && turn.check(player, with_weis).is_ok();
        turn.carry_out(player, if declares { with_weis } else { card.into() }, None);
        collect(turn);
    }
}

/// Collects the trick, if it is full.
pub(super) fn collect(turn: &mut Turn) {
    let history = turn.history();
    if let (Phase::Collecting, Some(taker)) = (history.phase(), history.next_player()) {
        turn.carry_out(taker, Action::Collect, None);
    }
}

impl CardPlayers<'_> {
    /// The rest of the turn's cards in order, beginning with `first` if that is given.
    fn finish(self, turn: &Turn, mut first: Option<Card>, iterations: &mut u64) -> Vec<Card> {
        let mut hands: ByPlayer<CardSet> = ByPlayer::from_fn(|player| turn.hand(player));
        let mut cards = Vec::with_capacity(36);
        match self {
            Self::Networks(mut scene) => {
                while let Some(player) = scene.trick.next_player() {
                    let best = || Model::shipped().best_card(&scene, hands[player], iterations);
                    let card = first.take().unwrap_or_else(best);
                    hands[player] = hands[player].remove(card);
                    scene.play(card);
                    cards.push(card);
                }
            }
            Self::Rules(mut reckoning) => {
                aim_at_predictions(&mut reckoning, turn.history());
                let wants_points = !turn.history().rules().lowest_total_wins();
                // The deal is the seed, so all choices that are tried on it have the same luck.
                let mix =
                    |seed, (_, hand): (_, &CardSet)| Rng::for_part(seed, hand.packed()).next_u64();
                let mut rng = Rng::new(hands.iter().fold(0, mix));
                while let Some(player) = reckoning.next_player() {
                    let (hand, draw) = (hands[player], rng.next_u64());
                    let card = first.take().or_else(|| match draw % ONE_CARD_AT_RANDOM_IN {
                        0 if wants_points => {
                            let playable = reckoning.playable_cards(hand);
                            playable.get((draw >> 32) as usize % playable.size())
                        }
                        _ => reckoning.card(hand),
                    });
                    let card = card.expect("a player has a card for each trick");
                    hands[player] = hands[player].remove(card);
                    reckoning.play(card);
                    cards.push(card);
                }
            }
        }
        *iterations += (cards.len() as u64).div_ceil(CARDS_IN_AN_ITERATION);
        cards
    }
}

/// The view that the reckoning was made from may have known only its own.
fn aim_at_predictions(reckoning: &mut Reckoning<'_>, history: &History) {
    for &player in history.rules().players() {
        if let Some(points) = history.prediction(player) {
            reckoning.set_missing(player, points.saturating_sub(history.card_points(player)));
        }
    }
}
