//! A grid of styled characters.

use anstyle::Style;
use std::fmt;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

pub fn styled(style: Style, text: impl fmt::Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The start of `text` that fits into `width` columns. A name may have letters that take two, or none.
pub fn clipped(text: &str, width: usize) -> &str {
    let mut ends = text.char_indices().map(|(start, c)| start + c.len_utf8());
    let fitting = ends
        .by_ref()
        .take_while(|&end| text[..end].width() <= width);
    &text[..fitting.last().unwrap_or(0)]
}

/// `text` at the left of exactly `width` columns.
pub fn left(text: &str, width: usize) -> String {
    let text = clipped(text, width);
    format!("{text}{}", " ".repeat(width - text.width()))
}

/// `text` at the right of exactly `width` columns.
pub fn right(text: &str, width: usize) -> String {
    let text = clipped(text, width);
    format!("{}{text}", " ".repeat(width - text.width()))
}

/// A cell is one column. The one after a wide letter is empty.
#[derive(Default)]
pub struct Canvas(Vec<Vec<(String, Style)>>);

impl Canvas {
    pub fn put(&mut self, row: usize, mut column: usize, style: Style, text: &str) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let cells = &mut self.0[row];
        for c in text.chars() {
            let width = c.width().unwrap_or(0);
            cells.resize(cells.len().max(column + width), (" ".into(), PLAIN));
            cells[column..column + width].fill((String::new(), style));
            // An accent of no width joins the letter before it.
            let cell = if width == 0 {
                column.checked_sub(1)
            } else {
                Some(column)
            };
            if let Some(cell) = cell {
                cells[cell].0.push(c);
            }
            column += width;
        }
    }

    pub fn put_centred(&mut self, row: usize, middle: usize, style: Style, text: &str) {
        self.put(row, middle.saturating_sub(text.width() / 2), style, text);
    }

    /// Draws `lines`, each `width` wide, inside a rounded frame.
    pub fn put_framed(
        &mut self,
        (row, column): (usize, usize),
        width: usize,
        frame: Style,
        lines: &[(Style, String)],
    ) {
        let edge = "─".repeat(width);
        self.put(row, column, frame, &format!("╭{edge}╮"));
        for (row, (style, line)) in (row + 1..).zip(lines) {
            self.put(row, column, frame, &format!("│{:width$}│", ""));
            self.put(row, column + 1, *style, &left(line, width));
        }
        self.put(row + lines.len() + 1, column, frame, &format!("╰{edge}╯"));
    }

    pub fn height(&self) -> usize {
        self.0.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        let run = |cells: &[(String, Style)]| {
            let text: String = cells.iter().map(|cell| cell.0.as_str()).collect();
            styled(cells[0].1, text)
        };
        (self.0.iter()).map(move |row| row.chunk_by(|a, b| a.1 == b.1).map(run).collect())
    }
}
