//! Numbers that may never change: what seeds give, and the packed layouts. The seeded values were computed apart from
//! the library, from the definitions of ChaCha12 and wyrand.

use crate::support::*;
use jass::{
    Call, Color, Contract, Deal, Overtrump, Player, RandomPlayer, Rng, Rules, Table, Trick, packed,
};

const SEEDED_2019: [(&str, Color); 4] = [
    (
        "S9 S10 SK H7 H8 HK D8 DQ CK / S7 SJ H9 HQ D7 D10 DJ C9 CA / S8 SQ H6 HJ D9 DK DA C6 CQ / S6 SA H10 HA D6 C7 C8 C10 CJ",
        Color::Spade,
    ),
    (
        "S10 SK H10 HJ D7 DK DA CJ CQ / S7 SQ HK D6 D9 DJ C6 C8 C9 / S6 S8 SJ SA H7 H8 HQ HA CK / S9 H6 H9 D8 D10 DQ C7 C10 CA",
        Color::Club,
    ),
    (
        "S8 S9 H10 HK D8 DK DA CJ CQ / SJ HA D6 D7 D9 DJ C6 C9 CK / S6 SQ SA HJ HQ D10 DQ C8 CA / S7 S10 SK H6 H7 H8 H9 C7 C10",
        Color::Club,
    ),
    (
        "S10 SQ H8 H9 D6 D7 C6 C9 CJ / SJ H6 H7 HJ HA DK C8 CK CA / S6 S7 S8 SK HK D10 DA C10 CQ / S9 SA H10 HQ D8 D9 DJ DQ C7",
        Color::Heart,
    ),
];

#[test]
fn seeded_deals_and_drawn_trumps() {
    let mut table = Table::new(Rules::javass(), 2019);
    for (index, (deal, trump)) in (0..).zip(SEEDED_2019) {
        assert_eq!(
            [Deal::seeded(2019, index), table.turn().deal().unwrap()],
            [deal.parse().unwrap(); 2]
        );
        assert_eq!(table.turn().history().contract(), Some(trump.into()));
        act_first(&mut table, 45);
    }
    let lowest = "S7 SK H6 H7 HJ HA D10 DA CQ / SJ H9 D6 D7 DQ DK C7 C10 CJ / S8 S9 H10 HQ HK D8 DJ C8 CA / S6 S10 SQ SA H8 D9 C6 C9 CK";
    let highest = "S10 H8 H9 D7 DJ C6 C9 C10 CK / S8 S9 SQ H7 HJ D9 D10 DA C7 / SJ SK H10 HQ HK D8 DQ CJ CA / S6 S7 SA H6 HA D6 DK C8 CQ";
    assert_eq!(
        [Ok(Deal::seeded(0, 0)), Ok(Deal::seeded(u64::MAX, u64::MAX))],
        [lowest, highest].map(str::parse)
    );
}

#[test]
fn the_fast_generator() {
    let mut rng = Rng::new(2019);
    assert_eq!(
        [0; 3].map(|_| rng.next_u64()),
        [
            0x472b_ada8_e3d8_6231,
            0x40bd_2ac4_1466_e1e5,
            0xc402_6b9d_9f0b_46da
        ]
    );
    let mut rng = Rng::new(2019);
    assert_eq!(
        [1000, 1000, 1000, 1000, 1000, 1, 0].map(|bound| rng.below(bound)),
        [278, 252, 765, 328, 98, 0, 0]
    );
    let mut items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
    Rng::new(2019).shuffle(&mut items);
    assert_eq!(items, [3, 1, 7, 4, 5, 0, 8, 6, 9, 2]);
    let deal = "S6 SQ SA H7 H8 HJ D10 C9 CK / SJ H9 H10 D6 DQ DA C6 C8 CJ / S7 S8 S9 S10 SK D7 DK C7 C10 / H6 HQ HK HA D8 D9 DJ CQ CA";
    assert_eq!(Ok(Deal::random(&mut Rng::new(2019))), deal.parse());
}

#[test]
fn the_random_player() {
    let mut table = table_with(Rules::schieber_1000(), SEEDED_2019[0].0, [0, 0]);
    let mut player = RandomPlayer::new(2019);
    let calls = [0; 8].map(|_| player.call(&table.view(Player1)).unwrap());
    assert_eq!(
        calls,
        [1, 1, 5, 2, 0, 0, 0, 5].map(|index| Call::from(Contract::SCHIEBER[index]))
    );
    assert!((0..100).any(|_| player.call(&table.view(Player1)).unwrap() == Call::Push));

    act(&mut table, "call H");
    let (mut player, view) = (RandomPlayer::new(2019), table.view(Player1));
    assert_eq!(
        [0; 8].map(|_| player.card_to_play(&view).ok()),
        [2, 2, 6, 2, 0, 0, 0, 6].map(|index| view.hand().get(index))
    );
}

#[test]
fn packed_layouts() {
    assert_eq!(
        [
            card("S6").packed(),
            card("HA").packed(),
            card("CJ").packed(),
            packed::card::NONE
        ],
        [0, 24, 0x35, 63]
    );
    assert_eq!(
        [set("S6 SA H6 D7 CA").packed(), packed::card_set::ALL_CARDS],
        [0x0100_0002_0001_0101, 0x01ff_01ff_01ff_01ff]
    );

    assert_eq!(
        Trick::first_empty(Color::Spade, Player1).packed(),
        0x00ff_ffff
    );
    let last = Trick::empty(Contract::Undenufe, 8, Player4)
        .unwrap()
        .with_overtrump(Overtrump::Required);
    assert_eq!(
        last.with_added_card(card("HA")).unwrap().packed(),
        0x41_78ff_ffd8
    );
    assert_eq!(packed::trick::END_OF_TURN, u64::MAX);

    assert_eq!(
        score_of((1, 2, 3), (8, 0x101, 0x9c4)).unwrap().packed(),
        0x0000_09c4_0001_0108_0000_0003_0000_0201
    );
    assert_eq!(
        (packed::score::INITIAL, packed::score::MAX_POINTS),
        (0, 10_000_000)
    );
}
