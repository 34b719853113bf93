//! One playout at a time.
//!
//! Its speed is bound by how long one card waits for the one before. So the three followers draw at once, as if
//! undertrumping were allowed, and the rare illegal card is drawn again from the legal ones. That is still uniform.

use super::{Playout, TRICK};
use crate::objects::position::Position;
use crate::packed::tables::{COLORS, POINTS, SIXES, TRUMPS, UNDERTRUMPS};
use crate::packed::trick::{self, LAST_TRICK_POINTS};
use crate::support::cpu::{Cpu, Kernel};
use crate::support::rng::Rng;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::Overtrump;
use crate::vocabulary::{color::Color, rank::Rank};
use core::{array, hint::select_unpredictable};

/// A card's claim to the trick, by contract, colour led and card. The highest claim wins.
///
/// Bits 0-7 hold the card's points, 8-9 are free for its place, 10-13 hold its strength if it follows or trumps,
/// and 14 is [`CUT`]. The last column lets a count of trailing zeros index it unchecked.
static CLAIMS: [[[u16; 65]; 4]; 8] = {
    let mut claims = [[[0; 65]; 4]; 8];
    let mut entry = 0;
    while entry < 6 * 4 * 36 {
        let (contract, led, color, rank) = (entry / 144, entry / 36 % 4, entry / 9 % 4, entry % 9);
        let strength = (1 + Contract::ALL[contract]
            .order(0)
            .strength(Color::ALL[color], Rank::ALL[rank]) as u16)
            << 10;
        let claim = match (color == led, color == contract) {
            (true, _) => strength,
            (false, true) => strength | CUT as u16,
            (false, false) => 0,
        };
        claims[contract][led][color << 4 | rank] =
            claim | POINTS[contract][color << 4 | rank] as u16;
        entry += 1;
    }
    claims
};

/// The trumps below the one with a claim's strength, by contract.
static LOWER_TRUMPS: [[u64; 16]; 8] = {
    let mut lower = [[0; 16]; 8];
    let mut entry = 0;
    while entry < 36 {
        let (color, rank) = (entry / 9, entry % 9);
        lower[color][1 + Rank::ALL[rank].trump_ordinal()] = UNDERTRUMPS[color][color << 4 | rank];
        entry += 1;
    }
    lower
};

/// Marks the claim of a trump on a plain lead.
const CUT: u32 = 1 << 14;
const PLACE_SHIFT: u32 = 8;

pub(super) struct Single<'a> {
    pub(super) position: &'a Position,
    pub(super) rng: &'a mut Rng,
}

/// One of `count` cards, by the low 16 bits of `draw`.
#[inline(always)]
fn pick(cpu: impl Cpu, cards: u64, count: u32, draw: u64) -> u64 {
    cpu.nth_bit(cards, (u32::from(draw as u16) * count) >> 16)
}

#[inline(always)]
fn index(card: u64) -> usize {
    card.trailing_zeros() as usize
}

impl Kernel for Single<'_> {
    type Output = Playout;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Playout {
        let Self { position, rng } = self;
        let (mut hands, mut next) = (
            position.hands.into_array().map(|hand| hand.0),
            position.trick.0,
        );
        let mut hauls = [0; 2];
        if position.is_over() {
            return Playout { hauls };
        }
        if !trick::is_empty(next) {
            for place in trick::size(next)..4 {
                let hand = &mut hands[trick::player(next, place).index()];
                let playable = trick::playable_cards(next, *hand);
                let card = pick(cpu, playable, playable.count_ones(), rng.next_u64());
                *hand ^= card;
                next = trick::with_added_card(next, index(card) as u8);
            }
            hauls[trick::winning_player(next).team().index()] = TRICK + trick::points(next) as u16;
            next = trick::next_empty(next);
        }
        if next != trick::END_OF_TURN {
            let both = whole_tricks(cpu, next, hands, rng);
            hauls = [hauls[0] + both as u16, hauls[1] + (both >> 16) as u16];
        }
        Playout { hauls }
    }
}

/// Plays from the empty trick `first` to the end. Team 1's haul is the low half of the result.
#[inline(always)]
fn whole_tricks(cpu: impl Cpu, first: u64, hands: [u64; 4], rng: &mut Rng) -> u32 {
    let contract = trick::order_row(first);
    let trumps = TRUMPS[contract];
    let all_but_puur = !(trumps & SIXES << Rank::Jack.index());
    // The hands go twice round the table, so that any leader's four are neighbours.
    let (mut ring, mut leader) = ([hands; 2], trick::player(first, 0).index());
    let (mut leading_team, mut hauls) = (leader as u32, 0);

    for held in (2..10 - trick::index(first) as u32).rev() {
        let mut hands: [u64; 4] = array::from_fn(|place| ring.as_flattened()[leader + place]);
        let draws = rng.next_u64();
        let lead = pick(cpu, hands[0], held, draws);
        hands[0] ^= lead;
        let color = index(lead) >> 4 & 3;
        let (claims, obliging, allowed) = (
            &CLAIMS[contract][color],
            COLORS[color] & all_but_puur,
            COLORS[color] | trumps,
        );
        let mut best = u32::from(claims[index(lead)]);
        let mut sum = best;
        for (place, hand) in (1..).zip(&mut hands[1..]) {
            let cards = select_unpredictable(*hand & obliging == 0, *hand, *hand & allowed);
            let mut card = pick(cpu, cards, cards.count_ones(), draws >> (16 * place));
            let mut claim = u32::from(claims[index(card)]);
            if place > 1 && select_unpredictable(claim >= CUT, claim, u32::MAX) < best {
                let legal = cards & !LOWER_TRUMPS[contract][(best >> 10 & 15) as usize];
                let is_excused = *hand & !trumps == 0
                    && (legal == 0 || trick::overtrump(first) == Overtrump::Optional);
                if !is_excused {
                    card = pick(cpu, legal, legal.count_ones(), rng.next_u64());
                    claim = claims[index(card)].into();
                }
            }
            *hand ^= card;
            best = best.max(claim | place << PLACE_SHIFT);
            sum += claim;
        }
        (ring, leader) = ([hands; 2], (best >> PLACE_SHIFT & 3) as usize);
        leading_team ^= best >> PLACE_SHIFT;
        hauls += (u32::from(TRICK) + (sum & 0xff)) << (leading_team << 4 & 16);
    }

    let cards = &ring.as_flattened()[leader..][..4];
    let claims = &CLAIMS[contract][index(cards[0]) >> 4 & 3];
    let (mut best, mut sum) = (0, u32::from(TRICK) + LAST_TRICK_POINTS);
    for (place, &card) in (0..).zip(cards) {
        let claim = u32::from(claims[index(card)]);
        (best, sum) = (best.max(claim | place << PLACE_SHIFT), sum + (claim & 0xff));
    }
    hauls + (sum << ((leading_team ^ best >> PLACE_SHIFT) << 4 & 16))
}
