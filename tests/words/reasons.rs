//! The coach's reasons.

use crate::sentences::{assert_translated, languages};
use jass::Color::Heart;
use jass::bots::{Level, SearchBot};
use jass::coach::Reason::{self, *};
use jass::{CardSet, Game, PlayerId, RandomPlayer, Rules, coach::Coach};
use std::collections::HashSet;

fn reasons() -> Vec<Reason> {
    let (cards, card) = ("HJ H9 SA".parse().unwrap(), "SK".parse().unwrap());
    let (points, missing) = (1, 12);
    let of_calls = [
        StrongTrumps(cards),
        StoeckWins,
        LongestColor(cards),
        SureTricks {
            from_top: cards,
            from_bottom: cards,
        },
        SureTricks {
            from_top: cards,
            from_bottom: CardSet::EMPTY,
        },
        SureTricks {
            from_top: CardSet::EMPTY,
            from_bottom: cards,
        },
        LowCards(cards),
        HighMultiplier(3),
        CheapestRow(1),
        WeakHand,
        MustCall,
        CountsOn { cards, points },
        MayTakeTricks { cards, points },
        CanStayUnder(cards),
        ClosestOnAverage,
        NoWinners,
        StrongAsKing(cards),
        ShorterRace {
            bid: 600,
            farmers: 1000,
        },
        SupportsPartner(cards),
        TopTrumps(cards),
        PartnerHoldsBid,
        NothingToBid,
        BidTooHigh(90),
        DoublesWith { cards, bid: 120 },
        BanksPoints { points },
        KeepsLongestColor(cards),
        GivingUpLoses,
        GivingUpCosts { points },
        DeniesWeis { points },
    ];
    let of_colors = [
        ReturnsPartnersColor,
        AvoidsPartnersDiscard,
        LetsPartnerTrump,
        ForcesTrump,
        ShowsStrongColor,
        DiscardsWeakColor,
        EmptiesColor,
        LaysColorAway,
        MakesStoeck,
        MakesShortTrump,
        MakesTrump,
    ];
    let of_cards = [
        OnlyChoice,
        MayDrawTrumps,
        MakesBid(80),
        BreaksBid(80),
        LeadsWeakest,
        GivesTrickWeis,
        TakesCheapTrick { points },
        TakesCheapTrick { points: 0 },
        TakesTrick { points: 0 },
        SavesTrumps { points: 0 },
        EqualCards,
        BestOnAverage,
        DrawsTrumps { out: 3 },
        DrawsLastTrump,
        TrumpForPartner,
        LeadsWinner,
        SetsUpWinner(card),
        LeadsLow,
        LeadsCheaply,
        ReachesTarget,
        ReachesTargetWithStoeck,
        PlaysForMatch,
        StopsMatch,
        TakesTrick { points },
        TrumpsIn { points },
        TriesForTrick,
        GivesPartnerPoints { points },
        PartnerHoldsTrick,
        RisksFewPoints,
        RisksPoints { points },
        PartnerPlaysLater,
        SavesTrumps { points },
        KeepsWinner(card),
        HoldsBack(card),
        GivesFewestPoints,
        LeadsToLose,
        StaysUnder,
        SparesPartner,
        ShedsHighCard,
        ShedsPoints { points },
        CannotStayUnder,
        HitsPrediction,
        NeedsPoints { missing },
        HasEnough,
        KeepsStrongCards { missing },
        SparesCard { missing },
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
        german.reason(SureTricks {
            from_top: "HA HK SA".parse().unwrap(),
            from_bottom: CardSet::EMPTY
        }),
        "Von oben sind diese Karten Böcke: Schilten A, Rosen A K."
    );
    assert_eq!(
        french.reason(ReturnsPartnersColor(Heart)),
        "Ton partenaire est parti à cœur\u{a0}: rejoue cette couleur."
    );
}

#[test]
fn a_review_names_the_better_card_and_what_open_hands_show() {
    let rules = Rules::tournament().to_builder().turns(1).build().unwrap();
    let mut game = Game::new(rules, 3, [1, 2, 3, 4].map(RandomPlayer::new));
    game.play_to_end().unwrap();
    let mut coach = Coach::new(SearchBot::new(Level::Easy, 0));
    let cards = coach.review(game.table(), 0, PlayerId::ALL).unwrap();
    assert!(cards.iter().any(|judged| judged.better_card().is_some()));
    for judged in &cards {
        let advised = judged.better_card();
        let best = judged.hindsight().and_then(|open| open.better_card());
        for words in languages() {
            let review = words.review(judged);
            assert_eq!(review.is_some(), advised.or(best).is_some());
            for card in advised.into_iter().chain(best) {
                assert!(review.as_ref().unwrap().contains(&words.names().card(card)));
            }
        }
    }
}
