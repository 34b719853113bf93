//! Words as people type them: in dialect, with articles, and by mistake.

use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{Call, Color, Contract};

const SWISS: Suits = Suits::Swiss(SwissMapping::Swisslos);

fn readers(suits: Suits) -> impl Iterator<Item = Names> {
    (Language::ALL.iter()).map(move |&language| Names::new(language, suits))
}

/// Each row is a code, and the spellings that mean it.
fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().flat_map(|line| {
        let (code, spellings) = line.trim().split_once(": ").unwrap();
        spellings.split(", ").map(move |text| (code, text))
    })
}

#[test]
fn calls_are_read_in_any_dialect() {
    let table = "O: obenabä, Obeabä, Tops, OBE_ABE, Obenaabe, Obe-n-abe, oba aba, Obenache, Obäabi, von oben, Bock
        O: Obä-n-appä, Obenappe, Obe-n-ahe, von oben nach unten
        U: Une-n-uffe, Unde-n-uechi, von unten nach oben
        S: Schilder, Pic, atout pic, Schippen, picca, scudo
        H: briscola di cuori, briscola a cuori, la briscola è cuori, l'atout est cœur, Herz als Trumpf, hearts as trumps
        D: Eckstein, Caro, ghianda, atout à carreau, Trumpf D
        C: Kreuze, treffle, atout de trèfle, trump of clubs
        misere: Misère Obenabe, Obenabe Misère, Misär obeabä, misère de haut en bas
        slalom-bottom: Undenufe Slalom
        O: tops down, Top, de haut en bas, d'en haut, dall'alto al basso, obenab, Oben runter
        U: Une, undäufä, Ondenufe, Geiss, Bottoms, Ungenufe, Onneufe, Undenuufe, Ondenofe, UNE_UFE, una ufa
        U: Gaiss, vo unde, Untenrauf, Undenueche, bottom up, du bas, dal basso, Unäufä, Untenufe
        H: Fleurs, Flowers, ❤\u{fe0f}, ❤, Rosä, Roosa, Härz, Herz ist Trumpf, Trumpf Rose, atout cœur, Rosentrumpf
        S: Schiltä, Schilta, Schiute, Schuuflä, Schaufeln, Pik, piques, ♠\u{fe0f}
        D: Eichlä, Aichla, Äichle, Eicheln, Eggä, Egga, Ecke, Karo, carreaux
        C: Schällä, Schella, Chrüüz, Krüz, Chrütz, trèfles, 🔔
        slalom-top: Slalom oben, slalom obä, Zickzack vo obe, slalom o, SLALOM_TOP, Slalom obenabe, slalom d'en haut
        slalom-bottom: Slalom unten, Slalom une, Slalom vo undä, slalom from the bottom, slalom u
        guschti-top: Gusti oben, Guschti 5+4 obe, Quer von oben
        guschti-bottom: Guschti unde, Mary, Gustav unten
        guschti4-top: Guschti 4+5 oben, guschti 4 top
        guschti4-bottom: Mary 4+5, Guschti 4/5 une
        misere: Misère, MISERE, Misär, miseria
        push: Je chibre, ich schiebe, i schieb, Gschobä!, gschoba, schiäbä, schybe, I push, je passe, io passo";
    for (code, text) in rows(table) {
        for names in readers(SWISS) {
            assert_eq!(names.parse_call(text), code.parse(), "{names:?} {text}");
        }
    }
}

#[test]
fn cards_are_read_in_any_dialect() {
    let table = "S6: Schiltä Sächsi, Schilte Säxi, Schilten Sechser, Schiltesächsi, s Schilte 6i
        HK: Rosen Chünig, Rosä Chönig, de Rose Küng, Härzchünig, ❤\u{fe0f}K, K❤\u{fe0f}, king of flowers, kingofhearts
        H6: Rosen 6er, Rosen-6er, Herz 6, six de cœur
        D7: Eichel Siebener, Eichle Sibni, Eichlä Siebner, Egge 7ni, Aichla Siebni
        SA: l'as de pique, l’as de pique, d'Schilte Sau, s'Schuufle Äss, l'asso di picche, Pikass, A♠
        C9: Schälle Nüüni, Chrüz Nüni, Kreuz Neuner, Schellen 9er
        C10: Schellen Panner, Chrüüz Zäni, Kreuz Zehner, Schelle 10er
        SJ: Schilten Unter, Schilte Onder, Schiute Unger, Schaufel Bauer, Schufle Bueb
        DA: Trumpfas, Trumpfäs, Eckenas, Karoas, Eichelas
        SA: Schilder Ass, Schilderas, as de pic
        DQ: reine d'atout, la dame d'atout, Trumpf Ober, Trumpfdame, queen of trumps, donna di briscola
        D9: s'Nell, s Näll, d Nell, das Nell, le nell, Trumpfnell, Trumpf Nüni
        DJ: Bauer, der Bauer, dr Buur, Puur!, Trumpfbuur, Trumpf-Bauer, le bourg";
    for (code, text) in rows(table) {
        for names in readers(SWISS) {
            let card = names.parse_card_in(text, Color::Diamond);
            assert_eq!(card, code.parse(), "{names:?} {text}");
        }
    }
}

#[test]
fn single_words_are_read_in_all_their_forms() {
    let names = Names::new(Language::German, SWISS);
    let colors = "S: pik, schaufeln, schufle, schuufle, schufel, shield, schilde, schilden, écussons, boucliers
        H: härz, herzen, cœurs, roose
        D: karo, ecke, egge, eggen, acorn, eicheln, glands
        C: chrüz, krüz, bell, schelle, grelots, campane, sonagli";
    for (code, text) in rows(colors) {
        assert_eq!(names.parse_color(text), code.parse(), "{text}");
    }
    let ranks = "6: sechser, sechsi
        7: siebner, sibni
        8: achter, achti
        9: neuner, nüni, näll, nel
        10: zehner, zähni, zehni
        J: unter, bauer, bueb, pur, bur, bour
        Q: regina, reine
        K: chönig, küng
        A: sau, as";
    for (code, text) in rows(ranks) {
        assert_eq!(names.parse_rank(text), code.parse(), "{text}");
    }
    let calls = "O: oben, obe, top-down, haut, alto
        U: unten, unde, unden, unnenufe, bottom-up, bas, basso
        push: schiebe, schieb, geschoben, chibre, pass, passe, passo";
    for (code, text) in rows(calls) {
        assert_eq!(names.parse_call(text), code.parse(), "{text}");
    }
}

#[test]
fn any_text_is_read_or_refused() {
    let pieces = [
        "", " ", "'", "s", "d", "é", "ß", "İ", "ﬁ", "١", "10", "❤", "\u{301}", "\0", "el", "ch",
        "trumpf", "slalom", "of",
    ];
    let names = Names::new(Language::French, SWISS);
    for (first, second) in pieces
        .iter()
        .flat_map(|first| pieces.map(|second| (first, second)))
    {
        for text in pieces.map(|third| format!("{first}{second}{third}")) {
            let errors = [
                names.parse_card_in(&text, Color::Club).err(),
                names.parse_call(&text).err(),
            ];
            assert!(
                errors.iter().any(Option::is_some),
                "{text:?} is a card and a call"
            );
            assert!(
                errors
                    .iter()
                    .flatten()
                    .all(|error| !error.to_string().contains('\0'))
            );
        }
    }
}

#[test]
fn a_word_that_is_no_card_plays_none() {
    let words = "last lead pass heat hat has cat the that this hint help back skip next undo stop ok no yes do go_on \
        das dass hass die rot ja du oh so_what dire pire ça piquer pour pure nelle bella bellas care fare cuore \
        or us de be re rue bellten kreuzten Trumpfes Kreuzes Schilder piquées Unterdecke spades trumps s'Ass d'Dame le_as l'as la_dame der_König";
    for word in words.split(' ').map(|word| word.replace('_', " ")) {
        for names in readers(SWISS).chain(readers(Suits::French)) {
            let card = names.parse_card_in(&word, Color::Diamond);
            assert!(card.is_err(), "{names:?} {word}: {card:?}");
        }
    }
    for text in ["s Nell", "d Nell", "Bauer"] {
        let card = Names::default().parse_card_in(text, Contract::Obenabe);
        assert!(card.is_err(), "{text}: {card:?}");
    }
}

#[test]
fn a_word_that_is_no_call_makes_none() {
    for word in [
        "undo",
        "und",
        "one",
        "up",
        "ob",
        "Ober",
        "Under",
        "trumps",
        "ich",
        "ufe",
        "ab",
        "open",
        "Misère Undenufe",
        "Misère Herz",
        "as d'atout",
        "roi de cœur",
    ] {
        for names in readers(SWISS).chain(readers(Suits::French)) {
            let call = names.parse_call(word);
            assert!(call.is_err(), "{names:?} {word}: {call:?}");
        }
    }
}

#[test]
fn acorns_and_bells_need_their_mapping() {
    let names = Names::default();
    assert_eq!(
        names.parse_call("Rosen"),
        Ok(Call::Contract(Color::Heart.into()))
    );
    for error in [
        names.parse_call("Eichel").unwrap_err(),
        names.parse_card("Schällä Ass").unwrap_err(),
        names.parse_card("Eichelass").unwrap_err(),
    ] {
        assert!(
            error.to_string().contains("a Swiss suit needs its mapping"),
            "{error}"
        );
    }
}

#[test]
fn a_slalom_needs_its_start() {
    let error = Names::new(Language::German, SWISS).parse_call("Slalom");
    assert_eq!(
        error.unwrap_err().to_string(),
        "\"Slalom\" is not a contract: it could be Slalom von oben or Slalom von unten"
    );
}
