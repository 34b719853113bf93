//! Positions for the tests.

use jass::options::{UndenufeEleven, Undertrump};
use jass::solver::Problem;
use jass::{
    Card, CardSet, Color, Contract, InvalidValue, Overtrump, PlayerId, Position, Rng, TeamId, Trick,
};

/// A position from cards as they are written in the solved files.
pub fn written(
    contract: &str,
    leader: &str,
    hands: [&str; 4],
    played: &str,
) -> Result<Position, InvalidValue> {
    under(Overtrump::Optional, contract, leader, hands, played)
}

pub fn under(
    overtrump: Overtrump,
    contract: &str,
    leader: &str,
    hands: [&str; 4],
    played: &str,
) -> Result<Position, InvalidValue> {
    let cards = |list: &str| {
        list.split(',')
            .filter(|&card| card != "-")
            .map(|card| card.parse().unwrap())
            .collect()
    };
    let (hands, played): ([Vec<Card>; 4], Vec<Card>) = (hands.map(cards), cards(played));
    let index = 9 - hands.iter().map(Vec::len).max().unwrap();
    let empty = Trick::empty(
        contract.parse::<Contract>().unwrap(),
        index,
        leader.parse().unwrap(),
    )?;
    let trick = played
        .iter()
        .fold(empty.with_overtrump(overtrump), |trick, &card| {
            trick.with_added_card(card).unwrap()
        });
    Position::new(hands.map(CardSet::of), trick)
}

pub fn random_card(rng: &mut Rng, problem: Problem) -> Card {
    let cards = problem.position().playable_cards();
    cards.get(rng.below(cards.size())).unwrap()
}

/// Any contract, house rules, leader and bonus, and up to three cards in the trick.
///
/// Some draw from two or three colours only, which makes for long colours, hands full of trumps and cheap tricks.
pub fn random_problem(rng: &mut Rng, tricks: usize) -> Problem {
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    let count = (2 + rng.below(4)).clamp((4 * tricks).div_ceil(9), 4);
    let mut cards: Vec<Card> = colors[..count]
        .iter()
        .flat_map(|&color| CardSet::of_color(color))
        .collect();
    rng.shuffle(&mut cards);
    let hands =
        [0, 1, 2, 3].map(|seat| CardSet::of(cards[seat * tricks..][..tricks].iter().copied()));
    let without_trumps: Vec<_> = Contract::all()
        .filter(|contract| contract.trump().is_none())
        .collect();
    let contract = match rng.below(7) {
        0 => Contract::Misere,
        1..4 => without_trumps[rng.below(without_trumps.len())],
        _ => colors[[0, 1, 3][rng.below(3)]].into(),
    };
    let trick = Trick::empty(contract, 9 - tricks, PlayerId::ALL[rng.below(4)])
        .unwrap()
        .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
        .with_undertrump(
            [
                Undertrump::OnlyTrumps,
                Undertrump::WhenVoid,
                Undertrump::Always,
            ][rng.below(4).saturating_sub(1)],
        )
        .with_undenufe_eleven([UndenufeEleven::Six, UndenufeEleven::Ace][rng.below(2)]);
    let mut problem = Problem::new(Position::new(hands, trick).unwrap());
    for team in TeamId::ALL {
        problem = problem.with_match_bonus(team, [0, 100, 100, 1][rng.below(4)]);
    }
    (0..rng.below(4)).fold(problem, |problem, _| {
        problem.with_card_played(random_card(rng, problem)).unwrap()
    })
}

/// What the teams take when `line` is played to the end of the turn.
pub fn replay(problem: Problem, line: &[Card]) -> [u32; 2] {
    let (mut position, mut points, mut tricks) = (problem.position(), [0; 2], [0; 2]);
    for &card in line {
        let trick = position.trick().with_added_card(card).unwrap();
        position = position.with_card_played(card).expect("the line is legal");
        if trick.is_full() {
            let team = trick.winning_player().unwrap().team().index();
            points[team] += trick.points();
            tricks[team] += 1;
        }
    }
    assert!(position.is_over());
    TeamId::ALL.map(|team| {
        points[team.index()]
            + if tricks[1 - team.index()] == 0 {
                problem.match_bonus(team)
            } else {
                0
            }
    })
}
