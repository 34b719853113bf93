//! The faces and the back of the cards. Most of a face is drawn once and repeated upside down.

use super::suits::{Pips, Suit};
use super::svg::{document, group, placed, text};
use crate::formats::names::{Names, Suits};
use crate::objects::card::Card;
use crate::vocabulary::rank::Rank;
use alloc::{format, string::String};

const WIDTH: u32 = 120;
const HEIGHT: u32 = 184;
const MIDDLE: (i32, i32) = (60, 92);
const PAPER: &str = "<rect x=\".5\" y=\".5\" width=\"119\" height=\"183\" rx=\"9\" fill=\"#fffdf6\" stroke=\"#b9b09c\"/>\n";
const LETTERS: &str = "font-family=\"Rockwell,'Roboto Slab',Cambria,'Times New Roman',serif\" \
                       font-weight=\"bold\" text-anchor=\"middle\" stroke=\"none\"";

/// The face of a card, 120 wide and 184 high, with the suits and the initials of `names`.
///
/// Rank and suit stand large in the corner, so a hand can be read when only the left quarter of each card shows.
pub fn card(names: Names, card: Card) -> String {
    let suit = Suit::of(names.suits(), card.color());
    let is_swiss = names.suits() != Suits::French;
    let figure = |parts, sign_at| figure(&suit, parts, sign_at, names.rank(card.rank()));
    let picture = match (card.rank(), is_swiss) {
        (Rank::Ten, true) => {
            String::from(include_str!("art/banner.svg")) + &placed(suit.sign, (71, 73), 50, 0)
        }
        (Rank::Jack, true) => figure(UNDER, SIGN_BELOW),
        (Rank::Jack, false) => figure(JACK, SIGN_ABOVE),
        (Rank::Queen, true) => figure(OBER, SIGN_ABOVE),
        (Rank::Queen, false) => figure(QUEEN, SIGN_ABOVE),
        (Rank::King, _) => figure(KING, SIGN_ABOVE),
        // The Swiss ace was once the two, and still has two signs.
        (Rank::Ace, true) => both_ways(&(flourish(84) + &placed(suit.sign, (60, 50), 56, 0))),
        (Rank::Ace, false) => both_ways(&flourish(44)) + &placed(suit.sign, MIDDLE, 64, 0),
        (number, _) => pips(&suit, number.index() + 6),
    };
    let colors = format!(
        "color=\"{}\" fill=\"{}\" stroke=\"#2b211a\" stroke-width=\".9\"",
        suit.coat, suit.trim
    );
    let corners = both_ways(&corner(&suit, names.rank_sign(card.rank())));
    let face = group(&colors, &(picture + &corners));
    document(WIDTH, HEIGHT, &names.card(card), &format!("{PAPER}{face}"))
}

/// The back of a card, as large as a [face](card).
pub fn back() -> String {
    let back = format!("{PAPER}{}", include_str!("art/back.svg"));
    document(WIDTH, HEIGHT, "", &back)
}

fn both_ways(half: &str) -> String {
    format!("{half}{}", group("transform=\"rotate(180 60 92)\"", half))
}

fn corner(suit: &Suit, rank_sign: &str) -> String {
    // A 10 is squeezed into the width of one letter.
    let width = if rank_sign.len() > 1 { 0.8 } else { 1.0 };
    let style = format!(
        "{LETTERS} font-size=\"29\" fill=\"{}\" transform=\"translate(16 30) scale({width} 1)\"",
        suit.ink
    );
    text((0, 0), &style, rank_sign) + &placed(suit.sign, (16, 46), 22, 0)
}

/// An ornament across the card at the height `y`.
fn flourish(y: i32) -> String {
    format!(
        "<path transform=\"translate(60 {y})\" fill=\"none\" stroke=\"#b98a2e\" stroke-width=\"1.4\" \
         d=\"M0 6C8 6 12-2 20-2c8 0 8 8 3 8-3 0-4-3-2-4M0 6C-8 6-12-2-20-2c-8 0-8 8-3 8 3 0 4-3 2-4\"/>\n"
    )
}

/// What lies behind a figure's face, and what in front of it.
type Figure = [&'static str; 2];

macro_rules! figure {
    ($name:literal) => {
        [
            include_str!(concat!("art/", $name, "-body.svg")),
            include_str!(concat!("art/", $name, "-head.svg")),
        ]
    };
}
const UNDER: Figure = figure!("under");
const OBER: Figure = figure!("ober");
const JACK: Figure = figure!("jack");
const QUEEN: Figure = figure!("queen");
const KING: Figure = figure!("king");

/// The Ober has the sign over his shoulder and the Under below it, which gave them their names.
const SIGN_ABOVE: (i32, i32) = (98, 22);
const SIGN_BELOW: (i32, i32) = (99, 68);

fn figure(suit: &Suit, [body, head]: Figure, sign_at: (i32, i32), title: &str) -> String {
    let person = format!("{body}{}{head}", include_str!("art/face.svg"));
    let band = "<rect x=\"9\" y=\"86\" width=\"102\" height=\"12\" rx=\"2\" fill=\"#f8ecc9\"/>\n";
    let style = format!("{LETTERS} font-size=\"9\" letter-spacing=\".8\" fill=\"#2b211a\"");
    both_ways(&(person + &placed(suit.sign, sign_at, 29, 0)))
        + band
        + &both_ways(&text((35, 95), &style, &title.to_uppercase()))
}

/// From six to ten signs, in two columns and between them.
fn pips(suit: &Suit, count: usize) -> String {
    const COLUMNS: [i32; 2] = [45, 75];
    let (rows, between): (&[i32], &[i32]) = match count {
        6 => (&[36, 92, 148], &[]),
        7 => (&[30, 100, 150], &[65]),
        8 => (&[29, 71, 113, 155], &[]),
        9 => (&[26, 62, 122, 158], &[92]),
        _ => (&[24, 75, 109, 160], &[49, 135]),
    };
    let size = if count < 10 { 27 } else { 24 };
    let upright = |y| if y > 100 { 180 } else { 0 };
    let mut picture = String::new();
    if suit.pips != Pips::Loose {
        picture += &stalk(rows);
    }
    for &y in rows {
        for (x, outwards) in COLUMNS.into_iter().zip([-1, 1]) {
            picture += &match suit.pips {
                Pips::Fruit => placed(suit.sign, (x, y), 31, 50 * outwards),
                Pips::Loose | Pips::Flowers => placed(suit.sign, (x, y), size, upright(y)),
            };
        }
    }
    for &y in between {
        picture += &placed(suit.sign, (MIDDLE.0, y), size, upright(y));
    }
    picture
}

/// A stalk up the middle, with two twigs to each row.
fn stalk(rows: &[i32]) -> String {
    let twigs: String = rows
        .iter()
        .map(|y| format!("M46 {}q14 8 14 18q0-10 14-18", y + 2))
        .collect();
    let top = rows[0] + 18;
    format!(
        "<path fill=\"none\" stroke=\"#2f7a3f\" stroke-width=\"2.2\" d=\"M60 {top}V176{twigs}\"/>\n"
    )
}
