//! Drawing the hidden hands.

mod claims;
pub(crate) mod evidence;
mod splits;

use crate::objects::position::Position;
use crate::objects::{card_set::CardSet, invalid::InvalidValue, trick::Trick};
use crate::support::cpu::{self, Cpu, Kernel};
use crate::support::rng::Rng;
use crate::table::view::View;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{vec, vec::Vec};
use claims::Claims;
use evidence::Trust;
use splits::{Pools, Split};

/// How often a draw that contradicts a declaration is repeated, when sampling and when making a sampler.
const DRAWS_FOR_A_SAMPLE: usize = 1000;
const DRAWS_FOR_THE_FIRST: usize = 50_000;

/// Draws the hidden hands, uniformly among all that fit what one seat has seen in this turn.
///
/// | Seen | Known |
/// |---|---|
/// | a discard | no card of the colour led; on a trump lead, the jack stays possible |
/// | a trump on a plain lead | nothing |
/// | an undertrump | nothing but trumps, and under [`Overtrump::Required`](crate::Overtrump) no higher one; under [`Undertrump::WhenVoid`](crate::options::Undertrump) only no card of the colour led; under [`Undertrump::Always`](crate::options::Undertrump) nothing |
/// | a Weis declared | the hand's best Weis has those points, and ranks below one that was scored instead |
/// | a trick and no Weis, where Weis waits for a trick | that team's Weis is not the best |
/// | a Weis scored | those cards, and no other Weis |
/// | Stöck, the card that made the first forehand, a Bieter's dealer's last | those cards |
/// | the cards of a Bieter's table | no Farmer has them |
/// | no Stöck where it would have been shown | not both its cards |
///
/// What a player chose to call, bid, predict, play or keep quiet is no evidence here: the sampler knows rules, not habits.
///
/// The deals that fit the cards are counted, so drawing one takes no retries. Only a hand with a Weis or Stöck that
/// its owner would have had to show is drawn again, at most 1000 times; after that a deal known to fit is given.
///
/// ```
/// use jass::{Game, PlayerId, RandomPlayer, Rng, Rules, Sampler};
///
/// let mut game = Game::new(Rules::schieber_1000(), 7, [1, 2, 3, 4].map(RandomPlayer::new));
/// game.advance_to_end_of_next_trick()?;
/// let view = game.table().view(PlayerId::Player1);
///
/// let hands = Sampler::new(&view)?.hands(&mut Rng::new(1));
/// assert_eq!(hands[PlayerId::Player1], view.hand());
/// assert_eq!(hands[PlayerId::Player2].size(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias = "Determinizer")]
#[derive(Clone, Debug)]
pub struct Sampler {
    seat: PlayerId,
    trick: Option<Trick>,
    /// What the three others have played, in the order of play after `seat`, as are all arrays of three.
    played: [CardSet; 3],
    cases: Vec<Case>,
    /// Each split with the index of its case, and a running total of deals by which one is drawn in proportion.
    splits: Vec<(Split, usize, u64)>,
    /// One deal that fits, for when no draw does.
    fallback: ByPlayer<CardSet>,
}

/// One guess at each Weis that was declared and not shown.
#[derive(Clone, Debug)]
struct Case {
    claims: [Claims; 3],
    pools: Pools,
}

impl Sampler {
    /// The sampler for a view.
    ///
    /// # Errors
    /// If no deal fits. That happens only with a view from outside, in which somebody broke a rule, or that lacks its hand.
    pub fn new(view: &View) -> Result<Self, InvalidValue> {
        Self::trusting(view, Trust::Full).ok_or_else(|| {
            InvalidValue::new("view", "no deal fits the cards played and the declarations")
        })
    }

    /// A sampler that believes as much as it can, since a bot must play on when another program has broken a rule.
    #[cfg(feature = "std")]
    pub(crate) fn forgiving(view: &View) -> Option<Self> {
        [Trust::Full, Trust::VoidsOnly, Trust::None]
            .into_iter()
            .find_map(|trust| Self::trusting(view, trust))
    }

    fn trusting(view: &View, trust: Trust) -> Option<Self> {
        let (seat, history, trick) = (view.seat(), view.history(), view.trick());
        let others = [1, 2, 3].map(|steps| seat.after(steps));
        let left = history.cards_left();
        (view.hand().size() == left[seat]).then_some(())?;
        let hidden = history.unplayed_cards() - view.hand();
        let (ruled_out, played) = (evidence::ruled_out(view, trust)?, history.played());
        let hand_sizes = others.map(|player| left[player]);

        // For each of the others: the claims, the cards that they then hold, and those that they may hold.
        let [first, second, third] = others.map(|player| {
            let possible = match player.index() < view.rules().players().len() {
                true => hidden - ruled_out[player] - view.laid_away(),
                // The empty seat stands for the cards that are in no hand.
                false if left[player] == 0 => CardSet::EMPTY,
                false => hidden,
            };
            if trust == Trust::None {
                return vec![(Claims::NONE, CardSet::EMPTY, possible)];
            }
            let alternatives = Claims::alternatives(view, player, possible | played[player])
                .into_iter()
                .map(|claims| {
                    let known = history.shown_cards(player)
                        | played[player]
                        | claims
                            .best_weis
                            .map(|weis| weis.cards())
                            .unwrap_or_default();
                    let allowed = possible
                        .iter()
                        .filter(|&card| !claims.are_broken_by(known.add(card)));
                    (claims, known & hidden, allowed.collect())
                });
            alternatives.collect()
        });

        let (mut cases, mut splits, mut deals) = (Vec::new(), Vec::new(), 0);
        let pairs = first
            .iter()
            .flat_map(|a| second.iter().map(move |b| (a, b)));
        for (a, b, c) in pairs.flat_map(|(a, b)| third.iter().map(move |c| (a, b, c))) {
            let claims = [a.0, b.0, c.0];
            if trust != Trust::None && !claims::agree_with_what_is_unshown(view, claims) {
                continue;
            }
            let allowed = [a.2 - b.1 - c.1, b.2 - c.1 - a.1, c.2 - a.1 - b.1];
            // If nobody may hold some card, the hands cannot be filled, and there are no splits.
            let pools = Pools::new(allowed);
            for (split, count) in pools.splits(hand_sizes) {
                deals += count;
                splits.push((split, cases.len(), deals));
            }
            cases.push(Case { claims, pools });
        }
        splits.last()?;

        let (played, fallback) = (
            others.map(|player| played[player]),
            ByPlayer::new([view.hand(); 4]),
        );
        let sampler = Self {
            seat,
            trick,
            played,
            cases,
            splits,
            fallback,
        };
        let fallback = cpu::dispatch(Draw {
            sampler: &sampler,
            rng: &mut Rng::new(0),
            draws: DRAWS_FOR_THE_FIRST,
        })?;
        Some(Self {
            fallback,
            ..sampler
        })
    }

    /// The cards that all players hold now, in one deal that fits. In a game for three, player 4 has those that are in
    /// no hand: a Bieter's six on the table or laid away. [`Turn::of_view`](crate::Turn::of_view) plays on from them.
    #[doc(alias = "sample")]
    pub fn hands(&self, rng: &mut Rng) -> ByPlayer<CardSet> {
        cpu::dispatch(Draw {
            sampler: self,
            rng,
            draws: DRAWS_FOR_A_SAMPLE,
        })
        .unwrap_or(self.fallback)
    }

    /// [`Sampler::hands`] as a position for playouts or the solver, once there is a contract. A full trick counts
    /// as collected. A game for three and a Molotow have no position.
    pub fn position(&self, rng: &mut Rng) -> Option<Position> {
        self.trick
            .filter(|trick| trick.is_usual())
            .map(|trick| Position {
                hands: self.hands(rng),
                trick: trick.next_empty().unwrap_or(trick),
            })
    }
}

struct Draw<'a> {
    sampler: &'a Sampler,
    rng: &'a mut Rng,
    draws: usize,
}

impl Kernel for Draw<'_> {
    type Output = Option<ByPlayer<CardSet>>;

    #[inline(always)]
    fn run<C: Cpu>(self, cpu: C) -> Self::Output {
        let Sampler {
            seat,
            played,
            cases,
            splits,
            fallback,
            ..
        } = self.sampler;
        for _ in 0..self.draws {
            let deal = self.rng.below_u64(splits.last()?.2);
            let (split, case, _) = splits[splits.partition_point(|&(_, _, deals)| deals <= deal)];
            let Case { claims, pools } = &cases[case];
            let drawn = pools.draw(cpu, split, self.rng);
            if (0..3).all(|other| {
                !claims[other].need_checking()
                    || claims[other].are_met_by(drawn[other] | played[other])
            }) {
                let mut hands = *fallback;
                (0..3).for_each(|other| hands[seat.after(other + 1)] = drawn[other]);
                return Some(hands);
            }
        }
        None
    }
}
