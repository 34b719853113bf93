//! Decks that must stay the same in every release: people reprint lost cards.

use jass::dobble::Deck;

/// FNV-1a of the deck's text.
fn fingerprint(deck: &Deck) -> u64 {
    deck.to_string()
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
        })
}

#[test]
fn small_decks_keep_their_text() {
    let deck = Deck::full(3).unwrap();
    assert_eq!(
        deck.to_string(),
        "0 1 2\n3 1 4\n0 3 5\n3 6 2\n0 6 4\n1 6 5\n2 4 5"
    );
    assert_eq!(
        deck.shuffled(2019).to_string(),
        "5 0 6\n2 6 4\n6 3 1\n0 4 1\n2 3 0\n3 4 5\n2 5 1"
    );
    assert_eq!(
        Deck::mini(3).unwrap().to_string(),
        "0 1 2\n0 3 4\n1 3 5\n2 4 5"
    );
}

#[test]
fn each_construction_keeps_its_cards() {
    for (size, count, plain, shuffled) in [
        (6, 30, 0x27fe_2396_2645_4566, 0x3e1e_9ca5_46d2_d7fd),
        (7, 8, 0x2e11_d0f5_2323_360d, 0x119d_0e98_9b8b_069d),
        (7, 19, 0xcf42_495a_d475_5d84, 0x8a25_6607_4d34_4b7c),
        (7, 31, 0x64d0_f3e8_8940_d26a, 0x5e38_085c_cb05_3fd1),
        (8, 55, 0xa5ff_85fc_ab15_dbf0, 0xde76_50e6_1e24_6811),
        (9, 73, 0xf779_7ec6_5bb2_ebb0, 0xc002_1567_155c_944a),
        (10, 91, 0x6e3b_fe8e_dbb0_28eb, 0x555c_0819_1544_d24f),
        (28, 757, 0xfff2_fab4_b136_c61f, 0x18d1_f2f9_ee12_3ff1),
    ] {
        let deck = Deck::with_cards(size, count).unwrap();
        assert_eq!(
            [fingerprint(&deck), fingerprint(&deck.shuffled(2019))],
            [plain, shuffled],
            "{count} of {size}"
        );
    }
}
