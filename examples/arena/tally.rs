//! A tally, for people.

use jass::arena::Tally;
use std::ops::Range;

pub fn report(tally: &Tally) -> String {
    let scores = match tally.mean_penalties().zip(tally.mean_advantage()) {
        Some(([first, second], ahead)) => {
            format!("penalty {first} against {second} a turn\nahead  {ahead}")
        }
        None => format!("points {}", tally.share_of_points()),
    };
    let (pairs, wins) = (tally.pairs(), tally.share_of_wins());
    format!("pairs  {pairs}\n{scores}\nwins   {wins}")
}

/// From the first pair to the last.
pub fn span(tally: &Tally) -> Range<u32> {
    let ends = tally.indices().first().zip(tally.indices().last());
    ends.map_or(0..0, |(first, last)| first.start..last.end)
}

/// The ranges of `wanted` that the tally lacks, as `--deals` takes them.
pub fn missing_in(tally: &Tally, wanted: Range<u32>) -> String {
    let held = tally.indices().iter();
    let starts = [wanted.start]
        .into_iter()
        .chain(held.clone().map(|it| it.end));
    let ends = held.map(|it| it.start).chain([wanted.end]);
    let gaps = starts.zip(ends).filter(|(start, end)| start < end);
    let gaps: Vec<_> = gaps.map(|(start, end)| format!("{start}..{end}")).collect();
    gaps.join(", ")
}
