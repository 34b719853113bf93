//! Actor-critic learning from turns that the networks play against themselves.

use crate::critic;
use crate::model::features::{self, POINTS_PER_UNIT};
use crate::model::scene::Scene;
use crate::network::{Batch, Network};
use jass::{ByPlayer, Call, CardSet, Color, Contract, Deal, PlayerId, Rng, TeamId, Trick};

/// How many turns are played side by side, between two updates.
pub const TURNS_PER_STEP: usize = 128;

/// How much of a move's merit is read from what really followed, and not from the critic, for each later move.
const TRACE: f32 = 0.85;
const MATCH_BONUS: f32 = 100.0;

/// Calls are drawn near the best, so that the card play also meets the contracts that other players would choose.
const CALL_TEMPERATURE: f32 = 3.0 / POINTS_PER_UNIT;

pub struct Learner {
    pub cards: Network,
    pub calls: Network,
    pub critic: Network,
    rng: Rng,
    call_batches: [Batch; 2],
    plies: Vec<Ply>,
}

/// Sums over the decisions of some steps.
#[derive(Default)]
pub struct Report {
    pub decisions: f32,
    pub entropy: f32,
    pub squared_advantage: f32,
}

struct Turn {
    scene: Scene,
    hands: ByPlayer<CardSet>,
    /// The place of the call in each of the two call batches.
    calls: [Option<(usize, usize)>; 2],
}

/// The decisions at one card of all the turns.
#[derive(Default)]
struct Ply {
    cards: Batch,
    critic: Batch,
    moves: Vec<Move>,
}

struct Move {
    turn: usize,
    /// 1 for team 1, and -1 for team 2.
    side: f32,
    lead_before: f32,
    choice: usize,
}

/// How far team 1 is ahead, in half the difference, so that a point taken from the others counts as one.
fn lead(scene: &Scene) -> f32 {
    (scene.points[TeamId::Team1] as f32 - scene.points[TeamId::Team2] as f32)
        / 2.0
        / POINTS_PER_UNIT
}

fn side(team: TeamId) -> f32 {
    if team == TeamId::Team1 { 1.0 } else { -1.0 }
}

/// Turns scores into chances, and draws one.
fn draw(scores: &mut [f32], temperature: f32, rng: &mut Rng) -> usize {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    scores
        .iter_mut()
        .for_each(|score| *score = ((*score - best) / temperature).max(-20.0).exp());
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    let mut rest = rng.below(1 << 24) as f32 / (1 << 24) as f32;
    let passed = scores[..scores.len() - 1].iter().take_while(|&&chance| {
        rest -= chance;
        rest >= 0.0
    });
    passed.count()
}

impl Learner {
    pub fn new([cards, calls, critic]: [Network; 3], rng: Rng) -> Self {
        // The last trick leaves no choice.
        let plies = (0..32).map(|_| Ply::default()).collect();
        Self {
            cards,
            calls,
            critic,
            rng,
            call_batches: Default::default(),
            plies,
        }
    }

    /// Plays some turns and updates the networks. `curiosity` is the reward for a nat of entropy, in points.
    pub fn step(&mut self, rate: f32, curiosity: f32, report: &mut Report) {
        let mut turns = self.deal_and_call();
        (0..self.plies.len()).for_each(|ply| self.play_a_card(ply, &mut turns));
        for Turn { scene, hands, .. } in &mut turns {
            while let Some(card) = scene
                .trick
                .next_player()
                .and_then(|player| hands[player].first())
            {
                scene.play(card);
            }
        }
        self.learn_cards(&turns, curiosity / POINTS_PER_UNIT, report);
        self.learn_calls(&turns);
        [&mut self.cards, &mut self.calls, &mut self.critic]
            .into_iter()
            .for_each(|network| network.update(rate));
    }

    /// Player 1 is always forehand. One turn in 16 has a drawn trump, and one in 5 a match bonus.
    fn deal_and_call(&mut self) -> Vec<Turn> {
        let start = |contract, caller, match_counts| {
            Scene::new(
                Trick::first_empty(contract, PlayerId::Player1),
                caller,
                match_counts,
            )
        };
        let mut turns: Vec<Turn> = (0..TURNS_PER_STEP)
            .map(|_| {
                let scene = start(Contract::Trump(Color::Spade), None, self.rng.below(5) == 0);
                Turn {
                    scene,
                    hands: Deal::random(&mut self.rng).hands(),
                    calls: [None; 2],
                }
            })
            .collect();
        let mut calling: Vec<usize> = (TURNS_PER_STEP / 16..TURNS_PER_STEP).collect();
        for (round, player) in [PlayerId::Player1, PlayerId::Player3]
            .into_iter()
            .enumerate()
        {
            let (batch, pushed) = (&mut self.call_batches[round], round == 1);
            batch.decisions = calling
                .iter()
                .map(|&turn| features::call_decision(turns[turn].hands[player], pushed))
                .collect();
            self.calls.score(batch);
            for (sample, number) in std::mem::take(&mut calling).into_iter().enumerate() {
                let (mut scores, turn) = (batch.scores[sample], &mut turns[number]);
                let temperature =
                    CALL_TEMPERATURE * if self.rng.below(10) == 0 { 6.0 } else { 1.0 };
                let choice = draw(
                    &mut scores[..batch.decisions[sample].choice_count],
                    temperature,
                    &mut self.rng,
                );
                turn.calls[round] = Some((sample, choice));
                match features::call_at(choice) {
                    Call::Contract(contract) => {
                        turn.scene =
                            start(contract, Some((player, pushed)), turn.scene.match_counts)
                    }
                    _ => calling.push(number),
                }
            }
        }
        turns
    }

    fn play_a_card(&mut self, ply: usize, turns: &mut [Turn]) {
        let Ply {
            cards,
            critic,
            moves,
        } = &mut self.plies[ply];
        cards.decisions.clear();
        critic.decisions.clear();
        moves.clear();
        let due = |turn: &Turn| {
            let player = turn.scene.trick.next_player().expect("the turn goes on");
            (player, turn.scene.trick.playable_cards(turn.hands[player]))
        };
        for (number, turn) in turns.iter().enumerate() {
            let (player, playable) = due(turn);
            if playable.size() > 1 {
                cards.decisions.push(features::card_decision(
                    &turn.scene,
                    turn.hands[player],
                    playable,
                ));
                critic
                    .decisions
                    .push(critic::decision(&turn.scene, &turn.hands));
                moves.push(Move {
                    turn: number,
                    side: side(player.team()),
                    lead_before: lead(&turn.scene),
                    choice: 0,
                });
            }
        }
        self.cards.score(cards);
        self.critic.score(critic);
        let mut decided = moves.iter_mut().zip(&mut cards.scores).peekable();
        for (number, turn) in turns.iter_mut().enumerate() {
            let (player, playable) = due(turn);
            let choice =
                decided
                    .next_if(|(next, _)| next.turn == number)
                    .map_or(0, |(next, scores)| {
                        next.choice = draw(&mut scores[..playable.size()], 1.0, &mut self.rng);
                        next.choice
                    });
            let card = playable
                .get(choice)
                .expect("the choice is among the playable cards");
            turn.hands[player] = turn.hands[player].remove(card);
            turn.scene.play(card);
        }
    }

    fn learn_cards(&mut self, turns: &[Turn], curiosity: f32, report: &mut Report) {
        let bonus = |scene: &Scene| {
            scene
                .match_winner()
                .filter(|_| scene.match_counts)
                .map_or(0.0, side)
                * MATCH_BONUS
        };
        let final_lead =
            |turn: &Turn| lead(&turn.scene) + bonus(&turn.scene) / 2.0 / POINTS_PER_UNIT;
        let mut outlooks: Vec<f32> = turns.iter().map(final_lead).collect();
        for Ply {
            cards,
            critic,
            moves,
        } in self.plies.iter_mut().rev()
        {
            for (sample, made) in moves.iter().enumerate() {
                let guess = made.lead_before + made.side * critic.scores[sample][0];
                let surprise = outlooks[made.turn] - guess;
                outlooks[made.turn] = guess + TRACE * surprise;
                let advantage = made.side * surprise;
                critic.scores[sample][0] = -advantage;

                let chances = &mut cards.scores[sample][..cards.decisions[sample].choice_count];
                let mut logarithms = [0.0; 9];
                logarithms
                    .iter_mut()
                    .zip(&*chances)
                    .for_each(|(logarithm, chance)| *logarithm = chance.ln());
                let entropy: f32 = chances
                    .iter()
                    .zip(logarithms)
                    .map(|(chance, logarithm)| -chance * logarithm)
                    .sum();
                for (place, chance) in chances.iter_mut().enumerate() {
                    let taken = f32::from(u8::from(place == made.choice));
                    *chance = advantage * (*chance - taken)
                        + curiosity * *chance * (logarithms[place] + entropy);
                }
                report.decisions += 1.0;
                report.entropy += entropy;
                report.squared_advantage += (advantage * POINTS_PER_UNIT).powi(2);
            }
            self.cards.learn(cards);
            self.critic.learn(critic);
        }
    }

    /// A call's score is fitted to the card points that followed it.
    fn learn_calls(&mut self, turns: &[Turn]) {
        for (round, batch) in self.call_batches.iter_mut().enumerate() {
            for (turn, (sample, choice)) in turns
                .iter()
                .filter_map(|turn| Some((turn, turn.calls[round]?)))
            {
                let error = batch.scores[sample][choice] - lead(&turn.scene);
                batch.scores[sample] = [0.0; 9];
                batch.scores[sample][choice] = error;
            }
            self.calls.learn(batch);
        }
    }
}
