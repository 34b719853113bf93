//! The searches, against plain minimax and against the random player.

use crate::breakthrough::Breakthrough;
use crate::race::Race;
use crate::{after, random_game};
use jass::Rng;
use jass::board::{
    CubeColor, EinStein, Factory, Game, Hex, Mcts, Othello, Outcome, Player, RandomPlayer, Search,
    Turn, perft, play,
};
use std::collections::HashMap;
use std::fmt::Debug;
use std::ops::ControlFlow;

/// Expectimax without any pruning.
fn minimax<G: Game>(
    game: &G,
    player: usize,
    depth: u32,
    known: &mut HashMap<(G, u32), f64>,
) -> f64 {
    if depth == 0 || matches!(game.turn(), Turn::Over(_)) {
        return game.value(player);
    } else if let Some(&value) = known.get(&(game.clone(), depth)) {
        return value;
    }
    let weight = |mv| f64::from(game.weight(mv));
    let values = game
        .moves()
        .map(|mv| (mv, minimax(&after(game, mv), player, depth - 1, known)));
    let value = match game.turn() {
        Turn::Chance => {
            values.map(|(mv, value)| weight(mv) * value).sum::<f64>()
                / game.moves().map(weight).sum::<f64>()
        }
        Turn::Player(mover) if mover == player => {
            values.fold(f64::MIN, |best, (_, value)| best.max(value))
        }
        _ => values.fold(f64::MAX, |best, (_, value)| best.min(value)),
    };
    known.insert((game.clone(), depth), value);
    value
}

/// At any depth and budget, a value that is called exact is the true one, and the move achieves it.
fn check_exactness<G: Game + Debug>(start: &G, plies_from_end: usize, players: usize) {
    let mut rng = Rng::new(5);
    for player in (0..players).cycle().take(6) {
        let known = &mut HashMap::new();
        for game in random_game(start, &mut rng)
            .iter()
            .rev()
            .take(plies_from_end)
        {
            let truth = minimax(game, player, 99, known);
            let searches = [
                Search::new(u64::MAX),
                Search::new(40),
                Search::new(u64::MAX).with_depth(4),
            ];
            let analyses = searches.map(|search| search.analyse(game, player));
            assert!(analyses[0].is_exact());
            for analysis in analyses.iter().filter(|analysis| analysis.is_exact()) {
                assert!(
                    (analysis.value() - truth).abs() < 1e-12,
                    "{analysis:?} for {truth} in {game:?}"
                );
                assert_eq!(
                    analysis.best_move().is_some(),
                    matches!(game.turn(), Turn::Player(_))
                );
                let achieved = analysis
                    .best_move()
                    .map_or(truth, |mv| minimax(&after(game, mv), player, 98, known));
                assert!((achieved - truth).abs() < 1e-12, "{analysis:?} in {game:?}");
            }
        }
    }
}

#[test]
fn exact_values_are_true() {
    check_exactness(&Othello::new(6).unwrap(), 9, 2);
    check_exactness(&Hex::new(3).unwrap().with_swap(), 9, 2);
    check_exactness(
        &"......c..........E.D..e..".parse::<EinStein>().unwrap(),
        12,
        2,
    );
    check_exactness(&Race::default(), 14, 3);
}

#[test]
fn estimates_are_those_of_minimax() {
    fn check<G: Game + Debug>(start: &G, depth: u32) {
        for game in random_game(start, &mut Rng::new(6)).iter().take(12) {
            let analysis = Search::new(u64::MAX).with_depth(depth).analyse(game, 1);
            let expected = minimax(game, 1, analysis.depth(), &mut HashMap::new());
            assert!(analysis.is_exact() || analysis.depth() == depth);
            assert!(
                (analysis.value() - expected).abs() < 1e-12,
                "{analysis:?} for {expected} in {game:?}"
            );
        }
    }
    check(&Othello::default(), 4);
    check(&Hex::new(4).unwrap(), 4);
    check(&EinStein::random(CubeColor::Red, &mut Rng::new(1)), 4);
    check(&Breakthrough::new(4), 4);
}

#[test]
fn budgets_and_callbacks_stop_the_work() {
    let game = Othello::default();
    for budget in [0, 1, 5_000] {
        let analysis = Search::new(budget).analyse(&game, 0);
        assert!(analysis.best_move().is_some() && !analysis.is_exact());
        assert!((budget..budget + 1_100).contains(&analysis.nodes()));
    }
    let stop_at = |limit| {
        move |done| {
            if done < limit {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        }
    };
    assert!(
        (3_000..4_100).contains(
            &Search::new(u64::MAX)
                .analyse_with_progress(&game, 0, stop_at(3_000))
                .nodes()
        )
    );
    let stopped = Mcts::new(u32::MAX, 1).best_move_with_progress(&game, stop_at(1_024));
    assert_eq!(stopped, Mcts::new(1_024, 1).best_move(&game));
    assert_eq!(
        game.check(Mcts::new(0, 1).best_move(&game).unwrap()),
        Ok(())
    );
    assert_eq!(Mcts::new(9, 1).best_move(&Race::default()), None);
    assert_eq!(perft(&game, 0), 1);
}

/// Far longer than any search may recurse.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Corridor(u32);

impl Game for Corridor {
    type Move = u32;

    fn turn(&self) -> Turn {
        if self.0 < 1_200 {
            Turn::Player(0)
        } else {
            Turn::Over(Outcome::Draw)
        }
    }

    fn moves(&self) -> impl Iterator<Item = u32> {
        (1..=2).filter(|&step| self.0 == 0 || step == 1 && self.0 < 1_200)
    }

    fn apply_unchecked(&mut self, step: u32) {
        self.0 += step;
    }
}

#[test]
fn long_games_do_not_exhaust_the_stack() {
    let analysis = Search::new(u64::MAX)
        .with_depth(u32::MAX)
        .analyse(&Corridor(0), 0);
    assert_eq!((analysis.depth(), analysis.is_exact()), (500, false));
    assert!(Mcts::new(1_500, 1).best_move(&Corridor(0)).is_some());
}

#[test]
fn dice_fall_by_their_weights() {
    let (mut rng, mut counts) = (Rng::new(8), [0_i32; 4]);
    (0..6_000)
        .for_each(|_| counts[usize::from(Race::default().random_move(&mut rng).unwrap())] += 1);
    assert!(
        (0..4).all(|face| (counts[face] - 1_000 * face as i32).abs() < 150),
        "{counts:?}"
    );
}

#[test]
fn mcts_weighs_the_dice() {
    let start: EinStein = "......c.........E..D..e..".parse().unwrap();
    for game in start.moves().map(|roll| after(&start, roll)) {
        let value = |game: &EinStein| Search::new(u64::MAX).analyse(game, 1).value();
        let chosen = Mcts::new(20_000, 1).best_move(&game).unwrap();
        assert!(
            value(&after(&game, chosen)) > value(&game) - 0.02,
            "{chosen} in {game}"
        );
    }
}

/// How many of `games` games `strong` wins against the random player, on each side in turn.
fn wins(factory: &dyn Factory, strong: &mut dyn Player, games: usize) -> usize {
    let (mut random, mut rng) = (RandomPlayer::new(1), Rng::new(2));
    let won = |&round: &usize| {
        let mut players: [&mut dyn Player; 2] = [&mut *strong, &mut random];
        players.rotate_left(round % 2);
        play(factory, &mut players, &mut rng).unwrap().turn() == Turn::Over(Outcome::Win(round % 2))
    };
    (0..games).filter(won).count()
}

#[test]
fn the_searches_beat_the_random_player() {
    let (mut othello, mut hex) = (Othello::factory(), Hex::factory());
    othello.set("size", "6").unwrap();
    hex.set("size", "7").unwrap();
    for (factory, games, needed) in [
        (othello, 20, 17),
        (hex, 20, 19),
        (EinStein::factory(), 50, 38),
    ] {
        for strong in [
            &mut Mcts::new(500, 3) as &mut dyn Player,
            &mut Search::new(500),
        ] {
            let wins = wins(&*factory, strong, games);
            assert!(
                wins >= needed,
                "{wins} of {games} games of {}",
                factory.name()
            );
        }
    }
}
