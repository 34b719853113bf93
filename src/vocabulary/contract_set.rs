use super::contract::Contract;
use core::fmt;

/// A set of contracts: one bit for each, at its code.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ContractSet(pub(crate) u16);

impl ContractSet {
    pub(crate) fn contains(self, contract: Contract) -> bool {
        self.0 >> contract.code() & 1 == 1
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = Contract> + Clone + use<> {
        Contract::all().filter(move |&contract| self.contains(contract))
    }
}

impl<C: Into<Contract>> FromIterator<C> for ContractSet {
    fn from_iter<I: IntoIterator<Item = C>>(contracts: I) -> Self {
        Self(
            contracts
                .into_iter()
                .fold(0, |bits, contract| bits | 1 << contract.into().code()),
        )
    }
}

/// The contracts in ASCII, with spaces between them.
impl fmt::Display for ContractSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, contract) in self.iter().enumerate() {
            write!(f, "{}{contract:#}", if place == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for ContractSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{self}}}")
    }
}
