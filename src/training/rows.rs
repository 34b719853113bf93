use super::cards::{card_number, write_hands};
use super::{encoder::Encoder, plays::Plays, rewards::Rewards};
use crate::objects::{card_set::CardSet, invalid::InvalidValue};
use crate::table::{action::Action, turn::Turn, view::View};
use crate::vocabulary::seats::PlayerId;

/// Decisions that somebody has made, a row each, to learn from.
///
/// ```
/// use jass::training::{Encoder, Rows};
/// use jass::{Game, RandomPlayer, Rules};
///
/// let mut game = Game::new(Rules::javass(), 1, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.play_to_end()?;
/// let mut rows = Rows::default();
/// rows.add_turn(&Encoder::new(Rules::javass()), &game.table().turns()[0])?;
/// assert_eq!(rows.actions.len(), 36);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Rows {
    /// What the seat knew.
    pub observations: Vec<u8>,
    /// What it might have chosen.
    pub masks: Vec<bool>,
    /// The number of what it chose.
    pub actions: Vec<u16>,
    /// Its index.
    pub seats: Vec<u8>,
    /// Its [reward in points](Rewards::Points) for that turn, or NaN if the turn's end is not known.
    pub rewards: Vec<f32>,
    /// [All hands](super::write_hands), or zeros if they are not known. They are kept only if this is set to `Some`.
    pub hands: Option<Vec<[[u8; 36]; 4]>>,
}

impl Rows {
    /// Adds every decision of a turn.
    ///
    /// # Errors
    /// If the rules do not fit the encoder, or a hand is not known, as with real cards. Nothing is added then.
    pub fn add_turn(&mut self, encoder: &Encoder, turn: &Turn) -> Result<(), InvalidValue> {
        let history = turn.history();
        encoder.check_rules(history.rules())?;
        let unknown = || InvalidValue::new("turn", "rows can be made only if its deal is known");
        let mut replay = turn.as_dealt().ok_or_else(unknown)?;
        let is_over = history.is_turn_over() || history.outcome().is_some();
        let rewards = is_over.then(|| Rewards::Points.of(history));
        let mut plays = Plays::NONE;
        turn.actions().for_each(|(seat, action)| {
            let reward = rewards.map_or(f32::NAN, |rewards| rewards[seat]);
            self.add(encoder, &replay, &mut plays, seat, action, reward);
            if let Some(hands) = &mut self.hands {
                hands.resize_with(self.actions.len(), || {
                    let mut planes = [[0; 36]; 4];
                    write_hands(&replay, seat, &mut planes);
                    planes
                });
            }
            replay.carry_out(seat, action, None);
        });
        Ok(())
    }

    /// Adds what a seat has done in `view`: six rows for a discard, none for collecting, and otherwise one.
    ///
    /// # Errors
    /// If the rules do not fit the encoder, or the action is illegal. Nothing is added then.
    pub fn add_action(
        &mut self,
        encoder: &Encoder,
        view: &View,
        action: Action,
    ) -> Result<(), InvalidValue> {
        encoder.check_view(view, CardSet::EMPTY)?;
        view.check(action)
            .map_err(|refusal| InvalidValue::new("action", refusal))?;
        let mut plays = Plays::NONE;
        self.add(encoder, &view.turn, &mut plays, view.seat, action, f32::NAN);
        if let Some(hands) = &mut self.hands {
            hands.resize(self.actions.len(), [[0; 36]; 4]);
        }
        Ok(())
    }

    fn add(
        &mut self,
        encoder: &Encoder,
        turn: &Turn,
        plays: &mut Plays,
        seat: PlayerId,
        action: Action,
        reward: f32,
    ) {
        let mut add_row = |picked, number: usize| {
            let observation = grow(&mut self.observations, encoder.observation_size());
            let mask = grow(&mut self.masks, encoder.action_count());
            encoder.write(turn, seat, picked, plays, observation, mask);
            self.actions.push(number as u16);
            self.seats.push(seat.index() as u8);
            self.rewards.push(reward);
        };
        match action {
            Action::Collect => {}
            Action::Discard(cards) => {
                let mut picked = CardSet::EMPTY;
                for card in cards {
                    add_row(picked, card_number(card));
                    picked |= card.into();
                }
            }
            _ => {
                if let Some(number) = encoder.number(action) {
                    add_row(CardSet::EMPTY, number);
                }
            }
        }
    }
}

/// Adds room at the end, and returns it.
fn grow<T: Clone + Default>(values: &mut Vec<T>, more: usize) -> &mut [T] {
    let start = values.len();
    values.resize(start + more, T::default());
    &mut values[start..]
}
