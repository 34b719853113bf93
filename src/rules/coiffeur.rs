//! The sheet of Coiffeur, as data.

use crate::vocabulary::{contract::Contract, contract_set::ContractSet};

/// One row of a Coiffeur sheet: the contracts that can fill it, and its factor.
///
/// ```
/// use jass::{Color, Contract, Row, Rules};
///
/// let sheet = [Row::new([Color::Spade], 1), Row::new([Contract::Misere], 2), Row::joker(3)];
/// let short = Rules::coiffeur_8().to_builder().rows(sheet).build()?;
/// assert_eq!(short.row_contracts(2).collect::<Vec<_>>(), [Color::Spade.into(), Contract::Misere]);
/// # Ok::<(), jass::InvalidValue>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Row {
    /// None for a Joker.
    pub(crate) contracts: Option<ContractSet>,
    factor: u32,
}

impl Row {
    /// A row that any one of `contracts` fills, with a factor from 1 to 20.
    pub fn new(contracts: impl IntoIterator<Item = impl Into<Contract>>, factor: u32) -> Self {
        Self {
            contracts: Some(contracts.into_iter().collect()),
            factor,
        }
    }

    /// A row that any contract of the rules fills, whether or not the team has played it before.
    pub const fn joker(factor: u32) -> Self {
        Self {
            contracts: None,
            factor,
        }
    }

    /// Whether any contract fills the row.
    pub const fn is_joker(self) -> bool {
        self.contracts.is_none()
    }

    /// What the callers' points are multiplied by.
    pub const fn factor(self) -> u32 {
        self.factor
    }
}

/// How the callers' points are written in a Coiffeur row, before its factor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CoiffeurPoints {
    /// As they are: 129.
    #[default]
    Exact,
    /// In tens, with the units dropped: 12.
    Tens,
    /// In tens, with 5 going up: 13.
    Rounded,
}

impl CoiffeurPoints {
    pub(crate) fn of(self, points: u32) -> u32 {
        match self {
            Self::Exact => points,
            Self::Tens => points / 10,
            Self::Rounded => (points + 5) / 10,
        }
    }
}

pub(crate) const MAX_ROWS: usize = 16;

/// The rows of a sheet, kept in place so that copying the rules into a view allocates nothing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Rows {
    rows: [Row; MAX_ROWS],
    /// One more than there is room for, if too many were given.
    pub(crate) count: usize,
}

impl Rows {
    pub(crate) const NONE: Self = Self {
        rows: [Row::joker(0); MAX_ROWS],
        count: 0,
    };

    pub(crate) fn as_slice(&self) -> &[Row] {
        &self.rows[..self.count.min(MAX_ROWS)]
    }
}

impl FromIterator<Row> for Rows {
    fn from_iter<I: IntoIterator<Item = Row>>(given: I) -> Self {
        let mut sheet = Self::NONE;
        for row in given.into_iter().take(MAX_ROWS + 1) {
            if let Some(place) = sheet.rows.get_mut(sheet.count) {
                *place = row;
            }
            sheet.count += 1;
        }
        sheet
    }
}

impl core::fmt::Debug for Rows {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// Some rows of a sheet: one bit for each, at its index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct RowSet(pub(crate) u32);

impl RowSet {
    pub(crate) fn first(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    pub(crate) fn contains(self, row: usize) -> bool {
        row < MAX_ROWS && self.0 >> row & 1 == 1
    }

    pub(crate) fn without(self, row: usize) -> Self {
        Self(self.0 & !(1 << row))
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
        (0..MAX_ROWS).filter(move |&row| self.contains(row))
    }
}
