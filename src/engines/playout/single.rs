//! One playout at a time.
//!
//! Its speed is bound by how long one card waits for the one before. So the three followers draw at once, as if
//! undertrumping were allowed, and the rare illegal card is drawn again from the legal ones. That is still uniform.

use super::{Playout, TRICK};
use crate::objects::position::Position;
use crate::packed::tables::{COLORS, POINTS, SIXES, TRUMPS, strength};
use crate::packed::trick::{self, LAST_TRICK_POINTS};
use crate::support::cpu::{Cpu, Kernel};
use crate::support::rng::Rng;
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use core::hint::select_unpredictable;

/// Trumps on a plain lead have a claim of at least this.
const CUT: u8 = 128;

/// A card's claim to the trick, by contract, colour led and card. The two low bits are free for the card's place.
static CLAIMS: [[[u8; 64]; 4]; 6] = {
    let mut claims = [[[0; 64]; 4]; 6];
    let mut entry = 0;
    while entry < 6 * 4 * 36 {
        let (contract, led, color, rank) = (entry / 144, entry / 36 % 4, entry / 9 % 4, entry % 9);
        let claim = 4 * (1 + strength(Contract::ALL[contract], Color::ALL[color], Rank::ALL[rank]) as u8);
        if color == led || color == contract {
            claims[contract][led][color << 4 | rank] = if color == led { claim } else { CUT + claim };
        }
        entry += 1;
    }
    claims
};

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
    card.trailing_zeros() as usize & 63
}

impl Kernel for Single<'_> {
    type Output = Playout;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Playout {
        let (mut rng, mut hauls) = (self.rng.clone(), [0; 2]);
        let mut hands = self.position.hands.into_array().map(|hand| hand.0);
        let mut start = self.position.trick.0;
        if trick::is_full(start) {
            return Playout::default();
        }
        if !trick::is_empty(start) {
            for place in trick::size(start)..4 {
                let hand = &mut hands[trick::player(start, place).index()];
                let playable = trick::playable_cards(start, *hand);
                let card = pick(cpu, playable, playable.count_ones(), rng.next_u64());
                *hand ^= card;
                start = trick::with_added_card(start, index(card) as u8);
            }
            hauls[trick::winning_player(start).team().index()] = TRICK + trick::points(start) as u16;
            start = trick::next_empty(start);
        }
        if start != trick::END_OF_TURN {
            let contract = trick::contract(start).index();
            let (trumps, worth) = (TRUMPS[contract], &POINTS[contract]);
            let puur = trumps & SIXES << Rank::Jack.index();
            let mut leader = trick::player(start, 0).index();

            for held in (2..=9 - trick::index(start) as u32).rev() {
                let draws = rng.next_u64();
                let lead = pick(cpu, hands[leader], held, draws);
                hands[leader] ^= lead;
                let (led, claims) = (COLORS[0] << (index(lead) & 48), &CLAIMS[contract][index(lead) >> 4]);
                let (mut best, mut haul) = (claims[index(lead)], TRICK + u16::from(worth[index(lead)]));
                let mut played = [lead; 4];
                for place in 1..4 {
                    let hand = &mut hands[(leader + place) & 3];
                    let cards = select_unpredictable(*hand & led & !puur == 0, *hand, *hand & (led | trumps));
                    let mut card = pick(cpu, cards, cards.count_ones(), draws >> (16 * place));
                    // Flipping the top bit puts the trumps' claims first, in order.
                    if place > 1 && claims[index(card)] ^ CUT < best.saturating_sub(CUT) {
                        let add = |trick, &card| trick::with_added_card(trick, index(card) as u8);
                        let playable = trick::playable_cards(played[..place].iter().fold(start, add), *hand);
                        if playable & card == 0 {
                            card = pick(cpu, playable, playable.count_ones(), rng.next_u64());
                        }
                    }
                    *hand ^= card;
                    played[place] = card;
                    best = best.max(claims[index(card)] | place as u8);
                    haul += u16::from(worth[index(card)]);
                }
                leader = (leader + usize::from(best)) & 3;
                hauls[leader & 1] += haul;
            }

            let claims = &CLAIMS[contract][index(hands[leader]) >> 4];
            let (mut best, mut haul) = (0, TRICK + LAST_TRICK_POINTS as u16);
            for (seat, &card) in hands.iter().enumerate() {
                best = best.max(claims[index(card)] | seat as u8);
                haul += u16::from(worth[index(card)]);
            }
            hauls[usize::from(best & 1)] += haul;
        }
        *self.rng = rng;
        Playout { hauls }
    }
}
