//! What jass-kit cannot hold. It knows plain Schieber alone.

use super::codes::{self, refusal};
use crate::objects::invalid::InvalidValue;
use crate::rules::options::{Calling, PushBack};
use crate::rules::rule_set::Rules;
use crate::table::history::History;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::{UndenufeEleven, Undertrump};
use core::fmt;
use serde_json::Value;

const COIFFEUR: &str = "it has no Coiffeur";
const PUSH_BACK: &str = "it has no pushing back";
const LEAD: &str = "forehand always leads there, never the chooser";
const UNDERTRUMP: &str = "it lets only a hand of trumps undertrump";
const UNDENUFE: &str = "its Undenufe gives 11 for the six, not for the ace";

/// Whether jass-kit can hold a turn under these rules. Its scoring makes no difference, since that is never written.
///
/// Where this fails, the writers give `{"error":"…"}` with the cause, which no reader takes for a game.
///
/// ```
/// use jass::{Rules, Table, jass_kit};
///
/// let table = Table::new(Rules::coiffeur_8(), 1);
/// let error = jass_kit::check(table.rules(), table.turn().history()).unwrap_err();
/// assert_eq!(error.to_string(), "invalid game for jass-kit: it has no Coiffeur");
/// ```
///
/// # Errors
/// For Coiffeur, any but Schieber's six contracts, and each house rule about calling, leading, undertrumping or the
/// cards' values.
pub fn check(rules: &Rules, history: &History) -> Result<(), InvalidValue> {
    check_turn(history)?;
    if let Some(contract) = rules
        .contracts()
        .find(|&contract| codes::trump(contract.into()).is_err())
    {
        return Err(refusal(format_args!(
            "it has no {contract}, which these rules allow"
        )));
    }
    let chooser_leads = rules
        .contracts()
        .any(|contract| rules.chooser_leads(contract));
    first_refusal([
        (rules.calling() == Calling::Coiffeur, COIFFEUR),
        (
            !rules.contracts().eq(Contract::SCHIEBER),
            "it always allows all six contracts",
        ),
        (rules.push_back() != PushBack::Never, PUSH_BACK),
        (chooser_leads, LEAD),
        (rules.undertrump() != Undertrump::OnlyTrumps, UNDERTRUMP),
        (rules.undenufe_eleven() != UndenufeEleven::Six, UNDENUFE),
    ])
}

/// As [`check`], as far as a turn shows its rules.
pub(super) fn check_turn(history: &History) -> Result<(), InvalidValue> {
    first_refusal([
        (history.rows_left().is_some(), COIFFEUR),
        (history.calling.pushes > 1, PUSH_BACK),
    ])?;
    let Some(trick) = history.state().map(|state| state.trick()) else {
        return Ok(());
    };
    codes::trump(trick.contract().into())?;
    // A view that was begun in mid-turn does not know who led first.
    let first_trick = history
        .tricks()
        .chain([trick])
        .find(|trick| trick.index() == 0);
    first_refusal([
        (
            first_trick.is_some_and(|trick| trick.player(0) != history.forehand()),
            LEAD,
        ),
        (trick.undertrump() != Undertrump::OnlyTrumps, UNDERTRUMP),
        (trick.undenufe_eleven() != UndenufeEleven::Six, UNDENUFE),
    ])
}

/// What stands in the place of a message that cannot be written.
pub(super) fn write_error(f: &mut fmt::Formatter<'_>, cause: impl fmt::Display) -> fmt::Result {
    write!(f, r#"{{"error":{}}}"#, Value::from(cause.to_string()))
}

fn first_refusal<const N: usize>(faults: [(bool, &str); N]) -> Result<(), InvalidValue> {
    let fault = faults.into_iter().find(|&(applies, _)| applies);
    fault.map_or(Ok(()), |(_, cause)| Err(refusal(cause)))
}
