//! The inputs of the order's network: facts about a player's choice. Each selects a row of weights.

use super::bits::{TRUMP_LANE, above, below, lane_index_of, lowest};
use super::play::{Pile, Start};
use super::summary::{FIRST_LISTS, Look};
use super::survey::Survey;

#[derive(Clone, Copy)]
enum Fact {
    Tricks,
    Need,
    CounterNeed,
    Pile,
    TrumpLengths,
    TrumpTops,
    SideLengths,
    SideTops,
    Worth,
    Takers,
    Lengths,
    Tops,
    Riches,
    Stronger,
    SideBottoms,
    Bottoms,
    Weaker,
}

const LISTS: usize = FIRST_LISTS[4] as usize;
const VALUES: [usize; 17] = [
    20,
    40,
    40,
    48,
    256,
    LISTS,
    256,
    LISTS,
    126,
    192,
    256,
    2 * LISTS,
    256,
    256,
    LISTS,
    LISTS,
    256,
];

const FIRST_ROWS: [usize; VALUES.len() + 1] = {
    let (mut rows, mut fact) = ([0; VALUES.len() + 1], 0);
    while fact < VALUES.len() {
        rows[fact + 1] = rows[fact] + VALUES[fact];
        fact += 1;
    }
    rows
};

pub const ROWS: usize = FIRST_ROWS[VALUES.len()];
pub const NETWORKS: usize = 16;

impl Fact {
    #[inline(always)]
    fn row(self, value: u8) -> usize {
        FIRST_ROWS[self as usize] + usize::from(value)
    }
}

/// A player's choice of a card.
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
    #[inline(always)]
    pub(super) fn network(&self) -> usize {
        let laws = &self.survey.laws;
        let style = if laws.trumps != 0 {
            0
        } else if laws.is_misere {
            3
        } else if laws.is_steady(self.start.tricks()) {
            1
        } else {
            2
        };
        4 * style + self.place
    }

    #[inline(always)]
    pub(super) fn position_rows(&self, mut add: impl FnMut(usize)) {
        let Self {
            survey,
            start,
            pile,
            place,
            need,
        } = *self;
        let (held, trumps) = (start.cards ^ pile.cards, survey.laws.trumps);
        let masters = survey.masters(held);
        let trick_kind = u8::from(pile.led == trumps) + u8::from(pile.best & trumps != 0);
        add(Fact::Need.row(((need - masters.of(start.seat(place))).max(0) / 4) as u8));
        add(Fact::CounterNeed.row(
            ((start.counter_need(need) - masters.of(start.seat(place + 1))).max(0) / 4) as u8,
        ));
        add(Fact::Pile
            .row(16 * trick_kind + 8 * (pile.winner as u8 % 2) + (pile.points as u8 / 4).min(7)));
        if trumps != 0 {
            add(Fact::Tricks.row(2 * start.tricks() as u8 + 1));
            let trump = self.look(TRUMP_LANE, held);
            add(Fact::TrumpLengths.row(trump.lengths));
            add(Fact::TrumpTops.row(trump.tops));
            for index in 0..3 {
                let side = self.look(index, held);
                add(Fact::SideLengths.row(side.lengths));
                add(Fact::SideTops.row(side.tops));
            }
        } else {
            let turns =
                (survey.laws.reversed_tricks ^ survey.laws.reversed_tricks << 1) >> start.tricks();
            add(Fact::Tricks.row(2 * start.tricks() as u8 + (turns & 1) as u8));
            let all = (survey.laws.reversed_tricks ^ survey.laws.reversed_tricks << 1) << 3
                >> start.tricks();
            add(Fact::TrumpTops.row((all & 15) as u8));
            for index in 0..4 {
                let side = self.look(index, held);
                let [strong, weak] = self.ends(side);
                add(Fact::SideLengths.row(side.lengths));
                add(Fact::SideTops.row(strong));
                add(Fact::SideBottoms.row(weak));
            }
        }
    }

    #[inline(always)]
    fn ends(&self, look: &Look) -> [u8; 2] {
        if self.pile.is_reversed() {
            [look.bottoms, look.tops]
        } else {
            [look.tops, look.bottoms]
        }
    }

    #[inline(always)]
    pub(super) fn card_rows(&self, card: u64, mut add: impl FnMut(usize)) {
        let (laws, held, index) = (
            &self.survey.laws,
            self.start.cards ^ self.pile.cards,
            lane_index_of(card),
        );
        let pile = self.pile.with(card, self.place, laws);
        let is_trump = u8::from(card & laws.trumps != 0);
        let role = is_trump + 2 * u8::from(card & (pile.led | laws.trumps) == 0);
        let colour = self.look(index, held);
        add(Fact::Worth.row(42 * role + 21 * u8::from(pile.best == card) + laws.worth(card) as u8));
        add(Fact::Lengths.row(colour.lengths));
        add(Fact::Riches.row(colour.riches));
        let higher = self.look(index, held & above(card)).lengths;
        if laws.trumps != 0 {
            let takers =
                4 * self.taker(&pile, pile.led) + self.taker(&pile, pile.led | laws.trumps);
            add(Fact::Takers.row(64 * role + (16 * pile.winner + takers) as u8));
            add(Fact::Tops.row(colour.tops + 85 * is_trump));
            add(Fact::Stronger.row(higher));
        } else {
            let lower = self.look(index, held & below(card)).lengths;
            let [stronger, weaker] = if pile.is_reversed() {
                [lower, higher]
            } else {
                [higher, lower]
            };
            let [strong, weak] = self.ends(colour);
            let mut takers = [pile, pile];
            for place in self.place + 1..4 {
                let cards = self.survey.hand(self.start, place) & pile.led;
                let ends = [super::bits::highest(cards) & cards, lowest(cards)];
                takers[0] = takers[0].with(ends[usize::from(pile.is_reversed())], place, laws);
                takers[1] = takers[1].with(ends[usize::from(!pile.is_reversed())], place, laws);
            }
            add(Fact::Takers.row(
                64 * role + (16 * pile.winner + 4 * takers[0].winner + takers[1].winner) as u8,
            ));
            add(Fact::Tops.row(strong));
            add(Fact::Bottoms.row(weak));
            add(Fact::Stronger.row(stronger));
            add(Fact::Weaker.row(weaker));
        }
    }

    #[inline(always)]
    fn look(&self, index: usize, cards: u64) -> &Look {
        &self.survey.summary(index, cards).looks[self.start.seat(self.place)]
    }

    /// The place of the player who takes `pile`, if each later one plays their best card of `lanes`.
    #[inline(always)]
    fn taker(&self, pile: &Pile, lanes: u64) -> usize {
        let (mut best, mut winner) = (0, 0);
        for place in self.place + 1..4 {
            let cards = self.survey.hand(self.start, place) & lanes;
            winner = if cards > best { place } else { winner };
            best = best.max(cards);
        }
        if best > pile.best {
            winner
        } else {
            pile.winner
        }
    }
}
