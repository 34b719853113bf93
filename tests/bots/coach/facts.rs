//! A position with all hands, and plain answers about it. Nothing here shares code with the coach.

use jass::{ByPlayer, Card, CardSet, Color, PlayerId, Table, Trick};

pub struct Facts {
    pub seat: PlayerId,
    pub players: &'static [PlayerId],
    pub partner: Option<PlayerId>,
    /// What the King has laid away, if the seat is a Farmer.
    pub face_down: CardSet,
    pub hands: ByPlayer<CardSet>,
    /// The collected tricks.
    pub earlier: Vec<Trick>,
    pub trick: Trick,
    /// The hint's card.
    pub card: Card,
}

impl Facts {
    /// Of the player who is about to play `card`.
    pub fn new(table: &Table, card: Card) -> Self {
        let (turn, seat) = (table.turn(), table.next_player().unwrap());
        let (history, players) = (turn.history(), table.rules().players());
        let hands = ByPlayer::from_fn(|it| turn.hand(it));
        let lone = history.king().map(|it| it.0).or(history.chooser());
        let partner = match lone {
            _ if table.rules().has_teams() => Some(seat.partner()),
            Some(lone) if lone != seat => {
                players.iter().copied().find(|&it| it != lone && it != seat)
            }
            _ => None,
        };
        let held: CardSet = players.iter().flat_map(|&it| hands[it]).collect();
        Self {
            seat,
            players,
            partner,
            face_down: history.unplayed_cards() - held - table.view(seat).laid_away(),
            hands,
            earlier: history.tricks().filter(|trick| trick.is_full()).collect(),
            trick: history.trick().unwrap(),
            card,
        }
    }

    pub fn is_ours(&self, player: PlayerId) -> bool {
        player == self.seat || Some(player) == self.partner
    }

    pub fn hand(&self) -> Vec<Card> {
        self.hands[self.seat].iter().collect()
    }

    pub fn hand_in(&self, color: Color) -> Vec<Card> {
        of_color(self.hand(), color)
    }

    pub fn playable(&self) -> Vec<Card> {
        let hand = self.hands[self.seat];
        self.trick.playable_cards(hand).iter().collect()
    }

    pub fn out(&self, color: Color) -> Vec<Card> {
        let others = PlayerId::ALL.into_iter().filter(|&it| it != self.seat);
        of_color(others.flat_map(|player| self.hands[player]), color)
    }

    pub fn opponents(&self) -> Vec<PlayerId> {
        self.players
            .iter()
            .copied()
            .filter(|&it| !self.is_ours(it))
            .collect()
    }

    pub fn is_trump(&self, card: Card) -> bool {
        self.trick.trump() == Some(card.color())
    }

    pub fn leads(&self) -> bool {
        self.trick.is_empty()
    }

    pub fn leads_side(&self, color: Color) -> bool {
        self.leads() && self.card.color() == color && !self.is_trump(self.card)
    }

    pub fn beats_in(&self, index: usize, a: Card, b: Card) -> bool {
        let contract = self.trick.contract();
        // With three players, a Guschti turns round after six of the twelve tricks.
        let index = match self.players.len() == 3 && contract.to_string().starts_with("guschti") {
            true => index / 6 * 8,
            false => index,
        };
        a.is_better(contract.ranked_as(index), b)
    }

    pub fn beats(&self, a: Card, b: Card) -> bool {
        self.beats_in(self.trick.index(), a, b)
    }

    /// The better cards of the same colour that the others hold.
    pub fn out_above(&self, card: Card) -> Vec<Card> {
        let out = self.out(card.color()).into_iter();
        out.filter(|&other| self.beats(other, card)).collect()
    }

    /// How many cards of its colour a card beats.
    pub fn strength(&self, card: Card) -> usize {
        let color = CardSet::of_color(card.color()).iter();
        color.filter(|&other| self.beats(card, other)).count()
    }

    pub fn with(&self, card: Card) -> Trick {
        self.trick.with_added_card(card).unwrap()
    }

    pub fn points(&self, card: Card) -> u32 {
        self.with(card).points() - self.trick.points()
    }

    pub fn holds_with(&self, card: Card) -> bool {
        self.with(card).winning_player() == Some(self.seat)
    }

    /// Whether the card follows, and beats the cards on the table.
    pub fn takes(&self) -> bool {
        !self.leads() && self.holds_with(self.card)
    }

    pub fn stays_under(&self) -> bool {
        !self.holds_with(self.card)
    }

    pub fn stays_under_opponent(&self) -> bool {
        let holder = self.trick.winning_player();
        self.stays_under() && holder != self.partner
    }

    pub fn stays_under_partner(&self) -> bool {
        self.stays_under() && !self.stays_under_opponent()
    }

    pub fn leads_to_lose(&self) -> bool {
        let better = self.out_above(self.card).len();
        let weaker = self.out(self.card.color()).len() - better;
        self.leads() && weaker <= 2 && better > weaker
    }

    /// Whether the card stays under, and no card that would too has fewer points.
    pub fn is_poorest(&self) -> bool {
        let is_no_poorer =
            |&it: &Card| self.holds_with(it) || self.points(it) >= self.points(self.card);
        self.stays_under() && self.playable().iter().all(is_no_poorer)
    }

    pub fn could_take(&self) -> bool {
        self.playable().iter().any(|&it| self.holds_with(it))
    }

    /// Whether `a` is the stronger card, be it of another colour.
    pub fn outranks(&self, a: Card, b: Card) -> bool {
        (self.is_trump(a), self.strength(a)) > (self.is_trump(b), self.strength(b))
    }

    pub fn has_thrown(&self, player: PlayerId, color: Color) -> bool {
        self.discards_of(player)
            .any(|(_, card)| card.color() == color)
    }

    pub fn to_come(&self) -> Vec<PlayerId> {
        let places = self.trick.size() + 1..self.players.len();
        places.map(|place| self.trick.player(place)).collect()
    }

    /// Whether the side takes the trick after the card, whatever legal cards follow from the true hands.
    pub fn is_safe(&self) -> bool {
        fn ends_well(facts: &Facts, trick: Trick) -> bool {
            let Some(player) = trick.next_player() else {
                return facts.is_ours(trick.winning_player().unwrap());
            };
            let mut cards = trick.playable_cards(facts.hands[player]).iter();
            cards.all(|card| ends_well(facts, trick.with_added_card(card).unwrap()))
        }
        ends_well(self, self.with(self.card))
    }

    /// Each card that `player` has played, with its trick.
    fn plays_of(&self, player: PlayerId) -> impl Iterator<Item = (Trick, Card)> {
        let tricks = self.earlier.iter().copied().chain([self.trick]);
        tricks.filter_map(move |trick| Some((trick, trick.plays().find(|it| it.0 == player)?.1)))
    }

    fn discards_of(&self, player: PlayerId) -> impl Iterator<Item = (Trick, Card)> {
        self.plays_of(player).filter(|&(trick, card)| {
            Some(card.color()) != trick.base_color() && !self.is_trump(card)
        })
    }

    pub fn first_discard(&self, player: PlayerId) -> Option<Color> {
        let (_, card) = self.discards_of(player).next()?;
        Some(card.color())
    }

    pub fn first_side_lead(&self, player: PlayerId) -> Option<Color> {
        let mut plays = self.plays_of(player);
        let lead = plays.find(|&(trick, card)| trick.player(0) == player && !self.is_trump(card));
        lead.map(|(_, card)| card.color())
    }

    pub fn discards(&self, color: Color) -> bool {
        let has_none_of = |led| self.hand_in(led).is_empty();
        self.trick.base_color().is_some_and(has_none_of)
            && self.card.color() == color
            && !self.is_trump(self.card)
    }

    /// Whether a card that passes `test` is out, and `player` has not shown to be without it.
    pub fn may_hold(&self, player: PlayerId, test: impl Fn(Card) -> bool) -> bool {
        let is_puur = |card: Card| self.is_trump(card) && card.rank() == jass::Rank::Jack;
        let has_shown_out = |card: Card| {
            let mut discards = self.discards_of(player);
            !is_puur(card) && discards.any(|(trick, _)| trick.base_color() == Some(card.color()))
        };
        let out = Color::ALL.into_iter().flat_map(|color| self.out(color));
        out.chain(self.face_down)
            .any(|card| test(card) && !has_shown_out(card))
    }

    pub fn may_have_trumps(&self, player: PlayerId) -> bool {
        self.may_hold(player, |card| self.is_trump(card))
    }

    /// Whether `player` truly has no card of the colour, and may have a trump.
    pub fn may_trump(&self, player: PlayerId, color: Color) -> bool {
        of_color(self.hands[player], color).is_empty() && self.may_have_trumps(player)
    }
}

pub fn of_color(cards: impl IntoIterator<Item = Card>, color: Color) -> Vec<Card> {
    let cards = cards.into_iter();
    cards.filter(|card| card.color() == color).collect()
}
