//! The slate of each game, and the points of a turn item by item.

use crate::canvas::{BOLD, Canvas, left, right, styled};
use crate::console::COLUMNS;
use crate::look::{Look, colored};
use crate::{phrases, sight::Sight};
use anstyle::{Ansi256Color, Style};
use jass::slate::Chalk;
use jass::words::Term;
use jass::{AnyTable, PlayerId, ScoreItem, Table, TeamId, View, differenzler};
use unicode_width::UnicodeWidthStr;

/// Inside the frame.
const WIDTH: usize = 35;
/// With its frame, a slate is as high as the table beside it.
const HEIGHT: usize = 8;
/// More rows of a Coiffeur sheet would leave no room for the text below the hand.
const MOST_ROWS_BESIDE_TABLE: usize = 10;

const WOOD: Style = Ansi256Color(130).on_default();
const CHALK: Style = colored(252, 236);
const THICK_CHALK: Style = colored(231, 236).bold();

type Line = (Style, String);

/// The slate beside the table, with the running turn's points apart from the rest.
pub fn draw(
    canvas: &mut Canvas,
    column: usize,
    look: &Look,
    table: &AnyTable,
    sight: &Sight,
    shows_secrets: bool,
) {
    match (table, sight) {
        (_, Sight::Differenzler(view)) => {
            let lines = predictions(look, view, shows_secrets);
            canvas.put_framed((0, column), WIDTH, WOOD, &lines);
        }
        (AnyTable::Teams(table), Sight::Teams(view)) if !view.rules().rows().is_empty() => {
            for (row, (style, line)) in sheet(look, table, view, MOST_ROWS_BESIDE_TABLE)
                .iter()
                .enumerate()
            {
                canvas.put(row, column, *style, &left(line, WIDTH + 2));
            }
        }
        (AnyTable::Teams(table), _) => {
            canvas.put_framed(
                (0, column),
                WIDTH,
                WOOD,
                &strokes(look, table, sight.turn_index()),
            );
        }
        _ => {}
    }
}

/// How the points of `turn` come about, and below that the slate as it is after `turn`.
pub fn account(look: &Look, table: &AnyTable, sight: &Sight, turn: usize) -> [Vec<String>; 2] {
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
    match (table, sight) {
        (AnyTable::Teams(table), Sight::Teams(view)) if !view.rules().rows().is_empty() => {
            for (row, (style, line)) in sheet(look, table, view, usize::MAX).iter().enumerate() {
                canvas.put(row, 1, *style, &left(line, WIDTH + 2));
            }
        }
        (AnyTable::Teams(table), _) => {
            let is_running = turn == sight.turn_index() && table.outcome().is_none();
            let chalked_turns = if is_running { turn } else { turn + 1 };
            canvas.put_framed((0, 1), WIDTH, WOOD, &strokes(look, table, chalked_turns));
        }
        // A Differenzler's account is its slate.
        _ => {}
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

/// Schieber: the first `turns` turns are chalked up, and the points of the next one stand beside them.
fn strokes(look: &Look, table: &Table, turns: usize) -> Vec<Line> {
    let half = |team| {
        let (chalk, total) = (
            Chalk::of_sheet(table.sheet(), team, turns),
            table.sheet().total_points(team),
        );
        let note = |is_due: bool, text: String| if is_due { text } else { String::new() };
        let (margin, running) = (chalk.margin(), total - chalk.total_points());
        let berg = note(
            table.sheet().berg() == Some(team),
            look.words.term(Term::Berg).into(),
        );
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
        [(THICK_CHALK, line(&look.words.team(team), total.to_string()))]
            .into_iter()
            .chain(lines)
    };
    TeamId::ALL.into_iter().flat_map(half).collect()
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

/// Coiffeur: the rows of the sheet, the viewer's team first. If there are too many, full ones give way.
fn sheet(look: &Look, table: &Table, view: &View, most_rows: usize) -> Vec<Line> {
    let (rules, history) = (view.rules(), view.history());
    let teams = [view.seat().team(), view.seat().team().other()];
    let written = |team, row| {
        let mut entries = table.sheet().entries().iter();
        entries.find(|entry| entry.team == team && entry.item == ScoreItem::Row(row))
    };
    let is_played = |team, row| {
        history.row() == Some(row) && history.chooser().map(PlayerId::team) == Some(team)
    };
    let cell = |team, row| match written(team, row) {
        Some(entry) => entry.points.to_string(),
        None if is_played(team, row) => format!("({})", history.card_points(team)),
        None => "·".into(),
    };
    let mut rows: Vec<usize> = (0..rules.rows().len()).collect();
    rows.sort_by_key(|&row| teams.iter().all(|&team| written(team, row).is_some()));
    rows.truncate(most_rows);
    rows.sort_unstable();

    let line = |label: &str, cells: [String; 2]| columns(label, &cells, WIDTH + 1, 7);
    let of_row = |row: usize| {
        let label = format!(
            "×{:<2} {}",
            rules.rows()[row].factor(),
            look.words.row(rules, row)
        );
        (CHALK, line(&label, teams.map(|team| cell(team, row))))
    };
    let heading = line(
        "",
        [phrases::WE, phrases::THEY].map(|phrase| look.say(phrase).into()),
    );
    let totals = line(
        look.words.term(Term::Total),
        teams.map(|team| table.sheet().total_points(team).to_string()),
    );
    let rows = rows.into_iter().map(of_row);
    [(THICK_CHALK, heading)]
        .into_iter()
        .chain(rows)
        .chain([(THICK_CHALK, totals)])
        .collect()
}

/// Differenzler: what each player has predicted and taken in this turn, and their total.
fn predictions(look: &Look, view: &differenzler::View, shows_secrets: bool) -> Vec<Line> {
    let history = view.history();
    let may_show = shows_secrets || view.rules().predictions() == differenzler::Predictions::Open;
    let line = |label: &str, cells: [String; 3]| columns(label, &cells, WIDTH - 1, 8);
    let of_player = |player| {
        let prediction = match history.prediction(player).filter(|_| may_show) {
            Some(points) => points.to_string(),
            None if history.has_predicted(player) => "?".into(),
            None => "·".into(),
        };
        let (taken, total) = (history.card_points(player), history.total_penalty(player));
        let style = if player == view.seat() {
            THICK_CHALK
        } else {
            CHALK
        };
        (
            style,
            line(
                look.words.player(player),
                [prediction, taken.to_string(), total.to_string()],
            ),
        )
    };
    let heading =
        [Term::Prediction, Term::Taken, Term::Total].map(|term| look.words.term(term).into());
    let blank = (CHALK, String::new());
    let mut lines = vec![blank.clone(), (CHALK, line("", heading)), blank.clone()];
    lines.extend(PlayerId::ALL.map(of_player));
    lines.resize(HEIGHT, blank);
    lines
}
