//! A grid of styled characters.

use std::fmt;

/// The parameters of an ANSI "select graphic rendition" sequence.
pub type Style = &'static str;

pub const PLAIN: Style = "0";
pub const BOLD: Style = "1";
pub const FAINT: Style = "2";

pub fn styled(style: Style, text: impl fmt::Display) -> String {
    format!("\x1b[{style}m{text}\x1b[0m")
}

#[derive(Default)]
pub struct Canvas(Vec<Vec<(char, Style)>>);

impl Canvas {
    pub fn put(&mut self, row: usize, column: usize, style: Style, text: &str) {
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let cells = &mut self.0[row];
        for (column, c) in (column..).zip(text.chars()) {
            cells.resize(cells.len().max(column + 1), (' ', PLAIN));
            cells[column] = (c, style);
        }
    }

    pub fn put_centred(&mut self, row: usize, middle: usize, style: Style, text: &str) {
        self.put(
            row,
            middle.saturating_sub(text.chars().count() / 2),
            style,
            text,
        );
    }

    /// Draws `lines`, each `width` wide, inside a rounded frame.
    pub fn put_framed(
        &mut self,
        row: usize,
        column: usize,
        width: usize,
        frame: Style,
        lines: &[(Style, String)],
    ) {
        let edge = "─".repeat(width);
        self.put(row, column, frame, &format!("╭{edge}╮"));
        for (row, (style, line)) in (row + 1..).zip(lines) {
            self.put(row, column, frame, &format!("│{:width$}│", ""));
            self.put(row, column + 1, style, &format!("{line:width$.width$}"));
        }
        self.put(row + lines.len() + 1, column, frame, &format!("╰{edge}╯"));
    }
}

impl fmt::Display for Canvas {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |cells: &[(char, Style)]| {
            styled(
                cells[0].1,
                cells.iter().map(|cell| cell.0).collect::<String>(),
            )
        };
        let rows = self
            .0
            .iter()
            .map(|row| row.chunk_by(|a, b| a.1 == b.1).map(run).collect::<String>());
        f.write_str(&rows.collect::<Vec<_>>().join("\n"))
    }
}
