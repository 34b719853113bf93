//! Uses each public signature, so that a change to one stops the build.

use jass::dobble::{
    Deck, Fault, Paper, SheetError, Sheets, SizeError, Symbol, SymbolError, Symbols, SymbolsError,
    TooFewSymbols, faults,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

fn is_value<T: Clone + Debug + Eq + Hash + Display + FromStr<Err = E> + Send + Sync, E>() {}
fn is_error<T: Clone + Eq + Error + Send + Sync + 'static>() {}
fn is_option<T: Copy + Debug + Default + Eq + Hash>() {}
fn is_drawing<T: Clone + Debug + Display + Send + Sync>() {}

const _: [fn(); 11] = [
    is_value::<Deck, Fault>,
    is_value::<Symbol, SymbolError>,
    is_value::<Symbols, SymbolsError>,
    is_error::<Fault>,
    is_error::<SheetError>,
    is_error::<SizeError>,
    is_error::<SymbolError>,
    is_error::<SymbolsError>,
    is_error::<TooFewSymbols>,
    is_option::<Paper>,
    is_drawing::<Sheets>,
];

#[test]
fn decks() {
    let _: [Result<Deck, SizeError>; 2] = [
        Deck::mini(Deck::MAX_SYMBOLS_PER_CARD),
        Deck::with_cards(3, 5),
    ];
    let _: Result<usize, SizeError> = Deck::most_cards(3);
    let deck: Deck = Deck::full(3).unwrap().shuffled(0_u64);
    let _: (Option<&[usize]>, Option<usize>) = (deck.card(0), deck.shared_symbol(0, 1));
    let _: Result<Deck, Fault> = Deck::from_cards(deck.cards().clone().rev());
    let _: Option<Fault> = faults(deck.cards()).next();
    assert_eq!(
        [
            deck.symbols_per_card(),
            deck.card_count(),
            deck.symbol_count(),
            deck.cards().len()
        ],
        [3, 7, 7, 7]
    );
}

#[test]
fn symbols_and_sheets() -> Result<(), SheetError> {
    let [text, image]: [Result<Symbol, SymbolError>; 2] = [Symbol::text("a"), Symbol::image("b")];
    let list: Result<Symbols, SymbolsError> = Symbols::new([text.unwrap(), image.unwrap()]);
    let image: Symbol = list.unwrap().as_slice()[1].clone();
    assert_eq!(
        [image.as_text(), image.as_image(), image.as_image_path()],
        [None, Some("b"), Some("b")]
    );

    let deck = Deck::full(2).unwrap();
    let symbols: Symbols = Symbols::default_for(&deck);
    let _: Result<&[Symbol], TooFewSymbols> = symbols.used_by(&deck);
    let sheets: Sheets<'_> = Sheets::new(&deck, &symbols)?
        .paper(Paper::A4)
        .seed(0_u64)
        .card_diameter_mm(50_u32)?;
    let pages: Vec<String> = sheets.black_words().pages().collect();
    assert_eq!(pages[0].matches("fill=\"#000\"").count(), 6);
    Ok(())
}

/// The fields of each error, with their types.
const _: fn(SizeError, Fault, SymbolsError, SheetError) -> [Vec<usize>; 4] =
    |size, fault, symbols, sheet| {
        let size = match size {
            SizeError::SymbolsPerCard {
                symbols_per_card, ..
            } => vec![symbols_per_card],
            SizeError::CardCount {
                symbols_per_card,
                card_count,
                most_cards,
                ..
            } => {
                vec![symbols_per_card, card_count, most_cards]
            }
            SizeError::NoFullDeck {
                symbols_per_card,
                proven: true,
                smaller,
                larger,
                most_cards,
                ..
            } => {
                vec![symbols_per_card, smaller, larger, most_cards]
            }
            _ => vec![],
        };
        let fault = match fault {
            Fault::TooManySymbols { card, .. } | Fault::EmptyCard { card, .. } => vec![card],
            Fault::WrongSize {
                card,
                found,
                expected,
                ..
            } => vec![card, found, expected],
            Fault::RepeatedSymbol { card, place, .. } => vec![card, place],
            Fault::SameCards { first, second, .. } => vec![first, second],
            Fault::BadPair {
                first,
                second,
                shared,
                ..
            } => vec![first, second, shared],
            _ => vec![],
        };
        let symbols = match symbols {
            SymbolsError::Invalid {
                line,
                cause: SymbolError::TooLong { limit, .. },
                ..
            } => vec![line, limit],
            SymbolsError::Invalid {
                cause:
                    SymbolError::Blank
                    | SymbolError::Unprintable {
                        character: '\0', ..
                    },
                ..
            } => vec![0],
            SymbolsError::Repeated {
                symbol: Symbol { .. },
                line,
                first_line,
                ..
            } => vec![line, first_line],
            _ => vec![],
        };
        let sheet = match sheet {
            SheetError::TooFewSymbols(TooFewSymbols { needed, given, .. }) => vec![needed, given],
            SheetError::Crowded {
                symbols_per_card, ..
            } => vec![symbols_per_card],
            SheetError::Diameter {
                millimeters: 0_u32, ..
            } => vec![0],
            _ => vec![],
        };
        [size, fault, symbols, sheet]
    };
