use super::batch::draws::{Draws, GROUP};
use super::batch::{Batch, slots::in_slot_order};
use super::{Playout, play_many, play_many_after, play_one, play_one_after, single::Single};
use crate::support::cpu::{self, Cpu, Portable, VectorKernel};
use crate::{CardSet, Color, Contract, Deal, PlayerId, Position, Rng, TeamId, Trick};
use crate::{Overtrump, options::UndenufeEleven, options::Undertrump};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// Any contract under any house rules. Trumps have the most rules, so they come half of the time.
fn random_position(rng: &mut Rng, deal: Deal, cards_played: usize) -> Position {
    let contracts =
        [0..4, 4..Contract::BY_CODE.len()].map(|codes| &Contract::BY_CODE[codes])[rng.below(2)];
    let trick = Trick::first_empty(
        contracts[rng.below(contracts.len())],
        PlayerId::ALL[rng.below(4)],
    )
    .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
    .with_undertrump(
        [
            Undertrump::OnlyTrumps,
            Undertrump::WhenVoid,
            Undertrump::Always,
        ][rng.below(4).saturating_sub(1)],
    )
    .with_undenufe_eleven([UndenufeEleven::Six, UndenufeEleven::Ace][rng.below(2)]);
    let start = Position::new(deal.hands(), trick).unwrap();
    (0..cards_played).fold(start, |position, _| with_random_card(position, rng))
}

/// One colour for each player, and then some cards swapped: few swaps leave long colours and many voids.
fn lopsided_deal(rng: &mut Rng, swaps: usize) -> Deal {
    let mut cards: Vec<_> = Color::ALL.into_iter().flat_map(CardSet::of_color).collect();
    (0..swaps).for_each(|_| cards.swap(rng.below(36), rng.below(36)));
    Deal::new([0, 9, 18, 27].map(|first| CardSet::of(cards[first..][..9].iter().copied()))).unwrap()
}

fn with_random_card(position: Position, rng: &mut Rng) -> Position {
    let cards = position.playable_cards();
    position
        .with_card_played(cards.get(rng.below(cards.size())).unwrap())
        .unwrap()
}

/// Team 1's tricks and points from the trick that `after` has just completed, if it has.
fn gain(before: Position, after: Position) -> (u32, u32) {
    let card = (before.playable_cards() - after.hand(before.next_player().unwrap()))
        .first()
        .unwrap();
    let trick = before.trick().with_added_card(card).unwrap();
    let is_ours = trick.is_full() && trick.winning_player().unwrap().team() == TeamId::Team1;
    if is_ours { (1, trick.points()) } else { (0, 0) }
}

fn add_exact_chances(
    position: Position,
    taken: (u32, u32),
    chance: f64,
    chances: &mut BTreeMap<(u32, u32), f64>,
) {
    if position.is_over() {
        *chances.entry(taken).or_default() += chance;
    }
    for card in position.playable_cards() {
        let next = position.with_card_played(card).unwrap();
        let (tricks, points) = gain(position, next);
        add_exact_chances(
            next,
            (taken.0 + tricks, taken.1 + points),
            chance / position.playable_cards().size() as f64,
            chances,
        );
    }
}

fn both_ways(position: &Position, rng: &mut Rng, count: usize) -> [Vec<Playout>; 2] {
    let mut many = vec![Playout::default(); count];
    play_many(position, rng, &mut many);
    [many, (0..count).map(|_| play_one(position, rng)).collect()]
}

#[test]
fn endings_come_out_with_their_exact_chances() {
    const COUNT: usize = 3000;
    let mut rng = Rng::new(1);
    for round in 0..900 {
        let deal = lopsided_deal(&mut rng, round % 61);
        let position = random_position(&mut rng, deal, 23 + round % 14);
        let mut chances = BTreeMap::new();
        add_exact_chances(position, (0, 0), 1.0, &mut chances);
        for playouts in both_ways(&position, &mut rng, COUNT) {
            let mut counts = BTreeMap::<_, f64>::new();
            for playout in playouts {
                *counts
                    .entry((playout.tricks(TeamId::Team1), playout.points(TeamId::Team1)))
                    .or_default() += 1.0;
            }
            assert!(
                counts.keys().all(|taken| chances.contains_key(taken)),
                "an impossible result of {position:?}"
            );
            for (taken, chance) in &chances {
                let (seen, expected) = (counts.get(taken).unwrap_or(&0.0), chance * COUNT as f64);
                assert!(
                    (seen - expected).powi(2) < 25.0 * (expected + 2.0),
                    "{seen} of {expected} in {position:?}"
                );
            }
        }
    }
}

/// Plays to the end by the objects' rules.
fn plain_playout(
    mut position: Position,
    mut choose: impl FnMut(Position) -> crate::Card,
) -> Playout {
    let mut taken = Playout::default();
    while !position.is_over() {
        let card = choose(position);
        let trick = position.trick().with_added_card(card).unwrap();
        if trick.is_full() {
            taken = taken.plus(Playout::of(
                trick.winning_player().unwrap().team(),
                1,
                trick.points(),
            ));
        }
        position = position.with_card_played(card).unwrap();
    }
    taken
}

#[test]
fn single_turns_have_the_mean_of_plain_random_play() {
    const COUNT: usize = 1000;
    let mut rng = Rng::new(2);
    for round in 0..130 {
        let deal = lopsided_deal(&mut rng, round % 65);
        let start = random_position(&mut rng, deal, round % 19);
        let [mut sum, mut squares] = [0.0; 2];
        for _ in 0..COUNT {
            let fast = play_one(&start, &mut rng);
            let plain = plain_playout(start, |position| {
                let cards = position.playable_cards();
                cards.get(rng.below(cards.size())).unwrap()
            });
            for part in [Playout::points, Playout::tricks] {
                let total = |playout| part(playout, TeamId::Team1) + part(playout, TeamId::Team2);
                assert_eq!(total(fast), total(plain), "{start:?}");
            }
            let [fast, plain] =
                [fast, plain].map(|playout| f64::from(playout.points(TeamId::Team1)));
            sum += fast - plain;
            squares += (fast - plain) * (fast - plain);
        }
        // The differences add up to less than four standard errors.
        assert!(sum * sum <= 16.0 * squares, "{sum} in {start:?}");
    }
}

/// What a batch must give: plain play with the same random numbers.
fn plain_batch(start: Position, rng: &mut Rng, count: usize) -> Vec<Playout> {
    let mut playouts = Vec::new();
    while playouts.len() < count {
        let mut draws = Draws::new(rng);
        let fractions = [(); 36].map(|()| draws.fractions());
        playouts.extend((0..GROUP).map(|lane| {
            let mut fractions = fractions.iter().map(|group| usize::from(group.of(lane)));
            plain_playout(start, |position| {
                let playable = position.playable_cards();
                let mut cards = in_slot_order(playable, position.trick());
                cards
                    .nth((fractions.next().unwrap() * playable.size()) >> 16)
                    .unwrap()
            })
        }));
    }
    playouts.truncate(count);
    playouts
}

#[test]
fn a_batch_is_plain_play_with_its_draws_on_every_path() {
    let mut rng = Rng::new(5);
    for round in 0..720 {
        let deal = lopsided_deal(&mut rng, round % 59);
        let position = &random_position(&mut rng, deal, [round / 2 % 36, round / 2 % 4][round % 2]);
        let (count, mut rng_after) = (1 + rng.below(140), rng.clone());
        let expected = plain_batch(*position, &mut rng_after, count);
        let paths: &[fn(Batch<'_>)] = &[
            |batch| batch.run_without_vectors(),
            |batch| cpu::dispatch_narrow_vectors(batch),
            |batch| cpu::dispatch_vectors(batch),
        ];
        for path in paths {
            let (rng, playouts) = (&mut rng.clone(), &mut vec![Playout::default(); count]);
            path(Batch {
                position,
                rng,
                playouts,
            });
            assert_eq!((&*playouts, &*rng), (&expected, &rng_after), "{position:?}");
        }
    }
}

#[test]
fn a_given_first_card_counts_with_its_trick() {
    let mut rng = Rng::new(4);
    for round in 0..360 {
        let position = &random_position(&mut rng, Deal::seeded(4, round), round as usize % 36);
        let card = position.playable_cards().first().unwrap();
        let next = position.with_card_played(card).unwrap();
        let (tricks, points) = gain(*position, next);
        let [many, single] = both_ways(&next, &mut rng.clone(), 11);

        let mut playouts = [Playout::default(); 11];
        play_many_after(position, card, &mut rng, &mut playouts).unwrap();
        let one = play_one_after(position, card, &mut rng).unwrap();
        for (with, without) in playouts.into_iter().zip(many).chain([(one, single[0])]) {
            assert_eq!(
                with.points(TeamId::Team1),
                without.points(TeamId::Team1) + points
            );
            assert_eq!(
                with.tricks(TeamId::Team1),
                without.tricks(TeamId::Team1) + tricks
            );
            assert_eq!(
                (with.tricks(TeamId::Team1) + with.tricks(TeamId::Team2)) as usize,
                9 - position.trick().index()
            );
        }
        let illegal = (!position.playable_cards()).first().unwrap();
        assert!(play_one_after(position, illegal, &mut rng).is_err());
        assert!(play_many_after(position, illegal, &mut rng, &mut playouts).is_err());
    }
}

#[test]
fn the_portable_path_gives_the_same_single_playouts() {
    let mut rng = Rng::new(3);
    for round in 0..3700 {
        let deal = Deal::random(&mut rng);
        let position = &random_position(&mut rng, deal, round % 37);
        let mut twin = rng.clone();
        let portable = match (position.trick().undertrump(), &mut twin) {
            (Undertrump::Always, rng) => Portable.enter(Single::<false> { position, rng }),
            (_, rng) => Portable.enter(Single::<true> { position, rng }),
        };
        assert_eq!((play_one(position, &mut rng), &rng), (portable, &twin));
    }
}
