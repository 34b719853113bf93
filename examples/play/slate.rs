//! The slate of each game, and the points of a turn item by item.

use crate::canvas::{BOLD, Canvas, clipped, left, right, styled};
use crate::console::COLUMNS;
use crate::look::{Look, colored};
use crate::phrases;
use anstyle::{Ansi256Color, Style};
use jass::options::Predictions;
use jass::slate::Chalk;
use jass::words::Term;
use jass::{History, Phase, PlayerId, ScoreItem, Side, Table, View};
use unicode_width::UnicodeWidthStr;

/// Inside the frame.
const WIDTH: usize = 35;
/// With its frame, a slate is as high as the table beside it.
const HEIGHT: usize = 8;
/// More rows of a Coiffeur sheet would leave no room for the text below the hand.
const MOST_ROWS_BESIDE_TABLE: usize = 10;
const SHEET_COLUMN: usize = 7;

const WOOD: Style = Ansi256Color(130).on_default();
const CHALK: Style = colored(252, 236);
const THICK_CHALK: Style = colored(231, 236).bold();

type Line = (Style, String);

/// The slate beside the table, with the running turn's points apart from the rest.
pub fn draw(
    canvas: &mut Canvas,
    column: usize,
    look: &Look,
    table: &Table,
    view: &View,
    shows_secrets: bool,
) {
    let history = view.history();
    if !view.rules().rows().is_empty() {
        let lines = sheet(look, table, view, MOST_ROWS_BESIDE_TABLE);
        return put_sheet(canvas, column, &lines);
    }
    let lines = match history.totals().iter().len() {
        2 => strokes(look, table, history, history.turn_index()),
        _ => players(look, view, shows_secrets),
    };
    canvas.put_framed((0, column), WIDTH, WOOD, &lines);
}

fn put_sheet(canvas: &mut Canvas, column: usize, lines: &[Line]) {
    for (row, (style, line)) in lines.iter().enumerate() {
        canvas.put(row, column, *style, &left(line, WIDTH + 2));
    }
}

/// How the points of `turn` come about, and below that the slate as it is after `turn`.
pub fn account(look: &Look, table: &Table, view: &View, turn: usize) -> [Vec<String>; 2] {
    let result = look.words.turn_result(table, turn).expect("a dealt turn");
    // Room for "Jungfrau & Matterhorn" in each of two columns, or for one name in each of four.
    let line = |label: &str, cells: &[String]| columns(label, cells, COLUMNS - 2, 52 / cells.len());
    let numbers = |it: &jass::words::ResultLine| {
        line(
            &it.label,
            &Vec::from_iter(it.cells.iter().map(ToString::to_string)),
        )
    };
    let mut rows = vec![styled(BOLD, line(&result.title, &result.sides))];
    rows.extend(result.lines.iter().map(numbers));
    rows.push(styled(BOLD, numbers(&result.total)));
    let mut canvas = Canvas::default();
    let history = view.history();
    // Where each plays alone and there are no rows, the account is the slate.
    if !view.rules().rows().is_empty() {
        put_sheet(&mut canvas, 1, &sheet(look, table, view, usize::MAX));
    } else if history.totals().iter().len() == 2 {
        let is_running = turn == history.turn_index() && table.outcome().is_none();
        let chalked_turns = if is_running { turn } else { turn + 1 };
        canvas.put_framed(
            (0, 1),
            WIDTH,
            WOOD,
            &strokes(look, table, history, chalked_turns),
        );
    }
    [rows, canvas.lines().collect()]
}

/// A label, and then cells that end at every `step` columns up to `end`. The label may use the room that the first
/// cell leaves.
fn columns(label: &str, cells: &[impl AsRef<str>], end: usize, step: usize) -> String {
    let (first, others) = (cells[0].as_ref(), &cells[1..]);
    let room = end - 1 - step * others.len() - first.width();
    let others: String = others
        .iter()
        .map(|cell| right(cell.as_ref(), step))
        .collect();
    format!(" {}{first}{others}", left(label, room))
}

/// Two sides: the first `turns` turns are chalked up, and the points of the next one stand beside them.
fn strokes(look: &Look, table: &Table, history: &History, turns: usize) -> Vec<Line> {
    let (sheet, totals) = (table.sheet(), history.totals());
    let targets = Vec::from_iter(totals.iter().map(|(side, _)| history.target(side)));
    let has_written_a_trick = (sheet.entries().iter())
        .any(|entry| entry.turn == turns && matches!(entry.item, ScoreItem::Trick(_)));
    let half = |(side, total): (Side, i32)| {
        let chalk = Chalk::of_sheet(sheet, side, turns);
        let note = |is_due: bool, text: String| if is_due { text } else { String::new() };
        let (margin, mut running) = (chalk.margin(), total.unsigned_abs() - chalk.total_points());
        // Some games write the cards only when the turn is over.
        if turns == history.turn_index() && !has_written_a_trick {
            running += history.card_points(side);
        }
        let has_berg = sheet.berg().map(Side::from) == Some(side);
        let berg = note(has_berg, look.words.term(Term::Berg).into());
        // A target that both share stands in the heading.
        let total = match history.target(side) {
            Some(target) if targets[0] != targets[1] || history.king().is_some() => {
                format!("{total} / {target}")
            }
            _ => total.to_string(),
        };
        let name = match history.king() {
            Some((king, _)) if side.contains(king) => {
                format!(
                    "{} ({})",
                    look.words.team(side),
                    look.words.term(Term::King)
                )
            }
            _ => look.words.team(side),
        };
        let top = five_hundreds(chalk.five_hundreds()) + &bundles(chalk.hundreds(), 5, "╫╫ ");
        let lines = [
            ("100", top, berg),
            (
                " 50",
                bundles(chalk.fifties(), 2, "X"),
                note(margin > 0, format!("+{margin}")),
            ),
            (
                " 20",
                bundles(chalk.twenties(), 5, "╫╫ "),
                note(running > 0, look.fill(phrases::NOW, running)),
            ),
        ];
        let line = |label: &str, cell: String| columns(label, &[cell], WIDTH - 1, 0);
        let lines =
            lines.map(|(worth, marks, note)| (CHALK, line(&format!("{worth} {marks}"), note)));
        [(THICK_CHALK, line(&name, total))].into_iter().chain(lines)
    };
    totals.iter().flat_map(half).collect()
}

fn five_hundreds(count: u32) -> String {
    match count {
        0 => String::new(),
        1..=4 => "V".repeat(count as usize) + " ",
        _ => format!("{count}×V "),
    }
}

/// `count` strokes, of which every `size` are drawn as one `bundle`.
fn bundles(count: u32, size: u32, bundle: &str) -> String {
    bundle.repeat((count / size) as usize) + &"|".repeat((count % size) as usize)
}

/// The rows of a Coiffeur's sheet, the viewer's side first. If there are too many, full ones give way.
fn sheet(look: &Look, table: &Table, view: &View, most_rows: usize) -> Vec<Line> {
    let (rules, history) = (view.rules(), view.history());
    let mut sides = Vec::from_iter(history.totals().iter().map(|(side, _)| side));
    let own = sides.iter().position(|side| side.contains(view.seat()));
    sides.rotate_left(own.unwrap_or(0));
    let written = |side, row| {
        let mut entries = table.sheet().entries().iter();
        entries.find(|entry| entry.side == side && entry.item == ScoreItem::Row(row))
    };
    let is_played = |side: Side, row| {
        history.row() == Some(row) && history.chooser().is_some_and(|it| side.contains(it))
    };
    let cell = |side, row| match written(side, row) {
        Some(entry) => entry.points.to_string(),
        None if is_played(side, row) => format!("({})", history.card_points(side)),
        None => "·".into(),
    };
    let mut rows: Vec<usize> = (0..rules.rows().len()).collect();
    rows.sort_by_key(|&row| sides.iter().all(|&side| written(side, row).is_some()));
    rows.truncate(most_rows);
    rows.sort_unstable();

    let line = |label: &str, cell: &dyn Fn(Side) -> String| {
        let cells = Vec::from_iter(sides.iter().map(|&side| cell(side)));
        columns(label, &cells, WIDTH + 1, SHEET_COLUMN)
    };
    let of_row = |row: usize| {
        let label = format!(
            "×{:<2} {}",
            rules.rows()[row].factor(),
            look.words.row(rules, row)
        );
        (CHALK, line(&label, &|side| cell(side, row)))
    };
    let heading = line("", &|side| match side.team() {
        Some(_) if side.contains(view.seat()) => look.say(phrases::WE).into(),
        Some(_) => look.say(phrases::THEY).into(),
        None => clipped(&look.words.team(side), SHEET_COLUMN - 1).into(),
    });
    let total = |side| history.totals().get(side).unwrap_or(0).to_string();
    let totals = line(look.words.term(Term::Total), &total);
    [(THICK_CHALK, heading)]
        .into_iter()
        .chain(rows.into_iter().map(of_row))
        .chain([(THICK_CHALK, totals)])
        .collect()
}

/// Each player alone: a line with the last bid, or else with any prediction, the points taken and the total.
fn players(look: &Look, view: &View, shows_secrets: bool) -> Vec<Line> {
    let (rules, history) = (view.rules(), view.history());
    let may_show = shows_secrets || rules.predictions() == Predictions::Open;
    let prediction = |player| match history.prediction(player).filter(|_| may_show) {
        Some(points) => points.to_string(),
        None if history.has_predicted(player) => "?".into(),
        None => "·".into(),
    };
    let bid = |player| match history.bids().filter(|&(by, _)| by == player).last() {
        Some((_, bid)) => look.words.call(bid),
        None => "·".into(),
    };
    let taken = |player| history.card_points(player).to_string();
    let total = |player| history.totals()[player].to_string();
    let term = |term| look.words.term(term);
    let mut shown: Vec<(&str, &dyn Fn(PlayerId) -> String)> =
        vec![(term(Term::Taken), &taken), (term(Term::Total), &total)];
    if view.phase() == Phase::Bidding {
        shown = vec![(term(Term::Bid), &bid)];
    } else if view.phase() == Phase::Predicting || history.has_predicted(history.forehand()) {
        shown.insert(0, (term(Term::Prediction), &prediction));
    }

    let of_player = |&player: &PlayerId| {
        let style = if player == view.seat() {
            THICK_CHALK
        } else {
            CHALK
        };
        let cells = Vec::from_iter(shown.iter().map(|(_, cell)| cell(player)));
        (
            style,
            columns(look.words.player(player), &cells, WIDTH - 1, 8),
        )
    };
    let titles = Vec::from_iter(shown.iter().map(|&(title, _)| title));
    let blank = (CHALK, String::new());
    let mut lines = vec![
        blank.clone(),
        (CHALK, columns("", &titles, WIDTH - 1, 8)),
        blank.clone(),
    ];
    lines.extend(rules.players().iter().map(of_player));
    lines.resize(HEIGHT, blank);
    lines
}
