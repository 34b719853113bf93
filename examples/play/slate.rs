//! The slate, with its chalk strokes, and the points of a turn item by item.

use crate::canvas::{BOLD, Canvas, Style, styled};
use crate::look::Look;
use jass::{ScoreEntry, ScoreItem, ScoreSheet, TeamId};

const WIDTH: usize = 35;
const WOOD: Style = "38;5;130";
const CHALK: Style = "48;5;236;38;5;252";
const THICK_CHALK: Style = "1;48;5;236;38;5;231";

/// What a stroke is worth on the top bar, the diagonal and the bottom bar of a team's Z.
const STROKES: [u32; 3] = [100, 50, 20];

fn points(sheet: &ScoreSheet, team: TeamId, counts: impl Fn(&ScoreEntry) -> bool) -> u32 {
    sheet
        .entries()
        .iter()
        .filter(|entry| entry.team == team && counts(entry))
        .map(|entry| entry.points)
        .sum()
}

/// Turns before `turn` are chalked up, each in as few strokes as its points and the rest carried over allow.
fn chalk(sheet: &ScoreSheet, team: TeamId, turn: usize) -> ([u32; 3], u32) {
    let (mut strokes, mut rest) = ([0; 3], 0);
    for earlier in 0..turn {
        rest += points(sheet, team, |entry| entry.turn == earlier);
        for (count, worth) in strokes.iter_mut().zip(STROKES) {
            *count += rest / worth;
            rest %= worth;
        }
    }
    (strokes, rest)
}

/// Strokes in bundles of five: four upright and one across.
fn tally(count: u32) -> String {
    const MOST_DRAWN: u32 = 30;
    match count {
        0..=MOST_DRAWN => "╫╫ ".repeat(count as usize / 5) + &"|".repeat(count as usize % 5),
        _ => format!("×{count}"),
    }
}

pub fn draw(canvas: &mut Canvas, column: usize, look: &Look, sheet: &ScoreSheet, turn: usize) {
    let lines = TeamId::ALL.map(|team| {
        let (strokes, rest) = chalk(sheet, team, turn);
        let [hundreds, fifties, twenties] = strokes.map(tally);
        let in_turn = points(sheet, team, |entry| entry.turn == turn);
        let notes = [
            if sheet.berg() == Some(team) {
                "Berg".into()
            } else {
                String::new()
            },
            if rest > 0 {
                format!("+{rest}")
            } else {
                String::new()
            },
            if in_turn > 0 {
                format!("now {in_turn}")
            } else {
                String::new()
            },
        ];
        [
            (
                THICK_CHALK,
                format!(" {:<27}{:>6}", look.team(team), sheet.total_points(team)),
            ),
            (CHALK, format!(" 100 {hundreds:<21}{:>8}", notes[0])),
            (CHALK, format!("  50 {fifties:<21}{:>8}", notes[1])),
            (CHALK, format!("  20 {twenties:<21}{:>8}", notes[2])),
        ]
    });
    canvas.put_framed(0, column, WIDTH, WOOD, lines.as_flattened());
}

/// What each team has scored in a turn, and for what.
pub fn account(look: &Look, sheet: &ScoreSheet, turn: usize) -> String {
    let line =
        |what: &str, [first, second]: [String; 2]| format!(" {what:<10}{first:>27}{second:>27}");
    let sums =
        |counts: &dyn Fn(&ScoreEntry) -> bool| TeamId::ALL.map(|team| points(sheet, team, counts));
    let item = |what, is_item: fn(ScoreItem) -> bool| {
        let sums = sums(&|entry| entry.turn == turn && is_item(entry.item));
        (sums != [0, 0]).then(|| line(what, sums.map(|points| points.to_string())))
    };
    let total = |what, counts: &dyn Fn(&ScoreEntry) -> bool| {
        line(what, sums(counts).map(|points| points.to_string()))
    };
    let lines = [
        Some(styled(
            BOLD,
            line(
                &format!("Turn {}", turn + 1),
                TeamId::ALL.map(|team| look.team(team)),
            ),
        )),
        item("Carried", |item| item == ScoreItem::Carried),
        item("Stöck", |item| matches!(item, ScoreItem::Stoeck(_))),
        item("Weis", |item| matches!(item, ScoreItem::Weis(..))),
        item("Tricks", |item| matches!(item, ScoreItem::Trick(_))),
        item(look.match_word(), |item| item == ScoreItem::Match),
        Some(total("Before", &|entry| entry.turn < turn)),
        Some(styled(BOLD, total("Total", &|entry| entry.turn <= turn))),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}
