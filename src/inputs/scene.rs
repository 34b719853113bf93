//! What a player can know of a turn beside the own hand, kept in the form that the networks read.

use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::{tables::BETTER, trick};
use crate::vocabulary::color::Color;
use crate::vocabulary::seats::{ByPlayer, PlayerId, TeamId};

/// How a player has dealt with a colour.
pub(super) mod mark {
    pub(crate) const VOID: u8 = 1;
    pub(crate) const LED: u8 = 2;
    pub(crate) const DISCARDED: u8 = 4;
    pub(crate) const DISCARDED_FIRST: u8 = 8;
}

/// What a player's cards hint at about a colour.
pub(super) mod hint {
    /// Trumped this colour. For the trump colour itself: discarded on a rival's trick instead of trumping.
    pub(crate) const SHORT: u8 = 1;
    /// Followed suit, and left the trick to a rival.
    pub(crate) const DUCKED: u8 = 2;
    /// Gave a card of many points to a rival's trick, so probably had no other.
    pub(crate) const GAVE_POINTS: u8 = 4;
    /// Led the colour while a better card of it was unplayed.
    pub(crate) const LED_LOW: u8 = 8;
}

/// Where a card is. That of a played card is its player's index plus the way in which it was played.
pub(super) mod place {
    pub(crate) const LED: u8 = 0;
    /// Beat the cards before it.
    pub(crate) const BEAT: u8 = 4;
    /// Followed suit, or did not, and left the trick to the partner.
    pub(crate) const FOLLOWED: u8 = 8;
    pub(crate) const THROWN: u8 = 16;
    /// Added to those two if the trick was left to a rival.
    pub(crate) const TO_RIVAL: u8 = 4;
    pub(crate) const UNPLAYED: u8 = 24;
    /// Added until the trick is collected.
    pub(crate) const ON_TABLE: u8 = 32;
}

/// From this many points on, nobody gives a card away gladly.
const MANY_POINTS: u32 = 8;

const USUAL_MATCH_BONUS: u32 = 100;

/// What the players are after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Points for the team.
    Points,
    /// Points for the team, and a bonus for all nine tricks.
    PointsAndMatch,
    /// Each for themselves, the points that they predicted.
    Predictions(ByPlayer<u8>),
}

/// Who chose the contract.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub player: PlayerId,
    /// Whether the partner's push left no other way.
    pub was_pushed: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// Full only once the turn is over.
    pub trick: Trick,
    pub goal: Goal,
    /// Of collected tricks, without multiplier or bonus.
    pub taken: ByPlayer<u8>,
    pub(crate) tricks: ByPlayer<u8>,
    pub(super) caller: Option<Caller>,
    pub(crate) unplayed: CardSet,
    /// Who holds the trick, and with which card.
    pub(super) holder: Option<(PlayerId, Card)>,
    /// By colour and rank. A colour has 16 places, as in a packed card.
    pub(super) places: [[u8; 16]; 4],
    /// By colour.
    pub(super) marks: ByPlayer<[u8; 4]>,
    pub(super) hints: ByPlayer<[u8; 4]>,
}

impl Scene {
    /// The scene before the first card of the empty `trick`.
    pub fn new(trick: Trick, caller: Option<Caller>, goal: Goal) -> Self {
        Self {
            trick,
            goal,
            taken: ByPlayer::default(),
            tricks: ByPlayer::default(),
            caller,
            unplayed: CardSet::ALL_CARDS,
            holder: None,
            places: [[place::UNPLAYED; 16]; 4],
            marks: ByPlayer::default(),
            hints: ByPlayer::default(),
        }
    }

    /// Takes out cards of which nobody knows who played them. They are shared out in turn.
    pub fn take_out(&mut self, cards: CardSet) {
        for (card, player) in cards.iter().zip(PlayerId::ALL.into_iter().cycle()) {
            *self.place_of(card) = place::FOLLOWED + player.index() as u8;
        }
        self.unplayed -= cards;
    }

    /// The card points that `team` writes for the collected tricks, and `match_bonus` if they are all nine.
    #[inline]
    pub fn points(&self, team: TeamId, match_bonus: u32) -> u32 {
        let takers = match self.trick.contract().gives_points_away() {
            true => team.other(),
            false => team,
        };
        let [first, second] = takers.players().map(|player| u32::from(self.taken[player]));
        first + second + u32::from(self.tricks_of(takers) == 9) * match_bonus
    }

    /// The card points that have yet to be collected.
    #[inline]
    pub(crate) fn points_left(&self) -> u32 {
        157 - self.taken.into_array().map(u32::from).iter().sum::<u32>()
    }

    /// What a finished turn has brought `player`, for the trainers. Between teams it is half the difference, so that
    /// a point taken from the others counts as one.
    pub fn outcome(&self, player: PlayerId) -> f32 {
        let lead = |bonus| {
            let [ours, theirs] =
                [player, player.next()].map(|player| self.points(player.team(), bonus));
            (ours as f32 - theirs as f32) / 2.0
        };
        match self.goal {
            Goal::Points => lead(0),
            Goal::PointsAndMatch => lead(USUAL_MATCH_BONUS),
            Goal::Predictions(predictions) => {
                -f32::from(predictions[player].abs_diff(self.taken[player]))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn tricks_of(&self, team: TeamId) -> u8 {
        team.players()
            .map(|player| self.tricks[player])
            .iter()
            .sum()
    }

    #[inline(always)]
    fn place_of(&mut self, card: Card) -> &mut u8 {
        &mut self.places[card.color().index()][card.rank().index()]
    }

    #[inline(always)]
    pub(crate) fn cards_above(&self, card: Card) -> CardSet {
        let row = trick::order_row(self.trick.packed());
        CardSet(BETTER[row][usize::from(card.packed() & 63)])
    }

    /// Who would hold the trick after the `card` that is due, and with which card.
    #[inline(always)]
    pub(crate) fn holder_after(&self, card: Card) -> (PlayerId, Card) {
        match self.holder {
            Some((holder, best)) if !self.cards_above(best).contains(card) => (holder, best),
            _ => (self.trick.player(self.trick.size()), card),
        }
    }

    /// Whether `player` has failed to follow `color`.
    #[inline(always)]
    pub(crate) fn is_void(&self, player: PlayerId, color: Color) -> bool {
        self.marks[player][color.index()] & mark::VOID != 0
    }

    /// Plays a legal card, and collects the trick if that fills it.
    #[inline]
    pub fn play(&mut self, card: Card) {
        let player = self.trick.player(self.trick.size());
        let holder = self.holder_after(card);
        self.note(player, card, holder.0);
        self.holder = Some(holder);
        self.unplayed = self.unplayed.remove(card);

        self.trick = Trick(trick::with_added_card(self.trick.packed(), card.packed()));
        if self.trick.is_full() {
            self.collect(holder.0);
        }
    }

    /// Notes what `card` shows of its player. With it on the table, the trick is with `holder`.
    #[inline(always)]
    fn note(&mut self, player: PlayerId, card: Card, holder: PlayerId) {
        let color = card.color();
        let is_alone = matches!(self.goal, Goal::Predictions(_));
        let is_with_rival = holder != player && (is_alone || holder != player.partner());
        let gave_points = is_with_rival && self.trick.card_points(card) >= MANY_POINTS;
        let is_low = !(self.cards_above(card) & self.unplayed.subset_of_color(color)).is_empty();
        let to_whom = u8::from(is_with_rival) * place::TO_RIVAL;
        let way = match self.trick.base_color() {
            None => place::LED,
            Some(_) if holder == player => place::BEAT,
            Some(led) if led == color => place::FOLLOWED + to_whom,
            Some(_) => place::THROWN + to_whom,
        };
        *self.place_of(card) = place::ON_TABLE + way + player.index() as u8;
        let (marks, hints) = (&mut self.marks[player], &mut self.hints[player]);
        hints[color.index()] |= u8::from(gave_points) * hint::GAVE_POINTS;
        match self.trick.base_color() {
            None => {
                marks[color.index()] |= mark::LED;
                hints[color.index()] |= u8::from(is_low) * hint::LED_LOW;
            }
            Some(led) if led == color => {
                hints[color.index()] |= u8::from(is_with_rival) * hint::DUCKED;
            }
            // One may trump without being void.
            Some(led) if self.trick.trump() == Some(color) => hints[led.index()] |= hint::SHORT,
            Some(led) => {
                let is_first = marks.iter().all(|marks| marks & mark::DISCARDED == 0);
                marks[color.index()] |=
                    mark::DISCARDED | (u8::from(is_first) * mark::DISCARDED_FIRST);
                marks[led.index()] |= mark::VOID;
                if let Some(trump) = self.trick.trump() {
                    hints[trump.index()] |= u8::from(is_with_rival) * hint::SHORT;
                }
            }
        }
    }

    #[inline(always)]
    fn collect(&mut self, winner: PlayerId) {
        for (_, card) in self.trick.plays() {
            *self.place_of(card) &= !place::ON_TABLE;
        }
        self.tricks[winner] += 1;
        self.taken[winner] += self.trick.points() as u8;
        self.holder = None;
        self.trick = self.trick.next_empty().unwrap_or(self.trick);
    }
}
