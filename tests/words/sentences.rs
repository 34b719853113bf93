//! Sentences: their wording in a few cases, and that each is whole in every language in whole games.

use jass::PlayerId::{Player1, Player2};
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::words::{Cell, Term, Words};
use jass::{
    Action, ActionError, AnyRules, AnyTable, Call, CardRule, CardSet, Color, Contract, PlayerId,
    RandomPlayer, Rank, Table, TeamId, Weis, WeisRule, record,
};
use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

const PLAYERS: [&str; 4] = ["Rigi", "Eiger", "Mönch", "Jungfrau"];

/// English, German with Swiss suits, French and Italian.
pub fn languages() -> [Words; 4] {
    let swiss = Suits::Swiss(SwissMapping::Swisslos);
    [
        (Language::English, Suits::French),
        (Language::German, swiss),
        (Language::French, Suits::French),
        (Language::Italian, Suits::French),
    ]
    .map(|(language, suits)| Words::new(Names::new(language, suits), PLAYERS))
}

/// Checks that a sentence has no gap left, and differs from language to language.
pub fn assert_translated(sentences: [String; 4]) {
    for sentence in &sentences {
        assert!(
            !sentence.contains(['{', '}', '[', ']', '|', 'ß']) && !sentence.contains("  "),
            "{sentence}"
        );
        assert!(sentence.ends_with('.'), "{sentence}");
    }
    assert_eq!(HashSet::from(sentences.clone()).len(), 4, "{sentences:?}");
}

const RULES: [&str; 9] = [
    "rules schieber-2500",
    "rules javass",
    "rules tournament\nturns 2",
    "rules coiffeur-10",
    "rules coiffeur-8\ncoiffeur-points rounded",
    "rules differenzler",
    "rules differenzler\npredictions open\nexact-bonus 10\nzero-bonus with-trick",
    "contracts S misere slalom-top slalom-bottom guschti4-bottom\nmultipliers misere=3\npush-back on",
    "weis small\nlead chooser\nundertrump void\nundenufe ace",
];

fn rules() -> impl Iterator<Item = AnyRules> {
    RULES
        .into_iter()
        .map(|lines| record::read_rules(lines).unwrap())
}

/// Plays a game at random, and shows `look` the table after each action.
fn play(rules: AnyRules, mut look: impl FnMut(&AnyTable)) -> AnyTable {
    let (mut table, mut bot) = (AnyTable::new(rules, 5), RandomPlayer::new(5));
    while let Some(player) = table.next_player() {
        table
            .apply(player, table.choose_action(&mut bot).unwrap())
            .unwrap();
        look(&table);
    }
    table
}

fn story(words: &Words, table: &AnyTable) -> Vec<String> {
    match table {
        AnyTable::Teams(table) => table
            .events(Player1)
            .filter_map(|event| words.event(event))
            .collect(),
        AnyTable::Differenzler(table) => table
            .events(Player1)
            .filter_map(|event| words.differenzler_event(event))
            .collect(),
        _ => unreachable!(),
    }
}

#[test]
fn every_game_is_told_and_explained_in_every_language() {
    for rules in rules() {
        let table = play(rules.clone(), |_| {});
        for reader in [None, Some(Player1), Some(Player2)] {
            let all = languages().map(|words| reader.into_iter().fold(words, Words::addressing));
            let texts = all
                .each_ref()
                .map(|words| [story(words, &table), words.rules(&rules)].concat());
            for place in 0..texts[0].len() {
                assert_translated(texts.each_ref().map(|text| text[place].clone()));
            }
            assert_eq!(all[1].outcome(&table), story(&all[1], &table).pop());
        }
    }
    for contract in Contract::all() {
        assert_translated(languages().map(|words| words.contract_help(contract)));
    }
}

#[test]
fn every_refusal_is_translated() {
    let row = |row| {
        Call::Row {
            contract: Color::Heart.into(),
            row,
        }
        .into()
    };
    let others = [
        Call::Push.into(),
        Contract::Misere.into(),
        Contract::Obenabe.into(),
        Action::Collect,
        Action::Predict(158),
        row(0),
        row(1),
        row(usize::MAX),
    ];
    let cards = CardSet::ALL_CARDS
        .iter()
        .flat_map(|card| [Action::Play(card), Action::PlayWithWeis(card)]);
    let actions: Vec<Action> = cards.chain(others).collect();
    let (languages, mut seen) = (languages(), HashSet::new());
    for rules in rules() {
        play(rules, |table| {
            let seat = table.next_player().unwrap_or(Player1);
            let attempts = actions
                .iter()
                .map(|&action| (seat, action))
                .chain([(seat.next(), Action::Collect)]);
            for (seat, action) in attempts {
                let (checked, trick) = match table {
                    AnyTable::Teams(table) => {
                        (table.view(seat).check(action), table.view(seat).trick())
                    }
                    AnyTable::Differenzler(table) => (
                        table.view(seat).check(action),
                        Some(table.view(seat).trick()),
                    ),
                    _ => unreachable!(),
                };
                if let Err(error) = checked
                    && seen.insert(kind(error))
                {
                    assert_translated(
                        languages
                            .each_ref()
                            .map(|words| words.refusal(error, trick)),
                    );
                }
            }
        });
    }
    // All but the rule on overtrumping, which random play seldom meets, and a full trick, which no table reports.
    assert!(seen.len() >= 17, "{seen:?}");
}

fn kind(error: ActionError) -> (Discriminant<ActionError>, Option<Discriminant<CardRule>>) {
    match error {
        ActionError::IllegalCard(illegal) => {
            (discriminant(&error), Some(discriminant(&illegal.rule())))
        }
        _ => (discriminant(&error), None),
    }
}

/// Adds up a turn's result as a reader would, and compares with the table.
#[test]
fn the_rows_of_a_result_add_up_to_the_score() {
    let words = &languages()[0];
    for table in rules().map(|rules| play(rules, |_| {})) {
        let AnyTable::Teams(teams) = &table else {
            continue;
        };
        for (index, turn) in teams.turns().iter().enumerate() {
            let rows = words.turn_result(&table, index).unwrap();
            let [items @ .., this_turn, before] = &rows.lines[..] else {
                panic!("{rows:?}")
            };
            for team in TeamId::ALL {
                let sum = items.iter().fold(0, |sum: u32, line| {
                    match (line.label.as_str(), line.cells[team.index()]) {
                        (label, Cell::Empty) if label.contains("(row") => 0,
                        ("Rounded tens", Cell::Points(tens)) => {
                            assert_eq!(tens, i64::from((sum + 5) / 10));
                            (sum + 5) / 10
                        }
                        (_, Cell::Factor(factor)) => sum * factor,
                        (_, Cell::Points(points)) => sum + points as u32,
                        _ => sum,
                    }
                });
                let score = turn.history().score();
                let expected = [sum, score.game_points(team), score.total_points(team)];
                assert_eq!(sum, score.turn_points(team), "{rows:?}");
                assert_eq!(
                    [this_turn, before, &rows.total].map(|line| line.cells[team.index()]),
                    expected.map(|points| Cell::Points(points.into()))
                );
            }
        }
        assert!(words.turn_result(&table, teams.turns().len()).is_none());
    }
}

#[test]
fn a_running_result_keeps_hidden_predictions_hidden() {
    let mut table = AnyTable::new(AnyRules::preset("differenzler").unwrap(), 1);
    table.apply(Player1, Action::Predict(61)).unwrap();
    table.apply(Player2, Action::Predict(32)).unwrap();
    let [_, german, ..] = languages();
    let predictions = |words: &Words| {
        let line = &words.turn_result(&table, 0).unwrap().lines[0];
        Vec::from_iter(line.cells.iter().map(Cell::to_string))
    };
    assert_eq!(predictions(&german), ["?", "?", "", ""]);
    assert_eq!(
        predictions(&german.addressing(Player2)),
        ["?", "32", "", ""]
    );
}

#[test]
fn weis_have_their_names() {
    let names = |cards: CardSet| {
        languages().map(|words| words.weis(Weis::new(cards, WeisRule::Large).unwrap()))
    };
    assert_eq!(
        names("HJ HQ HK".parse().unwrap()),
        [
            "Run of three to the King of Hearts",
            "Dreiblatt bis Rosen König",
            "Trois cartes (Roi de cœur)",
            "Scala di tre (Re di cuori)"
        ]
    );
    assert_eq!(
        names(CardSet::of_color(Color::Spade))[1],
        "Neunblatt bis Schilten Ass"
    );
    for (rank, expected) in [
        (
            Rank::Six,
            ["Four Sixes", "Vier Sechser", "Carré de six", "Quattro sei"],
        ),
        (
            Rank::Jack,
            [
                "Four Jacks",
                "Vier Under",
                "Carré de valets",
                "Quattro fanti",
            ],
        ),
        (
            Rank::Ace,
            ["Four Aces", "Vier Asse", "Carré d'as", "Quattro assi"],
        ),
    ] {
        assert_eq!(names(CardSet::of_rank(rank)), expected);
    }
}

#[test]
fn the_reader_is_addressed_and_a_name_stays_text() {
    let mut table = Table::new(jass::Rules::coiffeur_8(), 1);
    table.apply(Player1, Call::Push).unwrap();
    let pushed = table.latest_events(Player1).next().unwrap();
    let told =
        |reader: PlayerId| languages().map(|words| words.addressing(reader).event(pushed).unwrap());
    assert_eq!(
        told(Player1),
        ["You push.", "Du schiebst.", "Tu chibres.", "Tu passi."]
    );
    assert_eq!(
        told(Player2),
        [
            "Rigi pushes.",
            "Rigi schiebt.",
            "Rigi chibre.",
            "Rigi passa."
        ]
    );

    let words = Words::new(Names::default(), ["{who} [a|b]\x1b\n!", " ", "", ""]);
    assert_eq!(words.event(pushed).unwrap(), "{who} [a|b]  ! pushes.");
    assert_eq!(words.player(Player2), "Player 2");
}

#[test]
fn games_and_rows_have_names() {
    let [_, german, ..] = languages();
    let names: Vec<String> = rules().take(6).map(|rules| german.game(&rules)).collect();
    assert_eq!(
        names,
        [
            "Schieber bis 2500",
            "Javass bis 1000",
            "Schieber, 2 Runden",
            "Coiffeur, 20 Runden",
            "Coiffeur, 16 Runden",
            "Differenzler, 4 Runden"
        ]
    );
    let rows: Vec<String> = (0..11)
        .map(|row| german.row(&jass::Rules::coiffeur_10(), row))
        .collect();
    assert_eq!(
        rows.join(","),
        "Eichel,Rosen,Schilten,Schellen,Obenabe,Undenufe,Slalom,Guschti,Joker,Joker,"
    );
    assert_eq!(
        german.call(Call::Row {
            contract: Color::Heart.into(),
            row: 8
        }),
        "Rosen (Zeile 9)"
    );
    let terms: HashSet<&str> = Term::ALL.iter().map(|&term| german.term(term)).collect();
    assert_eq!(terms.len(), Term::ALL.len());
}
