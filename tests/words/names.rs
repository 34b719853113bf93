use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{Call, Card, CardSet, Color, Contract, Rank, Rules};

const LANGUAGES: [Language; 4] = [
    Language::English,
    Language::German,
    Language::French,
    Language::Italian,
];
const SWISSLOS: Suits = Suits::Swiss(SwissMapping::Swisslos);
const JASS_KIT: Suits = Suits::Swiss(SwissMapping::JassKit);
const GERMAN: Names = Names::new(Language::German, SWISSLOS);

fn all_names() -> impl Iterator<Item = Names> {
    LANGUAGES.into_iter().flat_map(|language| {
        [Suits::French, SWISSLOS, JASS_KIT].map(|suits| Names::new(language, suits))
    })
}

fn card(code: &str) -> Card {
    code.parse().unwrap()
}

#[test]
fn the_names_of_four_cards() {
    let line = |names: Names| {
        ["SJ", "HQ", "D10", "CK"]
            .map(|code| names.card(card(code)))
            .join(", ")
    };
    let expected = [
        "Jack of Spades, Queen of Hearts, Ten of Diamonds, King of Clubs",
        "Under of Shields, Ober of Roses, Banner of Acorns, King of Bells",
        "Under of Shields, Ober of Roses, Banner of Bells, King of Acorns",
        "Schaufel Bube, Herz Dame, Ecken Zehn, Kreuz König",
        "Schilten Under, Rosen Ober, Eichel Banner, Schellen König",
        "Schilten Under, Rosen Ober, Schellen Banner, Eichel König",
        "Valet de pique, Dame de cœur, Dix de carreau, Roi de trèfle",
        "Under d'écusson, Ober de rose, Bannière de gland, Roi de grelot",
        "Under d'écusson, Ober de rose, Bannière de grelot, Roi de gland",
        "Fante di picche, Donna di cuori, Dieci di quadri, Re di fiori",
        "Under di scudi, Ober di rose, Bandiera di ghiande, Re di campanelli",
        "Under di scudi, Ober di rose, Bandiera di campanelli, Re di ghiande",
    ];
    assert_eq!(all_names().map(line).collect::<Vec<_>>(), expected);
    assert_eq!(
        Rank::ALL.map(|rank| GERMAN.rank_sign(rank)).join(" "),
        "6 7 8 9 10 U O K A"
    );
    assert_eq!(
        [Call::Push, Contract::Undenufe.into()].map(|call| GERMAN.call(call)),
        ["Schieben", "Undenufe"]
    );
}

#[test]
fn the_mapping_decides_what_counts_double() {
    let doubled = |suits| {
        let colors = Color::ALL
            .into_iter()
            .filter(|&color| Rules::schieber_2500().multiplier(color) == 2);
        colors
            .map(|color| Names::new(Language::German, suits).color(color))
            .collect::<Vec<_>>()
    };
    assert_eq!(doubled(SWISSLOS), ["Schilten", "Schellen"]);
    assert_eq!(doubled(JASS_KIT), ["Schilten", "Eichel"]);
}

#[test]
fn every_name_reads_back_in_every_language() {
    for (writer, reader) in
        all_names().flat_map(|writer| all_names().map(move |reader| (writer, reader)))
    {
        if writer.suits() != reader.suits() && writer.suits() != Suits::French {
            continue;
        }
        for card in CardSet::ALL_CARDS {
            assert_eq!(
                reader.parse_card(&writer.card(card)),
                Ok(card),
                "{reader:?}"
            );
            assert_eq!(reader.parse_rank(writer.rank(card.rank())), Ok(card.rank()));
            assert_eq!(
                reader.parse_color(writer.color(card.color())),
                Ok(card.color())
            );
        }
        for call in Contract::all().map(Call::from).chain([Call::Push]) {
            assert_eq!(reader.parse_call(writer.call(call)), Ok(call), "{reader:?}");
        }
    }
}

#[test]
fn signs_symbols_and_untidy_text_read_too() {
    for (names, card) in
        all_names().flat_map(|names| CardSet::ALL_CARDS.iter().map(move |card| (names, card)))
    {
        let (color, rank, sign) = (
            names.color(card.color()),
            names.rank(card.rank()),
            names.rank_sign(card.rank()),
        );
        let untidy = format!(
            "\u{feff}  {}\r\n",
            names.card(card).to_uppercase().replace(' ', " \t")
        );
        let forms = [
            format!("{color} {sign}"),
            format!("{sign} {color}"),
            format!("{rank}-{color}"),
            format!("{card}"),
        ];
        for text in forms.into_iter().chain([untidy]) {
            assert_eq!(names.parse_card(&text), Ok(card), "{names:?} {text}");
        }
        // A code is never misread, though a language's own initials can make it ambiguous.
        match names.parse_card(&format!("{card:#}")) {
            Ok(read) => assert_eq!(read, card),
            Err(error) => assert!(
                names.language() != Language::English && error.to_string().contains("could be")
            ),
        }
    }
}

#[test]
fn people_abbreviate_and_speak_dialect() {
    let french = Names::new(Language::French, Suits::French);
    let english = Names::new(Language::English, Suits::French);
    for (names, text, code) in [
        (GERMAN, "Rosen-Koenig", "HK"),
        (GERMAN, "rosenko\u{308}nig", "HK"),
        (GERMAN, "schälle sächsi", "C6"),
        (GERMAN, "Eichle Buur", "DJ"),
        (GERMAN, "schi u", "SJ"),
        (GERMAN, "ro", "HQ"),
        (GERMAN, "e10", "D10"),
        (GERMAN, "u eichel", "DJ"),
        (GERMAN, "der Puur", "CJ"),
        (GERMAN, "nell", "C9"),
        (GERMAN, "Trumpf Ass", "CA"),
        (french, "la dame de trefle", "CQ"),
        (french, "roi d’atout", "CK"),
        (french, "co v", "HJ"),
        (english, "AS", "SA"),
        (english, "10h", "H10"),
        (english, "K ♥\u{fe0f}", "HK"),
        (english, "the queen of diamond", "DQ"),
    ] {
        assert_eq!(
            names.parse_card_in(text, Color::Club),
            Ok(card(code)),
            "{text}"
        );
    }
    for (text, call) in [
        ("gschobe", "push"),
        ("Une-ufe", "U"),
        ("obe abe", "O"),
        ("o", "O"),
        ("Trumpf Eichle", "D"),
    ] {
        assert_eq!(GERMAN.parse_call(text), call.parse(), "{text}");
    }
}

#[test]
fn what_is_unclear_is_never_guessed() {
    let french = Names::new(Language::French, Suits::French);
    let without_mapping = Names::new(Language::German, Suits::French);
    for (names, text, cause) in [
        (GERMAN, "s6", "it could be Schilten Sechs or Schellen Sechs"),
        (
            without_mapping,
            "Schellen Ass",
            "it could be Ecken Ass or Kreuz Ass",
        ),
        (
            french,
            "c6",
            "it could be Six de cœur or Six de carreau or Six de trèfle",
        ),
        (french, "coeur", "the rank is missing"),
        (french, "as", "the colour is missing"),
        (GERMAN, "ass", "the colour is missing"),
        (GERMAN, "puur", "the colour is missing"),
        (
            GERMAN,
            "Rosen 5",
            "give a colour and a rank, as in Rosen Banner or H10",
        ),
        (GERMAN, "H6 H7", "give a colour and a rank"),
        (GERMAN, "trumpf ass", "give a colour and a rank"),
        (GERMAN, "", "give a colour and a rank"),
        (
            GERMAN,
            &"Rosen Ass".repeat(100_000),
            "give a colour and a rank",
        ),
    ] {
        let error = names
            .parse_card_in(text, Contract::Obenabe)
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
    let error = GERMAN.parse_contract("sch").unwrap_err();
    assert_eq!(
        error.to_string(),
        "\"sch\" is not a contract: it could be Schilten or Schellen"
    );
    assert!(GERMAN.parse_contract("trumpf").is_err() && GERMAN.parse_color("").is_err());
}

#[test]
fn languages_and_suits_have_text_forms() {
    assert_eq!(
        LANGUAGES.map(|language| language.to_string()),
        ["en", "de", "fr", "it"]
    );
    assert_eq!(
        ["English", "de-CH", " FRANCAIS ", "it_CH.UTF-8"].map(str::parse),
        LANGUAGES.map(Ok)
    );
    for (suits, text) in [
        (Suits::French, "french"),
        (SWISSLOS, "swiss-swisslos"),
        (JASS_KIT, "swiss-jass-kit"),
    ] {
        assert_eq!(
            (suits.to_string().as_str(), text.parse()),
            (text, Ok(suits))
        );
    }
    assert!(
        "swiss"
            .parse::<Suits>()
            .unwrap_err()
            .to_string()
            .contains("swiss-swisslos (acorns are ♢)")
    );
    assert!("rm".parse::<Language>().is_err());
}
