//! Coiffeur, by worked examples.

use super::*;

#[test]
fn a_coiffeur_row_is_written_exactly_or_in_tens() {
    let ways = [
        (CoiffeurPoints::Exact, 516, 1028),
        (CoiffeurPoints::Tens, 48, 100),
        (CoiffeurPoints::Rounded, 52, 104),
    ];
    for (way, for_129, for_a_match) in ways {
        let rules = Rules::coiffeur_8()
            .to_builder()
            .coiffeur_points(way)
            .build()
            .unwrap();
        assert_eq!(
            totals(&callers_take(129, &rules, "call C row 4")),
            [for_129, 0]
        );
        for (calls, written) in [
            ("push, push, push, call C row 4", [0, for_a_match]),
            ("call C row 4", [0, 0]),
        ] {
            let mut table = table_with(rules.clone(), COLORS, [0, 0]);
            act(&mut table, calls);
            let callers = table.turn().history().chooser().unwrap().team();
            finish_turn(&mut table);
            let entries: Vec<_> = table
                .sheet()
                .entries()
                .iter()
                .map(|entry| (team_of(entry), entry.item))
                .collect();
            assert_eq!(
                (totals(&table), entries),
                (written, vec![(callers, ScoreItem::Row(3))])
            );
        }
    }
}

#[test]
fn the_two_coiffeur_sheets() {
    let sheet = |rules: Rules| {
        let row = |(index, row): (usize, &Row)| {
            let contracts: Vec<_> = rules
                .row_contracts(index)
                .map(|contract| format!("{contract:#}"))
                .collect();
            format!(
                "{} {}",
                row.factor(),
                if row.is_joker() {
                    format!("any of {}", contracts.len())
                } else {
                    contracts.join("/")
                }
            )
        };
        (
            rules
                .rows()
                .iter()
                .enumerate()
                .map(row)
                .collect::<Vec<_>>()
                .join(", "),
            rules.end(),
        )
    };
    let six = "1 D, 2 H, 3 S, 4 C, 5 O, 6 U";
    assert_eq!(
        sheet(Rules::coiffeur_8()),
        (
            format!("{six}, 7 any of 6, 8 any of 6"),
            jass::options::GameEnd::Turns(16)
        )
    );
    let ten = format!(
        "{six}, 7 slalom-top/slalom-bottom, 8 guschti-top/guschti-bottom, 9 any of 10, 10 any of 10"
    );
    assert_eq!(
        sheet(Rules::coiffeur_10()),
        (ten, jass::options::GameEnd::Turns(20))
    );
}

#[test]
fn a_team_with_a_full_column_is_passed_over() {
    let mut table = Table::new(
        Rules::coiffeur_8()
            .to_builder()
            .rows([Row::new([Color::Heart], 1)])
            .build()
            .unwrap(),
        1,
    );
    act(&mut table, "push, call H row 1");
    assert_eq!(
        table.latest_events(Player1).last(),
        Some(Event::RowChosen {
            side: Team2.into(),
            row: 0
        })
    );
    finish_turn(&mut table);
    act(&mut table, "push, push");
    let history = table.turn().history();
    assert_eq!(
        history.calls().collect::<Vec<_>>(),
        [(Player3, Call::Push), (Player1, Call::Push)]
    );
    assert_eq!(
        (
            history.forehand(),
            table.next_player(),
            table.view(Player3).may_push()
        ),
        (Player2, Some(Player3), false)
    );
}

#[test]
fn a_sheet_has_up_to_sixteen_rows() {
    let sheet = |rows| {
        Rules::coiffeur_8()
            .to_builder()
            .rows(vec![Row::new([Color::Spade], 1); rows])
            .build()
    };
    assert_eq!(
        message(sheet(17)),
        "invalid rules: a sheet has at most 16 rows"
    );
    let mut table = Table::new(sheet(16).unwrap(), 1);
    assert_eq!(table.view(Player1).calls().count(), 17);
    assert!(
        table
            .apply(
                Player1,
                Call::Row {
                    contract: Color::Spade.into(),
                    row: 16
                }
            )
            .is_err()
    );
}
