//! Sentences: their wording in a few cases, and that each is whole in every language in whole games.

use jass::PlayerId::{Player1, Player2};
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::words::{Term, Words};
use jass::{
    Action, ActionError, Bid, Call, CardRule, CardSet, Color, Contract, EntryError, Event, Phase,
    PlayerId, RandomPlayer, Rank, Rules, Table, Weis, choose_action, record,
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
        assert!(sentence.ends_with(['.', '?']), "{sentence}");
    }
    assert_eq!(HashSet::from(sentences.clone()).len(), 4, "{sentences:?}");
}

const RULES: [&str; 15] = [
    "rules schieber-2500",
    "rules javass",
    "rules tournament\nturns 2",
    "rules coiffeur-10",
    "rules coiffeur-8\ncoiffeur-points rounded",
    "rules differenzler",
    "rules differenzler\npredictions open\nexact-bonus 10\nzero-bonus with-trick",
    "contracts S misere slalom-top slalom-bottom guschti4-bottom\nmultipliers misere=3\npush-back on",
    "weis small\nlead chooser\nundertrump void\nundenufe ace",
    "rules differenzler-three",
    "rules coiffeur-three",
    "rules bieter",
    "rules sidi-barrani",
    "rules molotow",
    "rules molotow-three",
];

pub fn rules() -> impl Iterator<Item = Rules> {
    RULES
        .into_iter()
        .map(|lines| record::read_rules(lines).unwrap())
}

/// Plays a game at random, and shows `look` the table before each action and at the end.
pub fn play(rules: Rules, mut look: impl FnMut(&Table)) -> Table {
    let (mut table, mut bot) = (Table::new(rules, 5), RandomPlayer::new(5));
    while let Some(player) = table.next_player() {
        look(&table);
        let action = choose_action(&mut bot, &table.view(player)).unwrap();
        table.apply(player, action).unwrap();
    }
    look(&table);
    table
}

fn story(words: &Words, table: &Table) -> Vec<String> {
    let turns = (0..table.turns().len()).flat_map(|turn| words.story(table, turn));
    turns.map(|(_, sentence)| sentence).collect()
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
            assert_translated(all.each_ref().map(|words| words.outcome(&table).unwrap()));
            let told = table.events(reader).filter_map(|event| all[1].event(event));
            let story = story(&all[1], &table);
            assert_eq!(told.clone().count(), story.len());
            assert!(
                told.zip(story)
                    .all(|(told, story)| story.starts_with(&told))
            );
        }
    }
    for contract in Contract::all() {
        for rules in [Rules::coiffeur_10(), Rules::coiffeur_three()] {
            assert_translated(languages().map(|words| words.contract_help(&rules, contract)));
        }
    }
}

#[test]
fn what_random_games_seldom_have_is_translated_too() {
    let (player, cards) = (Player2, "H6 H7 H8".parse().unwrap());
    let events = [
        Event::TurnVoided,
        Event::Conceded { player },
        Event::WeisShown { player, cards },
        Event::StoeckShown { player },
        Event::Bid {
            player,
            bid: Bid::Double,
        },
        Event::GaveUp { player },
        Event::PlayedOn { player },
    ];
    let errors = [
        ActionError::CannotHold {
            player,
            card: "H6".parse().unwrap(),
        }
        .into(),
        ActionError::HandUnknown(player).into(),
        ActionError::NoSuchPlayer(player).into(),
        ActionError::BidsExhausted(player).into(),
        EntryError::NotByPoints,
        EntryError::NotOpened,
        EntryError::ContractNotSettable(Contract::Misere),
        EntryError::PointsMissing,
        EntryError::WrongSum(150),
        EntryError::MatchWithoutAllPoints,
        EntryError::NotPlayed,
        EntryError::NoSuchWeis(30),
        EntryError::WeisOfTwoSides,
        EntryError::NoStoeck(player),
        EntryError::FirstMissing,
        EntryError::NotFirst(player),
        EntryError::NoSuchTurn(usize::MAX),
        EntryError::LaterTurn(2),
    ];
    for all in [
        languages(),
        languages().map(|words| words.addressing(player)),
    ] {
        for event in events {
            assert_translated(all.each_ref().map(|words| words.event(event).unwrap()));
        }
        for error in errors {
            assert_translated(all.each_ref().map(|words| words.refusal(error, None)));
        }
        for phase in [Phase::Dealing, Phase::Showing] {
            assert_translated(
                all.each_ref()
                    .map(|words| words.request(phase).unwrap().into()),
            );
        }
    }
}

#[test]
fn a_molotow_never_offers_to_trump_in_place_of_following() {
    let (words, mut refusals) = (&languages()[0], 0);
    play(Rules::molotow(), |table| {
        let view = table.view(table.next_player().unwrap_or(Player1));
        for error in view.hand().iter().filter_map(|card| view.check(card).err()) {
            assert!(!words.refusal(error, view.trick()).contains("trump"));
            refusals += usize::from(view.contract().unwrap().trump().is_some());
        }
    });
    assert!(refusals > 0);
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
        Bid::Target(100).into(),
        Bid::Contract(45, Contract::Obenabe).into(),
        Bid::Double.into(),
        Action::Discard(CardSet::EMPTY),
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
                let view = table.view(seat);
                let (checked, trick) = (view.check(action), view.trick());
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
    assert!(seen.len() >= 22, "{seen:?}");
}

fn kind(error: ActionError) -> (Discriminant<ActionError>, Option<Discriminant<CardRule>>) {
    match error {
        ActionError::IllegalCard(illegal) => {
            (discriminant(&error), Some(discriminant(&illegal.rule())))
        }
        _ => (discriminant(&error), None),
    }
}

#[test]
fn weis_have_their_names() {
    let names = |cards: CardSet| {
        languages().map(|words| words.weis(Weis::new(cards, &Rules::schieber_1000()).unwrap()))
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
    let mut table = Table::new(Rules::coiffeur_8(), 1);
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
fn players_without_names_are_numbered_in_the_readers_language() {
    let mut table = Table::new(Rules::schieber_1000(), 1);
    table.rename(Player1, "Player 2").unwrap();
    let words = languages().map(|it| Words::new(it.names(), table.names().clone()));
    assert_eq!(
        words.each_ref().map(|it| it.player(Player2)),
        ["Player 2", "Spieler 2", "Joueur 2", "Giocatore 2"]
    );
    assert_eq!(words[1].player(Player1), "Player 2");
}

#[test]
fn games_and_rows_have_names() {
    let [_, german, ..] = languages();
    let names: Vec<String> = rules().map(|rules| german.game(&rules)).collect();
    assert_eq!(
        [&names[..6], &names[9..]].concat(),
        [
            "Schieber bis 2500",
            "Javass bis 1000",
            "Schieber, 2 Runden",
            "Coiffeur, 20 Runden",
            "Coiffeur, 16 Runden",
            "Differenzler, 4 Runden",
            "Differenzler zu dritt, 6 Runden",
            "Coiffeur zu dritt, 30 Runden",
            "Bieter bis 1000",
            "Sidi Barrani bis 2000",
            "Molotow, 8 Runden",
            "Molotow zu dritt, 9 Runden"
        ]
    );
    let rows: Vec<String> = (0..11)
        .map(|row| german.row(&Rules::coiffeur_10(), row))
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
