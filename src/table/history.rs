//! What everybody at the table knows about one turn.

use super::action::{Action, Call, Phase};
use super::auction::{Auction, Bid};
use super::calling::CallingRound;
use super::count::{Count, LastCount};
use super::entry::TurnPoints;
use super::games::{self, Game};
use super::start::Start;
use crate::objects::{card_set::CardSet, score::Score, trick::Trick, turn_state::TurnState};
use crate::packed::score;
use crate::rules::results::{Detail, Outcome, TurnScore};
use crate::rules::{coiffeur::RowSet, options::Calling, rule_set::Rules};
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};
use crate::vocabulary::side::{BySide, Side, Sides};
use alloc::boxed::Box;

/// The public course of one turn so far: calls, tricks, declarations and score. It holds no hidden card.
///
/// A [`View`](crate::View) adds one hand to it, and a [`Turn`](crate::Turn) the whole deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(crate) rules: Rules,
    pub(crate) start: Start,
    /// What everybody saw at the deal: the opening card, a Bieter's three cards, or its dealer's last.
    pub(crate) turned_up: CardSet,
    /// The six cards that the King has taken.
    pub(crate) taken_up: CardSet,
    pub(crate) has_laid_away: bool,
    pub(crate) calling: CallingRound,
    pub(super) auction: Auction,
    pub(crate) chooser: Option<PlayerId>,
    /// In Coiffeur, the index of the row that the chooser has named.
    pub(crate) row: Option<usize>,
    /// How many players have predicted, from forehand on.
    pub(crate) predicted: u8,
    pub(crate) predictions: ByPlayer<Option<u8>>,
    /// Whether the King of a Bieter plays a later turn, once he has said so.
    pub(crate) kings_choice: Option<bool>,
    pub(crate) unplayed: CardSet,
    /// The bits of the collected tricks by index, and 0 for the others. A view of a bare state lacks the earlier ones.
    pub(super) collected: [u64; 12],
    /// The points of the best Weis that each player declared, or 0.
    pub(crate) declared: ByPlayer<u32>,
    /// The two cards that are Stöck in one hand, if this turn has any.
    pub(crate) stoeck_cards: CardSet,
    pub(crate) conceded: Option<PlayerId>,
    /// The turn's points, where they were entered in place of its cards.
    pub(crate) entered: Option<Box<TurnPoints>>,
    pub(crate) count: Count,
    pub(super) last_count: LastCount,
}

impl History {
    /// The rules of the game.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The index of the turn in its game, from 0.
    pub fn turn_index(&self) -> usize {
        self.start.turn
    }

    /// Who speaks first, and leads unless the rules give the lead to the chooser.
    pub fn forehand(&self) -> PlayerId {
        self.start.forehand
    }

    /// Who must act, if somebody must.
    #[inline]
    pub fn next_player(&self) -> Option<PlayerId> {
        self.count.due
    }

    /// The kind of action that is due. It is [`Phase::Dealing`] in a turn that is over while the game goes on.
    #[inline]
    pub fn phase(&self) -> Phase {
        self.count.phase
    }

    /// Who leads the first trick, once that is settled.
    pub fn leader(&self) -> Option<PlayerId> {
        let first_trick = self.collected().next().or(self.count.trick);
        first_trick.map(|trick| trick.player(0))
    }

    /// Whether anybody has pushed.
    pub fn pushed(&self) -> bool {
        self.calling.pushes > 0
    }

    /// The pushes and the choice of the contract so far, in order, each with its player.
    pub fn calls(&self) -> impl Iterator<Item = (PlayerId, Call)> + Clone + use<> {
        let pushes = self.calling.before_each_push();
        let choice = self.contract().map(|contract| match self.row {
            Some(row) => Call::Row { contract, row },
            None => Call::Contract(contract),
        });
        // There the bid has named the contract.
        let choice = choice.filter(|_| self.rules.calling != Calling::SidiBarrani);
        pushes
            .map(|round| (round.caller(), Call::Push))
            .chain(self.chooser.zip(choice))
    }

    /// All that was said in the turn's auction, in order, each with its player.
    pub fn bids(&self) -> impl Iterator<Item = (PlayerId, Bid)> + Clone + use<> {
        let (said, game) = (self.auction.said(), self.rules.calling);
        said.map(move |(player, rung)| (player, games::bid_at(game, rung)))
    }

    /// The highest bid of the turn's auction, with its player.
    pub fn highest_bid(&self) -> Option<(PlayerId, Bid)> {
        let (player, rung) = self.auction.now.highest?;
        Some((player, games::bid_at(self.rules.calling, rung)))
    }

    /// In Bieter, once the auction is over: the King, and the total that he has bid.
    pub fn king(&self) -> Option<(PlayerId, u32)> {
        let Sides::King(king) = self.sides() else {
            return None;
        };
        let bid = || self.highest_bid()?.1.points();
        Some((king, self.start.kings_target.or_else(bid)?))
    }

    /// In Coiffeur, the index of the row that this turn fills, once it is called.
    pub fn row(&self) -> Option<usize> {
        self.row
    }

    /// In Coiffeur, the indices of the rows that a team or a player has yet to call; none in another game.
    pub fn open_rows<S: Into<Side>>(
        &self,
        side: S,
    ) -> impl DoubleEndedIterator<Item = usize> + Clone + use<S> {
        let side = side.into();
        let rows = self
            .rows_left()
            .filter(|_| side.team().is_none() || self.rules.has_teams());
        rows.unwrap_or_default()[side.first()].iter()
    }

    pub(crate) fn rows_left(&self) -> Option<ByPlayer<RowSet>> {
        let mut rows = self.start.open_rows?;
        if let Some((callers, row)) = self.filled_row() {
            callers
                .players()
                .for_each(|player| rows[player] = rows[player].without(row));
        }
        Some(rows)
    }

    /// The callers of a Coiffeur turn, and their row.
    pub(crate) fn filled_row(&self) -> Option<(Side, usize)> {
        Some((self.side_of(self.chooser?), self.row?))
    }

    /// Who called the contract or bid it, unless it is still open or came about otherwise.
    pub fn chooser(&self) -> Option<PlayerId> {
        self.chooser
    }

    /// The contract, once there is one. A Molotow is in Obenabe until a card makes the trump.
    #[inline]
    pub fn contract(&self) -> Option<Contract> {
        self.count.trick.map(Trick::contract)
    }

    /// The factor on what is written for this turn: the contract's multiplier, or the factor of the Coiffeur row.
    pub fn factor(&self) -> u32 {
        self.contract()
            .map_or(1, |contract| self.rules.factor(contract, self.row))
    }

    /// In Differenzler, whether the player has made a prediction, be it hidden or not.
    pub fn has_predicted(&self, player: PlayerId) -> bool {
        self.predictors().any(|predictor| predictor == player)
    }

    /// The player's prediction, if it is made. In a view it is missing while it is hidden from that seat.
    pub fn prediction(&self, player: PlayerId) -> Option<u32> {
        self.predictions[player].map(u32::from)
    }

    fn predictors(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        let (forehand, seats) = (self.forehand(), self.rules.seats);
        (0..self.predicted).map(move |steps| forehand.after_among(steps.into(), seats))
    }

    /// The trick on the table, once there is a contract; when the turn is over, the last.
    #[inline]
    pub fn trick(&self) -> Option<Trick> {
        self.count.trick
    }

    /// The tricks in order, ending with the one on the table if it has a card.
    pub fn tricks(&self) -> impl DoubleEndedIterator<Item = Trick> + Clone + use<> {
        let on_table = self.trick_on_table().filter(|trick| !trick.is_empty());
        self.collected().chain(on_table)
    }

    /// The trick that is being played or waits to be collected.
    pub(crate) fn trick_on_table(&self) -> Option<Trick> {
        self.count
            .trick
            .filter(|trick| self.collected[trick.index()] == 0)
    }

    pub(crate) fn collected(&self) -> impl DoubleEndedIterator<Item = Trick> + Clone + use<> {
        self.collected
            .into_iter()
            .filter(|&bits| bits != 0)
            .map(Trick)
    }

    /// The trick that was collected last.
    pub fn last_trick(&self) -> Option<Trick> {
        self.collected().next_back()
    }

    /// The cards that have not been played in this turn.
    #[inline]
    pub fn unplayed_cards(&self) -> CardSet {
        self.unplayed
    }

    /// The cards that each player has played, as far as the tricks are known.
    pub(crate) fn played(&self) -> ByPlayer<CardSet> {
        let mut played = ByPlayer::<CardSet>::default();
        self.tricks()
            .flat_map(Trick::plays)
            .for_each(|(player, card)| played[player] |= card.into());
        played
    }

    /// The card points that a player, a team or another side has taken in this turn, with the last trick's 5. No
    /// multiplier or bonus applies, and in Misère these are the points that the others score.
    pub fn card_points(&self, takers: impl Into<Side>) -> u32 {
        self.sum(&self.count.card_points, takers.into())
    }

    /// How many tricks a player, a team or another side has taken in this turn.
    pub fn tricks_taken(&self, takers: impl Into<Side>) -> u32 {
        self.sum(&self.count.tricks, takers.into())
    }

    fn sum(&self, counts: &ByPlayer<u8>, side: Side) -> u32 {
        let is_there = side.team().is_none() || self.sides() == Sides::Teams;
        let players = side.players().filter(|_| is_there);
        players.map(|player| u32::from(counts[player])).sum()
    }

    /// The points of the best Weis of a player who declared.
    pub fn declared_weis(&self, player: PlayerId) -> Option<u32> {
        Some(self.declared[player]).filter(|&points| points > 0)
    }

    /// The cards of the Weis that each player has shown.
    pub(crate) fn weis_cards(&self) -> ByPlayer<CardSet> {
        self.count.weis_cards
    }

    pub(crate) fn shows_any_weis(&self) -> bool {
        self.count.weis_cards != ByPlayer::default()
    }

    /// Who has scored Stöck.
    pub fn stoeck(&self) -> Option<PlayerId> {
        self.count.stoeck.holder
    }

    #[inline]
    pub(crate) fn sides(&self) -> Sides {
        self.count.totals.sides
    }

    /// The side that a player is on. In Bieter each is alone until the auction is over.
    #[inline]
    pub fn side_of(&self, player: PlayerId) -> Side {
        self.sides().of(player)
    }

    /// Each side's total, as on the sheet.
    pub fn totals(&self) -> BySide<i32> {
        self.count.totals
    }

    /// The total with which a side wins, unless the game has a fixed number of turns.
    pub fn target(&self, side: impl Into<Side>) -> Option<u32> {
        let side = side.into();
        self.count.totals.get(side)?;
        self.game().target(self, side)
    }

    /// What has been written in this turn so far.
    pub fn turn_score(&self) -> TurnScore {
        // A Bieter's sides are new in the turn of its auction, when every total was 0.
        let before = |side: Side| self.start.totals[side.first()];
        let points = BySide::from_fn(self.sides(), |side| {
            self.count.totals.of(side) - before(side)
        });
        let detail = match self.sides() {
            Sides::Teams => Detail::Teams {
                tricks: TeamId::ALL.map(|team| self.tricks_taken(team) as u8),
                before: TeamId::ALL.map(|team| before(team.into()).unsigned_abs()),
            },
            _ if self.predicted > 0 && self.count.is_turn_over => Detail::Predictions {
                predictions: self.predictions.map(Option::unwrap_or_default),
                card_points: self.count.card_points,
            },
            _ => Detail::None,
        };
        TurnScore { points, detail }
    }

    /// The two teams' score with multipliers, Weis and Stöck. It stays [`Score::INITIAL`] in a game without teams.
    #[inline]
    pub fn score(&self) -> Score {
        self.team_score().unwrap_or(Score::INITIAL)
    }

    #[inline]
    pub(crate) fn team_score(&self) -> Option<Score> {
        let of_team = |team: TeamId| {
            let ([first, second], tricks) = (team.players(), self.count.tricks);
            let (total, before) = (
                self.count.totals.of(team.into()),
                self.start.totals.of(team.into()),
            );
            (
                u32::from(tricks[first] + tricks[second]),
                total.abs_diff(before),
                before.unsigned_abs(),
            )
        };
        (self.sides() == Sides::Teams)
            .then(|| Score(score::pack(of_team(TeamId::Team1), of_team(TeamId::Team2))))
    }

    /// The score, unplayed cards and current trick, once a game of two teams has a contract.
    pub fn state(&self) -> Option<TurnState> {
        let trick = self.count.trick.filter(|_| self.entered.is_none())?;
        let state = TurnState::plain(self.team_score()?, self.unplayed, trick);
        let factor = if self.game().writes_each_trick() {
            self.factor()
        } else {
            0
        };
        Some(state.with_counting(factor, self.rules.match_bonus))
    }

    /// Whether the turn has been counted to its end, given up or made void.
    pub fn is_turn_over(&self) -> bool {
        self.count.is_turn_over
    }

    /// How the game came out, if it has ended in this turn.
    pub fn outcome(&self) -> Option<Outcome> {
        self.count.outcome
    }

    /// The side that has taken every trick of the turn.
    pub(crate) fn match_taker(&self) -> Option<Side> {
        let all = self.shape().tricks() as u32;
        self.sides()
            .iter()
            .find(|&side| self.tricks_taken(side) == all)
    }

    /// The side that writes what `taker` takes: in Misère, the other.
    pub(crate) fn scorer(&self, taker: Side) -> Side {
        match self.contract().is_some_and(Contract::gives_points_away) {
            true => self.sides().against(taker),
            false => taker,
        }
    }

    #[inline]
    pub(super) fn game(&self) -> &'static dyn Game {
        games::of(self.rules.calling)
    }

    /// The actions that made this history, in order. The cards that were `laid_away`, and a hidden prediction, are
    /// left out unless they are known.
    pub(crate) fn actions(
        &self,
        laid_away: Option<CardSet>,
    ) -> impl Iterator<Item = (PlayerId, Action)> + use<> {
        let (declared, collected, predictions) = (self.declared, self.collected, self.predictions);
        let king = self.king().map(|(king, _)| king);
        let bids = self.bids().map(|(player, bid)| (player, bid.into()));
        let calls = self.calls().map(|(player, call)| (player, call.into()));
        let predictions = self
            .predictors()
            .filter_map(move |player| Some((player, Action::Predict(predictions[player]?.into()))));
        let choice = |plays_on| {
            if plays_on {
                Action::PlayOn
            } else {
                Action::GiveUp
            }
        };
        let tricks = self.tricks().flat_map(move |trick| {
            let cards =
                trick.plays().map(
                    move |(player, card)| match (trick.index(), declared[player]) {
                        (0, 1..) => (player, Action::PlayWithWeis(card)),
                        _ => (player, Action::Play(card)),
                    },
                );
            let collector = trick
                .winning_player()
                .filter(|_| collected[trick.index()] != 0);
            cards.chain(collector.map(|winner| (winner, Action::Collect)))
        });
        bids.chain(king.zip(laid_away.map(Action::Discard)))
            .chain(calls)
            .chain(predictions)
            .chain(king.zip(self.kings_choice.map(choice)))
            .chain(tricks)
            .chain(self.conceded.map(|player| (player, Action::Concede)))
    }
}
