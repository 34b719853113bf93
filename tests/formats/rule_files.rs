//! Files of house rules.

use crate::games::{data, rules_of_any_game};
use jass::options::{Calling, Undertrump};
use jass::{Contract, PushBack, Rng, Row, Rules, record};

fn refusal(text: &str) -> String {
    record::read_rules(text).expect_err(text).to_string()
}

#[test]
fn a_file_of_house_rules_reads_as_people_save_it() {
    let house = Rules::schieber_2500()
        .to_builder()
        .contracts([Contract::SlalomTop, Contract::Obenabe])
        .push_back(PushBack::Once);
    let typed = "\u{feff}jass record 2\r\n# ours\r\n\r\nRULES Schieber-2500\r\n Contracts: Obenabe, SLALOM-TOP\r\npush-back = ON\r\n";
    assert_eq!(record::read_rules(typed), Ok(house.build().unwrap()));
    assert_eq!(
        record::read_rules("weis off\nhand 1: S6")
            .unwrap_err()
            .to_string(),
        "line 2: \"hand\" begins no line about the rules"
    );
}

#[test]
fn rules_that_do_not_go_together_are_refused_at_the_line_that_brings_the_conflict() {
    for (lines, blamed) in [
        ("weis-runs 3=60\nstoeck 20\npush-back on", 1),
        ("rules coiffeur-8\nstoeck 20\nopening-card H7", 2),
        (
            "rows H=1\nweis off\nstoeck 0\npush-back on\nmatch-bonus 0",
            4,
        ),
    ] {
        assert_eq!(record::read_rules(lines).unwrap_err().line(), Some(blamed));
        let error =
            record::read(&format!("jass record 2\n{lines}\ndealing seeded 1\nend")).unwrap_err();
        assert_eq!(error.line(), Some(blamed + 1));
    }
}

#[test]
fn an_empty_file_of_rules_is_refused() {
    for text in ["", "\u{feff}\r\n", "# at home\n"] {
        let error = record::read_rules(text).unwrap_err().to_string();
        assert!(error.starts_with("no rule is stated"), "{error}");
    }
}

#[test]
fn rules_are_written_as_the_nearest_preset_and_what_differs() {
    for (name, rules) in Rules::presets() {
        assert_eq!(
            record::write_rules(rules),
            format!("jass rules 3\nrules {name}\nend\n")
        );
    }
    let house = Rules::schieber_2500()
        .to_builder()
        .push_back(PushBack::Once);
    assert_eq!(
        record::write_rules(house.build().unwrap()),
        "jass rules 3\nrules schieber-2500\npush-back on\nend\n"
    );
}

#[test]
fn a_line_that_could_mean_other_rules_is_refused() {
    for (text, message) in [
        ("end 2500", "line 1: \"2500\" does not belong on this line"),
        (
            "weis off\nend 2500",
            "line 2: \"2500\" does not belong on this line",
        ),
        (
            "multipliers S=2 S=3",
            "line 1: \"S\" is given twice on this line",
        ),
        (
            "multipliers O=2 Obenabe=3",
            "line 1: \"Obenabe\" is given twice on this line",
        ),
        (
            "weis-runs 3=10 3=20",
            "line 1: \"3\" is given twice on this line",
        ),
        (
            "weis-fours 9=150 9=0",
            "line 1: \"9\" is given twice on this line",
        ),
        (
            "strokes win=1 win=2",
            "line 1: \"win\" is given twice on this line",
        ),
    ] {
        assert_eq!(refusal(text), message);
    }
    for head in ["jass record 9", "jass rules 9"] {
        assert_eq!(
            refusal(&format!("{head}\nweis off\nend")),
            "line 1: record format 9 is unknown: this version of jass reads formats 1 to 3"
        );
    }
}

#[test]
fn written_rules_that_are_cut_anywhere_are_refused() {
    let rng = &mut Rng::new(1);
    let house = std::iter::repeat_with(|| rules_of_any_game(rng)).take(12);
    for rules in Rules::presets().map(|(_, rules)| rules).chain(house) {
        let text = record::write_rules(&rules);
        for (end, _) in text.trim_end().char_indices() {
            refusal(&text[..end]);
        }
        assert_eq!(record::read_rules(text.trim_end()), Ok(rules));
    }
    assert!(refusal("jass rules 3\nrules schieber-1000\ntarget 25").contains("cut short"));
    assert_eq!(
        record::read_rules("target 25").ok(),
        Rules::schieber_1000().to_builder().target(25).build().ok()
    );
}

#[test]
fn a_sheet_alone_makes_a_coiffeur() {
    let rules = record::read_rules("rows O=1 misere=2 joker=3").unwrap();
    let rows = [
        Row::new([Contract::Obenabe], 1),
        Row::new([Contract::Misere], 2),
        Row::joker(3),
    ];
    assert_eq!(rules.calling(), Calling::Coiffeur);
    assert_eq!(
        Ok(rules),
        Rules::coiffeur_8().to_builder().rows(rows).build()
    );
    assert!(refusal("rows O=1\nweis large").contains("without Weis"));
}

#[test]
fn the_advice_for_an_unknown_contract_names_all_that_the_line_takes() {
    for line in [
        "contracts S H trio",
        "multipliers trio=2",
        "lead chooser trio",
        "rows trio=1",
    ] {
        let advice = refusal(line).to_lowercase();
        for word in [
            "\"trio\"", "obenabe", "undenufe", "slalom", "guschti", "guschti4", "-top", "-bottom",
            "misere",
        ] {
            assert!(advice.contains(word), "{advice}");
        }
    }
}

#[test]
fn undertrump_always_lets_a_hand_that_could_follow_undertrump() {
    let text = data("records/undertrump-any.jass");
    let cause = |text: &str| record::read(text).unwrap_err().to_string();
    assert_eq!(cause(&text), "line 6: player 3 may not undertrump with ♡7");

    let text = text.replace("differenzler\n", "differenzler\nundertrump always\n");
    assert_eq!(
        cause(&text),
        "line 3: format 2 has no such rule: begin the record with \"jass record 3\""
    );
    let table = record::read(&text.replace("record 2", "record 3")).unwrap();
    assert_eq!(table.rules().undertrump(), Undertrump::Always);
    assert_eq!(table.turn().history().trick().unwrap().size(), 3);
    assert_eq!(
        record::read(&record::write(&table).to_string()).as_ref(),
        Ok(&table)
    );
}
