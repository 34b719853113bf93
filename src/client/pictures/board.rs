//! The slate itself, in its wooden frame, and writing in chalk.

use super::signs;
use super::svg::{document, group, placed, text};
use crate::formats::names::Names;
use crate::vocabulary::contract::Contract;
use alloc::{format, string::String};

/// Where the writing begins and ends, on a slate that is 320 wide.
pub(super) const LEFT: i32 = 24;
pub(super) const RIGHT: i32 = 296;

/// The colour of what is not final, or only there to help.
pub(super) const FAINT: &str = "#aab4b1";
pub(super) const WHITE: &str = "#f4f4ee";
pub(super) const YELLOW: &str = "#ffd766";

pub(super) fn framed(height: i32, label: &str, writing: &str) -> String {
    let rectangle = |inset: i32, style: &str| {
        let (width, height) = (320 - 2 * inset, height - 2 * inset);
        format!(
            "<rect x=\"{inset}\" y=\"{inset}\" width=\"{width}\" height=\"{height}\" {style}/>\n"
        )
    };
    let font = "font-family=\"'Chalkboard SE','Segoe Print',Roboto,sans-serif\"";
    let content = rectangle(1, "rx=\"12\" fill=\"#b9854c\" stroke=\"#7b5227\"")
        + &rectangle(6, "rx=\"8\" fill=\"none\" stroke=\"#cb9a61\"")
        + &rectangle(
            12,
            "rx=\"3\" fill=\"#272d2f\" stroke=\"#6b4621\" stroke-width=\"2\"",
        )
        + &group(font, writing);
    document(320, height as u32, label, &content)
}

/// How a piece of text is written.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub(super) size: i32,
    pub(super) color: &'static str,
    /// `start`, `middle` or `end`.
    pub(super) anchor: &'static str,
}

impl Pen {
    pub(super) const fn new(size: i32, color: &'static str, anchor: &'static str) -> Self {
        Self {
            size,
            color,
            anchor,
        }
    }

    pub(super) fn write(self, at: (i32, i32), words: &str) -> String {
        let style = format!(
            "font-size=\"{}\" fill=\"{}\" text-anchor=\"{}\"",
            self.size, self.color, self.anchor
        );
        text(at, &style, words)
    }

    /// Writes as much of `words` as fits in `width`.
    pub(super) fn write_within(self, at: (i32, i32), width: i32, words: &str) -> String {
        // SVG cannot measure text. A letter is a little over half as wide as it is high.
        let room = (width * 100 / (self.size * 55)) as usize;
        match words.chars().nth(room) {
            None => self.write(at, words),
            Some(_) => self.write(
                at,
                &words
                    .chars()
                    .take(room - 1)
                    .chain(['…'])
                    .collect::<String>(),
            ),
        }
    }
}

pub(super) fn lines(color: &str, width: f32, path: &str) -> String {
    format!("<path fill=\"none\" stroke=\"{color}\" stroke-width=\"{width}\" d=\"{path}\"/>\n")
}

/// A ruled line across the slate.
pub(super) fn rule(y: i32, color: &str) -> String {
    lines(color, 1.0, &format!("M{LEFT} {y}H{RIGHT}"))
}

/// A contract's sign at the left edge, on a light ground so that black suits show.
pub(super) fn tile(names: Names, contract: Contract, y: i32) -> String {
    let ground =
        "<rect x=\"-62\" y=\"-62\" width=\"124\" height=\"124\" rx=\"24\" fill=\"#fffdf6\"/>\n";
    let sign = String::from(ground) + &signs::sign(names, contract);
    placed(&sign, (LEFT + 10, y), 17, 0)
}
