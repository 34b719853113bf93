//! Jass written the slow and obvious way, from the rules alone. It shares no code with the library.

// Each test binary uses its own part of the model.
#![allow(dead_code)]

pub mod calling;
pub mod differenzler;
pub mod game;
pub mod referee;
pub mod weis;

/// The colours by index.
pub const COLORS: [&str; 4] = ["S", "H", "D", "C"];
/// The ranks by index, which is also the order of runs.
pub const RANKS: [&str; 9] = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    pub color: usize,
    pub rank: usize,
}

impl Card {
    /// Reads a code such as `H10`.
    pub fn of(code: &str) -> Card {
        deck()
            .into_iter()
            .find(|card| card.code() == code)
            .unwrap_or_else(|| panic!("no card {code}"))
    }

    pub fn code(self) -> String {
        format!("{}{}", COLORS[self.color], self.name())
    }

    pub fn symbol(self) -> String {
        format!("{}{}", ["♠", "♡", "♢", "♣"][self.color], self.name())
    }

    pub fn name(self) -> &'static str {
        RANKS[self.rank]
    }

    /// The packed card, which is also its bit in a packed set.
    pub fn number(self) -> u8 {
        (self.color * 16 + self.rank) as u8
    }
}

impl std::fmt::Debug for Card {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.code())
    }
}

pub fn deck() -> Vec<Card> {
    (0..4)
        .flat_map(|color| (0..9).map(move |rank| Card { color, rank }))
        .collect()
}

/// Reads codes separated by spaces.
pub fn cards(codes: &str) -> Vec<Card> {
    codes.split_whitespace().map(Card::of).collect()
}

/// The packed set of these cards.
pub fn bits(cards: &[Card]) -> u64 {
    cards.iter().fold(0, |bits, card| bits | 1 << card.number())
}

/// The cards of a packed set, in order.
pub fn cards_of_bits(bits: u64) -> Vec<Card> {
    deck()
        .into_iter()
        .filter(|card| bits >> card.number() & 1 == 1)
        .collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contract {
    Trump(usize),
    Obenabe,
    Undenufe,
    /// Its name, and for each trick O or U.
    Changing(&'static str, &'static str),
    Misere,
}

pub const CONTRACTS: [Contract; 6] = [
    Contract::Trump(0),
    Contract::Trump(1),
    Contract::Trump(2),
    Contract::Trump(3),
    Contract::Obenabe,
    Contract::Undenufe,
];

pub const ALL_CONTRACTS: [Contract; 13] = [
    Contract::Trump(0),
    Contract::Trump(1),
    Contract::Trump(2),
    Contract::Trump(3),
    Contract::Obenabe,
    Contract::Undenufe,
    Contract::Changing("slalom-top", "OUOUOUOUO"),
    Contract::Changing("slalom-bottom", "UOUOUOUOU"),
    Contract::Changing("guschti-top", "OOOOOUUUU"),
    Contract::Changing("guschti-bottom", "UUUUUOOOO"),
    Contract::Changing("guschti4-top", "OOOOUUUUU"),
    Contract::Changing("guschti4-bottom", "UUUUOOOOO"),
    Contract::Misere,
];

// `place`, `points` and all that builds on them take one of the six plain contracts: see `in_trick` and `valued_as`.
impl Contract {
    pub fn code(self) -> &'static str {
        match self {
            Contract::Trump(color) => COLORS[color],
            Contract::Obenabe => "O",
            Contract::Undenufe => "U",
            Contract::Changing(name, _) => name,
            Contract::Misere => "misere",
        }
    }

    /// The plain contract that ranks the cards in trick number `index`.
    pub fn in_trick(self, index: usize) -> Contract {
        match self {
            Contract::Changing(_, tricks) if &tricks[index..=index] == "U" => Contract::Undenufe,
            Contract::Changing(..) | Contract::Misere => Contract::Obenabe,
            plain => plain,
        }
    }

    /// The plain contract that says what the cards are worth.
    pub fn valued_as(self, ace_keeps_eleven: bool) -> Contract {
        match self.in_trick(0) {
            Contract::Undenufe if ace_keeps_eleven => Contract::Obenabe,
            plain => plain,
        }
    }

    pub fn index(self) -> usize {
        ALL_CONTRACTS
            .iter()
            .position(|&contract| contract == self)
            .unwrap()
    }

    pub fn is_trump(self, card: Card) -> bool {
        self == Contract::Trump(card.color)
    }

    /// The card's place in its colour: 0 is the strongest.
    pub fn place(self, card: Card) -> usize {
        let order = match self {
            _ if self.is_trump(card) => ["J", "9", "A", "K", "Q", "10", "8", "7", "6"],
            Contract::Undenufe => ["6", "7", "8", "9", "10", "J", "Q", "K", "A"],
            Contract::Trump(_) | Contract::Obenabe => {
                ["A", "K", "Q", "J", "10", "9", "8", "7", "6"]
            }
            _ => panic!("{self:?} is no plain contract"),
        };
        order.iter().position(|&name| name == card.name()).unwrap()
    }

    pub fn points(self, card: Card) -> u32 {
        let ace_to_six = match self {
            _ if self.is_trump(card) => [11, 4, 3, 20, 10, 14, 0, 0, 0],
            Contract::Trump(_) => [11, 4, 3, 2, 10, 0, 0, 0, 0],
            Contract::Obenabe => [11, 4, 3, 2, 10, 0, 8, 0, 0],
            Contract::Undenufe => [0, 4, 3, 2, 10, 0, 8, 0, 11],
            _ => panic!("{self:?} is no plain contract"),
        };
        ace_to_six[8 - card.rank]
    }

    pub fn is_better(self, a: Card, b: Card) -> bool {
        if a.color == b.color {
            self.place(a) < self.place(b)
        } else {
            self.is_trump(a)
        }
    }

    /// The position of the card that holds a trick of one card or more.
    pub fn best(self, trick: &[Card]) -> usize {
        let trumped = trick.iter().any(|&card| self.is_trump(card));
        let counts = |card: Card| {
            if trumped {
                self.is_trump(card)
            } else {
                card.color == trick[0].color
            }
        };
        (0..trick.len())
            .filter(|&i| counts(trick[i]))
            .min_by_key(|&i| self.place(trick[i]))
            .unwrap()
    }

    /// The points of trick number `index`, counted from 0.
    pub fn trick_points(self, trick: &[Card], index: usize) -> u32 {
        trick.iter().map(|&card| self.points(card)).sum::<u32>() + if index == 8 { 5 } else { 0 }
    }
}

/// What a hand of nothing but trumps may play on a side colour that has been trumped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AllTrumps {
    AnyTrump,
    MustOvertrump,
    /// Any card, and so may every other hand without the colour led.
    AnyVoidHand,
    /// Any card, and every other hand may play a lower trump too.
    AnyHand,
}

pub const VARIANTS: [AllTrumps; 2] = [AllTrumps::AnyTrump, AllTrumps::MustOvertrump];

pub const ALL_VARIANTS: [AllTrumps; 4] = [
    AllTrumps::AnyTrump,
    AllTrumps::MustOvertrump,
    AllTrumps::AnyVoidHand,
    AllTrumps::AnyHand,
];

/// The cards of `hand` that may be played on `trick`.
pub fn legal(contract: Contract, variant: AllTrumps, trick: &[Card], hand: &[Card]) -> Vec<Card> {
    hand.iter()
        .copied()
        .filter(|&card| is_legal(contract, variant, trick, hand, card))
        .collect()
}

fn is_legal(
    contract: Contract,
    variant: AllTrumps,
    trick: &[Card],
    hand: &[Card],
    card: Card,
) -> bool {
    let Some(&lead) = trick.first() else {
        return true;
    };
    let followers: Vec<Card> = hand
        .iter()
        .copied()
        .filter(|held| held.color == lead.color)
        .collect();
    if card.color == lead.color {
        return true;
    }
    if contract.is_trump(lead) {
        return followers.iter().all(|held| held.name() == "J");
    }
    if !contract.is_trump(card) {
        return followers.is_empty();
    }
    if variant == AllTrumps::AnyHand {
        return true;
    }
    let overtrumps = |card: Card| trick.iter().all(|&played| contract.is_better(card, played));
    if overtrumps(card) || variant == AllTrumps::AnyVoidHand && followers.is_empty() {
        return true;
    }
    let all_trumps = hand.iter().all(|&held| contract.is_trump(held));
    all_trumps && (variant == AllTrumps::AnyTrump || !hand.iter().any(|&held| overtrumps(held)))
}
