//! What everybody has seen of a turn, kept in the form that the networks read.

use crate::{ByPlayer, ByTeam, Card, CardSet, PlayerId, TeamId, Trick};

/// What a player has shown about a colour.
pub(crate) mod mark {
    pub(crate) const VOID: u8 = 1;
    pub(crate) const LED: u8 = 2;
    pub(crate) const DISCARDED: u8 = 4;
    pub(crate) const DISCARDED_FIRST: u8 = 8;
}

/// Where a card is, beside the indices of the four players, which stand for the one who played it.
pub(crate) mod place {
    pub(crate) const ON_TABLE: u8 = 4;
    pub(crate) const UNPLAYED: u8 = 5;
}

#[derive(Clone, Copy)]
pub(crate) struct Scene {
    /// Full only once the turn is over.
    pub(crate) trick: Trick,
    pub(crate) unplayed: CardSet,
    /// By packed card.
    pub(crate) places: [u8; 64],
    /// By colour.
    pub(crate) marks: ByPlayer<[u8; 4]>,
    /// Who chose the contract, and whether after a push.
    pub(crate) caller: Option<(PlayerId, bool)>,
    pub(crate) match_counts: bool,
    pub(crate) tricks: ByTeam<u8>,
    /// Of collected tricks, without multiplier or bonus.
    pub(crate) points: ByTeam<u32>,
}

impl Scene {
    /// The scene before the first card of the empty `trick`.
    pub(crate) fn new(trick: Trick, caller: Option<(PlayerId, bool)>, match_counts: bool) -> Self {
        let (unplayed, places) = (CardSet::ALL_CARDS, [place::UNPLAYED; 64]);
        let (marks, tricks, points) = Default::default();
        Self {
            trick,
            unplayed,
            places,
            marks,
            caller,
            match_counts,
            tricks,
            points,
        }
    }

    /// The team that has taken all nine tricks.
    #[inline(always)]
    pub(crate) fn match_winner(&self) -> Option<TeamId> {
        TeamId::ALL.into_iter().find(|&team| self.tricks[team] == 9)
    }

    /// Plays a legal card, and collects the trick if that fills it.
    #[inline(always)]
    pub(crate) fn play(&mut self, card: Card) {
        let (player, color) = (self.trick.player(self.trick.size()), card.color());
        let marks = &mut self.marks[player];
        match self.trick.base_color() {
            None => marks[color.index()] |= mark::LED,
            Some(led) if led != color && self.trick.trump() != Some(color) => {
                let is_first = marks.iter().all(|marks| marks & mark::DISCARDED == 0);
                marks[color.index()] |=
                    mark::DISCARDED | if is_first { mark::DISCARDED_FIRST } else { 0 };
                marks[led.index()] |= mark::VOID;
            }
            Some(_) => {}
        }
        self.unplayed = self.unplayed.remove(card);
        self.places[usize::from(card.packed())] = place::ON_TABLE;
        self.trick = self.trick.with_added_card(card).expect("the card is legal");
        if let Some(winner) = self
            .trick
            .is_full()
            .then(|| self.trick.winning_player())
            .flatten()
        {
            for (player, card) in self.trick.plays() {
                self.places[usize::from(card.packed())] = player.index() as u8;
            }
            self.tricks[winner.team()] += 1;
            self.points[winner.team()] += self.trick.points();
            self.trick = self.trick.next_empty().unwrap_or(self.trick);
        }
    }
}
