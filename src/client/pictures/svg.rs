//! The frame of every picture, and the placing of its parts.

use crate::support::text::Xml;
use alloc::{format, string::String};

/// A whole picture, which a screen reader reads as `label`.
pub(super) fn document(width: u32, height: u32, label: &str, content: &str) -> String {
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         aria-label=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n{content}</svg>\n",
        Xml(label)
    )
}

/// `content` with these attributes.
pub(super) fn group(attributes: &str, content: &str) -> String {
    format!("<g {attributes}>\n{content}</g>\n")
}

/// A sign, which is drawn 100 wide around the origin, at another place and size, turned clockwise by `degrees`.
pub(super) fn placed(sign: &str, (x, y): (i32, i32), size: i32, degrees: i32) -> String {
    let scale = size as f32 / 100.0;
    let transform = format!("translate({x} {y}) rotate({degrees}) scale({scale})");
    group(&format!("transform=\"{transform}\""), sign)
}

/// A line of text. Whatever is in `words` stays text.
pub(super) fn text((x, y): (i32, i32), attributes: &str, words: &str) -> String {
    format!(
        "<text x=\"{x}\" y=\"{y}\" {attributes}>{}</text>\n",
        Xml(words)
    )
}
