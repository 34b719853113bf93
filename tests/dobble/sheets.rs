//! Reads the drawing back from its SVG and checks it with plain geometry.

use jass::dobble::{Deck, Paper, SheetError, Sheets, Symbols};
use std::collections::BTreeSet;

type Point = (f64, f64);

struct Card {
    center: Point,
    radius: f64,
    symbols: Vec<Drawn>,
}

struct Drawn {
    text: String,
    degrees: f64,
    scale: f64,
    corners: [Point; 4],
}

/// What stands between each `start` and the next `end`.
fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start)
        .skip(1)
        .map(move |rest| rest.split(end).next().unwrap())
}

fn numbers(text: &str, start: &str, end: char) -> Vec<f64> {
    between(text, start, end)
        .flat_map(|list| list.split(' '))
        .map(|number| number.parse().unwrap())
        .collect()
}

fn read_symbol(svg: &str) -> Drawn {
    let at = numbers(svg, "translate(", ')');
    let (degrees, scale) = (
        numbers(svg, "rotate(", ')')[0],
        numbers(svg, "scale(", ')')[0],
    );
    // At a font size of 100, ink reaches 93 above the baseline and 24 below, and an emoji is 125 wide.
    let (half_width, top, bottom) = match &numbers(svg, " y=\"", '"')[..] {
        [] => (50.0, -50.0, 50.0),
        baselines => {
            let width = numbers(svg, "textLength=\"", '"')
                .into_iter()
                .reduce(f64::max)
                .unwrap_or(125.0);
            (
                width / 2.0,
                baselines[0] - 93.0,
                baselines[baselines.len() - 1] + 24.0,
            )
        }
    };
    let (sin, cos) = degrees.to_radians().sin_cos();
    let corners = [
        (-half_width, top),
        (half_width, top),
        (half_width, bottom),
        (-half_width, bottom),
    ]
    .map(|(x, y)| {
        (
            at[0] + scale * (x * cos - y * sin),
            at[1] + scale * (x * sin + y * cos),
        )
    });
    let lines: Vec<_> = between(svg, "<text", '<')
        .map(|element| element.split_once('>').unwrap().1)
        .collect();
    Drawn {
        text: lines.join(" "),
        degrees,
        scale,
        corners,
    }
}

fn read_cards(svg: &str) -> Vec<Card> {
    let read = |card: &str| {
        let center = numbers(card, "translate(", ')');
        let symbols = card
            .split("class=\"symbol\"")
            .skip(1)
            .map(read_symbol)
            .collect();
        Card {
            center: (center[0], center[1]),
            radius: numbers(card, " r=\"", '"')[0],
            symbols,
        }
    };
    svg.split("class=\"card\"").skip(1).map(read).collect()
}

/// Whether all of `other` lies beyond one side of `corners`.
fn is_beyond_a_side(corners: &[Point; 4], other: &[Point; 4]) -> bool {
    (0..4).any(|side| {
        let (from, to) = (corners[side], corners[(side + 1) % 4]);
        other.iter().all(|point| {
            (to.0 - from.0) * (point.1 - from.1) < (to.1 - from.1) * (point.0 - from.0)
        })
    })
}

fn mixed_symbols(count: usize) -> Symbols {
    let symbol = |n: usize| match n % 6 {
        0 => format!("Geschwindigkeitsbegrenzung{n}"),
        1 => format!("{n}"),
        2 => format!("the quick brown fox jumps over {n} lazy dogs"),
        3 => format!("{n}.png"),
        4 => format!("{}{n}", "W".repeat(56)),
        _ => format!("word{n}"),
    };
    (0..count)
        .map(symbol)
        .collect::<Vec<_>>()
        .join("\n")
        .parse()
        .unwrap()
}

#[test]
fn symbols_neither_overlap_nor_cross_the_edge() {
    for (size, count) in [
        (2, 3),
        (3, 7),
        (4, 13),
        (6, 31),
        (8, 57),
        (12, 40),
        (20, 10),
        (33, 6),
    ] {
        let deck = Deck::with_cards(size, count).unwrap().shuffled(1);
        for symbols in [
            Symbols::default_for(&deck),
            mixed_symbols(deck.symbol_count()),
        ] {
            let cards = read_cards(
                &Sheets::new(&deck, &symbols)
                    .unwrap()
                    .seed(size as u64)
                    .to_string(),
            );
            assert_eq!(cards.len(), count);
            for card in cards {
                assert_eq!(card.symbols.len(), size);
                for (index, Drawn { corners, text, .. }) in card.symbols.iter().enumerate() {
                    assert!(
                        corners.iter().all(|(x, y)| x.hypot(*y) < card.radius - 2.0),
                        "{text} is at the edge"
                    );
                    for other in &card.symbols[..index] {
                        let apart = is_beyond_a_side(corners, &other.corners)
                            || is_beyond_a_side(&other.corners, corners);
                        assert!(apart, "{text} overlaps {}", other.text);
                    }
                }
            }
        }
    }
}

#[test]
fn cards_show_their_symbols_large_and_varied() {
    let deck = Deck::full(8).unwrap().shuffled(2);
    let symbols = Symbols::default_for(&deck);
    let cards = read_cards(&Sheets::new(&deck, &symbols).unwrap().to_string());
    for (card, numbers) in cards.iter().zip(deck.cards()) {
        let expected = numbers
            .iter()
            .map(|&number| symbols.as_slice()[number].as_text().unwrap());
        assert!(card.symbols.iter().map(|drawn| &drawn.text).eq(expected));
        let millimeters = card.symbols.iter().map(|drawn| 100.0 * drawn.scale);
        let (least, most) = (
            millimeters.clone().fold(f64::MAX, f64::min),
            millimeters.fold(0.0, f64::max),
        );
        assert!(least > 7.0 && most > 1.2 * least, "{least} to {most} mm");
    }
    let angles = cards
        .iter()
        .flat_map(|card| &card.symbols)
        .map(|drawn| drawn.degrees as u32 / 30);
    assert_eq!(BTreeSet::from_iter(angles).len(), 12);
}

#[test]
fn cards_lie_apart_and_within_the_margins() {
    let deck = Deck::with_cards(6, 30).unwrap();
    let symbols = Symbols::default_for(&deck);
    for (paper, width, height) in [(Paper::A4, 210.0, 297.0), (Paper::Letter, 215.9, 279.4)] {
        for (diameter, pages) in [(40, 2), (85, 5), (190, 30)] {
            let sheets = Sheets::new(&deck, &symbols)
                .unwrap()
                .paper(paper)
                .card_diameter_mm(diameter)
                .unwrap();
            assert_eq!(sheets.pages().len(), pages);
            let mut drawn = 0;
            for page in sheets.pages() {
                assert!(page.contains(&format!(r#"width="{width:.1}mm" height="{height:.1}mm""#)));
                let cards = read_cards(&page);
                for (
                    index,
                    &Card {
                        center: (x, y),
                        radius,
                        ..
                    },
                ) in cards.iter().enumerate()
                {
                    assert_eq!(2.0 * radius, f64::from(diameter));
                    assert!(
                        [x, y, width - x, height - y]
                            .iter()
                            .all(|room| room - radius >= 10.0)
                    );
                    assert!(
                        cards[..index]
                            .iter()
                            .all(|other| (other.center.0 - x).hypot(other.center.1 - y)
                                > 2.0 * radius)
                    );
                }
                drawn += cards.len();
            }
            assert_eq!(drawn, 30);
        }
    }
}

#[test]
fn the_whole_document_shows_what_its_pages_show() {
    let deck = Deck::full(4).unwrap();
    let sheets = Sheets::new(&deck, &Symbols::default_for(&deck)).unwrap();
    let on_pages = sheets
        .pages()
        .zip(0..)
        .flat_map(|(svg, page)| read_cards(&svg).into_iter().map(move |card| (card, page)));
    let whole = read_cards(&sheets.to_string());
    assert_eq!(whole.len(), 13);
    for ((card, page), same) in on_pages.zip(whole) {
        assert_eq!(
            (card.center.0, card.center.1 + 297.0 * f64::from(page)),
            same.center
        );
        assert_eq!(card.symbols[0].corners, same.symbols[0].corners);
    }
    assert_ne!(sheets.to_string(), sheets.seed(1).to_string());
}

fn draw_three(symbols: &str) -> String {
    Sheets::new(&Deck::full(2).unwrap(), &symbols.parse().unwrap())
        .unwrap()
        .to_string()
}

#[test]
fn markup_stays_text() {
    let svg = draw_three("<b>&\"\nhttps://example.org/?a=\"<b>&\nC:\\my pictures\\#1 100%.png");
    assert_eq!(svg.matches(">&lt;b&gt;&amp;&quot;</text>").count(), 2);
    assert!(svg.contains(r#"href="https://example.org/?a=&quot;&lt;b&gt;&amp;""#));
    assert!(svg.contains(r#"href="file:///C:/my%20pictures/%231%20100%25.png""#));
    assert!(!svg.contains("<b>"));
}

#[test]
fn each_page_defines_the_pictures_that_it_uses() {
    let deck = Deck::full(6).unwrap();
    for page in Sheets::new(&deck, &mixed_symbols(31)).unwrap().pages() {
        assert_eq!(
            BTreeSet::from_iter(between(&page, " id=\"", '"')),
            between(&page, "href=\"#", '"').collect()
        );
    }
}

#[test]
fn only_symbols_that_turn_into_another_are_underlined() {
    for (symbols, underlined) in [
        ("6\n9\n8", 4),
        ("6\n7\npod", 0),
        ("16\n91\n19", 4),
        ("b\nq\nd", 4),
    ] {
        assert_eq!(
            draw_three(symbols).matches("underline").count(),
            underlined,
            "{symbols:?}"
        );
    }
}

#[test]
fn symbols_stand_for_numbers_in_ascending_order() {
    let deck = Deck::from_cards([[7, 1], [1, usize::MAX], [usize::MAX, 7]]).unwrap();
    let cards = read_cards(
        &Sheets::new(&deck, &"a\nb\nc\nunused".parse().unwrap())
            .unwrap()
            .to_string(),
    );
    assert_eq!(
        cards
            .iter()
            .flat_map(|card| &card.symbols)
            .map(|drawn| &*drawn.text)
            .collect::<String>(),
        "baaccb"
    );
}

#[test]
fn what_cannot_be_printed_is_refused() {
    let (crowded, small) = (Deck::mini(34).unwrap(), Deck::mini(2).unwrap());
    let symbols = Symbols::default_for(&crowded);
    assert!(matches!(
        Sheets::new(&crowded, &symbols),
        Err(SheetError::Crowded {
            symbols_per_card: 34,
            ..
        })
    ));
    for diameter in [0, 39, 191, u32::MAX] {
        let error = Sheets::new(&small, &symbols)
            .unwrap()
            .card_diameter_mm(diameter)
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("a card must be 40 to 190 mm across, not {diameter}")
        );
    }
}
