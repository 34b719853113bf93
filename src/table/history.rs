//! What everybody at the table knows about one turn.

use super::action::{Action, ActionError, Call, Phase};
use crate::objects::{
    card::Card, card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::options::{Rules, WeisRule};
use crate::rules::weis::{self, Weis};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId};

/// The public course of one turn so far: calls, tricks, declarations and score. It holds no hidden card.
///
/// A [`View`](crate::View) adds one hand to it, and a [`Turn`](crate::Turn) the whole deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(crate) turn: usize,
    pub(crate) forehand: PlayerId,
    /// The card that made its holder forehand.
    pub(crate) opening_card: Option<Card>,
    pub(crate) pushed: bool,
    pub(crate) chooser: Option<PlayerId>,
    pub(crate) score_before: Score,
    pub(crate) state: Option<TurnState>,
    /// Collected tricks by index. A history that was begun in mid-turn lacks the earlier ones.
    pub(crate) collected: [Option<Trick>; 9],
    /// The points of the best Weis that each player declared, or 0.
    pub(crate) declared: ByPlayer<u32>,
    /// The cards of the Weis that were scored.
    pub(crate) weis_cards: ByPlayer<CardSet>,
    pub(crate) stoeck: Option<PlayerId>,
    /// The teams that would have shown Stöck by now, had they been dealt it.
    pub(crate) stoeck_was_due: ByTeam<bool>,
    pub(crate) game_over: bool,
}

impl History {
    pub(crate) fn new(turn: usize, forehand: PlayerId, score_before: Score) -> Self {
        Self {
            turn,
            forehand,
            opening_card: None,
            pushed: false,
            chooser: None,
            score_before,
            state: None,
            collected: [None; 9],
            declared: ByPlayer::default(),
            weis_cards: ByPlayer::default(),
            stoeck: None,
            stoeck_was_due: ByTeam::default(),
            game_over: false,
        }
    }

    /// The index of the turn in its game, from 0.
    pub fn turn_index(&self) -> usize {
        self.turn
    }

    /// Who calls first and leads the first trick.
    pub fn forehand(&self) -> PlayerId {
        self.forehand
    }

    /// Whether forehand left the choice to the partner.
    pub fn pushed(&self) -> bool {
        self.pushed
    }

    /// Who chose the contract, unless it is still open, or was drawn or given.
    pub fn chooser(&self) -> Option<PlayerId> {
        self.chooser
    }

    /// The contract, once there is one.
    pub fn contract(&self) -> Option<Contract> {
        self.state.map(|state| state.trick().contract())
    }

    /// The score, unplayed cards and current trick, once there is a contract.
    pub fn state(&self) -> Option<TurnState> {
        self.state
    }

    /// The score with multipliers, Weis and Stöck, as on the sheet.
    pub fn score(&self) -> Score {
        self.state.map_or(self.score_before, TurnState::score)
    }

    /// The tricks in order, ending with the one on the table if it has a card.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = Trick> + Clone + use<> {
        let on_table = self
            .state
            .map(TurnState::trick)
            .filter(|trick| self.collected[trick.index()].is_none());
        self.collected
            .into_iter()
            .flatten()
            .chain(on_table.filter(|trick| !trick.is_empty()))
    }

    /// The trick that was collected last.
    pub fn last_trick(&self) -> Option<Trick> {
        self.collected.iter().rev().find_map(|&trick| trick)
    }

    /// The points of the best Weis of a player who declared.
    pub fn declared_weis(&self, player: PlayerId) -> Option<u32> {
        Some(self.declared[player]).filter(|&points| points > 0)
    }

    /// The cards that everybody knows this player was dealt, whether or not they have been played since: Weis that
    /// were scored, Stöck, and the card that made the first forehand.
    pub fn shown_cards(&self, player: PlayerId) -> CardSet {
        let stoeck = self
            .contract()
            .and_then(weis::stoeck)
            .filter(|_| self.stoeck == Some(player));
        let opening_card = self.opening_card.filter(|_| player == self.forehand);
        self.weis_cards[player] | stoeck.unwrap_or_default() | CardSet::of(opening_card)
    }

    /// Who has scored Stöck.
    pub fn stoeck(&self) -> Option<PlayerId> {
        self.stoeck
    }

    /// The cards that each player has played, as far as the tricks are known.
    pub(crate) fn played(&self) -> ByPlayer<CardSet> {
        let mut played = ByPlayer::<CardSet>::default();
        self.tricks()
            .flat_map(Trick::plays)
            .for_each(|(player, card)| played[player] |= card.into());
        played
    }

    /// Who must act, and how.
    #[inline]
    pub(crate) fn due(&self) -> Option<(PlayerId, Phase)> {
        match self.state {
            _ if self.game_over => None,
            None => Some((
                if self.pushed {
                    self.forehand.partner()
                } else {
                    self.forehand
                },
                Phase::Calling,
            )),
            Some(state) if state.is_terminal() => None,
            Some(state) => match state.next_player() {
                Some(player) => Some((player, Phase::Playing)),
                None => Some((state.trick().winning_player()?, Phase::Collecting)),
            },
        }
    }

    /// Checks that `player`, who holds `hand`, may do `action` now.
    pub(crate) fn check(
        &self,
        rules: &Rules,
        player: PlayerId,
        hand: CardSet,
        action: Action,
    ) -> Result<(), ActionError> {
        let (due, phase) = self.due().ok_or(ActionError::GameOver)?;
        match (action, phase, self.state.map(TurnState::trick)) {
            _ if player != due => Err(ActionError::OutOfTurn { player, due }),
            (Action::Call(Call::Push), Phase::Calling, _) if self.pushed => {
                Err(ActionError::PushBack(player))
            }
            (Action::Call(_), Phase::Calling, _) | (Action::Collect, Phase::Collecting, _) => {
                Ok(())
            }
            (Action::Play(card), Phase::Playing, Some(trick)) => Ok(trick.check_card(hand, card)?),
            (Action::PlayWithWeis(card), Phase::Playing, Some(trick)) => {
                trick.check_card(hand, card)?;
                check_weis(rules, trick, player, hand)
            }
            _ => Err(ActionError::WrongPhase { player, phase }),
        }
    }

    pub(crate) fn set_contract(
        &mut self,
        rules: &Rules,
        contract: Contract,
        chooser: Option<PlayerId>,
    ) {
        self.chooser = chooser;
        self.state = Some(under_rules(
            TurnState::initial(contract, self.score_before, self.forehand),
            rules,
        ));
    }

    /// The actions that made this history, in order.
    pub(crate) fn actions(&self) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        let (declared, collected) = (self.declared, self.collected);
        let push = self.pushed.then_some((self.forehand, Call::Push.into()));
        let call = self.chooser.zip(self.contract().map(Action::from));
        let tricks = self.tricks().flat_map(move |trick| {
            let cards =
                trick.plays().map(
                    move |(player, card)| match (trick.index(), declared[player]) {
                        (0, 1..) => (player, Action::PlayWithWeis(card)),
                        _ => (player, Action::Play(card)),
                    },
                );
            let collector = collected[trick.index()].and_then(Trick::winning_player);
            cards.chain(collector.map(|winner| (winner, Action::Collect)))
        });
        push.into_iter().chain(call).chain(tricks)
    }
}

/// `state`, playing and counting as `rules` say.
pub(crate) fn under_rules(state: TurnState, rules: &Rules) -> TurnState {
    let multiplier = rules.multiplier(state.trick().contract());
    state
        .with_overtrump(rules.overtrump())
        .with_counting(multiplier, rules.match_bonus())
}

/// Checks that `player` may declare Weis with a card for `trick`.
pub(crate) fn check_weis(
    rules: &Rules,
    trick: Trick,
    player: PlayerId,
    hand: CardSet,
) -> Result<(), ActionError> {
    if rules.weis() == WeisRule::Off {
        Err(ActionError::WeisNotPlayed(player))
    } else if trick.index() > 0 {
        Err(ActionError::WeisTooLate(player))
    } else if Weis::in_hand(hand, rules.weis()).next().is_none() {
        Err(ActionError::NoWeis(player))
    } else {
        Ok(())
    }
}
