//! Results of the Javass course's implementations: extracts always, and the whole files when they are at hand.

use crate::model;
use crate::players::Spy;
use crate::support::*;
use jass::{
    CardSet, Color, Dealing, Game, Overtrump, PlayerId, Rules, Score, Table, TeamId, Trick, packed,
};

fn rows(file: &str) -> Vec<&str> {
    file.lines().filter(|line| !line.starts_with('#')).collect()
}

fn whole(name: &str) -> String {
    let folder =
        std::env::var("JASS_REFERENCE_DATA").expect("JASS_REFERENCE_DATA names the reference data");
    std::fs::read_to_string(format!("{folder}/javass/{name}")).unwrap()
}

fn hex(field: &str) -> u64 {
    u64::from_str_radix(field, 16).unwrap()
}

/// The trump's index, the cards, and the whole as our trick.
fn course_trick(field: &str) -> (usize, Vec<model::Card>, Trick) {
    let bits = |shift: usize, width: usize| (hex(field) >> shift) as usize & ((1 << width) - 1);
    let slots = (0..4)
        .map(|place| bits(6 * place, 6))
        .filter(|&slot| slot != 63);
    let cards: Vec<_> = slots
        .map(|slot| model::Card {
            color: slot / 16,
            rank: slot % 16,
        })
        .collect();
    let empty = Trick::empty(
        Color::ALL[bits(30, 2)],
        bits(24, 4),
        PlayerId::ALL[bits(28, 2)],
    )
    .unwrap();
    let trick = with_cards(empty.with_overtrump(Overtrump::Required), &cards);
    (bits(30, 2), cards, trick)
}

fn course_score(field: &str) -> Score {
    let half = |half: u32| (half & 15, half >> 4 & 511, half >> 13);
    score_of(half(hex(field) as u32), half((hex(field) >> 32) as u32)).unwrap()
}

fn check_playable(file: &str) -> usize {
    for row in rows(file) {
        let fields: Vec<&str> = row.split('\t').collect();
        let ((trump, cards, trick), hand) = (course_trick(fields[0]), hex(fields[1]));
        let plain = model::legal(
            model::Contract::Trump(trump),
            model::AllTrumps::MustOvertrump,
            &cards,
            &model::cards_of_bits(hand),
        );
        let object = trick.playable_cards(CardSet::of_packed(hand).unwrap());
        assert_eq!(
            [
                model::bits(&plain),
                object.packed(),
                packed::trick::playable_cards(trick.packed(), hand)
            ],
            [hex(fields[2]); 3],
            "{row}"
        );
    }
    rows(file).len()
}

fn check_tricks(file: &str) -> usize {
    for row in rows(file) {
        let (field, result) = row.split_once('\t').unwrap();
        let (_, _, trick) = course_trick(field);
        assert_eq!(
            format!(
                "{}\t{}",
                trick.winning_player().unwrap().index(),
                trick.points()
            ),
            result,
            "{row}"
        );
    }
    rows(file).len()
}

fn check_scores(file: &str) -> usize {
    for row in rows(file) {
        let fields: Vec<&str> = row.split('\t').collect();
        let before = course_score(fields[1]);
        let after = match fields[0] {
            "next" => before.next_turn(),
            _ => before
                .with_additional_trick(
                    TeamId::ALL[hex(fields[2]) as usize],
                    fields[3].parse().unwrap(),
                )
                .unwrap(),
        };
        assert_eq!(after, course_score(fields[4]), "{row}");
    }
    rows(file).len()
}

fn course_game(seed: i64) -> Game<Spy> {
    let table = Table::builder(Rules::javass(), Dealing::Javass(seed))
        .names(["PLAYER_1", "PLAYER_2", "PLAYER_3", "PLAYER_4"]);
    Game::at_table(
        table.build().unwrap(),
        [seed; 4].map(|seed| Spy::new(jass::RandomPlayer::javass(seed))),
    )
}

/// Rebuilds each game's block from what player 3 is told.
fn check_games(file: &str) -> usize {
    let (seeds, mut lines) = (
        rows(file)
            .into_iter()
            .filter_map(|row| row.strip_prefix("game ")),
        Vec::new(),
    );
    for seed in seeds.clone() {
        let mut game = course_game(seed.parse().unwrap());
        game.play_to_end().unwrap();
        let spy = &game.players()[Player3.index()];
        lines.push(format!("game {seed}"));
        let full: Vec<&Trick> = spy.tricks.iter().filter(|trick| trick.is_full()).collect();
        for turn in full.chunks(9) {
            let cards: String = turn
                .iter()
                .flat_map(|trick| trick.plays())
                .map(|(_, card)| format!(" {card:#}"))
                .collect();
            lines.push(format!(
                "turn {:#} {}{cards}",
                turn[0].contract(),
                turn[0].player(0).index() + 1
            ));
        }
        let [first, second] = TeamId::ALL.map(|team| spy.score.total_points(team));
        lines.push(format!(
            "final {first} {second} TEAM_{} {}",
            spy.winner.unwrap().index() + 1,
            full.len()
        ));
    }
    assert_eq!(lines, rows(file));
    seeds.count()
}

fn transcript() -> Vec<String> {
    let mut game = course_game(2019);
    while !game.is_game_over() {
        game.advance_to_end_of_next_trick().unwrap();
        game.players_mut()[Player1.index()]
            .lines
            .push("----".into());
    }
    game.players()[Player1.index()].lines.clone()
}

#[test]
fn extracts_of_playable_cards_tricks_and_scores() {
    assert_eq!(
        check_playable(include_str!("../data/javass/playable.tsv")),
        250
    );
    assert_eq!(check_tricks(include_str!("../data/javass/tricks.tsv")), 100);
    assert_eq!(check_scores(include_str!("../data/javass/scores.tsv")), 60);
}

#[test]
fn an_extract_of_the_games() {
    assert_eq!(check_games(include_str!("../data/javass/games.txt")), 4);
}

#[test]
fn the_start_and_the_end_of_the_transcript() {
    let (lines, start) = (
        transcript(),
        rows(include_str!("../data/javass/transcript_2019.txt")),
    );
    assert_eq!(lines[..start.len()], start);
    assert!(
        lines
            .join("\n")
            .ends_with("♡Q\n----\nScores: (4,88,636)/(5,69,934)\nÉquipe gagnante : TEAM_2\n----")
    );
}

#[test]
#[ignore = "reads JASS_REFERENCE_DATA"]
fn all_playable_cards_tricks_and_scores() {
    assert_eq!(check_playable(&whole("playable.tsv")), 3000);
    assert_eq!(check_tricks(&whole("tricks.tsv")), 1000);
    assert_eq!(check_scores(&whole("scores.tsv")), 300);
}

#[test]
#[ignore = "reads JASS_REFERENCE_DATA"]
fn all_games() {
    assert_eq!(check_games(&whole("games.txt")), 20);
}

#[test]
#[ignore = "reads JASS_REFERENCE_DATA"]
fn the_whole_transcript() {
    assert_eq!(transcript(), rows(&whole("transcript_2019.txt")));
}
