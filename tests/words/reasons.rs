//! The coach's reasons.

use crate::sentences::{assert_translated, languages};
use jass::Color::Heart;
use jass::coach::Reason::{self, *};
use std::collections::HashSet;

fn reasons() -> Vec<Reason> {
    let (cards, card) = ("HJ H9 SA".parse().unwrap(), "SK".parse().unwrap());
    let (points, missing) = (1, 12);
    let of_calls = [
        StrongTrumps(cards),
        SureTricks(cards),
        LowCards(cards),
        HighMultiplier(3),
        CheapestRow(1),
        WeakHand,
        MustCall,
        CountsOn(cards),
        NoWinners,
    ];
    let of_colors = [
        ReturnsPartnersColor,
        AvoidsPartnersDiscard,
        LetsPartnerTrump,
        ForcesTrump,
        ShowsStrongColor,
        DiscardsWeakColor,
        EmptiesColor,
    ];
    let of_cards = [
        OnlyChoice,
        EqualCards,
        BestOnAverage,
        DrawsTrumps { out: 3 },
        DrawsLastTrump,
        TrumpForPartner,
        LeadsWinner,
        SetsUpWinner(card),
        LeadsLow,
        ReachesTarget,
        PlaysForMatch,
        StopsMatch,
        TakesTrick { points },
        TrumpsIn { points },
        TriesForTrick,
        GivesPartnerPoints { points },
        PartnerHoldsTrick,
        PartnerPlaysLater,
        SavesTrumps { points },
        KeepsWinner(card),
        GivesFewestPoints,
        StaysUnder,
        ShedsHighCard,
        ShedsPoints { points },
        CannotStayUnder,
        HitsPrediction,
        NeedsPoints { missing },
        HasEnough,
        TooManyPoints { missing },
    ];
    [
        &of_calls[..],
        &of_colors.map(|reason| reason(Heart)),
        &of_cards,
    ]
    .concat()
}

#[test]
fn each_reason_has_a_sentence_of_its_own_in_every_language() {
    let mut seen = HashSet::new();
    for reason in reasons() {
        let sentences = languages().map(|words| words.reason(reason));
        assert!(
            sentences
                .iter()
                .all(|sentence| seen.insert(sentence.clone())),
            "{reason:?}"
        );
        assert_translated(sentences);
    }
}

#[test]
fn reasons_use_the_chosen_suits() {
    let [_, german, french, _] = languages();
    assert_eq!(
        german.reason(SureTricks("HA HK SA".parse().unwrap())),
        "Du hast sichere Stiche: Schilten A, Rosen A K."
    );
    assert_eq!(
        french.reason(ReturnsPartnersColor(Heart)),
        "Ton partenaire a ouvert à cœur\u{a0}: rejoue cette couleur."
    );
}
