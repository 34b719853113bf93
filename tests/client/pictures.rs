use crate::act_at_random;
use jass::PlayerId::{Player1, Player2};
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{Action, CardSet, Contract, Dealing, Rng, Rules, Table, TurnEntry};
use jass::{pictures, record, words::Words};
use roxmltree::{Document, Node};
use std::collections::HashSet;

const SWISS: Suits = Suits::Swiss(SwissMapping::Swisslos);
const GERMAN: Names = Names::new(Language::German, SWISS);

/// The picture's texts in order, once it has proved to be plain, well-formed SVG.
fn texts(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let elements = || document.descendants().filter(Node::is_element);
    for element in elements() {
        let name = element.tag_name().name();
        assert!(
            ["svg", "g", "path", "rect", "circle", "text"].contains(&name),
            "{name}"
        );
        assert!(
            !["id", "style", "href"]
                .iter()
                .any(|&name| element.has_attribute(name))
        );
    }
    let texts = elements().filter(|element| element.has_tag_name("text"));
    texts
        .map(|text| text.text().unwrap_or_default().into())
        .collect()
}

fn slate(table: &Table) -> String {
    pictures::slate(&Words::new(GERMAN, table.names()), table)
}

/// The picture without its label and its colours.
fn shapes(svg: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let geometry = |node: Node| {
        format!(
            "{:?}",
            [
                node.attribute("d"),
                node.attribute("transform"),
                node.text()
            ]
        )
    };
    document.descendants().map(geometry).collect()
}

#[test]
fn every_card_differs_from_the_others_without_its_colours() {
    for suits in [Suits::French, SWISS] {
        for language in [
            Language::English,
            Language::German,
            Language::French,
            Language::Italian,
        ] {
            let names = Names::new(language, suits);
            let mut seen = HashSet::new();
            for card in CardSet::ALL_CARDS {
                let svg = pictures::card(names, card);
                assert!(texts(&svg).contains(&names.rank_sign(card.rank()).into()));
                assert!(seen.insert(shapes(&svg)), "{card}");
            }
        }
    }
    assert!(texts(&pictures::back()).is_empty());
}

#[test]
fn a_number_card_has_as_many_pips_as_it_says() {
    let names = Names::new(Language::English, Suits::French);
    for count in 6..=10 {
        let svg = pictures::card(names, format!("H{count}").parse().unwrap());
        let in_the_corners = 2;
        assert_eq!(svg.matches("<path").count(), count + in_the_corners);
    }
}

#[test]
fn the_two_swiss_mappings_exchange_acorns_and_bells() {
    let jass_kit = Names::new(Language::German, Suits::Swiss(SwissMapping::JassKit));
    let picture = |names, card: &str| pictures::card(names, card.parse().unwrap());
    assert_eq!(picture(GERMAN, "DK"), picture(jass_kit, "CK"));
    assert_eq!(picture(GERMAN, "H9"), picture(jass_kit, "H9"));
    for contract in Contract::all() {
        let sign = pictures::contract(GERMAN, contract);
        assert!(texts(&sign).is_empty() && sign.contains(GERMAN.contract(contract)));
    }
}

#[test]
fn the_slate_has_a_stroke_for_each_that_is_counted() {
    let chalk_strokes = |points| {
        let builder = Table::builder(Rules::schieber_2500(), Dealing::Seeded(1));
        let svg = slate(&builder.starting_points([points, 0]).build().unwrap());
        let document = Document::parse(&svg).unwrap();
        let mut paths = document
            .descendants()
            .filter(|node| node.attribute("stroke-width") == Some("2.2"));
        (
            paths
                .next()
                .unwrap()
                .attribute("d")
                .unwrap()
                .matches('M')
                .count(),
            texts(&svg),
        )
    };
    assert_eq!(chalk_strokes(0).0, 0);
    // A V, four hundreds, a fifty and two twenties, with 7 in the margin.
    let (strokes, texts) = chalk_strokes(997);
    assert_eq!(strokes, 1 + 4 + 1 + 2);
    assert!(texts.contains(&"997".into()) && texts.contains(&"7".into()));
}

#[test]
fn each_slate_shows_the_final_totals_and_keeps_names_as_text() {
    for (preset, rules) in Rules::presets() {
        let names = ["<a>", &"é".repeat(200), "</svg>", "\"&'\0"];
        let names = names.into_iter().take(rules.players().len());
        let table = Table::builder(rules, Dealing::Seeded(3)).names(names);
        let (mut table, mut rng) = (table.build().unwrap(), Rng::new(3));
        while table.next_player().is_some() {
            act_at_random(&mut table, &mut rng);
        }
        let texts = texts(&slate(&table));
        assert!(texts.iter().any(|text| text.starts_with("<a>")), "{preset}");
        assert!(texts.iter().all(|text| text.chars().count() < 25));
        let record = record::write(&table).to_string();
        let score = record
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("score "));
        for total in score.unwrap().split(' ') {
            assert!(
                texts.contains(&total.replace('-', "−")),
                "{preset} lacks {total}"
            );
        }
    }
}

#[test]
fn the_differenzlers_sheet_gives_no_prediction_away() {
    let [low, high] = [11, 99].map(|points| {
        let mut table = Table::new(Rules::differenzler(), 1);
        for _ in 0..4 {
            table
                .apply(table.next_player().unwrap(), Action::Predict(points))
                .unwrap();
        }
        slate(&table)
    });
    assert_eq!(low, high);
}

#[test]
fn a_slate_for_real_cards_is_drawn_before_the_first_turn_and_below_zero() {
    for (preset, rules) in Rules::presets() {
        let table = Table::builder(rules, Dealing::Real).build().unwrap();
        assert!(texts(&slate(&table)).contains(&"0".into()), "{preset}");
    }
    let mut table = Table::builder(Rules::molotow_three(), Dealing::Real)
        .build()
        .unwrap();
    let turn = TurnEntry::new().points(Player1, 7).points(Player2, 50);
    table.write_turn(turn.weis(Player1, 100)).unwrap();
    let texts = texts(&slate(&table));
    assert_eq!(texts.iter().filter(|text| *text == "−93").count(), 2);
}

#[test]
fn a_bieters_slate_names_the_king_and_each_sides_target() {
    let mut table = Table::builder(Rules::bieter(), Dealing::Real)
        .build()
        .unwrap();
    let turn = TurnEntry::new()
        .action(Player2, jass::Bid::Target(650))
        .action(Player2, Contract::Obenabe);
    table.write_turn(turn.points(Player2, 122)).unwrap();
    let texts = texts(&slate(&table)).join("|");
    assert!(texts.contains("Spieler 2|König · Ziel 650|122|"), "{texts}");
    assert!(
        texts.contains("Spieler 1 & Spieler 3|Bauern · Ziel 1000|35|"),
        "{texts}"
    );
}
