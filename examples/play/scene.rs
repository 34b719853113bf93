//! The picture of the game from one seat, in 80 columns. It is made from the seat's view, so it shows no hidden card.

use crate::canvas::{BOLD, Canvas, FAINT, PLAIN, clipped, styled};
use crate::console::COLUMNS;
use crate::look::{Look, fan, times};
use crate::{phrases, slate};
use anstyle::{AnsiColor, Style};
use jass::words::Term;
use jass::{Bid, Card, CardSet, Event, History, Phase, PlayerId, Table, Trick, View};
use textwrap::core::display_width;

const FACE_WIDTH: usize = 7;
const CARD_WIDTH: usize = FACE_WIDTH + 2;
/// It still tells "Schi" from "Sche".
const NARROWEST_FACE: usize = 4;
const WIDEST_BID: usize = 17;
const TABLE_CARDS: usize = 6;
const TABLE_CARDS_ROW: usize = 3;
const SLATE_COLUMN: usize = 42;
/// The free corner of the table, where a Slalom shows which way this trick goes.
const DIRECTION_ROW: usize = 8;

const HOLDS_TRICK: Style = AnsiColor::Yellow.on_default().bold();

/// The rows of each name and card, and their middle column. Play goes anticlockwise from the seat at the bottom.
const FOUR_PLACES: [(usize, usize, usize); 4] = [(9, 5, 20), (2, 3, 32), (0, 1, 20), (2, 3, 8)];
const THREE_PLACES: [(usize, usize, usize); 3] = [(9, 5, 20), (0, 1, 30), (0, 1, 10)];

/// Whether the picture has what only its seat may know.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrets {
    Shown,
    Hidden,
}

/// The heading, the table and the slate, with the seat's hand below.
pub fn draw(look: &Look, table: &Table, view: &View, secrets: Secrets) -> Vec<String> {
    let mut canvas = Canvas::default();
    draw_table(&mut canvas, look, view);
    slate::draw(
        &mut canvas,
        SLATE_COLUMN,
        look,
        table,
        view,
        secrets == Secrets::Shown,
    );
    let hand_row = canvas.height();
    if secrets == Secrets::Shown {
        draw_hand(&mut canvas, hand_row, look, view);
    }
    // The picture keeps its height without the hand, so that the text below it does not jump.
    canvas.put(hand_row + 4, 0, PLAIN, "");
    [heading(look, table, view)]
        .into_iter()
        .chain(canvas.lines())
        .collect()
}

fn heading(look: &Look, table: &Table, view: &View) -> String {
    let history = view.history();
    let numbered = |term, index: usize| format!("{} {}", look.words.term(term), index + 1);
    let (mut place, mut contract) = (numbered(Term::Turn, history.turn_index()), String::new());
    if let Some(trick) = view.trick() {
        place += &format!(" · {}", numbered(Term::Trick, trick.index()));
        contract = match has_contract(table) {
            true => format!("  {}", look.styled_contract(trick.contract())),
            false => format!("  ↓ {}", look.say(phrases::NO_TRUMP_YET)),
        };
        contract += &times(history.factor());
        if let Some(chooser) = history.chooser() {
            contract += &format!(" ({}{})", look.words.player(chooser), stake(look, history));
        }
    }
    let whole = format!("{} · {place}", look.words.game(view.rules()));
    let fits = display_width(&whole) + display_width(&contract) <= COLUMNS;
    styled(BOLD, if fits { whole } else { place }) + &contract
}

/// Whether this turn's contract is settled. In Molotow, cards are played before that.
fn has_contract(table: &Table) -> bool {
    let backwards = table.events(None).rev();
    let mut of_turn = backwards.take_while(|event| !matches!(event, Event::Dealt { .. }));
    of_turn.any(|event| matches!(event, Event::ContractSet { .. } | Event::TrumpMade { .. }))
}

/// The points that were bid for this turn's contract, if any were.
fn stake(look: &Look, history: &History) -> String {
    match (history.highest_bid(), history.bids().last()) {
        (Some((_, Bid::Contract(points, _))), Some((_, Bid::Double))) => {
            format!(
                ", {points} {}",
                look.words.term(Term::Doubled).to_lowercase()
            )
        }
        (Some((_, Bid::Contract(points, _))), _) => format!(", {points}"),
        _ => String::new(),
    }
}

fn draw_table(canvas: &mut Canvas, look: &Look, view: &View) {
    let (players, history) = (view.rules().players(), view.history());
    let places = if players.len() == 3 {
        &THREE_PLACES[..]
    } else {
        &FOUR_PLACES
    };
    let from_viewer = players.iter().cycle().skip(view.seat().index());
    for (&player, &(name_row, card_row, middle)) in from_viewer.zip(places) {
        let name = look.words.player(player);
        if view.next_player() == Some(player) {
            canvas.put_centred(name_row, middle, BOLD, &format!("» {name} «"));
        } else {
            canvas.put_centred(name_row, middle, PLAIN, name);
        }
        if let Some(trick) = view.trick() {
            canvas.put_centred(card_row + 2, middle, FAINT, "·");
            draw_played_card(canvas, look, (card_row, middle), trick, player);
        } else if let Some((_, bid)) = history.bids().filter(|&(by, _)| by == player).last() {
            let row = if card_row > name_row {
                name_row + 1
            } else {
                name_row - 1
            };
            let style = if history.highest_bid() == Some((player, bid)) {
                HOLDS_TRICK
            } else {
                PLAIN
            };
            canvas.put_centred(
                row,
                middle,
                style,
                clipped(&look.words.call(bid), WIDEST_BID),
            );
        }
    }
    if matches!(view.phase(), Phase::Bidding | Phase::Discarding) {
        draw_table_cards(canvas, look, history.table_cards());
    }
    if let Some(trick) = view.trick() {
        let contract = trick.contract();
        if (0..9).any(|index| contract.ranked_as(index) != contract.ranked_as(0)) {
            let (ink, direction) = look.contract(trick.ranked_as());
            canvas.put(DIRECTION_ROW, 0, ink, &direction);
        }
    }
}

/// The cards that go to the highest bidder, if the game has any. Those that are not `face_up` show their backs.
fn draw_table_cards(canvas: &mut Canvas, look: &Look, face_up: CardSet) {
    const WIDTH: usize = 5;
    let face_up = fan(face_up);
    for place in (0..TABLE_CARDS).filter(|_| !face_up.is_empty()) {
        let corner = (TABLE_CARDS_ROW, 2 + place * (WIDTH + 1));
        match face_up.get(place) {
            Some(&card) => {
                let ink = look.suit(card.color()).1.bright;
                draw_card(canvas, look, corner, WIDTH, card, (PLAIN, ink));
            }
            None => canvas.put_framed(
                corner,
                WIDTH,
                PLAIN,
                &[(); 2].map(|()| (FAINT, "░".repeat(WIDTH))),
            ),
        }
    }
}

fn draw_played_card(
    canvas: &mut Canvas,
    look: &Look,
    (row, middle): (usize, usize),
    trick: Trick,
    player: PlayerId,
) {
    let Some((_, card)) = trick.plays().find(|&(by, _)| by == player) else {
        return;
    };
    let frame = if trick.winning_player() == Some(player) {
        HOLDS_TRICK
    } else {
        PLAIN
    };
    let ink = look.suit(card.color()).1.bright;
    draw_card(
        canvas,
        look,
        (row, middle - CARD_WIDTH / 2),
        FACE_WIDTH,
        card,
        (frame, ink),
    );
    if trick.player(0) == player {
        canvas.put_centred(row + 3, middle, frame, look.say(phrases::LEADS));
    }
}

/// While the seat must choose cards, those that it may choose stand out of the hand, above their numbers.
fn draw_hand(canvas: &mut Canvas, row: usize, look: &Look, view: &View) {
    let is_discarding =
        view.phase() == Phase::Discarding && view.next_player() == Some(view.seat());
    let open = if is_discarding {
        view.hand()
    } else {
        view.playable_cards()
    };
    // Each card covers the edge of the one before. A large hand has narrower cards, and no margin if it must.
    let count = view.hand().size();
    let step = ((COLUMNS - 2) / count.max(1)).clamp(NARROWEST_FACE + 1, FACE_WIDTH + 1);
    let margin = usize::from(count * step + 2 <= COLUMNS);
    for (place, card) in fan(view.hand()).into_iter().enumerate() {
        let (column, ink) = (margin + place * step, look.suit(card.color()).1);
        let (top, styles) = if open.contains(card) {
            let number = format!("[{}]", place + 1);
            canvas.put_centred(row + 4, column + step.div_ceil(2), BOLD, &number);
            (row, (BOLD, ink.bright))
        } else if open.is_empty() {
            (row + 1, (PLAIN, ink.bright))
        } else {
            (row + 1, (FAINT, ink.greyed))
        };
        let width = (step - 1).min(COLUMNS - 2 - column);
        draw_card(canvas, look, (top, column), width, card, styles);
    }
}

fn draw_card(
    canvas: &mut Canvas,
    look: &Look,
    corner: (usize, usize),
    width: usize,
    card: Card,
    (frame, ink): (Style, Style),
) {
    let lines = look.face(card, width).map(|line| (ink, line));
    canvas.put_framed(corner, width, frame, &lines);
}
