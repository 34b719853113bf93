//! An analysis as SVG: a row for each trick, a column for each player, and beside them the course of the value.

use super::report::{HINDSIGHT, headline};
use super::{card::ReviewedCard, review::Analysis};
use crate::objects::{card::Card, trick::Trick};
use crate::support::text::{Xml, is_invisible_control};
use crate::vocabulary::color::Color;
use crate::vocabulary::seats::{ByPlayer, ByTeam, PlayerId, TeamId};
use alloc::{format, string::String};
use core::fmt::{self, Display, Formatter};

const MARGIN: usize = 24;
const FIRST_COLUMN: usize = 60;
const COLUMN_WIDTH: usize = 144;
const FIRST_ROW: usize = 104;
const ROW_HEIGHT: usize = 60;
const CHART_LEFT: usize = FIRST_COLUMN + 4 * COLUMN_WIDTH + 8;
const CHART_WIDTH: usize = 240;
const WIDTH: usize = CHART_LEFT + CHART_WIDTH + MARGIN;
const LONGEST_NAME: usize = 14;

const INK: &str = "#1f2328";
const FAINT_INK: &str = "#656d76";
const RULE: &str = "#d0d7de";
const RED: &str = "#c62828";
const COST: &str = "#b45309";
const COST_GROUND: &str = "#fef3c7";

impl Analysis {
    /// A drawing of the turn as an SVG document, with the players' `names`. Its looks may change in any release.
    pub fn svg<'a>(&'a self, names: &'a ByPlayer<String>) -> impl Display + 'a {
        Drawing {
            analysis: self,
            names,
        }
    }
}

struct Drawing<'a> {
    analysis: &'a Analysis,
    names: &'a ByPlayer<String>,
}

impl Display for Drawing<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bottom = FIRST_ROW + ROW_HEIGHT * self.analysis.tricks().count();
        let (height, headline) = (bottom + 84, headline(self.analysis));
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}""#
        )?;
        writeln!(
            f,
            r#" viewBox="0 0 {WIDTH} {height}" font-family="sans-serif" font-size="13" fill="{INK}">"#
        )?;
        writeln!(
            f,
            r#"<title>{headline}</title><rect width="{WIDTH}" height="{height}" fill="white"/>"#
        )?;
        text(
            f,
            (MARGIN, 38),
            r#"font-size="17" font-weight="bold""#,
            &headline,
        )?;
        for (player, name) in self.names.iter() {
            let x = column(player);
            text(
                f,
                (x, FIRST_ROW - 28),
                r#"font-weight="bold""#,
                Xml(&shortened(name)),
            )?;
            faint_text(
                f,
                (x, FIRST_ROW - 10),
                format_args!("{player}, {}", player.team()),
            )?;
            let cost = self.analysis.total_cost(player);
            text(
                f,
                (x, bottom + 24),
                r#"font-weight="bold""#,
                format_args!("cost {cost}"),
            )?;
        }
        for (trick, cards) in self.analysis.tricks() {
            draw_trick(f, trick, cards)?;
        }
        draw_chart(f, self.analysis.values(), bottom)?;
        let key = "A dot marks the lead, and a bold frame the card that takes the trick.";
        faint_text(f, (MARGIN, bottom + 62), format_args!("{key} {HINDSIGHT}"))?;
        f.write_str("</svg>")
    }
}

fn draw_trick(f: &mut Formatter<'_>, trick: Trick, cards: &[ReviewedCard]) -> fmt::Result {
    let y = FIRST_ROW + ROW_HEIGHT * trick.index();
    writeln!(
        f,
        r#"<path d="M{MARGIN} {y}H{}" stroke="{RULE}"/>"#,
        WIDTH - MARGIN
    )?;
    faint_text(f, (MARGIN, y + 35), trick.index() + 1)?;
    for card in cards {
        let x = column(card.player());
        if let Some(better) = card.better_card() {
            writeln!(
                f,
                r#"<rect x="{x}" y="{}" width="124" height="48" rx="5" fill="{COST_GROUND}"/>"#,
                y + 6
            )?;
            let style = format_args!(r#"font-size="15" font-weight="bold" fill="{COST}""#);
            text(f, (x + 48, y + 26), style, format_args!("−{}", card.cost()))?;
            text(
                f,
                (x + 48, y + 45),
                r#"font-size="12""#,
                format_args!("better {}", Face(better)),
            )?;
        }
        let takes = trick.is_full() && trick.winning_player() == Some(card.player());
        let (stroke, width) = if takes { (INK, 2.5) } else { (FAINT_INK, 0.75) };
        write!(
            f,
            r#"<rect x="{x}" y="{}" width="42" height="48" rx="5" fill="white""#,
            y + 6
        )?;
        writeln!(f, r#" stroke="{stroke}" stroke-width="{width}"/>"#)?;
        text(
            f,
            (x + 21, y + 36),
            r#"font-size="16" text-anchor="middle""#,
            Face(card.card()),
        )?;
        if card.player() == trick.player(0) {
            writeln!(f, r#"<circle cx="{}" cy="{}" r="3"/>"#, x - 9, y + 30)?;
        }
    }
    Ok(())
}

/// Team 1's points run from left to right, and the cards from top to bottom.
fn draw_chart(f: &mut Formatter<'_>, values: &[ByTeam<u32>], bottom: usize) -> fmt::Result {
    let Some((first, later)) = values.split_first() else {
        return Ok(());
    };
    let best = first[TeamId::Team1] as usize;
    let mut values = later.iter().map(|value| value[TeamId::Team1] as usize);
    let most = values.clone().fold(best.max(157), usize::max);
    let x = |points| CHART_LEFT + CHART_WIDTH * points / most;

    text(
        f,
        (CHART_LEFT, FIRST_ROW - 28),
        r#"font-weight="bold""#,
        "Team 1 with best play from here",
    )?;
    faint_text(f, (CHART_LEFT, FIRST_ROW - 10), 0)?;
    text(
        f,
        (x(most), FIRST_ROW - 10),
        format_args!(r#"fill="{FAINT_INK}" text-anchor="end""#),
        most,
    )?;
    writeln!(
        f,
        r#"<path d="M{CHART_LEFT} {FIRST_ROW}V{bottom}H{}V{FIRST_ROW}" fill="none" stroke="{RULE}"/>"#,
        x(most)
    )?;
    writeln!(
        f,
        r#"<path d="M{} {FIRST_ROW}V{bottom}" stroke="{FAINT_INK}" stroke-dasharray="3 4"/>"#,
        x(best)
    )?;
    write!(
        f,
        r#"<path fill="none" stroke="{COST}" stroke-width="2" d="M{} {FIRST_ROW}"#,
        x(best)
    )?;
    for (index, points) in values.clone().enumerate() {
        write!(
            f,
            "V{}H{}",
            FIRST_ROW + (2 * index + 1) * ROW_HEIGHT / 8,
            x(points)
        )?;
    }
    writeln!(f, r#"V{bottom}"/>"#)?;
    let last = values.next_back().unwrap_or(best);
    text(
        f,
        (x(last), bottom + 24),
        format_args!(r#"font-weight="bold" fill="{COST}" text-anchor="middle""#),
        last,
    )
}

fn column(player: PlayerId) -> usize {
    FIRST_COLUMN + COLUMN_WIDTH * player.index()
}

fn text(
    f: &mut Formatter<'_>,
    (x, y): (usize, usize),
    style: impl Display,
    markup: impl Display,
) -> fmt::Result {
    writeln!(f, r#"<text x="{x}" y="{y}" {style}>{markup}</text>"#)
}

fn faint_text(f: &mut Formatter<'_>, place: (usize, usize), markup: impl Display) -> fmt::Result {
    text(f, place, format_args!(r#"fill="{FAINT_INK}""#), markup)
}

/// As much of a name as fits a column, without the controls that would reverse it.
fn shortened(name: &str) -> String {
    let shown = name
        .chars()
        .map(|c| if is_invisible_control(c) { ' ' } else { c });
    if name.chars().count() <= LONGEST_NAME {
        return shown.collect();
    }
    format!("{}…", shown.take(LONGEST_NAME - 1).collect::<String>())
}

/// A card as coloured markup.
struct Face(Card);

impl Display for Face {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (sign, ink) = match self.0.color() {
            Color::Spade => ('♠', INK),
            Color::Heart => ('♥', RED),
            Color::Diamond => ('♦', RED),
            Color::Club => ('♣', INK),
        };
        // The selector keeps the sign from turning into an emoji.
        write!(
            f,
            "<tspan fill=\"{ink}\">{sign}\u{fe0e}{}</tspan>",
            self.0.rank()
        )
    }
}
