//! One playout at a time.
//!
//! A processor works on several cards at once only if none depends on the one before. So the three players after the
//! leader each draw as if undertrumping were allowed, and the rare illegal card is drawn again from the legal ones.
//! Each legal card is still equally likely.
//!
//! A card is one bit, as in a packed set, but the bits are *arranged* so that the better card is the greater number:
//! the trumps are the top colour, with Nell and Puur above the ace.

use super::taken::Playout;
use super::winner::winning_place;
use crate::objects::{position::Position, trick::Trick};
use crate::packed::trick::{self, LAST_TRICK_POINTS};
use crate::support::cpu::{Cpu, Kernel};
use crate::support::rng::Rng;
use crate::vocabulary::ranking::{Order, Values};
use crate::vocabulary::seats::TeamId;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};
use core::hint::select_unpredictable;

const COLOR_BITS: u32 = 16;
const LOWEST_COLOR: u64 = 0xffff;
const TRUMPS: u64 = LOWEST_COLOR << (3 * COLOR_BITS);

const TRUMP_SIX: u64 = 1 << (3 * COLOR_BITS);
const TRUMP_JACK: u64 = TRUMP_SIX << Rank::Jack.index();
const TRUMP_NINE_AND_JACK: u64 = TRUMP_SIX << Rank::Nine.index() | TRUMP_JACK;
/// Moving the nine and the jack of trumps up by so many bits puts them above the ace.
const PROMOTION: u32 = 6;
const PUUR: u64 = TRUMP_JACK << PROMOTION;

/// By a contract's code, a bit for each trick in which the lowest card wins.
const UNDENUFE_TRICKS: [u16; Contract::BY_CODE.len()] = {
    let (mut tricks, mut entry) = ([0; Contract::BY_CODE.len()], 0);
    while entry < 9 * tricks.len() {
        let (code, index) = (entry / 9, entry % 9);
        if matches!(Contract::BY_CODE[code].order(index), Order::Undenufe) {
            tricks[code] |= 1 << index;
        }
        entry += 1;
    }
    tricks
};

/// The points of each set of one colour's nine cards.
const fn points_of_sets(values: Values, color: Color) -> [u8; 512] {
    let (mut points, mut set) = ([0; 512], 1usize);
    while set < 512 {
        let lowest = set.trailing_zeros() as usize;
        points[set] = points[set - (1 << lowest)] + values.points(color, Rank::ALL[lowest]);
        set += 1;
    }
    points
}

static TRUMP_POINTS: [u8; 512] = points_of_sets(Values::Trump(Color::Spade), Color::Spade);
static PLAIN_POINTS: [u8; 512] = points_of_sets(Values::Trump(Color::Spade), Color::Heart);
static OBENABE_POINTS: [u8; 512] = points_of_sets(Values::Obenabe, Color::Spade);
static UNDENUFE_POINTS: [u8; 512] = points_of_sets(Values::Undenufe, Color::Spade);

/// `CHECKS_UNDERTRUMPS` is off only for [`Undertrump::Always`], so that this rule costs the others nothing.
pub(super) struct Single<'a, const CHECKS_UNDERTRUMPS: bool> {
    pub(super) position: &'a Position,
    pub(super) rng: &'a mut Rng,
}

impl<const CHECKS_UNDERTRUMPS: bool> Kernel for Single<'_, CHECKS_UNDERTRUMPS> {
    type Output = Playout;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Playout {
        let Self { position, rng } = self;
        let mut hands = position.hands.into_array().map(|hand| hand.0);
        let (mut next, mut taken) = (position.trick.0, Playout::default());
        if !trick::is_empty(next) {
            if position.is_over() {
                return taken;
            }
            for place in trick::size(next)..4 {
                let hand = &mut hands[trick::player(next, place).index()];
                let playable = trick::playable_cards(next, *hand);
                let card = cpu.nth_bit(playable, rng.below(playable.count_ones() as usize) as u32);
                *hand ^= card;
                next = trick::with_added_card(next, card.trailing_zeros() as u8);
            }
            taken = Playout::of(trick::winning_player(next).team(), 1, trick::points(next));
            next = trick::next_empty(next);
            if next == trick::END_OF_TURN {
                return taken;
            }
        }
        let first = Trick(next);
        taken.plus(match (first.trump().is_some(), cpu.has_quick_nth_bit()) {
            (true, true) => {
                Turn::<C, true, true>::new(cpu, first, hands).play::<CHECKS_UNDERTRUMPS>(rng)
            }
            (true, false) => {
                Turn::<C, true, false>::new(cpu, first, hands).play::<CHECKS_UNDERTRUMPS>(rng)
            }
            (false, true) => Turn::<C, false, true>::new(cpu, first, hands).play::<false>(rng),
            (false, false) => Turn::<C, false, false>::new(cpu, first, hands).play::<false>(rng),
        })
    }
}

/// The rest of a turn, from an empty trick on.
struct Turn<C, const HAS_TRUMPS: bool, const QUICK_NTH_BIT: bool> {
    cpu: C,
    first: Trick,
    /// The arranged hands before the first trick, twice round the table so that any leader's four are neighbours.
    hands: [[u64; 4]; 2],
}

impl<C: Cpu, const HAS_TRUMPS: bool, const QUICK_NTH_BIT: bool> Turn<C, HAS_TRUMPS, QUICK_NTH_BIT> {
    const TRUMPS: u64 = if HAS_TRUMPS { TRUMPS } else { 0 };

    #[inline(always)]
    fn new(cpu: C, first: Trick, mut hands: [u64; 4]) -> Self {
        let top_color = first.trump().map_or(3, Color::index) as u32;
        for hand in &mut hands {
            *hand = hand.rotate_left((3 - top_color) * COLOR_BITS);
            let promoted = *hand & Self::TRUMPS & TRUMP_NINE_AND_JACK;
            *hand ^= promoted | promoted << PROMOTION;
        }
        let hands = [hands; 2];
        Self { cpu, first, hands }
    }

    #[inline(always)]
    fn play<const CHECKS_UNDERTRUMPS: bool>(&self, rng: &mut Rng) -> Playout {
        let mut leader = self.first.player(0).index();
        let mut undenufe_tricks =
            UNDENUFE_TRICKS[self.first.contract().code()] >> self.first.index();
        let (mut played, mut of_team_2) = (0, 0);
        macro_rules! play_trick {
            ($held:expr) => {
                let is_undenufe = !HAS_TRUMPS && undenufe_tricks & 1 == 1;
                let (cards, winner) =
                    self.trick::<CHECKS_UNDERTRUMPS>(leader, played, $held, is_undenufe, rng);
                leader = (leader + winner) % 4;
                played |= cards;
                of_team_2 |= select_unpredictable(leader % 2 == 1, cards, 0);
            };
        }
        for held in (2..=9 - self.first.index() as u32).rev() {
            play_trick!(held);
            undenufe_tricks >>= 1;
        }
        // Outside the loop, the compiler sees that the last trick has no choices, and keeps only finding its winner.
        play_trick!(1);
        Playout::of(TeamId::ALL[leader % 2], 0, LAST_TRICK_POINTS)
            .plus(self.count(TeamId::Team1, played ^ of_team_2))
            .plus(self.count(TeamId::Team2, of_team_2))
    }

    /// Plays a trick from hands of `held` cards, and returns its cards and the winner's place.
    #[inline(always)]
    fn trick<const CHECKS_UNDERTRUMPS: bool>(
        &self,
        leader: usize,
        played: u64,
        held: u32,
        is_undenufe: bool,
        rng: &mut Rng,
    ) -> (u64, usize) {
        let hands = &self.hands.as_flattened()[leader..][..4];
        // 16 random bits for each place.
        let draws = if held > 1 { rng.next_u64() } else { 0 };
        let hand = hands[0] & !played;
        let lead = if held == 1 {
            hand
        } else {
            self.pick(hand, held, draws as u16)
        };
        let led = LOWEST_COLOR << (lead.trailing_zeros() / COLOR_BITS % 4 * COLOR_BITS);
        // The cards that oblige their holder to follow, and those that can win the trick.
        let (obliging, contending) = (led & !(PUUR & Self::TRUMPS), led | Self::TRUMPS);

        let mut cards = [lead, 0, 0, 0];
        for place in 1..4 {
            let (hand, draw) = (hands[place] & !played, (draws >> (16 * place)) as u16);
            if held == 1 {
                cards[place] = hand;
                continue;
            }
            let choices = select_unpredictable(hand & obliging == 0, hand, hand & contending);
            let card = self.pick(choices, choices.count_ones(), draw);
            let earlier = cards[1] | cards[2];
            // A trump on a plain lead is an undertrump if an earlier card is a greater number. Any other card is masked
            // to 0, which less 1 wraps round to the greatest number, and so fails the test without a branch.
            let is_undertrump = (card & Self::TRUMPS & !led).wrapping_sub(1) < earlier;
            cards[place] = if CHECKS_UNDERTRUMPS && is_undertrump {
                self.after_undertrump(card, hand, choices, led, earlier, rng)
            } else {
                card
            };
        }
        // In Undenufe each card is negated, which sets its bit and all above it. The lowest card is then the greatest
        // number, and a card that cannot win stays 0.
        let negation = if is_undenufe { u64::MAX } else { 0 };
        let strengths = cards.map(|card| (card & contending ^ negation).wrapping_sub(negation));
        (
            cards[0] | cards[1] | cards[2] | cards[3],
            winning_place(strengths),
        )
    }

    /// `card` if the rules excuse it, and otherwise one of the `choices` that is no undertrump.
    #[inline(always)]
    fn after_undertrump(
        &self,
        card: u64,
        hand: u64,
        choices: u64,
        led: u64,
        earlier: u64,
        rng: &mut Rng,
    ) -> u64 {
        let lower_trumps = TRUMPS & (u64::MAX >> (earlier | 1).leading_zeros());
        let legal = choices & !lower_trumps;
        let better_cards = match (self.first.undertrump(), self.first.overtrump()) {
            (Undertrump::WhenVoid, _) => hand & led,
            (_, Overtrump::Optional) => hand & !TRUMPS,
            (_, Overtrump::Required) => legal,
        };
        if better_cards == 0 {
            card
        } else {
            self.pick(legal, legal.count_ones(), rng.next_u64() as u16)
        }
    }

    /// One of `count` cards. `draw` is a fraction of 2¹⁶.
    #[inline(always)]
    fn pick(&self, cards: u64, count: u32, draw: u16) -> u64 {
        let index = (u32::from(draw) * count) >> 16;
        if QUICK_NTH_BIT {
            self.cpu.nth_bit(cards, index)
        } else {
            // `rest & (rest - 1)` drops the lowest card. Few draws drop more than four, so those steps have no branch.
            let mut rest = cards;
            for step in 0..4 {
                rest &= rest - u64::from(step < index);
            }
            for _ in 4..index {
                rest &= rest - 1;
            }
            // A number and its negative share only the lowest set bit.
            rest & rest.wrapping_neg()
        }
    }

    /// The tricks and points in arranged `cards`.
    #[inline(always)]
    fn count(&self, team: TeamId, cards: u64) -> Playout {
        let (plain, top) = match self.first.values() {
            _ if HAS_TRUMPS => (&PLAIN_POINTS, &TRUMP_POINTS),
            Values::Undenufe => (&UNDENUFE_POINTS, &UNDENUFE_POINTS),
            Values::Obenabe | Values::Trump(_) => (&OBENABE_POINTS, &OBENABE_POINTS),
        };
        let demoted = cards >> PROMOTION & Self::TRUMPS & TRUMP_NINE_AND_JACK;
        let set = |color: u32| ((cards | demoted) >> (color * COLOR_BITS)) as usize % 512;
        let points = plain[set(0)] + plain[set(1)] + plain[set(2)] + top[set(3)];
        Playout::of(team, cards.count_ones() / 4, points.into())
    }
}
