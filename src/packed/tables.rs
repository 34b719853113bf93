//! Tables built at compile time, and the only place that knows the order and worth of the cards.

use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

/// Rows are contracts and columns are packed cards. Both are padded to a power of two, so that a masked index
/// needs no bounds check.
type ByContractAndCard<T> = [[T; 64]; 8];

/// Evaluates `$value` for each contract and card; the other places hold `$fill`.
macro_rules! table {
    ($fill:expr, |$contract:ident, $color:ident, $rank:ident| $value:expr) => {{
        let mut table = [[$fill; 64]; 8];
        let mut place = 0;
        while place < 6 * 36 {
            let ($contract, $color, $rank) = (
                Contract::ALL[place / 36],
                Color::ALL[place / 9 % 4],
                Rank::ALL[place % 9],
            );
            table[$contract.index()][$color.index() << 4 | $rank.index()] = $value;
            place += 1;
        }
        table
    }};
}

/// The nine cards of each colour.
pub(crate) const COLORS: [u64; 4] = [0x1ff, 0x1ff << 16, 0x1ff << 32, 0x1ff << 48];

/// The trumps of each contract.
pub(crate) const TRUMPS: [u64; 8] = [COLORS[0], COLORS[1], COLORS[2], COLORS[3], 0, 0, 0, 0];

/// The four sixes; shifted by a rank's index, the four cards of that rank.
pub(crate) const SIXES: u64 = 0x0001_0001_0001_0001;

pub(crate) static POINTS: ByContractAndCard<u8> =
    table!(0, |contract, color, rank| points(contract, color, rank));

/// The cards that beat a card: the higher ones of its colour, and for a plain card every trump.
pub(crate) static BETTER: ByContractAndCard<u64> =
    table!(0, |contract, color, rank| better(contract, color, rank));

/// The cards that a card rules out as undertrumps: for a trump itself and the lower ones, otherwise none.
pub(crate) static UNDERTRUMPS: ByContractAndCard<u64> = table!(0, |contract, color, rank| TRUMPS
    [contract.index()]
    & !better(contract, color, rank));

const fn is_trump(contract: Contract, color: Color) -> bool {
    contract.index() == color.index()
}

/// A card's place in its colour, from 0 for the weakest.
pub(crate) const fn strength(contract: Contract, color: Color, rank: Rank) -> usize {
    match contract {
        Contract::Undenufe => 8 - rank.index(),
        _ if is_trump(contract, color) => rank.trump_ordinal(),
        _ => rank.index(),
    }
}

const fn points(contract: Contract, color: Color, rank: Rank) -> u8 {
    let six_to_ace = match contract {
        Contract::Obenabe => [0, 0, 8, 0, 10, 2, 3, 4, 11],
        Contract::Undenufe => [11, 0, 8, 0, 10, 2, 3, 4, 0],
        _ if is_trump(contract, color) => [0, 0, 0, 14, 10, 20, 3, 4, 11],
        _ => [0, 0, 0, 0, 10, 2, 3, 4, 11],
    };
    six_to_ace[rank.index()]
}

const fn better(contract: Contract, color: Color, rank: Rank) -> u64 {
    let mut cards = if is_trump(contract, color) {
        0
    } else {
        TRUMPS[contract.index()]
    };
    let mut other = 0;
    while other < 9 {
        if strength(contract, color, Rank::ALL[other]) > strength(contract, color, rank) {
            cards |= 1 << (color.index() << 4 | other);
        }
        other += 1;
    }
    cards
}
