//! Counts, solved positions and tournament games from other programs and people.

use crate::after;
use crate::breakthrough::Breakthrough;
use jass::board::{
    EinStein, Game, Hex, Othello, OthelloMove, Outcome, Search, Transcript, Turn, perft,
};
use std::ops::RangeInclusive;
use std::path::Path;

fn reference(name: &str) -> String {
    let folder = std::env::var_os("JASS_REFERENCE_DATA")
        .expect("JASS_REFERENCE_DATA names the reference folder");
    std::fs::read_to_string(Path::new(&folder).join("board").join(name)).unwrap()
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn exact_value<G: Game>(game: &G, player: usize) -> f64 {
    let analysis = Search::new(u64::MAX).analyse(game, player);
    assert!(analysis.is_exact());
    analysis.value()
}

/// The games that end with exactly `depth` more moves of players.
fn finished<G: Game>(game: &G, depth: u32) -> u64 {
    match game.turn() {
        Turn::Over(_) => u64::from(depth == 0),
        _ if depth == 0 => 0,
        turn => game
            .moves()
            .map(|mv| finished(&after(game, mv), depth - u32::from(turn != Turn::Chance)))
            .sum(),
    }
}

fn check_counts(table: &str) -> usize {
    fn check(game: &impl Game, row: &[&str]) {
        let (depth, nodes): (u32, u64) = (row[2].parse().unwrap(), row[3].parse().unwrap());
        assert_eq!(perft(game, depth), nodes, "{row:?}");
        if nodes < 60_000 {
            assert_eq!(finished(game, depth).to_string(), row[4], "{row:?}");
        }
    }
    let check_row = |row: &Vec<&str>| match (row[0], row[1].parse()) {
        ("othello", Ok(size)) => check(&Othello::new(size).unwrap(), row),
        ("hex", Ok(size)) => check(&Hex::new(size).unwrap(), row),
        ("hexswap", Ok(size)) => check(&Hex::new(size).unwrap().with_swap(), row),
        ("breakthrough", Ok(size)) => check(&Breakthrough::new(size), row),
        _ => check(&row[1].parse::<EinStein>().unwrap(), row),
    };
    rows(table).inspect(check_row).count()
}

#[test]
fn shallow_move_trees() {
    assert_eq!(check_counts(include_str!("../data/board/perft.tsv")), 100);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn all_move_trees() {
    assert_eq!(check_counts(&reference("perft.tsv")), 121);
}

/// Othello in which the empty cells count for nobody.
#[derive(Clone, PartialEq, Eq, Hash)]
struct DiscsOnly(Othello);

impl Game for DiscsOnly {
    type Move = OthelloMove;
    const VALUES: RangeInclusive<f64> = Othello::VALUES;

    fn turn(&self) -> Turn {
        self.0.turn()
    }

    fn moves(&self) -> impl Iterator<Item = OthelloMove> {
        self.0.moves()
    }

    fn apply_unchecked(&mut self, mv: OthelloMove) {
        self.0.apply_unchecked(mv);
    }

    fn value(&self, player: usize) -> f64 {
        f64::from(self.0.discs()[player]) - f64::from(self.0.discs()[1 - player])
    }
}

#[test]
fn solved_positions() {
    let lines = include_str!("../data/board/solved.txt").lines();
    let check = |line: &&str| {
        let words: Vec<_> = line.split_whitespace().collect();
        let answer = line.rsplit(": ").next().unwrap().trim();
        if words[0] == "othello" {
            let game = Othello::new(4).unwrap();
            assert_eq!(
                format!(
                    "{} {}",
                    exact_value(&DiscsOnly(game), 0),
                    exact_value(&game, 0)
                ),
                answer
            );
        } else if words[0] == "hex" {
            let game = Hex::new(words[1][..1].parse().unwrap()).unwrap();
            let winning = game
                .moves()
                .filter(|&mv| exact_value(&after(&game, mv), 0) == Outcome::Win(0).reward(0));
            assert_eq!(
                winning
                    .map(|mv| mv.to_string())
                    .collect::<Vec<_>>()
                    .join(" "),
                answer
            );
        } else {
            let chance = exact_value(&words[1].parse::<EinStein>().unwrap(), 1);
            assert_eq!(format!("{chance:.12}"), words[words.len() - 1], "{line}");
        }
    };
    assert_eq!(lines.inspect(check).count(), 12);
}

#[test]
fn the_swap_wins_hex_for_white() {
    assert_eq!(exact_value(&Hex::new(3).unwrap().with_swap(), 1), 1.0);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn tournament_games() {
    let check = |row: &Vec<&str>| {
        let transcript: Transcript = row[0].parse().unwrap();
        let passes = transcript
            .moves()
            .iter()
            .filter(|&&mv| mv == OthelloMove::Pass)
            .count() as u32;
        let (discs, score) = (
            transcript.position().discs(),
            transcript.position().final_score().unwrap(),
        );
        assert_eq!(
            [discs[0], discs[1], passes, score[0], score[1]].map(|number| number.to_string()),
            row[1..]
        );
        assert_eq!(transcript.to_string(), row[0]);
    };
    assert_eq!(
        rows(&reference("othello_games.tsv")).inspect(check).count(),
        214
    );
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn endgame_problems() {
    let check = |row: &Vec<&str>| {
        let game: Othello = format!("{} {}", row[1], row[2]).parse().unwrap();
        let analysis = Search::new(u64::MAX).analyse(&game, usize::from(row[2] == "O"));
        let found =
            format!("{}:{:+}", analysis.best_move().unwrap(), analysis.value()).to_uppercase();
        let scores: Vec<_> = row[4].split(' ').collect();
        assert!(
            analysis.is_exact() && scores.contains(&&*found) && scores[0][2..] == found[2..],
            "{found} in {row:?}"
        );
    };
    assert_eq!(
        rows(&reference("othello_ffo.tsv"))
            .take(19)
            .inspect(check)
            .count(),
        19
    );
}
