//! The picture of the game from one seat, in 80 columns. It is made from the seat's view, so it shows no hidden card.

use crate::canvas::{BOLD, Canvas, FAINT, PLAIN, styled};
use crate::console::COLUMNS;
use crate::look::{Look, fan, times};
use crate::{phrases, sight::Sight, slate};
use anstyle::{AnsiColor, Style};
use jass::words::Term;
use jass::{AnyTable, Card, PlayerId, Trick};
use textwrap::core::display_width;

const FACE_WIDTH: usize = 7;
const CARD_WIDTH: usize = FACE_WIDTH + 2;
/// In the hand, each card covers the edge of the one before.
const FAN_STEP: usize = CARD_WIDTH - 1;
const SLATE_COLUMN: usize = 42;
/// The free corner of the table, where a Slalom shows which way this trick goes.
const DIRECTION_ROW: usize = 8;

const HOLDS_TRICK: Style = AnsiColor::Yellow.on_default().bold();

/// The rows of each name and card, and their middle column. Play goes anticlockwise from the seat at the bottom.
const PLACES: [(usize, usize, usize); 4] = [(9, 5, 20), (2, 3, 32), (0, 1, 20), (2, 3, 8)];

/// Whether the picture has what only its seat may know.
#[derive(Clone, Copy, PartialEq)]
pub enum Secrets {
    Shown,
    Hidden,
}

/// The heading, the table and the slate, with the seat's hand below.
pub fn draw(look: &Look, table: &AnyTable, sight: &Sight, secrets: Secrets) -> Vec<String> {
    let mut canvas = Canvas::default();
    draw_table(&mut canvas, look, sight);
    slate::draw(
        &mut canvas,
        SLATE_COLUMN,
        look,
        table,
        sight,
        secrets == Secrets::Shown,
    );
    let hand_row = canvas.height();
    if secrets == Secrets::Shown {
        draw_hand(&mut canvas, hand_row, look, sight);
    }
    // The picture keeps its height without the hand, so that the text below it does not jump.
    canvas.put(hand_row + 4, 0, PLAIN, "");
    [heading(look, table, sight)]
        .into_iter()
        .chain(canvas.lines())
        .collect()
}

fn heading(look: &Look, table: &AnyTable, sight: &Sight) -> String {
    let numbered = |term, index: usize| format!("{} {}", look.words.term(term), index + 1);
    let (mut place, mut contract) = (numbered(Term::Turn, sight.turn_index()), String::new());
    if let Some(trick) = sight.trick() {
        place += &format!(" · {}", numbered(Term::Trick, trick.index()));
        contract = format!("  {}", look.styled_contract(trick.contract()));
        if let Sight::Teams(view) = sight {
            let (rules, history) = (view.rules(), view.history());
            let row = history.row().map(|row| rules.rows()[row].factor());
            contract += &times(row.unwrap_or(rules.multiplier(trick.contract())));
            contract.extend(
                history
                    .chooser()
                    .map(|player| format!(" ({})", look.words.player(player))),
            );
        }
    }
    let whole = format!("{} · {place}", look.words.game(table.rules()));
    let fits = display_width(&whole) + display_width(&contract) <= COLUMNS;
    styled(BOLD, if fits { whole } else { place }) + &contract
}

fn draw_table(canvas: &mut Canvas, look: &Look, sight: &Sight) {
    let players =
        std::iter::successors(Some(sight.seat()), |player: &PlayerId| Some(player.next()));
    for (player, (name_row, card_row, middle)) in players.zip(PLACES) {
        let name = look.words.player(player);
        if sight.next_player() == Some(player) {
            canvas.put_centred(name_row, middle, BOLD, &format!("» {name} «"));
        } else {
            canvas.put_centred(name_row, middle, PLAIN, name);
        }
        canvas.put_centred(card_row + 2, middle, FAINT, "·");
        if let Some(trick) = sight.trick() {
            draw_played_card(canvas, look, (card_row, middle), trick, player);
        }
    }
    if let Some(trick) = sight.trick() {
        let contract = trick.contract();
        let changes = (0..9).any(|index| contract.ranked_as(index) != contract.ranked_as(0));
        if changes {
            let (ink, direction) = look.contract(contract.ranked_as(trick.index()));
            canvas.put(DIRECTION_ROW, 0, ink, &direction);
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
        card,
        (frame, ink),
    );
    if trick.player(0) == player {
        canvas.put_centred(row + 3, middle, frame, look.say(phrases::LEADS));
    }
}

/// While the seat must play, the cards that it may play stand out of the hand, above their numbers.
fn draw_hand(canvas: &mut Canvas, row: usize, look: &Look, sight: &Sight) {
    let playable = sight.playable_cards();
    for (place, card) in fan(sight.hand()).into_iter().enumerate() {
        let (column, ink) = (1 + place * FAN_STEP, look.suit(card.color()).1);
        let (top, styles) = if playable.contains(card) {
            canvas.put_centred(
                row + 4,
                column + CARD_WIDTH / 2,
                BOLD,
                &format!("[{}]", place + 1),
            );
            (row, (BOLD, ink.bright))
        } else if playable.is_empty() {
            (row + 1, (PLAIN, ink.bright))
        } else {
            (row + 1, (FAINT, ink.greyed))
        };
        draw_card(canvas, look, (top, column), card, styles);
    }
}

fn draw_card(
    canvas: &mut Canvas,
    look: &Look,
    corner: (usize, usize),
    card: Card,
    (frame, ink): (Style, Style),
) {
    let lines = look.face(card, FACE_WIDTH).map(|line| (ink, line));
    canvas.put_framed(corner, FACE_WIDTH, frame, &lines);
}
