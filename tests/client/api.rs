//! The signatures of the slate, the pictures and the snapshots. A change that breaks a dependant does not compile here.

use jass::slate::Chalk;

const _: fn() = || {
    let _: fn(&jass::ScoreSheet, jass::Side, usize) -> Chalk = Chalk::of_sheet;
    let _: fn(Chalk, u32) -> Chalk = Chalk::with_points;
};

const _: [u32; 6] = {
    let chalk = Chalk::EMPTY;
    [
        chalk.five_hundreds(),
        chalk.hundreds(),
        chalk.fifties(),
        chalk.twenties(),
        chalk.margin(),
        chalk.total_points(),
    ]
};

#[cfg(feature = "pictures")]
const _: fn() = || {
    use jass::{names::Names, pictures, words::Words};
    let _: fn() -> String = pictures::back;
    let _: fn(Names, jass::Card) -> String = pictures::card;
    let _: fn(Names, jass::Contract) -> String = pictures::contract;
    let _: fn(&Words, &jass::Table) -> String = pictures::slate;
};

#[cfg(feature = "serde")]
const _: fn() = || {
    use jass::{AnyTable, PlayerId, Table, differenzler, snapshot::Snapshot};
    let _: fn(&Table, PlayerId) -> Snapshot = Table::snapshot;
    let _: fn(&Table, PlayerId, u64) -> Snapshot = Table::snapshot_since;
    let _: fn(&differenzler::Table, PlayerId) -> Snapshot = differenzler::Table::snapshot;
    let _: fn(&differenzler::Table, PlayerId, u64) -> Snapshot =
        differenzler::Table::snapshot_since;
    let _: fn(&AnyTable, PlayerId) -> Snapshot = AnyTable::snapshot;
    let _: fn(&AnyTable, PlayerId, u64) -> Snapshot = AnyTable::snapshot_since;
};
