//! The picture of the game from one seat, in 80 columns. It is made from the seat's view, so it shows no hidden card.

use crate::canvas::{BOLD, Canvas, FAINT, PLAIN, Style, styled};
use crate::look::{Look, fan};
use crate::slate;
use jass::{Card, GameEnd, PlayerId, ScoreSheet, View};

const FACE_WIDTH: usize = 7;
const CARD_WIDTH: usize = FACE_WIDTH + 2;
/// In the hand, each card covers the edge of the one before.
const FAN_STEP: usize = CARD_WIDTH - 1;
const HAND_ROW: usize = 10;
const SLATE_COLUMN: usize = 42;

const HOLDS_TRICK: Style = "1;33";

/// The rows of each name and card, and their middle column. Play goes anticlockwise from the seat at the bottom.
const PLACES: [(usize, usize, usize); 4] = [(9, 5, 20), (2, 3, 32), (0, 1, 20), (2, 3, 8)];

/// The heading, the table and the slate, with the seat's hand below if `shows_hand`.
pub fn draw(look: &Look, view: &View, sheet: &ScoreSheet, shows_hand: bool) -> String {
    let mut canvas = Canvas::default();
    draw_table(&mut canvas, look, view);
    slate::draw(
        &mut canvas,
        SLATE_COLUMN,
        look,
        sheet,
        view.history().turn_index(),
    );
    if shows_hand {
        draw_hand(&mut canvas, look, view);
    }
    canvas.put(HAND_ROW + 4, 0, PLAIN, "");
    format!("{}\n{canvas}", heading(look, view))
}

fn heading(look: &Look, view: &View) -> String {
    let history = view.history();
    let turn = history.turn_index() + 1;
    let game = match view.rules().end() {
        GameEnd::Target(points) => format!("Jass to {points} · turn {turn}"),
        GameEnd::Turns(turns) => format!("Jass · turn {turn} of {turns}"),
        _ => format!("Jass · turn {turn}"),
    };
    let Some(trick) = view.trick() else {
        return styled(BOLD, game);
    };
    let chooser = history.chooser().map_or(String::new(), |player| {
        format!(" · called by {}", look.players[player])
    });
    let pushed = if history.pushed() { ", pushed" } else { "" };
    let contract = look.call(trick.contract()) + &times(view.rules().multiplier(trick.contract()));
    format!(
        "{}  {contract}{chooser}{pushed}",
        styled(BOLD, format_args!("{game} · trick {}", trick.index() + 1))
    )
}

/// A multiplier, where there is one to speak of.
pub fn times(multiplier: u32) -> String {
    if multiplier == 1 {
        String::new()
    } else {
        format!(" ×{multiplier}")
    }
}

fn draw_table(canvas: &mut Canvas, look: &Look, view: &View) {
    let players = std::iter::successors(Some(view.seat()), |player: &PlayerId| Some(player.next()));
    for (player, (name_row, card_row, middle)) in players.zip(PLACES) {
        let name = &look.players[player];
        if view.next_player() == Some(player) {
            canvas.put_centred(name_row, middle, BOLD, &format!("» {name} «"));
        } else {
            canvas.put_centred(name_row, middle, PLAIN, name);
        }
        let played = view
            .trick()
            .and_then(|trick| Some((trick, trick.plays().find(|play| play.0 == player)?.1)));
        match played {
            Some((trick, card)) => {
                let frame = if trick.winning_player() == Some(player) {
                    HOLDS_TRICK
                } else {
                    PLAIN
                };
                draw_card(
                    canvas,
                    look,
                    (card_row, middle - CARD_WIDTH / 2),
                    card,
                    frame,
                    look.suit(card.color()).1.bright,
                );
                if trick.player(0) == player {
                    canvas.put_centred(card_row + 3, middle, frame, "leads");
                }
            }
            None => canvas.put_centred(card_row + 2, middle, FAINT, "·"),
        }
    }
}

/// While the seat must play, the cards that it may play stand out of the hand, above their numbers.
fn draw_hand(canvas: &mut Canvas, look: &Look, view: &View) {
    let playable = view.playable_cards();
    for (place, card) in fan(view.hand()).into_iter().enumerate() {
        let (column, ink) = (1 + place * FAN_STEP, look.suit(card.color()).1);
        if playable.contains(card) {
            draw_card(canvas, look, (HAND_ROW, column), card, BOLD, ink.bright);
            canvas.put_centred(
                HAND_ROW + 4,
                column + CARD_WIDTH / 2,
                BOLD,
                &format!("[{}]", place + 1),
            );
        } else if playable.is_empty() {
            draw_card(
                canvas,
                look,
                (HAND_ROW + 1, column),
                card,
                PLAIN,
                ink.bright,
            );
        } else {
            draw_card(
                canvas,
                look,
                (HAND_ROW + 1, column),
                card,
                FAINT,
                ink.greyed,
            );
        }
    }
}

fn draw_card(
    canvas: &mut Canvas,
    look: &Look,
    (row, column): (usize, usize),
    card: Card,
    frame: Style,
    ink: Style,
) {
    canvas.put_framed(
        row,
        column,
        FACE_WIDTH,
        frame,
        &look.face(card, FACE_WIDTH).map(|line| (ink, line)),
    );
}
