//! Writing what one seat knows.

use super::cards::{PLANE, write_cards};
use super::layout::*;
use super::numbers::contract_number;
use super::plays::Plays;
use crate::objects::{card_set::CardSet, trick::Trick};
use crate::rules::checks::BID_STEP;
use crate::rules::options::{Calling, Predictions};
use crate::table::{auction::Bid, bare, history::History, turn::Turn};
use crate::vocabulary::seats::PlayerId;

/// At a table of three and of four, for each seat: how many seats after it each player sits. An empty seat is last.
static PLACES: [[[u8; 4]; 4]; 2] = [
    [[0, 1, 2, 3], [2, 0, 1, 3], [1, 2, 0, 3], [0, 1, 2, 3]],
    [[0, 1, 2, 3], [3, 0, 1, 2], [2, 3, 0, 1], [1, 2, 3, 0]],
];

/// One seat's look at a turn. The turn may know every hand, so that a batch need not make a view of it.
pub(super) struct Observer<'a> {
    turn: &'a Turn,
    seat: PlayerId,
    picked: CardSet,
    places: &'static [u8; 4],
}

impl<'a> Observer<'a> {
    #[inline]
    pub(super) fn new(turn: &'a Turn, seat: PlayerId, picked: CardSet) -> Self {
        Self {
            turn,
            seat,
            picked,
            places: &PLACES[usize::from(turn.history.rules.seats == 4)][seat.index()],
        }
    }

    /// How many seats after this one a player sits.
    #[inline(always)]
    fn place(&self, player: PlayerId) -> usize {
        // `& 3` changes nothing, but lets the compiler drop bounds checks.
        usize::from(self.places[player.index()] & 3)
    }

    #[inline]
    pub(super) fn write(&self, plays: &Plays, observation: &mut [u8]) {
        let (common, own) = observation
            .split_first_chunk_mut()
            .expect("the size was checked");
        // The parts before this one are written whole.
        common[SHOWN..].fill(0);
        self.write_planes(plays, common);
        self.write_numbers(common);
        if !own.is_empty() {
            own.fill(0);
            self.write_own_parts(own);
        }
    }

    #[inline]
    fn write_planes(&self, plays: &Plays, bytes: &mut [u8; COMMON_SIZE]) {
        let history = &self.turn.history;
        write_plane(self.turn.hand(self.seat) - self.picked, &mut bytes[HAND..]);
        let on_table = history.trick_on_table().map(Trick::cards);
        write_plane(on_table.unwrap_or_default(), &mut bytes[TRICK..]);
        for player in PlayerId::ALL {
            let start = PLAYED + PLANE * self.place(player);
            write_plane(plays.cards[player], &mut bytes[start..]);
        }
        bytes[ORDER..][..PLANE].copy_from_slice(&plays.order);
        if history.shows_any_weis() || history.stoeck().is_some() || !history.turned_up.is_empty() {
            for player in PlayerId::ALL {
                let place = self.place(player);
                write_plane(
                    history.shown_cards(player),
                    &mut bytes[SHOWN + PLANE * place..],
                );
            }
        }
    }

    #[inline]
    fn write_numbers(&self, bytes: &mut [u8; COMMON_SIZE]) {
        let history = &self.turn.history;
        let count = &history.count;
        if let Some(contract) = history.contract() {
            bytes[CONTRACT + contract_number(contract)] = 1;
        }
        if let Some(phase) = PHASES.iter().position(|&phase| phase == count.phase) {
            bytes[PHASE + phase] = 1;
        }
        let mut mark = |start: usize, player: Option<PlayerId>| {
            if let Some(player) = player {
                bytes[start + self.place(player)] = 1;
            }
        };
        mark(DUE, history.next_player());
        mark(LEADER, count.trick.map(|trick| trick.player(0)));
        mark(FOREHAND, Some(history.forehand()));
        mark(CHOOSER, history.chooser);
        mark(STOECK, history.stoeck());
        for player in count.berg.into_iter().flat_map(|team| team.players()) {
            mark(BERG, Some(player));
        }
        for player in PlayerId::ALL {
            let place = self.place(player);
            let total = count.totals[player];
            let [high, low] = (total.unsigned_abs().min(u16::MAX.into()) as u16).to_be_bytes();
            bytes[TRICKS + place] = count.tricks[player];
            bytes[CARD_POINTS + place] = count.card_points[player];
            bytes[WEIS + place] = history.declared[player].div_ceil(10).min(255) as u8;
            bytes[TOTALS + 3 * place..][..3].copy_from_slice(&[u8::from(total < 0), high, low]);
        }
        bytes[PUSHES] = history.calling.pushes as u8;
        bytes[TURN] = history.turn_index().min(255) as u8;
    }

    fn write_own_parts(&self, bytes: &mut [u8]) {
        let history = &self.turn.history;
        let rules = &history.rules;
        match rules.calling {
            Calling::Coiffeur => {
                let rows = rules.rows().len();
                history.row.into_iter().for_each(|row| bytes[row] = 1);
                for (player, open) in history.rows_left().unwrap_or_default() {
                    let start = rows * (1 + self.place(player));
                    open.iter().for_each(|row| bytes[start + row] = 1);
                }
            }
            Calling::Differenzler => {
                let are_open = rules.predictions != Predictions::Hidden || history.is_turn_over();
                for player in PlayerId::ALL {
                    let place = self.place(player);
                    bytes[place] = history.has_predicted(player).into();
                    if are_open || player == self.seat {
                        bytes[4 + place] = history.predictions[player].unwrap_or(0);
                    }
                }
            }
            Calling::SidiBarrani => {
                let (doubled, bids) = bytes.split_last_mut().expect("the size was checked");
                self.write_bids(history, bids);
                *doubled = history.bids().any(|(_, bid)| bid == Bid::Double).into();
            }
            Calling::Bieter => {
                let (bids, rest) = bytes.split_at_mut(bytes.len() - 5 - 3 * PLANE);
                self.write_bids(history, bids);
                let mut laid_away = CardSet::EMPTY;
                if let Some((king, bid)) = history.king() {
                    (rest[self.place(king)], rest[4]) = (1, (bid / BID_STEP) as u8);
                    if king == self.seat {
                        laid_away = self.turn.laid_away().unwrap_or(self.picked);
                    }
                }
                let table = history.table_cards();
                let planes = [table, table & history.turned_up, laid_away];
                for (cards, plane) in planes.into_iter().zip(rest[5..].chunks_mut(PLANE)) {
                    write_plane(cards, plane);
                }
            }
            Calling::Schieber | Calling::Drawn | Calling::Molotow => {}
        }
    }

    /// Bids only rise, so their places give their order, and whoever was due between two has passed.
    fn write_bids(&self, history: &History, bytes: &mut [u8]) {
        for (player, rung) in bare::rungs_bid(history) {
            bytes[rung] = 1 + self.place(player) as u8;
        }
    }
}

#[inline(always)]
fn write_plane(cards: CardSet, bytes: &mut [u8]) {
    write_cards(cards, bytes.first_chunk_mut().expect("a plane fits"));
}
