//! What a good player remembers of a turn, and works out from it before playing a card.

use crate::objects::{card::Card, card_set::CardSet, trick::Trick};
use crate::packed::tables::BETTER;
use crate::table::{history::History, view::View};
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use crate::vocabulary::side::Sides;
use crate::vocabulary::{color::Color, ranking::Order};

/// What everybody has seen of a turn. It holds no hidden card.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Memory {
    /// Full only once the turn is over.
    pub(crate) trick: Trick,
    pub(crate) chooser: Option<PlayerId>,
    pub(crate) has_led: ByPlayer<bool>,
    /// The first colour other than trump that each player led.
    pub(crate) first_side_lead: ByPlayer<Option<Color>>,
    /// The colour of the first card that each player threw, neither following nor trumping.
    pub(crate) first_discard: ByPlayer<Option<Color>>,
    /// Who plays with each player in this turn. One who plays alone stands for themselves.
    partners: ByPlayer<PlayerId>,
    unplayed: CardSet,
    /// The cards that each player has shown not to hold, by not following.
    lacks: ByPlayer<CardSet>,
}

/// The two who play against a lone caller stick together, even if each has a score of their own.
fn partner(history: &History, player: PlayerId) -> PlayerId {
    let sides = match (history.sides(), history.chooser()) {
        (Sides::ThreeAlone, Some(caller)) => Sides::King(caller),
        (sides, _) => sides,
    };
    let mut side = sides.of(player).players();
    side.find(|&other| other != player).unwrap_or(player)
}

impl Memory {
    /// After all the cards of `tricks`.
    pub(crate) fn after(mut self, tricks: impl Iterator<Item = Trick>) -> Self {
        for (_, card) in tricks.flat_map(Trick::plays) {
            self.play(card);
        }
        self
    }

    /// Before the first card that `view` knows of, once there is a contract. A view that was made from a bare state
    /// knows no earlier trick.
    pub(crate) fn at_start_of(view: &View) -> Option<Self> {
        let history = view.history();
        let first_step = history.tricks().flat_map(Trick::steps).next();
        let first_trick = first_step.map_or(view.trick()?, |(trick, ..)| trick);
        let with_trick = |cards, trick: Trick| cards | trick.cards();
        Some(Self {
            unplayed: history.tricks().fold(history.unplayed_cards(), with_trick),
            trick: first_trick,
            chooser: history.chooser(),
            partners: ByPlayer::from_fn(|player| partner(history, player)),
            has_led: ByPlayer::default(),
            first_side_lead: ByPlayer::default(),
            first_discard: ByPlayer::default(),
            lacks: ByPlayer::default(),
        })
    }

    /// Takes note of the next card, and collects the trick if that fills it.
    pub(crate) fn play(&mut self, card: Card) {
        let (Some(player), Ok(trick)) =
            (self.trick.next_player(), self.trick.with_added_card(card))
        else {
            return;
        };
        let trumps = CardSet::trumps(trick.contract());
        let side_color = (!trumps.contains(card)).then_some(card.color());
        self.lacks[player] |= self.trick.void_shown_by(card);
        match self.trick.base_color() {
            None => {
                self.has_led[player] = true;
                self.first_side_lead[player] = self.first_side_lead[player].or(side_color);
            }
            Some(led) if side_color.is_some_and(|color| color != led) => {
                self.first_discard[player] = self.first_discard[player].or(side_color);
            }
            Some(_) => {}
        }
        self.unplayed = self.unplayed.remove(card);
        self.trick = trick.next_empty().unwrap_or(trick);
    }
}

/// What the player whose card is due can see.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    pub(crate) memory: Memory,
    pub(crate) trick: Trick,
    pub(crate) seat: PlayerId,
    pub(crate) hand: CardSet,
    pub(crate) playable: CardSet,
    /// All nine, or none.
    pub(crate) trumps: CardSet,
    /// The cards that the others may hold.
    pub(crate) out: CardSet,
}

impl Sight {
    /// `None` once the turn is over.
    pub(crate) fn new(memory: Memory, hand: CardSet) -> Option<Self> {
        let trick = memory.trick;
        Some(Self {
            memory,
            trick,
            seat: trick.next_player()?,
            hand,
            playable: trick.playable_cards(hand),
            trumps: CardSet::trumps(trick.contract()),
            out: memory.unplayed - hand,
        })
    }

    /// `None` unless a card is due from the view's seat.
    pub(crate) fn of(view: &View) -> Option<Self> {
        view.trick_to_play()?;
        let memory = Memory::at_start_of(view)?.after(view.history().tricks());
        Self::new(memory, view.hand())
    }

    /// The cards that another player may hold.
    pub(crate) fn possible(&self, player: PlayerId) -> CardSet {
        self.out - self.memory.lacks[player]
    }

    /// The seat's partner, or the seat itself if it plays alone.
    pub(crate) fn partner(&self) -> PlayerId {
        self.memory.partners[self.seat]
    }

    /// Whether `player` is this seat or its partner.
    pub(crate) fn is_ours(&self, player: PlayerId) -> bool {
        player == self.seat || player == self.partner()
    }

    /// The trumps that an opponent may hold.
    pub(crate) fn opponents_trumps(&self) -> CardSet {
        let players = PlayerId::ALL[..self.trick.shape().seats()].iter();
        let opponents = players.filter(|&&player| !self.is_ours(player));
        opponents.fold(CardSet::EMPTY, |cards, &it| cards | self.possible(it)) & self.trumps
    }

    /// The players who come after this one in the trick.
    pub(crate) fn later_players(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        let trick = self.trick;
        (trick.size() + 1..trick.shape().seats()).map(move |place| trick.player(place))
    }

    /// Those of them who play against it.
    pub(crate) fn later_opponents(&self) -> impl Iterator<Item = PlayerId> + Clone + use<> {
        let partner = self.partner();
        self.later_players()
            .filter(move |&player| player != partner)
    }

    /// Who holds the trick so far, and with which card.
    pub(crate) fn holder(&self) -> Option<(PlayerId, Card)> {
        let holder = self.trick.winning_player()?;
        self.trick.plays().find(|&(player, _)| player == holder)
    }

    /// The cards that beat `card` in this trick.
    pub(crate) fn beating(&self, card: Card) -> CardSet {
        beating(self.trick.order(), card)
    }

    /// The playable cards that would hold the trick for now.
    pub(crate) fn takers(&self) -> CardSet {
        self.holder().map_or(self.playable, |(_, best)| {
            self.playable & self.beating(best)
        })
    }

    /// Whether none of `players` can hold a card that beats `best`.
    pub(crate) fn is_safe(&self, best: Card, mut players: impl Iterator<Item = PlayerId>) -> bool {
        players.all(|player| (self.possible(player) & self.beating(best)).is_empty())
    }

    /// Whether `best` is likely to hold against `players`: one who may well follow is expected not to trump.
    pub(crate) fn should_hold(
        &self,
        best: Card,
        mut players: impl Iterator<Item = PlayerId>,
    ) -> bool {
        let led = self.trick.base_color().unwrap_or(best.color());
        players.all(|player| {
            let cards = self.possible(player);
            let following = cards.subset_of_color(led);
            let expected = if following.size() > 1 {
                following
            } else {
                cards
            };
            (expected & self.beating(best)).is_empty()
        })
    }

    /// The orders of the next trick and of the last two, among which is each order that is still to come.
    pub(crate) fn later_orders(&self) -> impl Iterator<Item = Order> + use<> {
        let (trick, contract) = (self.trick, self.trick.contract());
        let (index, tricks) = (trick.index(), trick.shape().tricks());
        let later = [index + 1, tricks - 2, tricks - 1].into_iter();
        later
            .take(if contract.changes_order() { 3 } else { 1 })
            .filter(move |&later| index < later && later < tricks)
            .map(move |later| trick.with_head(contract, later, trick.player(0)).order())
    }

    /// The hand's Böcke under `order`: the cards that nothing of their colour that is out can beat.
    pub(crate) fn winners_in(&self, order: Order) -> CardSet {
        let is_winner = |&card: &Card| {
            (self.out.subset_of_color(card.color()) & beating(order, card)).is_empty()
        };
        self.hand.iter().filter(is_winner).collect()
    }

    /// The hand's Böcke in this trick.
    pub(crate) fn winners(&self) -> CardSet {
        self.winners_in(self.trick.order())
    }

    /// The side cards of the colours in which the hand has no Bock.
    pub(crate) fn weak_colors(&self) -> CardSet {
        let without_color = |cards, winner: Card| cards - CardSet::of_color(winner.color());
        let side_cards = self.hand - self.trumps;
        self.winners().iter().fold(side_cards, without_color)
    }

    /// Whether a card of the colour led cannot be played, so that a side card is a discard.
    pub(crate) fn cannot_follow(&self) -> bool {
        let following = |led| self.hand.subset_of_color(led);
        self.trick
            .base_color()
            .is_some_and(|led| following(led).is_empty())
    }

    /// A card's place in its colour in this trick, from 0 for the weakest.
    pub(crate) fn strength(&self, card: Card) -> usize {
        self.trick.order().strength(card.color(), card.rank())
    }

    pub(crate) fn points(&self, card: Card) -> u32 {
        self.trick.card_points(card)
    }

    pub(crate) fn strongest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().max_by_key(|&card| self.strength(card))
    }

    pub(crate) fn weakest(&self, cards: CardSet) -> Option<Card> {
        cards.iter().min_by_key(|&card| self.strength(card))
    }
}

/// How many points the seat is short of its prediction; 0 once it has as many or more.
pub(crate) fn missing_points(view: &View) -> u32 {
    let (history, seat) = (view.history(), view.seat());
    let predicted = history.prediction(seat).unwrap_or(0);
    predicted.saturating_sub(history.card_points(seat))
}

/// The higher cards of the colour of `card`, and for a side card every trump.
fn beating(order: Order, card: Card) -> CardSet {
    CardSet(BETTER[order.row()][usize::from(card.packed())])
}
