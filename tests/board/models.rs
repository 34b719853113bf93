//! The rules again, on plain maps of cells, against the bit tricks of the library.

use crate::{after, random_game};
use jass::Rng;
use jass::board::{
    Cell, CubeColor, EinStein, EinSteinMove, Game, Hex, HexMove, Othello, OthelloMove, Outcome,
    Turn,
};
use std::collections::{BTreeMap, BTreeSet};

type Place = (i8, i8);

fn place(cell: Cell) -> Place {
    (cell.column() as i8, cell.row() as i8)
}

fn cells(size: u8) -> impl Iterator<Item = Cell> {
    (0..size).flat_map(move |column| (0..size).map(move |row| Cell::new(column, row).unwrap()))
}

fn contents<T>(size: u8, content: impl Fn(Cell) -> Option<T>) -> BTreeMap<Place, T> {
    cells(size)
        .filter_map(|cell| Some((place(cell), content(cell)?)))
        .collect()
}

fn turned(discs: &BTreeMap<Place, usize>, (column, row): Place, mover: usize) -> Vec<Place> {
    let mut turned = Vec::new();
    for (right, down) in [
        (-1, -1),
        (-1, 0),
        (-1, 1),
        (0, -1),
        (0, 1),
        (1, -1),
        (1, 0),
        (1, 1),
    ] {
        let at = |steps: i8| (column + steps * right, row + steps * down);
        let run: Vec<_> = (1..)
            .map(at)
            .take_while(|place| discs.get(place) == Some(&(1 - mover)))
            .collect();
        if !discs.contains_key(&(column, row))
            && discs.get(&at(run.len() as i8 + 1)) == Some(&mover)
        {
            turned.extend(run);
        }
    }
    turned
}

fn check_othello(game: &Othello, mover: usize) {
    let discs = contents(game.size(), |cell| game.owner(cell));
    let placements = |player| -> BTreeSet<_> {
        cells(game.size())
            .filter(|&cell| !turned(&discs, place(cell), player).is_empty())
            .collect()
    };
    let counts =
        [0, 1].map(|player| discs.values().filter(|&&owner| owner == player).count() as u32);
    assert_eq!(game.discs(), counts);
    let legal = placements(mover);
    if legal.is_empty() && placements(1 - mover).is_empty() {
        let outcome = if counts[0] == counts[1] {
            Outcome::Draw
        } else {
            Outcome::Win((counts[1] > counts[0]).into())
        };
        return assert_eq!(game.turn(), Turn::Over(outcome));
    }
    assert_eq!(
        (game.turn(), game.moves().count()),
        (Turn::Player(mover), legal.len().max(1))
    );
    assert_eq!(game.check(OthelloMove::Pass).is_ok(), legal.is_empty());
    for cell in legal {
        let (next, mut expected) = (after(game, OthelloMove::Place(cell)), discs.clone());
        expected.extend(
            turned(&discs, place(cell), mover)
                .into_iter()
                .chain([place(cell)])
                .map(|at| (at, mover)),
        );
        assert_eq!(
            contents(game.size(), |cell| next.owner(cell)),
            expected,
            "{cell} in {game}"
        );
    }
}

#[test]
fn othello_follows_the_model() {
    let mut rng = Rng::new(1);
    for size in [4, 6, 8, 10, 12] {
        for (ply, game) in random_game(&Othello::new(size).unwrap(), &mut rng)
            .iter()
            .enumerate()
        {
            check_othello(game, ply % 2);
        }
        // Boards that are mostly White's have the longest runs, which play seldom reaches.
        for marks in ["XO-", "XOOOOOOOOOOO--", "XXXXXXO-"].repeat(30) {
            let board: String = cells(size)
                .map(|_| marks.as_bytes()[rng.below(marks.len())] as char)
                .collect();
            check_othello(&format!("{board} X").parse().unwrap(), 0);
        }
    }
}

fn has_link(stones: &BTreeMap<Place, usize>, player: usize, size: u8) -> bool {
    let progress = |(column, row): Place| [row, column][player];
    let mut open: Vec<_> = stones
        .keys()
        .copied()
        .filter(|&place| progress(place) == 0)
        .collect();
    let mut seen = BTreeSet::new();
    while let Some((c, r)) = open.pop() {
        if stones.get(&(c, r)) == Some(&player) && seen.insert((c, r)) {
            open.extend([
                (c - 1, r),
                (c + 1, r),
                (c, r - 1),
                (c, r + 1),
                (c + 1, r - 1),
                (c - 1, r + 1),
            ]);
        }
    }
    seen.into_iter()
        .any(|place| progress(place) == size as i8 - 1)
}

#[test]
fn hex_follows_the_model() {
    let mut rng = Rng::new(2);
    for (size, swaps) in (2..=19).flat_map(|size| [(size, false), (size, true)]) {
        let (mut game, mut stones) = (Hex::new(size).unwrap().with_swap(), BTreeMap::new());
        for ply in 0.. {
            assert_eq!(contents(size, |cell| game.owner(cell)), stones);
            if let Some(winner) = (0..2).find(|&player| has_link(&stones, player, size)) {
                assert_eq!(game.turn(), Turn::Over(Outcome::Win(winner)));
                break;
            }
            let open = usize::from(size).pow(2) - stones.len() + usize::from(ply == 1);
            assert_eq!(
                (game.turn(), game.moves().count()),
                (Turn::Player(ply % 2), open)
            );
            let mv = if swaps && ply == 1 {
                HexMove::Swap
            } else {
                game.random_move(&mut rng).unwrap()
            };
            match mv {
                HexMove::Place(cell) => assert_eq!(stones.insert(place(cell), ply % 2), None),
                HexMove::Swap => {
                    stones = stones
                        .keys()
                        .map(|&(column, row)| ((row, column), 1))
                        .collect()
                }
            }
            game.apply(mv).unwrap();
        }
    }
}

/// The text of each legal step, with the cube ids after it and whether it wins.
fn einstein_steps(
    ids: &BTreeMap<Place, u8>,
    mover: CubeColor,
    die: u8,
) -> BTreeMap<String, (BTreeMap<Place, u8>, bool)> {
    let (letter, tens, sign, goal) = if mover == CubeColor::Red {
        ('R', 2, 1, (4, 0))
    } else {
        ('B', 1, -1, (0, 4))
    };
    let find = |number: u8| ids.iter().find(|&(_, &id)| id == 10 * tens + number);
    let mut steps = BTreeMap::new();
    for (&from, &id) in [(die..=6).find_map(find), (1..=die).rev().find_map(find)]
        .into_iter()
        .flatten()
    {
        for (name, right, up) in [("LEFT", 1, 0), ("RIGHT", 0, -1), ("FORWARD", 1, -1)] {
            let to = (from.0 + sign * right, from.1 + sign * up);
            if (0..5).contains(&to.0) && (0..5).contains(&to.1) {
                let mut next = ids.clone();
                next.remove(&from);
                next.insert(to, id);
                let wins = to == goal || next.values().all(|id| id / 10 == tens);
                steps.insert(format!("{letter}{} {name}", id % 10), (next, wins));
            }
        }
    }
    steps
}

#[test]
fn einstein_follows_the_model() {
    let mut rng = Rng::new(3);
    let ids = |game: &EinStein| contents(5, |cell| Some(game.cube_on(cell)?.id()));
    for first in [CubeColor::Red, CubeColor::Blue].repeat(150) {
        for (ply, game) in random_game(&EinStein::random(first, &mut rng), &mut rng)
            .iter()
            .enumerate()
        {
            let Some(die) = game.die() else { continue };
            let mover = (first.player() + ply / 2) % 2;
            assert_eq!((game.turn(), ply % 2), (Turn::Player(mover), 1));
            let result = |mv: EinSteinMove| {
                let next = after(game, mv);
                (
                    mv.to_string(),
                    (ids(&next), next.turn() == Turn::Over(Outcome::Win(mover))),
                )
            };
            assert_eq!(
                game.moves().map(result).collect::<BTreeMap<_, _>>(),
                einstein_steps(&ids(game), game.mover(), die)
            );
        }
    }
}
