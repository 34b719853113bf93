use crate::data::{self, hex, rows};
use jass::javass::{
    END_OF_TURN, pack_score, pack_state, pack_trick, unpack_score, unpack_state, unpack_trick,
};
use jass::{CardSet, Color, Contract, Overtrump, PlayerId, Rng, TeamId, Trick, TurnState};
use std::path::Path;

#[path = "../jass/score_of.rs"]
mod score_of;
use score_of::score_of;

fn check_tables(folder: &Path, [playable, tricks, scores]: [usize; 3]) {
    for row @ [trick, hand, expected] in &rows(&folder.join("playable.tsv"), playable) {
        let (unpacked, hand) = (
            unpack_trick(hex(trick)).unwrap(),
            CardSet::of_packed(hex(hand)).unwrap(),
        );
        assert_eq!(
            unpacked.playable_cards(hand).packed(),
            hex::<u64>(expected),
            "{row:?}"
        );
        assert_eq!(pack_trick(unpacked), Ok(hex(trick)));
    }
    for row @ [trick, winner, points] in &rows(&folder.join("tricks.tsv"), tricks) {
        let unpacked = unpack_trick(hex(trick)).unwrap();
        assert_eq!(
            unpacked.winning_player().map(PlayerId::index),
            winner.parse().ok(),
            "{row:?}"
        );
        assert_eq!(Ok(unpacked.points()), points.parse(), "{row:?}");
        assert_eq!(pack_trick(unpacked), Ok(hex(trick)));
    }
    for row @ [operation, before, team, points, after] in &rows(&folder.join("scores.tsv"), scores)
    {
        let before = unpack_score(hex(before)).unwrap();
        let result = match operation.as_str() {
            "next" => before.next_turn(),
            _ => before
                .with_additional_trick(TeamId::ALL[hex::<usize>(team)], points.parse().unwrap())
                .unwrap(),
        };
        assert_eq!(pack_score(result), Ok(hex(after)), "{row:?}");
    }
}

#[test]
fn the_extracts_agree() {
    check_tables(&data::extracts(), [250, 100, 60]);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn the_whole_tables_agree() {
    check_tables(&data::whole_files(), [3000, 1000, 300]);
}

#[test]
fn each_state_of_a_turn_converts_and_the_last_has_the_end_mark() {
    let mut rng = Rng::new(1);
    for trump in Color::ALL {
        let score = score_of((0, 0, 2000), (0, 0, 999)).unwrap();
        let mut state =
            TurnState::initial(trump, score, PlayerId::Player3).with_overtrump(Overtrump::Required);
        while let Some(card) = state
            .unplayed_cards()
            .get(rng.below(state.unplayed_cards().size()))
        {
            let (score, unplayed, trick) = pack_state(state).unwrap();
            assert_eq!(unpack_state(score, unplayed, trick), Ok(state));
            state = state
                .with_new_card_played_and_trick_collected(card)
                .unwrap();
        }
        let (score, unplayed, trick) = pack_state(state).unwrap();
        assert_eq!(
            (unpack_score(score), unplayed, trick),
            (Ok(state.score()), 0, END_OF_TURN)
        );
        assert!(
            unpack_state(score, unplayed, trick)
                .unwrap_err()
                .to_string()
                .contains("end of a turn")
        );
    }
}

#[test]
fn what_the_course_cannot_hold_is_refused() {
    let obenabe = Trick::first_empty(Contract::Obenabe, PlayerId::Player1);
    assert_eq!(
        pack_trick(obenabe).unwrap_err().to_string(),
        "invalid Javass contract: the course has no Obenabe"
    );
    assert_eq!(
        pack_score(score_of((0, 0, 0), (9, 257, 2000)).unwrap()),
        Ok(0x00fa_1019_0000_0000)
    );
    assert_eq!(
        pack_score(score_of((0, 0, 0), (9, 258, 0)).unwrap())
            .unwrap_err()
            .to_string(),
        "invalid Javass score: team 2 has 258 points in the turn, and the course allows 257"
    );
    assert!(pack_score(score_of((0, 0, 2001), (0, 0, 0)).unwrap()).is_err());
}

#[test]
fn invalid_numbers_are_refused() {
    for score in [
        10,
        258 << 4,
        2001 << 13,
        1 << 24,
        1 << 31,
        1 << 56,
        1 << 63,
        5 | 5 << 32,
    ] {
        assert!(unpack_score(score).is_err(), "{score:x}");
    }
    // Index 9, a rank past the ace, a gap, and a card twice.
    for trick in [0x09ff_ffff, 0x00ff_ffc9, 0x00ff_f03f, 0x00ff_f000] {
        assert!(unpack_trick(trick).is_err(), "{trick:x}");
    }
}

#[test]
fn the_courses_trick_holds_no_other_contract_or_rule() {
    let trick = |contract: Contract| Trick::first_empty(contract, PlayerId::Player1);
    for contract in Contract::all().skip(4) {
        let error = pack_trick(trick(contract)).unwrap_err().to_string();
        assert!(
            error.ends_with(&format!("the course has no {contract}")),
            "{error}"
        );
    }
    let void = trick(Color::Club.into()).with_undertrump(jass::options::Undertrump::WhenVoid);
    assert!(
        pack_trick(void)
            .unwrap_err()
            .to_string()
            .contains("undertrump")
    );
}
