//! Reading the action that is due.

use crate::sentences::{languages, play, rules};
use jass::names::Names;
use jass::{Action, Phase, Rules, View};

/// The first view of a random game in which this kind of action is due.
fn view_in(rules: Rules, phase: Phase) -> View {
    let mut views = Vec::new();
    play(rules, |table| {
        let seat = table.next_player().filter(|_| table.phase() == phase);
        views.extend(seat.map(|seat| table.view(seat)));
    });
    views.remove(0)
}

/// Checks lines of the form `language: text = action`.
fn assert_read(view: &View, lines: &str) {
    for line in lines.lines().map(str::trim) {
        let (language, rest) = line.split_once(": ").unwrap();
        let (text, action) = rest.split_once(" = ").unwrap();
        let names = languages().map(|words| words.names());
        let names = names
            .iter()
            .find(|it| it.language().to_string() == language)
            .unwrap();
        let read = names.parse_action(text, view);
        assert_eq!(read.clone().ok(), action.parse().ok(), "{line}: {read:?}");
    }
}

#[test]
fn each_label_and_each_stored_form_of_an_action_reads_back() {
    let languages = languages();
    for rules in rules().filter(|rules| rules.rows().is_empty()).skip(4) {
        let mut phases = Vec::new();
        play(rules, |table| {
            let Some(seat) = table
                .next_player()
                .filter(|_| !phases.contains(&table.phase()))
            else {
                return;
            };
            phases.push(table.phase());
            let view = table.view(seat);
            let is_typed = |it: &Action| !matches!(it, Action::Collect | Action::PlayWithWeis(_));
            for action in view
                .actions()
                .filter(is_typed)
                .step_by(1 + view.actions().count() / 100)
            {
                for words in &languages {
                    let label = words.call(action);
                    assert_eq!(
                        words.names().parse_action(&label, &view),
                        Ok(action),
                        "{label}"
                    );
                }
                if !matches!(action, Action::Call(_) | Action::Play(_)) {
                    assert_eq!(
                        Names::default().parse_action(&action.to_string(), &view),
                        Ok(action)
                    );
                }
            }
        });
    }
}

#[test]
fn bids_are_read_as_people_type_them() {
    assert_read(
        &view_in(Rules::sidi_barrani(), Phase::Bidding),
        "en: 80 hearts = bid 80 H
         en: I bid 80 in Hearts! = bid 80 H
         en: h80 = bid 80 H
         en: 650 = bid 650
         de: Ich biete 100 auf Rosen = bid 100 H
         de: Obenabe 157 Punkte = bid 157 O
         de: 60 ei = bid 60 D
         fr: j'offre 90 à pique = bid 90 S
         fr: 90 de bas en haut = bid 90 U
         it: offro 70 a fiori = bid 70 C
         en: PASS = pass
         de: ich passe = pass
         de: weg = pass
         fr: je passe = pass
         it: passo = pass
         de: dopple = double
         de: Kontra = double
         fr: je contre = double
         it: raddoppio = double
         en: hearts = nothing
         en: 80 90 = nothing
         en: 80 pass = nothing
         en: 99999999999 = nothing
         en: concede = nothing",
    );
}

#[test]
fn cards_to_lay_away_are_read_in_either_order() {
    assert_read(
        &view_in(Rules::bieter(), Phase::Discarding),
        "en: s6 s7 h6 d7 dk ca = discard S6 S7 H6 D7 DK CA
         en: 6s, 7s, KH, 10d = discard S6 S7 HK D10
         en: ♠6♠7 ♡K = discard S6 S7 HK
         en: six and seven of spades, king of hearts = discard S6 S7 HK
         en: h 6 7 d 8 = discard H6 H7 D8
         de: Ich lege Rosen 6 7 Eichel 8 und Schellen Ass ab = discard H6 H7 D8 CA
         de: ro 6 ei k Rosenkönig = discard H6 DK HK
         de: e6 r7 rk = discard D6 H7 HK
         fr: j'écarte six de pique et dame de cœur = discard S6 HQ
         fr: cœur R D V = discard HK HQ HJ
         it: sei e sette di cuori = discard H6 H7
         de: s6 = nothing
         en: h6 h6 = nothing
         en: h6 spades = nothing
         en: lay away = nothing",
    );
}

#[test]
fn the_kings_choice_is_read() {
    assert_read(
        &view_in(Rules::bieter(), Phase::Deciding),
        "en: play = play-on
         de: ich spiele = play-on
         de: wiiter = play-on
         fr: je joue = play-on
         it: gioco = play-on
         en: I give up = give-up
         de: ich gebe auf = give-up
         de: Aufgeben = give-up
         fr: j'abandonne = give-up
         it: cedo = give-up
         en: hearts = nothing",
    );
}

#[test]
fn a_coiffeurs_contract_takes_its_own_row() {
    assert_read(
        &view_in(Rules::coiffeur_10(), Phase::Calling),
        "de: Rosen = call H row 2\nde: gschobe = push",
    );
}
