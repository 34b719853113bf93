//! Tables of the cards' order and worth, built at compile time.
//!
//! Rows and columns are padded to a power of two, so that a masked index needs no bounds check.

use crate::vocabulary::ranking::{Order, Values};
use crate::vocabulary::{color::Color, contract::Contract, rank::Rank};

/// A row for each [`Order`] or [`Values`], and a column for each packed card.
type ByRowAndCard<T> = [[T; 64]; 8];

/// Evaluates `$value` for each of `$rows` and each card. The other places hold 0.
macro_rules! table {
    ($rows:expr, |$row:ident, $color:ident, $rank:ident| $value:expr) => {{
        let mut table = [[0; 64]; 8];
        let mut place = 0;
        while place < $rows.len() * 36 {
            let ($row, $color, $rank) = (
                $rows[place / 36],
                Color::ALL[place / 9 % 4],
                Rank::ALL[place % 9],
            );
            table[$row.row()][$color.index() << 4 | $rank.index()] = $value;
            place += 1;
        }
        table
    }};
}

/// The nine cards of each colour.
pub(crate) const COLORS: [u64; 4] = [0x1ff, 0x1ff << 16, 0x1ff << 32, 0x1ff << 48];

/// The trumps of each order.
pub(crate) const TRUMPS: [u64; 8] = [COLORS[0], COLORS[1], COLORS[2], COLORS[3], 0, 0, 0, 0];

/// The four sixes; shifted by a rank's index, the four cards of that rank.
pub(crate) const SIXES: u64 = 0x0001_0001_0001_0001;

/// What a card is worth, by values.
pub(crate) static POINTS: ByRowAndCard<u8> = table!(Values::ALL, |values, color, rank| values
    .points(color, rank));

/// The cards that beat a card, by order: the higher ones of its colour, and for a plain card every trump.
pub(crate) static BETTER: ByRowAndCard<u64> =
    table!(Order::ALL, |order, color, rank| better(order, color, rank));

/// The cards that a card rules out as undertrumps, by order: for a trump itself and the lower ones, otherwise none.
pub(crate) static UNDERTRUMPS: ByRowAndCard<u64> = table!(Order::ALL, |order, color, rank| TRUMPS
    [order.row()]
    & !better(order, color, rank));

/// The row of a trick's order, by the contract's code and the trick's index.
pub(super) const ORDER_ROWS: [[u8; 16]; 16] = {
    let mut rows = [[0; 16]; 16];
    let mut place = 0;
    while place < Contract::BY_CODE.len() * 9 {
        let (code, index) = (place / 9, place % 9);
        rows[code][index] = Contract::BY_CODE[code].order(index).row() as u8;
        place += 1;
    }
    rows
};

/// The row of a turn's values, by whether Undenufe's ace keeps its 11, and by the contract's code.
pub(super) const VALUES_ROWS: [[u8; 16]; 2] = {
    let mut rows = [[0; 16]; 2];
    let mut code = 0;
    while code < Contract::BY_CODE.len() {
        let usual = Contract::BY_CODE[code].values();
        let with_ace = match usual {
            Values::Undenufe => Values::Obenabe,
            Values::Trump(_) | Values::Obenabe => usual,
        };
        rows[0][code] = usual.row() as u8;
        rows[1][code] = with_ace.row() as u8;
        code += 1;
    }
    rows
};

const fn better(order: Order, color: Color, rank: Rank) -> u64 {
    let mut cards = if order.has_trump(color) {
        0
    } else {
        TRUMPS[order.row()]
    };
    let mut other = 0;
    while other < 9 {
        if order.strength(color, Rank::ALL[other]) > order.strength(color, rank) {
            cards |= 1 << (color.index() << 4 | other);
        }
        other += 1;
    }
    cards
}
