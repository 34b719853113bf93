//! The checks that every game must pass.

use crate::breakthrough::Breakthrough;
use crate::race::Race;
use crate::{after, random_game};
use jass::Rng;
use jass::board::{
    CubeColor, Describe, EinStein, Hex, Move, MoveError, Othello, Outcome, Ruler, Turn,
};
use std::collections::HashSet;
use std::fmt::Debug;

fn battery<G: Describe + Debug>(start: G, games: u64) {
    for seed in 0..games {
        let mut rng = Rng::new(seed);
        // Moves of another game, most of which are illegal here.
        let strangers = random_game(&start, &mut rng).into_iter();
        let strangers: Vec<_> = strangers
            .filter_map(|game| Some((game.random_move(&mut rng)?, game)))
            .collect();
        let (mut ruler, mut trail) = (Ruler::new(start.clone()), Vec::new());
        loop {
            let game = ruler.game::<G>().unwrap().clone();
            moves_are_listed_once(&game, &ruler);
            for _ in 0..3 {
                let (mv, elsewhere) = &strangers[rng.below(strangers.len())];
                only_legal_moves_are_taken(&game, &ruler, *mv, &elsewhere.describe(*mv));
            }
            let Some(mv) = game.random_move(&mut rng) else {
                break;
            };
            actions_lead_to_the_next_board(&game, mv);
            text_round_trips(&game, &ruler, mv);
            ruler.apply(&game.describe(mv)).unwrap();
            assert_eq!(ruler.game(), Some(&after(&game, mv)));
            trail.push((game, mv));
        }
        undo_restores_everything(ruler, trail);
    }
    playouts_match_random_play(&start);
}

fn moves_are_listed_once<G: Describe>(game: &G, ruler: &Ruler) {
    let mut moves = Vec::new();
    game.moves().for_each(|mv| moves.push(mv));
    assert_eq!(moves.is_empty(), matches!(game.turn(), Turn::Over(_)));
    assert_eq!(game.moves().count(), moves.len());
    assert!((0..=moves.len()).all(|index| game.moves().nth(index) == moves.get(index).copied()));
    assert_eq!(
        ruler.moves().into_iter().collect::<HashSet<_>>().len(),
        moves.len()
    );
    assert!((0..game.colors().len()).all(|player| G::VALUES.contains(&game.value(player))));
}

fn only_legal_moves_are_taken<G: Describe + Debug>(
    game: &G,
    ruler: &Ruler,
    mv: G::Move,
    described: &Move,
) {
    let mut tried = game.clone();
    let result = tried.apply(mv);
    assert_eq!(
        result.is_ok(),
        game.moves().any(|legal| legal == mv),
        "{mv} in {game:?}"
    );
    assert_eq!(
        result == Err(MoveError::Over),
        matches!(game.turn(), Turn::Over(_))
    );
    assert_eq!(ruler.parse_move(&mv.to_string()).is_ok(), result.is_ok());
    assert_eq!(tried == *game, result.is_err());

    let mut tried = ruler.clone();
    let is_legal = ruler.moves().contains(described);
    assert_eq!(tried.apply(described).is_ok(), is_legal);
    if !is_legal {
        assert_eq!((tried.game(), tried.turn()), (Some(game), ruler.turn()));
        assert!(tried.history().eq(ruler.history()));
    }
}

fn actions_lead_to_the_next_board<G: Describe>(game: &G, mv: G::Move) {
    let mut board = game.board();
    game.describe(mv)
        .actions()
        .iter()
        .for_each(|action| board.apply(action).unwrap());
    assert_eq!(board, after(game, mv).board(), "{mv} on\n{}", game.board());
}

fn text_round_trips<G: Describe>(game: &G, ruler: &Ruler, mv: G::Move) {
    let text = ruler.move_text(&game.describe(mv)).unwrap();
    assert_eq!(game.parse_move(&text), Ok(mv));
    for typed in [
        text.to_uppercase(),
        format!("\u{feff} {}\t\r\n", text.to_lowercase()),
    ] {
        assert_eq!(ruler.parse_move(&typed), Ok(game.describe(mv)), "{typed:?}");
    }
}

fn undo_restores_everything<G: Describe + Debug>(mut ruler: Ruler, mut trail: Vec<(G, G::Move)>) {
    while let Some((game, mv)) = trail.pop() {
        assert_eq!(
            ruler.history().next_back(),
            Some((game.turn(), &game.describe(mv)))
        );
        assert_eq!(ruler.undo(), Some(game.describe(mv)));
        assert_eq!(
            (ruler.game(), ruler.turn(), ruler.history().len()),
            (Some(&game), game.turn(), trail.len())
        );
    }
    assert_eq!(ruler.undo(), None);
}

/// A game's own playout must end as often in each way as move-by-move play, early and late in a game.
fn playouts_match_random_play<G: Describe + Debug>(start: &G) {
    let mut rng = Rng::new(7);
    let line = random_game(start, &mut rng);
    for ply in [
        0,
        1,
        line.len() / 2,
        line.len() * 7 / 8,
        line.len() - 2,
        line.len() - 1,
    ] {
        let samples = (20_000 / (line.len() - ply)).min(4_000);
        let mut step_by_step = || {
            let mut game = line[ply].clone();
            while let Some(mv) = game.random_move(&mut rng) {
                game.apply_unchecked(mv);
            }
            game.turn()
        };
        let slow: Vec<_> = (0..samples).map(|_| step_by_step()).collect();
        let fast: Vec<_> = (0..samples)
            .map(|_| Turn::Over(line[ply].playout(&mut rng)))
            .collect();
        for outcome in [Outcome::Win(0), Outcome::Win(1), Outcome::Draw].map(Turn::Over) {
            let [slow, fast] = [&slow, &fast]
                .map(|ends| ends.iter().filter(|&&end| end == outcome).count() as f64);
            let deviation = ((slow + fast) * (1.0 - (slow + fast) / (2 * samples) as f64)).sqrt();
            assert!(
                (slow - fast).abs() <= 4.5 * deviation,
                "{slow} and {fast} of {samples} in {:?}",
                line[ply]
            );
        }
    }
}

#[test]
fn othello() {
    for (size, games) in [(4, 30), (6, 6), (8, 3), (10, 1), (12, 1)] {
        battery(Othello::new(size).unwrap(), games);
    }
}

#[test]
fn hex() {
    for (size, games) in [(2, 20), (3, 20), (5, 4), (8, 1), (9, 1), (11, 1), (14, 1)] {
        battery(Hex::new(size).unwrap(), games);
        battery(Hex::new(size).unwrap().with_swap(), games);
    }
    playouts_match_random_play(&Hex::new(19).unwrap());
}

#[test]
fn einstein() {
    let mut rng = Rng::new(4);
    for first in [CubeColor::Red, CubeColor::Blue].repeat(2) {
        battery(EinStein::random(first, &mut rng), 10);
    }
}

#[test]
fn breakthrough() {
    (4..=8).for_each(|size| battery(Breakthrough::new(size), 3));
}

#[test]
fn three_players_and_a_loaded_die() {
    battery(Race::default(), 40);
}
