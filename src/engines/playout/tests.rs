use super::{
    Playout, batch::Batch, play_many, play_many_after, play_one, play_one_after, single::Single,
};
use crate::support::cpu::{Cpu, Portable};
use crate::{Contract, Deal, Overtrump, PlayerId, Position, Rng, TeamId};
use alloc::{collections::BTreeMap, vec, vec::Vec};

fn random_position(rng: &mut Rng, deal: Deal, cards_played: usize) -> Position {
    let start = Position::of_deal(
        deal,
        Contract::ALL[rng.below(6)],
        PlayerId::ALL[rng.below(4)],
    );
    let start = start
        .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
        .unwrap();
    (0..cards_played).fold(start, |position, _| with_random_card(position, rng))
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
    for round in 0..600 {
        let position = random_position(&mut rng, Deal::seeded(1, round), 23 + round as usize % 14);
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

#[test]
fn whole_turns_have_the_mean_of_plain_random_play() {
    const COUNT: usize = 1500;
    let mut rng = Rng::new(2);
    let one_colour_each = crate::Color::ALL.map(crate::CardSet::of_color);
    for round in 0..72 {
        let deal = if round % 6 == 0 {
            Deal::new(one_colour_each).unwrap()
        } else {
            Deal::seeded(2, round)
        };
        let start = random_position(&mut rng, deal, round as usize % 7);
        let mut plain = 0;
        for _ in 0..COUNT {
            let mut position = start;
            while !position.is_over() {
                let next = with_random_card(position, &mut rng);
                plain += gain(position, next).1;
                position = next;
            }
        }
        let at_stake = start
            .hands()
            .iter()
            .fold(start.trick().cards(), |cards, (_, &hand)| cards | hand);
        for playouts in both_ways(&start, &mut rng, COUNT) {
            let fast: u32 = playouts
                .iter()
                .map(|playout| playout.points(TeamId::Team1))
                .sum();
            assert!(
                fast.abs_diff(plain) < 5 * COUNT as u32,
                "{fast} against {plain} in {start:?}"
            );
            for playout in playouts {
                let total = |part: fn(Playout, TeamId) -> u32| {
                    TeamId::ALL
                        .map(|team| part(playout, team))
                        .iter()
                        .sum::<u32>()
                };
                assert_eq!(
                    total(Playout::points),
                    at_stake.points(start.trick().contract()) + 5
                );
                assert_eq!(total(Playout::tricks) as usize, 9 - start.trick().index());
            }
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
        let [many, single] = both_ways(&next, &mut rng.clone(), 3);

        let mut playouts = [Playout::default(); 3];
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
fn the_portable_path_gives_the_same_results() {
    let mut rng = Rng::new(3);
    for round in 0..370 {
        let mut twin = rng.clone();
        let deal = Deal::random(&mut rng);
        assert_eq!(
            Portable.enter(crate::objects::deal::RandomDeal(&mut twin)),
            deal
        );
        let position = &random_position(&mut rng, deal, round % 37);

        let mut twin = rng.clone();
        let [many, single] = both_ways(position, &mut rng, 45);
        let mut playouts = [Playout::default(); 45];
        Portable.enter(Batch {
            position,
            rng: &mut twin,
            playouts: &mut playouts,
        });
        assert_eq!(playouts[..], many);
        assert_eq!(
            playouts.map(|_| Portable.enter(Single {
                position,
                rng: &mut twin
            }))[..],
            single
        );
    }
}
