//! A number that is the same on every platform and in every release, and differs for another contest.

use super::contest::Contest;
use crate::rules::{options::GameEnd, rule_set::Rules};
use crate::support::rng::Rng;
use crate::vocabulary::contract::Contract;

/// No character has this number, so text that follows it cannot be taken for the end of the text before.
const NEW_LINE: u32 = u32::MAX;

/// The options of release 0.1.0 go in as numbers, as its saved tallies have them. All later ones go in as their lines
/// in a record, where the compiler sees to it that no option is left out.
pub(super) fn of_teams(contest: &Contest, rules: &Rules, contract: Option<Contract>) -> u64 {
    let end = match rules.end() {
        GameEnd::Target(points) => [points, 0],
        GameEnd::Turns(turns) => [0, turns],
        GameEnd::Targets(_) => [0, 0],
    };
    let options = [
        rules.weis() as u32,
        rules.overtrump() as u32,
        rules.counting_order() as u32,
        rules.calling() as u32,
        rules.match_bonus(),
        rules.stoeck_points(),
        rules
            .opening_card()
            .map_or(u32::MAX, |card| card.packed().into()),
        contest.whole_games.into(),
    ];
    let multipliers = Contract::SCHIEBER.map(|contract| rules.multiplier(contract));
    let contract_line = contract.map(|contract| format!("contract {contract:#}"));
    hash(
        contest,
        end.into_iter().chain(options).chain(multipliers),
        rules.lines().format_2.into_iter().chain(contract_line),
    )
}

pub(super) fn hash(
    contest: &Contest,
    numbers: impl IntoIterator<Item = u32>,
    lines: impl IntoIterator<Item = String>,
) -> u64 {
    let mix = |hash, part: u32| Rng::for_part(hash, part.into()).next_u64();
    let mix_text = |hash, text: &str| text.chars().map(u32::from).fold(hash, mix);
    let start = mix_text(numbers.into_iter().fold(contest.seed, mix), &contest.name);
    let mix_line = |hash, line: String| mix_text(mix(hash, NEW_LINE), &line);
    lines.into_iter().fold(start, mix_line)
}
