//! What jass-kit cannot hold. It knows plain Schieber alone.

use super::codes::{self, refusal};
use crate::objects::invalid::InvalidValue;
use crate::rules::options::{Calling, PushBack};
use crate::rules::rule_set::Rules;
use crate::table::history::History;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::trick_rules::{UndenufeEleven, Undertrump};

/// Whether jass-kit can hold a turn under these rules. Its scoring makes no difference, since that is never written.
///
/// Where this fails, the writers give the same error.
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
/// For any game but Schieber, a turn that has only its points, any but Schieber's six contracts, and each house rule about calling, leading, undertrumping or the
/// cards' values.
pub fn check(rules: &Rules, history: &History) -> Result<(), InvalidValue> {
    let game = match rules.calling() {
        Calling::Schieber | Calling::Drawn => None,
        Calling::Coiffeur => Some("Coiffeur"),
        Calling::Differenzler => Some("Differenzler"),
        Calling::Bieter => Some("Bieter"),
        Calling::SidiBarrani => Some("Sidi Barrani"),
        Calling::Molotow => Some("Molotow"),
    };
    if let Some(game) = game {
        return Err(refusal(format_args!("it has no {game}")));
    }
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
        (
            history.entered.is_some(),
            "it needs the cards of a turn, and not only its points",
        ),
        (
            !rules.contracts().eq(Contract::SCHIEBER),
            "it always allows all six contracts",
        ),
        (
            rules.push_back() != PushBack::Never,
            "it has no pushing back",
        ),
        (
            chooser_leads,
            "forehand always leads there, never the chooser",
        ),
        (
            rules.undertrump() != Undertrump::OnlyTrumps,
            "it lets only a hand of trumps undertrump",
        ),
        (
            rules.undenufe_eleven() != UndenufeEleven::Six,
            "its Undenufe gives 11 for the six, not for the ace",
        ),
    ])
}

fn first_refusal<const N: usize>(faults: [(bool, &str); N]) -> Result<(), InvalidValue> {
    let fault = faults.into_iter().find(|&(applies, _)| applies);
    fault.map_or(Ok(()), |(_, cause)| Err(refusal(cause)))
}
