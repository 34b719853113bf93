//! What everybody at the table knows about one turn.

use super::action::{Action, Call, Phase};
use super::calling::CallingRound;
use super::refusal::ActionError;
use crate::objects::errors::StepError;
use crate::objects::{
    card::Card, card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState,
};
use crate::rules::options::WeisRule;
use crate::rules::rule_set::Rules;
use crate::rules::{coiffeur::RowSet, weis};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};

/// The public course of one turn so far: calls, tricks, declarations and score. It holds no hidden card.
///
/// A [`View`](crate::View) adds one hand to it, and a [`Turn`](crate::Turn) the whole deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(crate) turn: usize,
    pub(crate) forehand: PlayerId,
    /// The card that made its holder forehand.
    pub(crate) opening_card: Option<Card>,
    pub(crate) calling: CallingRound,
    pub(crate) chooser: Option<PlayerId>,
    /// In Coiffeur, the index of the row that the chooser has named.
    pub(crate) row: Option<usize>,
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
            calling: CallingRound::new(forehand),
            chooser: None,
            row: None,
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

    /// Who has the first choice, and leads unless the rules give the lead to the chooser.
    pub fn forehand(&self) -> PlayerId {
        self.forehand
    }

    /// Who leads the first trick, once there is a contract.
    pub fn leader(&self) -> Option<PlayerId> {
        let first_trick = self
            .collected
            .into_iter()
            .flatten()
            .next()
            .or(self.state.map(TurnState::trick));
        first_trick.map(|trick| trick.player(0))
    }

    /// Whether anybody has pushed.
    pub fn pushed(&self) -> bool {
        self.calling.pushes > 0
    }

    /// The pushes and the choice of the contract so far, in order, each with its player.
    pub fn calls(&self) -> impl Iterator<Item = (PlayerId, Call)> + Clone + use<> {
        let pushes = self
            .calling
            .before_each_push()
            .map(|round| (round.caller(), Call::Push));
        let choice = self.contract().map(|contract| match self.row {
            Some(row) => Call::Row { contract, row },
            None => Call::Contract(contract),
        });
        pushes.chain(self.chooser.zip(choice))
    }

    /// In Coiffeur, the index of the row that this turn fills, once it is called.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// In Coiffeur, the indices of the rows that the team has yet to call; none in another game.
    pub fn open_rows(
        &self,
        team: TeamId,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
        self.rows_left().unwrap_or_default()[team].iter()
    }

    pub(crate) fn rows_left(&self) -> Option<ByTeam<RowSet>> {
        let mut rows = self.calling.open_rows?;
        if let Some((callers, row)) = self.filled_row() {
            rows[callers] = rows[callers].without(row);
        }
        Some(rows)
    }

    /// The callers of a Coiffeur turn, and their row.
    pub(crate) fn filled_row(&self) -> Option<(TeamId, usize)> {
        self.chooser.map(PlayerId::team).zip(self.row)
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

    /// The card points in the tricks that the team has collected in this turn, with the last trick's 5. No
    /// multiplier or bonus applies, and in Misère these are the points that the other team scores.
    pub fn card_points(&self, team: TeamId) -> u32 {
        team.players()
            .into_iter()
            .flat_map(|player| self.tricks_taken_by(player))
            .map(Trick::points)
            .sum()
    }

    pub(crate) fn tricks_taken_by(&self, player: PlayerId) -> impl Iterator<Item = Trick> + use<> {
        self.collected
            .into_iter()
            .flatten()
            .filter(move |trick| trick.winning_player() == Some(player))
    }

    /// The team that scores a match, once one team has taken all nine tricks.
    pub(crate) fn match_scorer(&self) -> Option<TeamId> {
        let taker = TeamId::ALL
            .into_iter()
            .find(|&team| self.score().turn_tricks(team) == 9)?;
        Some(self.contract()?.scorer(taker))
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

    /// The same turn, as if the teams had begun it at 0 to 0.
    pub(crate) fn without_earlier_points(&self) -> Self {
        Self {
            score_before: Score::INITIAL,
            state: self.state.map(TurnState::without_earlier_points),
            ..self.clone()
        }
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
            None => Some((self.calling.caller(), Phase::Calling)),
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
            (Action::Call(call), Phase::Calling, _) => self.calling.check(rules, call),
            (Action::Collect, Phase::Collecting, _) => Ok(()),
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
        let leader = rules.leader(contract, self.forehand, chooser);
        self.state = Some(rules.governing(TurnState::initial(contract, self.score_before, leader)));
    }

    pub(crate) fn shows_any_weis(&self) -> bool {
        self.weis_cards.iter().any(|(_, cards)| !cards.is_empty())
    }

    /// Counts the trick that has been collected, and after the ninth of a Coiffeur the callers' row.
    pub(crate) fn count_trick(&mut self, rules: &Rules) -> Result<(), StepError> {
        let mut state = self
            .state
            .ok_or(StepError::TrickNotFull)?
            .with_trick_collected()?;
        if let Some((callers, row)) = self.filled_row().filter(|_| state.is_terminal()) {
            let takers = state.trick().contract().scorer(callers);
            let written = rules.row_score(
                row,
                self.card_points(takers),
                state.score().turn_tricks(takers),
            );
            state = state.with_points(callers, written);
        }
        self.state = Some(state);
        Ok(())
    }

    /// The actions that made this history, in order.
    pub(crate) fn actions(&self) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        let (declared, collected) = (self.declared, self.collected);
        let calls = self.calls().map(|(player, call)| (player, call.into()));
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
        calls.chain(tricks)
    }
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
    } else if rules.weis_in(hand).next().is_none() {
        Err(ActionError::NoWeis(player))
    } else {
        Ok(())
    }
}
