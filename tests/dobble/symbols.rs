use jass::Rng;
use jass::dobble::{Deck, Sheets, Symbol, SymbolError, Symbols, SymbolsError};

fn error(text: &str) -> String {
    text.parse::<Symbols>().unwrap_err().to_string()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let clean = Symbols::new(
        [
            Symbol::text("ice cream"),
            Symbol::text("🐶"),
            Symbol::image("a b.png"),
        ]
        .map(Result::unwrap),
    );
    for text in [
        "ice cream\n🐶\na b.png",
        "\u{feff}ice cream\r\n🐶\r\na b.png\r\n",
        "ice cream\r🐶\r\"a b.png\"\r",
        "\n  ice \t cream\u{a0}\n\u{200b}\n \nTEXT: 🐶\t\nImage: a b.png \n\n",
    ] {
        assert_eq!(text.parse(), clean, "{text:?}");
    }
}

#[test]
fn pictures_are_told_from_words() {
    for picture in [
        "CAT.JPG",
        "../a.svg",
        r"C:\cats\1.png",
        "https://example.org/cat",
        "data:image/png;base64,AAAA",
    ] {
        assert_eq!(picture.parse::<Symbol>().unwrap().as_image(), Some(picture));
    }
    for word in [
        "png",
        "St. Gallen",
        "12:30",
        "note: this",
        "# 1",
        "\"quoted\"",
    ] {
        assert_eq!(word.parse::<Symbol>().unwrap().as_text(), Some(word));
    }
    for url in [
        "javascript:alert(1)//.png",
        "data:text/html,a.png",
        "image:ftp://host/a",
    ] {
        assert_eq!(url.parse::<Symbol>(), Err(SymbolError::UnsupportedUrl));
    }
}

#[test]
fn symbols_that_players_would_match_are_repeats() {
    for (first, again) in [
        ("cat", "CAT"),
        ("ice cream", "ice   cream"),
        ("Käse", "Ka\u{308}se"),
        ("❤", "❤\u{fe0f}"),
        ("cat", "c\u{200b}at"),
        ("a/b.png", r".\a\b.png"),
    ] {
        let result = format!("{first}\r\n\r\n{again}").parse::<Symbols>();
        assert!(
            matches!(
                result,
                Err(SymbolsError::Repeated {
                    line: 3,
                    first_line: 1,
                    ..
                })
            ),
            "{again}: {result:?}"
        );
    }
    assert_eq!(
        "A\na\nÄ\nä\nschon\nschön\na.png\ntext:a.png"
            .parse::<Symbols>()
            .unwrap()
            .as_slice()
            .len(),
        8
    );
}

#[test]
fn errors_name_the_line_and_the_cause() {
    assert_eq!(error("cat\ntext: "), "line 2: the symbol is blank");
    assert_eq!(
        error("\u{1b}[2J"),
        "line 1: the symbol has the unprintable character U+001B"
    );
    assert_eq!(
        error(&"é".repeat(61)),
        "line 1: the symbol is longer than 60 characters"
    );
    assert!(Symbol::text(&"é".repeat(60)).is_ok());
    assert_eq!(
        Symbols::new((0..).map(|n| Symbol::text(&n.to_string()).unwrap())),
        Err(SymbolsError::TooMany)
    );
}

#[test]
fn a_short_list_is_told_what_it_is_enough_for() {
    let symbols = Symbols::default_for(&Deck::with_cards(7, 19).unwrap());
    assert_eq!(
        Sheets::new(&Deck::full(8).unwrap(), &symbols)
            .unwrap_err()
            .to_string(),
        "too few symbols: the deck needs 57, but the list has 43, enough for the full deck with 6 symbols a card"
    );
    let none = ""
        .parse::<Symbols>()
        .unwrap()
        .used_by(&Deck::full(2).unwrap())
        .unwrap_err();
    assert_eq!(
        none.to_string(),
        "too few symbols: the deck needs 3, but the list has 0"
    );
}

#[test]
fn the_default_symbols_all_differ() {
    let symbols = Symbols::default_for(&Deck::full(17).unwrap());
    assert_eq!(symbols.as_slice().len(), 273);
    assert_eq!(
        symbols
            .as_slice()
            .iter()
            .position(|symbol| symbol.to_string().is_ascii()),
        Some(183)
    );
    assert_eq!(symbols.to_string().parse(), Ok(symbols));
}

#[test]
fn any_text_is_refused_or_reads_back_and_prints() {
    const PIECES: [&str; 24] = [
        "a",
        "W",
        "é",
        "\u{301}",
        " ",
        "-",
        "\n",
        "\r",
        "\t",
        ",",
        "\"",
        "<",
        "&",
        ":",
        "\\",
        "text:",
        "image:",
        ".png",
        "http://",
        "🐶",
        "\u{200d}",
        "\u{feff}",
        "\u{1f3fd}",
        "7",
    ];
    let (mut rng, deck, mut printed) = (Rng::new(3), Deck::full(2).unwrap(), 0);
    for _ in 0..3000 {
        let text: String = (0..rng.below(40))
            .map(|_| PIECES[rng.below(PIECES.len())])
            .collect();
        if let Ok(parsed) = text.parse::<Deck>() {
            assert_eq!(parsed.to_string().parse(), Ok(parsed));
        }
        let Ok(symbols) = text.parse::<Symbols>() else {
            continue;
        };
        assert_eq!(
            symbols.to_string().parse().as_ref(),
            Ok(&symbols),
            "{text:?}"
        );
        if let Ok(sheets) = Sheets::new(&deck, &symbols) {
            let svg = sheets.to_string();
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{text:?}");
            assert_eq!(
                svg.matches('<').count(),
                svg.matches('>').count(),
                "{text:?}"
            );
            printed += 1;
        }
    }
    assert!(printed > 100, "only {printed} lists were printed");
}

#[test]
fn a_spreadsheets_quotes_are_not_part_of_a_symbol() {
    let saved = "sep=;\r\na\r\n\"b, c\"\r\n\"\"\r\n\"\"\"d\"\"\"\r\n\"e\" or \"f\"\r\n6\" nail\r\n";
    let symbols: Symbols = saved.parse().unwrap();
    let texts: Vec<_> = symbols
        .as_slice()
        .iter()
        .filter_map(Symbol::as_text)
        .collect();
    assert_eq!(texts, ["a", "b, c", "\"d\"", "\"e\" or \"f\"", "6\" nail"]);
    assert_eq!(symbols.to_string().parse(), Ok(symbols));
}
