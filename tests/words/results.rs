//! The result of a turn, and of a game.

use crate::sentences::{languages, play, rules};
use jass::PlayerId::{Player1, Player2, Player3};
use jass::names::Names;
use jass::words::{Cell, TurnResult, Words};
use jass::{Action, Bid, Color, Contract, Dealing, Rules, Table, TurnEntry};

/// Adds up a turn's result as a reader would, and compares with the sheet.
#[test]
fn the_lines_of_a_result_add_up_to_the_sheet() {
    let words = &languages()[0];
    for table in rules().map(|rules| play(rules, |_| {})) {
        let (mut totals, entries) = ([0; 4], table.sheet().entries());
        for (index, turn) in table.turns().iter().enumerate() {
            let result = words.turn_result(&table, index).unwrap();
            let [items @ .., this_turn, before] = &result.lines[..] else {
                panic!("{result:?}")
            };
            for (place, (side, _)) in turn.history().totals().iter().enumerate() {
                let own = entries
                    .iter()
                    .filter(|it| (it.turn, it.side) == (index, side));
                let written: i64 = own.map(|entry| i64::from(entry.points)).sum();
                let sum = items.iter().fold(0, |sum, line| {
                    match (line.label.as_str(), line.cells[place]) {
                        (label, Cell::Empty) if label.contains("(row") => 0,
                        ("Rounded tens", Cell::Points(tens)) => {
                            assert_eq!(tens, (sum + 5) / 10);
                            tens
                        }
                        (_, Cell::Factor(factor)) => sum * i64::from(factor),
                        (_, Cell::Points(points)) => sum + points,
                        _ => sum,
                    }
                });
                assert!(this_turn.label == "Penalty" || sum == written, "{result:?}");
                assert_eq!(
                    [this_turn, before, &result.total].map(|line| line.cells[place]),
                    [written, totals[place], totals[place] + written].map(Cell::Points)
                );
                totals[place] += written;
            }
        }
        assert!(words.turn_result(&table, table.turns().len()).is_none());
    }
}

fn as_text(result: TurnResult) -> Vec<String> {
    let lines = result.lines.iter().chain([&result.total]);
    let cells = |cells: &[Cell]| Vec::from_iter(cells.iter().map(Cell::to_string)).join("|");
    lines
        .map(|line| format!("{}|{}", line.label, cells(&line.cells)))
        .collect()
}

#[test]
fn a_turn_of_real_cards_shows_its_points_and_its_bid() {
    let mut table = Table::builder(Rules::sidi_barrani(), Dealing::Real)
        .build()
        .unwrap();
    let [english, ..] = languages();
    let bid = Bid::Contract(120, Color::Heart.into());
    let turn = TurnEntry::new()
        .action(Player1, bid)
        .action(Player2, Bid::Double);
    table.write_turn(turn.points(Player1, 113)).unwrap();
    assert_eq!(
        as_text(english.turn_result(&table, 0).unwrap()),
        [
            "Card points|113|44",
            "Bid 120 Hearts (Rigi), doubled||240",
            "This turn|113|284",
            "Before|0|0",
            "Total|113|284"
        ]
    );
    let short = Words::new(Names::default(), ["A", "Bö", "C", "D"]);
    assert_eq!(
        short.turn_result(&table, 0).unwrap().to_string(),
        "\
Turn 1                       A & C  Bö & D
Card points                    113      44
Bid 120 Hearts (A), doubled            240
This turn                      113     284
Before                           0       0
Total                          113     284"
    );
}

#[test]
fn a_running_result_keeps_hidden_predictions_hidden() {
    let mut table = Table::new(Rules::differenzler(), 1);
    table.apply(Player1, Action::Predict(61)).unwrap();
    table.apply(Player2, Action::Predict(32)).unwrap();
    let [_, german, ..] = languages();
    let predictions = |words: &Words| as_text(words.turn_result(&table, 0).unwrap()).remove(0);
    assert_eq!(predictions(&german), "Ansage|?|?||");
    assert_eq!(predictions(&german.addressing(Player2)), "Ansage|?|32||");
}

#[test]
fn the_verb_fits_one_winner_or_two_and_a_concession_is_told() {
    let mut table = Table::builder(Rules::bieter(), Dealing::Real)
        .build()
        .unwrap();
    let turn = TurnEntry::new()
        .action(Player1, Bid::Target(650))
        .action(Player1, Contract::Obenabe);
    table.write_turn(turn.points(Player1, 122)).unwrap();
    let [_, german, ..] = languages();
    let told = |conceder, reader| {
        let mut table = table.clone();
        table.apply(conceder, Action::Concede).unwrap();
        german.clone().addressing(reader).outcome(&table).unwrap()
    };
    assert_eq!(
        told(Player2, Player1),
        "Eiger gibt das Spiel auf. Du gewinnst mit 122 zu 35."
    );
    assert_eq!(
        told(Player2, Player2),
        "Du gibst das Spiel auf. Rigi gewinnt mit 122 zu 35."
    );
    assert_eq!(
        told(Player1, Player3),
        "Rigi gibt das Spiel auf. Du und Eiger gewinnt das Spiel, beim Stand von 35 zu 122."
    );

    let mut table = Table::new(Rules::molotow_three(), 1);
    table.apply(Player2, Action::Concede).unwrap();
    assert_eq!(
        Words::new(Default::default(), ["A", "B", "C"])
            .outcome(&table)
            .unwrap(),
        "B concedes. A and C share the win, with a total of 0 each."
    );
}
