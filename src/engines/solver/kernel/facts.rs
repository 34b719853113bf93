//! The inputs of the order's networks: facts about a player's choice. Each value of a fact selects a row of weights.

use super::bits::{TRUMP_LANE, above, below, highest, lane_index_of, lowest};
use super::play::{Pile, Start};
use super::summary::{Look, OWNER_LISTS};
use super::survey::Survey;

/// Each style of play has a network for each place in the trick.
#[derive(Clone, Copy)]
enum Style {
    Trumps,
    /// Obenabe, Undenufe, and Guschti once it has turned.
    Steady,
    /// The order of the cards will still change.
    Turning,
    Misere,
}

/// How many networks there are.
pub const NETWORKS: usize = 4 * (Style::Misere as usize + 1);

#[derive(Clone, Copy)]
enum Fact {
    // Of the position.
    /// How many tricks remain, and whether the order turns after this one.
    Tricks,
    /// What the team needs beyond its master trumps, in steps of [`STEP`].
    Need,
    /// The same for the other team.
    CounterNeed,
    /// Whether trumps were led or played, which team holds the trick, and its points.
    Pile,
    /// How many trumps each player has.
    TrumpLengths,
    /// The owners of the highest trumps.
    TrumpTops,
    /// After which of the next four tricks the order turns.
    Turns,
    // Of a card.
    /// Its role, whether it takes the lead in the trick, and its points.
    Worth,
    /// Its role, who holds the trick after it, and who ends up with it in two ways of playing on.
    Takers,
    /// The lengths in its colour.
    Lengths,
    /// The owners of the strongest cards of its colour, and whether that is trumps.
    Strongest,
    /// Who has cards of many points in its colour, and who has cheap ones.
    Riches,
    /// How many stronger cards of its colour each player has.
    Stronger,
    /// The owners of the weakest cards of its colour.
    Weakest,
    /// How many weaker cards of its colour each player has. It stands last because it has 256 rows: then any fact's
    /// first row plus any byte is within the network, and the compiler drops the checks of bounds.
    Weaker,
}

/// Points are told in steps of this size.
const STEP: i32 = 4;
const NEEDS: usize = 157 / STEP as usize + 1;
/// A card follows the colour led, is a trump, or is thrown away.
const ROLES: usize = 3;
/// A card is worth 0 to 20 points.
const WORTHS: u8 = 21;
/// A byte with two bits for each seat.
const BY_SEAT: usize = 256;

/// How many values each [`Fact`] takes, in their order.
const VALUES: [usize; Fact::Weaker as usize + 1] = [
    10 * 2,
    NEEDS,
    NEEDS,
    3 * 2 * 8,
    BY_SEAT,
    OWNER_LISTS as usize,
    1 << 4,
    ROLES * 2 * WORTHS as usize,
    ROLES * 4 * 4 * 4,
    BY_SEAT,
    2 * OWNER_LISTS as usize,
    BY_SEAT,
    BY_SEAT,
    OWNER_LISTS as usize,
    BY_SEAT,
];

/// The row of each fact's first value, and then the number of all rows.
const FIRST_ROWS: [usize; VALUES.len() + 1] = {
    let (mut rows, mut fact) = ([0; VALUES.len() + 1], 0);
    while fact < VALUES.len() {
        rows[fact + 1] = rows[fact] + VALUES[fact];
        fact += 1;
    }
    rows
};

/// The rows of a network.
pub const ROWS: usize = FIRST_ROWS[VALUES.len()];

impl Fact {
    #[inline(always)]
    fn row(self, value: u8) -> usize {
        debug_assert!(usize::from(value) < VALUES[self as usize]);
        FIRST_ROWS[self as usize] + usize::from(value)
    }
}

/// A player's choice of a card.
#[derive(Clone, Copy)]
pub(super) struct Choice<'a> {
    pub(super) survey: &'a Survey,
    pub(super) start: &'a Start,
    pub(super) pile: &'a Pile,
    /// The player's place in the trick.
    pub(super) place: usize,
    /// The points that the player's team is after, from 1 to all.
    pub(super) need: i32,
}

impl Choice<'_> {
    /// The number of the network for this choice.
    #[inline(always)]
    pub(super) fn network(&self) -> usize {
        let style = match &self.survey.laws {
            laws if laws.trumps != 0 => Style::Trumps,
            laws if laws.is_misere => Style::Misere,
            laws if laws.is_steady(self.start.tricks()) => Style::Steady,
            _ => Style::Turning,
        };
        4 * style as usize + self.place
    }

    /// The cards that are still in the hands.
    #[inline(always)]
    pub(super) fn held(&self) -> u64 {
        self.start.cards ^ self.pile.cards
    }

    /// Calls `add` with the row of each fact that is the same for all cards.
    #[inline(always)]
    pub(super) fn position_rows(&self, mut add: impl FnMut(usize)) {
        let (laws, start, pile) = (&self.survey.laws, self.start, self.pile);
        let masters = self.survey.masters(self.held());
        let steps = |points: i32| (points.max(0) / STEP) as u8;
        let (seat, tricks) = (start.seat(self.place), start.tricks() as u8);
        add(Fact::Need.row(steps(self.need - masters.of(seat))));
        add(Fact::CounterNeed.row(steps(start.counter_need(self.need) - masters.of(seat + 1))));
        let trumping = u8::from(pile.led == laws.trumps) + u8::from(pile.best & laws.trumps != 0);
        add(Fact::Pile.row(16 * trumping + 8 * (pile.winner as u8 % 2) + steps(pile.points).min(7)));
        if laws.trumps != 0 {
            let trumps = self.look(TRUMP_LANE, self.held());
            add(Fact::Tricks.row(2 * tricks + 1));
            add(Fact::TrumpLengths.row(trumps.lengths));
            add(Fact::TrumpTops.row(trumps.tops));
        } else {
            // The order turns where a trick's bit differs from the next one's. Bit 3 is for this trick.
            let turns = (laws.reversed_tricks ^ laws.reversed_tricks << 1) << 3 >> tricks & 0b1111;
            add(Fact::Tricks.row(2 * tricks + (turns >> 3) as u8));
            add(Fact::Turns.row(turns as u8));
        }
    }

    /// Calls `add` with the row of each fact about `card`.
    #[inline(always)]
    pub(super) fn card_rows(&self, card: u64, mut add: impl FnMut(usize)) {
        let (laws, held, index) = (&self.survey.laws, self.held(), lane_index_of(card));
        let pile = self.pile.with(card, self.place, laws);
        let is_trump = u8::from(card & laws.trumps != 0);
        let role = is_trump + 2 * u8::from(card & (pile.led | laws.trumps) == 0);
        let colour = self.look(index, held);
        let higher = self.look(index, held & above(card)).lengths;
        add(Fact::Worth
            .row(WORTHS * (2 * role + u8::from(pile.best == card)) + laws.worth(card) as u8));
        add(Fact::Lengths.row(colour.lengths));
        add(Fact::Riches.row(colour.riches));
        let [one, other] = if laws.trumps != 0 {
            add(Fact::Strongest.row(colour.tops + OWNER_LISTS * is_trump));
            add(Fact::Stronger.row(higher));
            [
                self.highest_taker(&pile, pile.led),
                self.highest_taker(&pile, pile.led | laws.trumps),
            ]
        } else {
            let lower = self.look(index, held & below(card)).lengths;
            let top = (
                colour.tops,
                higher,
                self.taker(pile, |cards| highest(cards) & cards),
            );
            let bottom = (colour.bottoms, lower, self.taker(pile, lowest));
            let (strong, weak) = if pile.is_reversed() {
                (bottom, top)
            } else {
                (top, bottom)
            };
            add(Fact::Strongest.row(strong.0));
            add(Fact::Stronger.row(strong.1));
            add(Fact::Weakest.row(weak.0));
            add(Fact::Weaker.row(weak.1));
            [strong.2, weak.2]
        };
        add(Fact::Takers.row(64 * role + (16 * pile.winner + 4 * one + other) as u8));
    }

    #[inline(always)]
    fn look(&self, index: usize, cards: u64) -> &Look {
        &self.survey.summary(index, cards).looks[self.start.seat(self.place)]
    }

    /// The place that takes `pile` if each later player follows with the card that `pick` picks, or with none.
    #[inline(always)]
    fn taker(&self, mut pile: Pile, pick: impl Fn(u64) -> u64) -> usize {
        for place in self.place + 1..4 {
            let card = pick(self.survey.hand(self.start, place) & pile.led);
            pile = pile.with(card, place, &self.survey.laws);
        }
        pile.winner
    }

    /// The place that takes `pile` if each later player plays their highest card of `lanes`, and the highest wins.
    #[inline(always)]
    fn highest_taker(&self, pile: &Pile, lanes: u64) -> usize {
        // Of two sets, the one with the highest card is the larger number.
        let (mut best, mut winner) = (pile.best, pile.winner);
        for place in self.place + 1..4 {
            let cards = self.survey.hand(self.start, place) & lanes;
            winner = if cards > best { place } else { winner };
            best = best.max(cards);
        }
        winner
    }
}
