//! A decision as rows of a network's table: the inputs to add up, and for each choice the rows that score it.
//!
//! Colours share their rows, and players are counted from the one who decides, so that what is learned in one
//! colour or seat holds in all. Changing anything here calls for new weights.

use super::scene::{Scene, mark, place};
use crate::packed::card_set;
use crate::{Call, Card, CardSet, Color, Contract, PlayerId, Rank};

/// The length of a row, and of every layer.
pub(crate) const WIDTH: usize = 64;

/// The first rows of a table: four square matrices and two biases.
pub(crate) mod layer {
    use super::WIDTH;
    pub(crate) const TRUMP_TO_WHOLE: usize = 0;
    pub(crate) const PLAIN_TO_WHOLE: usize = WIDTH;
    pub(crate) const WHOLE_TO_CHOICE: usize = 2 * WIDTH;
    pub(crate) const COLOR_TO_CHOICE: usize = 3 * WIDTH;
    pub(crate) const WHOLE_BIAS: usize = 4 * WIDTH;
    pub(crate) const CHOICE_BIAS: usize = 4 * WIDTH + 1;
    pub(crate) const END: usize = 4 * WIDTH + 2;
}

/// A stored weight is a whole number of 2⁻⁹.
pub(crate) const FRACTION_BITS: u32 = 9;

/// The call network's unit, in card points above half of the 157.
pub(crate) const POINTS_PER_UNIT: f32 = 20.0;

pub(crate) const CONTEXT_ROWS: usize = 48 + 36 + 27 + 24 + 48 + 64 + 3;
const COLOR_ROWS: usize = 9 * 7 + 48 + 16 + 4 * 16 + 12;
const CARD_CHOICE_ROWS: usize = 36 + 3 * 8 + 3 * 8;
pub(crate) const CARD_TABLE_ROWS: usize =
    layer::END + CONTEXT_ROWS + 3 * COLOR_ROWS + CARD_CHOICE_ROWS;

const HOLDING_ROWS: usize = 9 * 2 + 10 + 10 + 10 + 80;
pub(crate) const CALL_TABLE_ROWS: usize = layer::END + 2 + HOLDING_ROWS + 2 * 4;

/// A short list of rows.
#[derive(Clone, Copy, Default)]
pub(crate) struct Rows {
    rows: [u16; 16],
    length: usize,
    next_block: usize,
}

impl Rows {
    #[inline(always)]
    pub(crate) fn from_row(first: usize) -> Self {
        Self {
            next_block: first,
            ..Self::default()
        }
    }

    /// Picks row `value` in the next block of `size` rows.
    #[inline(always)]
    pub(crate) fn pick(&mut self, value: usize, size: usize) {
        debug_assert!(value < size);
        self.rows[self.length] = (self.next_block + value) as u16;
        self.length += 1;
        self.next_block += size;
    }

    #[inline(always)]
    pub(crate) fn as_slice(&self) -> &[u16] {
        &self.rows[..self.length]
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    /// The colour that the choice is about.
    pub(crate) color: Option<Color>,
    pub(crate) rows: [u16; 3],
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Decision {
    pub(crate) context: Rows,
    pub(crate) colors: [Rows; 4],
    pub(crate) trump: Option<Color>,
    pub(crate) choices: [Choice; 9],
    pub(crate) choice_count: usize,
}

/// How a colour's nine bits are ordered by strength.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Trump,
    Side,
    Obenabe,
    Undenufe,
}

impl Kind {
    #[inline(always)]
    pub(crate) fn of(contract: Contract, color: Color) -> Self {
        match contract {
            Contract::Trump(trump) if trump == color => Self::Trump,
            Contract::Trump(_) => Self::Side,
            Contract::Undenufe => Self::Undenufe,
            _ => Self::Obenabe,
        }
    }

    /// Obenabe and Undenufe play alike, and share their inputs.
    #[inline(always)]
    pub(crate) fn group(self) -> usize {
        (self as usize).min(2)
    }

    #[inline(always)]
    pub(crate) fn strength(self, rank: Rank) -> usize {
        usize::from(STRENGTHS[self as usize][rank.index()])
    }

    /// The set's cards of a colour as nine bits, the strongest highest.
    #[inline(always)]
    pub(crate) fn by_strength(self, cards: CardSet, color: Color) -> u32 {
        BY_STRENGTH[self as usize][(cards.packed() >> (16 * color.index())) as usize & 511].into()
    }
}

const STRENGTHS: [[u8; 9]; 4] = {
    let mut strengths = [[0; 9]; 4];
    let mut rank = 0;
    while rank < 9 {
        strengths[Kind::Trump as usize][rank] = Rank::ALL[rank].trump_ordinal() as u8;
        strengths[Kind::Side as usize][rank] = rank as u8;
        strengths[Kind::Obenabe as usize][rank] = rank as u8;
        strengths[Kind::Undenufe as usize][rank] = 8 - rank as u8;
        rank += 1;
    }
    strengths
};

static BY_STRENGTH: [[u16; 512]; 4] = {
    let mut table = [[0; 512]; 4];
    let mut place = 0;
    while place < 4 * 512 * 9 {
        let (kind, bits, rank) = (place / (512 * 9), place / 9 % 512, place % 9);
        table[kind][bits] |= (bits as u16 >> rank & 1) << STRENGTHS[kind][rank];
        place += 1;
    }
    table
};

#[inline(always)]
pub(crate) fn seats_after(player: PlayerId, other: PlayerId) -> usize {
    (other.index() + 4 - player.index()) % 4
}

/// The highest of nine bits, or 0.
#[inline(always)]
pub(crate) fn highest(bits: u32) -> u32 {
    1 << (bits << 1 | 1).ilog2() >> 1
}

#[inline(always)]
fn lengths(own: u32, unseen: u32) -> usize {
    (own.count_ones().min(5) * 8 + unseen.count_ones().min(7)) as usize
}

/// Who holds the trick and with which card, unless it is empty.
#[inline(always)]
pub(crate) fn holder(scene: &Scene) -> Option<(PlayerId, Card)> {
    let player = scene.trick.winning_player()?;
    Some((
        player,
        scene
            .trick
            .card(seats_after(scene.trick.player(0), player))?,
    ))
}

/// The bits of a colour that would take the trick from `best`.
#[inline(always)]
pub(crate) fn beating(kind: Kind, color: Color, best: Option<Card>) -> u32 {
    match best {
        Some(best) if best.color() == color => 511 & !1 << kind.strength(best.rank()),
        Some(_) if kind != Kind::Trump => 0,
        _ => 511,
    }
}

/// What is not about one colour. It takes the first [`CONTEXT_ROWS`] rows after the layers.
#[inline(always)]
pub(crate) fn context(scene: &Scene, hand: CardSet, holder: Option<PlayerId>) -> Rows {
    let trick = scene.trick;
    let (size, index, me) = (trick.size(), trick.index(), trick.player(trick.size()));
    let holder = holder.map_or(0, |holder| seats_after(me, holder));
    let mode = (Kind::of(trick.contract(), Color::Spade) as usize).saturating_sub(1);
    let caller = scene.caller.map_or(8, |(caller, pushed)| {
        seats_after(me, caller) * 2 + usize::from(pushed)
    });
    let trumps = |cards| {
        trick
            .trump()
            .map_or(0, |trump| Kind::Side.by_strength(cards, trump))
    };
    let mut voids = 0;
    for other in [me.next(), me.partner(), me.partner().next()] {
        let is_void = |color: Option<Color>| {
            color.map_or(0, |color| scene.marks[other][color.index()] & mark::VOID)
        };
        voids = voids * 4 + usize::from(is_void(trick.base_color()) * 2 + is_void(trick.trump()));
    }
    let may_match = |team| scene.match_counts && usize::from(scene.tricks[team]) == index;

    let mut rows = Rows::from_row(layer::END);
    rows.pick(mode * 16 + size * 4 + holder, 48);
    rows.pick(index * 4 + size, 36);
    rows.pick(caller * 3 + index.div_ceil(2).min(2), 27);
    rows.pick(
        (trick.points() as usize).div_ceil(3).min(11) * 2 + usize::from(holder == 2),
        24,
    );
    rows.pick(lengths(trumps(hand), trumps(scene.unplayed - hand)), 48);
    rows.pick(voids, 64);
    rows.pick(
        if may_match(me.team()) {
            1
        } else {
            2 * usize::from(may_match(me.team().other()))
        },
        3,
    );
    rows
}

/// The choice among `playable`, in their order, for the player whose card is due and who holds `hand`.
#[inline(always)]
pub(crate) fn card_decision(scene: &Scene, hand: CardSet, playable: CardSet) -> Decision {
    const FIRST_COLOR_ROW: usize = layer::END + CONTEXT_ROWS;
    const FIRST_CHOICE_ROW: usize = FIRST_COLOR_ROW + 3 * COLOR_ROWS;
    let (trick, holder) = (scene.trick, holder(scene));
    let (me, best) = (trick.player(trick.size()), holder.map(|(_, card)| card));
    let context = context(scene, hand, holder.map(|(player, _)| player));
    let mut decision = Decision {
        context,
        trump: trick.trump(),
        ..Decision::default()
    };
    let seats = [me, me.next(), me.partner(), me.partner().next()];
    let mut places_from_me = [0, 0, 0, 0, place::ON_TABLE, place::UNPLAYED, 0, 0];
    (0..4).for_each(|steps| places_from_me[seats[steps].index()] = steps as u8);

    for color in Color::ALL {
        let kind = Kind::of(trick.contract(), color);
        let (own, unseen) = (
            kind.by_strength(hand, color),
            kind.by_strength(scene.unplayed - hand, color),
        );
        let takers = own & beating(kind, color, best);
        let mut places = [0; 16];
        for rank in Rank::ALL {
            let place = scene.places[usize::from(Card::new(color, rank).packed())];
            places[kind.strength(rank) & 15] = places_from_me[usize::from(place & 7)];
        }
        let (mut live, mut own_top_cards) = (own | unseen, 0);
        for _ in 0..4 {
            own_top_cards = own_top_cards * 2 + usize::from(own & highest(live) != 0);
            live ^= highest(live);
        }
        let role = usize::from(trick.base_color() == Some(color)) * 2
            + usize::from(best.map(Card::color) == Some(color));

        let mut rows = Rows::from_row(FIRST_COLOR_ROW + kind.group() * COLOR_ROWS);
        for (strength, &place) in places[..9].iter().enumerate() {
            // A card of the hand is unplayed, and takes the row after that.
            rows.pick(usize::from(place) + (own >> strength & 1) as usize, 7);
        }
        rows.pick(lengths(own, unseen), 48);
        rows.pick(own_top_cards, 16);
        for seat in seats {
            rows.pick(scene.marks[seat][color.index()].into(), 16);
        }
        rows.pick(
            role * 3 + usize::from(takers != 0) + usize::from(takers > unseen),
            12,
        );
        decision.colors[color.index()] = rows;

        for card in CardSet::subset_of_color(playable, color) {
            let strength = kind.strength(card.rank());
            let (bit, below) = (1 << strength, (1 << strength) - 1);
            let takes = usize::from(takers & bit != 0);
            let extremes = usize::from(own & below == 0) * 2 + usize::from(own >> strength == 1);
            let mut rows = Rows::from_row(FIRST_CHOICE_ROW);
            rows.pick(kind as usize * 9 + strength, 36);
            rows.pick(
                kind.group() * 8 + (unseen >> strength).count_ones().min(3) as usize * 2 + takes,
                24,
            );
            rows.pick(
                kind.group() * 8 + extremes * 2 + takes * usize::from(takers & below == 0),
                24,
            );
            decision.choices[decision.choice_count] = Choice {
                color: Some(color),
                rows: [0, 1, 2].map(|row| rows.rows[row]),
            };
            decision.choice_count += 1;
        }
    }
    debug_assert_eq!(decision.choice_count, card_set::size(playable.packed()));
    decision
}

/// The call at a place among the choices of [`call_decision`].
pub(crate) fn call_at(place: usize) -> Call {
    Contract::ALL
        .get(place)
        .map_or(Call::Push, |&contract| contract.into())
}

/// The choice among the six contracts and, unless forehand has `pushed`, the push.
pub(crate) fn call_decision(hand: CardSet, pushed: bool) -> Decision {
    let mut decision = Decision {
        context: Rows::from_row(layer::END),
        ..Decision::default()
    };
    decision.context.pick(pushed.into(), 2);
    for color in Color::ALL {
        let held = Kind::Side.by_strength(hand, color);
        let length = held.count_ones() as usize;
        let mut rows = Rows::from_row(layer::END + 2);
        (0..9).for_each(|rank| rows.pick((held >> rank & 1) as usize, 2));
        rows.pick(length, 10);
        rows.pick(held.trailing_ones() as usize, 10);
        rows.pick((held << 23).leading_ones() as usize, 10);
        rows.pick(
            (Kind::Trump.by_strength(hand, color) >> 6) as usize * 10 + length,
            80,
        );
        decision.colors[color.index()] = rows;
    }
    decision.choice_count = 7 - usize::from(pushed);
    for (place, choice) in decision.choices[..decision.choice_count]
        .iter_mut()
        .enumerate()
    {
        let row = layer::END + 2 + HOLDING_ROWS + usize::from(pushed) * 4 + place.saturating_sub(3);
        *choice = Choice {
            color: Color::ALL.get(place).copied(),
            rows: [row as u16; 3],
        };
    }
    decision
}
