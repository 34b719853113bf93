//! Positions in which any club player knows the answer.

use crate::support::*;
use jass::bots::{Level, SearchBot};
use jass::{Action, CardSet, Player, Rng, Rules, Table, View, WeisRule};

/// The view of whoever is due, after player 1 has been forehand and these calls and cards were made.
fn after(rules: Rules, points: [u32; 2], deal: &str, call: &str, cards: &str) -> View {
    let mut table = table_with(rules, deal, points);
    act(&mut table, call);
    for card in cards.split_whitespace() {
        act(&mut table, &format!("play {card}"));
        let _ = table.apply(table.next_player().unwrap(), Action::Collect);
    }
    table.view(table.next_player().unwrap())
}

#[track_caller]
fn assert_plays_among(view: &View, good: CardSet) {
    assert!(
        !view.playable_cards().is_subset(good),
        "there is a wrong card to play"
    );
    for (level, seed) in [(Level::Medium, 1), (Level::Medium, 2), (Level::Hard, 3)] {
        let mut bot = SearchBot::new(level, seed);
        assert!(
            good.contains(bot.card_to_play(view).unwrap()),
            "{level}: {:?}",
            bot.card_values(view)
        );
    }
}

/// Player 4 has no spade, and player 2 has the ace.
const VOID_IN_SPADES: &str = "S6 S7 S8 HJ H9 HA D6 D7 C6 / SA SK S9 H6 DA DK C7 C8 C9 / \
    SQ SJ S10 H7 H8 D8 CA CK CQ / H10 HK HQ D10 D9 DJ DQ C10 CJ";

#[test]
fn it_does_not_trump_its_partners_sure_trick() {
    let view = after(
        Rules::tournament(),
        [0, 0],
        VOID_IN_SPADES,
        "call H",
        "S6 SA SJ",
    );
    assert_plays_among(&view, !set("H10 HK HQ"));
}

#[test]
fn it_gives_points_to_its_partners_sure_trick() {
    let deal = "S6 S7 S8 HJ H9 HA HK D6 C6 / SA SK S9 H6 DA DK CA CK C9 / \
        SQ SJ S10 H7 H8 H10 HQ DQ CQ / D10 D9 D8 D7 DJ C10 C7 C8 CJ";
    assert_plays_among(
        &after(Rules::tournament(), [0, 0], deal, "call H", "S6 SA SJ"),
        set("D10 C10"),
    );
}

#[test]
fn it_stops_drawing_trumps_once_only_its_partner_can_have_any() {
    // Both opponents have shown out on the second trump.
    let deal = "HJ H9 HA H6 SA S6 D7 D8 C7 / H7 S7 S8 S9 DA DK D6 C6 C8 / \
        H10 HK HQ SK S10 D9 DJ C9 CJ / H8 SJ SQ D10 DQ C10 CQ CK CA";
    let view = after(
        Rules::tournament(),
        [0, 0],
        deal,
        "call H",
        "HJ H7 H10 H8 H9 C6 HQ SJ",
    );
    assert_plays_among(&view, !set("HA H6"));
}

#[test]
fn it_spends_the_puur_on_a_small_trick_only_if_that_wins_the_game() {
    let deal = "S6 S7 H9 HA HK H10 D6 D7 C6 / S8 S9 SA H6 DA DK C7 C8 C9 / \
        SQ SJ S10 SK H7 H8 HQ CA CK / HJ D8 D10 D9 DJ DQ C10 CJ CQ";
    // A Weis would be counted first, and decide the game whatever is played.
    let rules = Rules::schieber_1000()
        .to_builder()
        .weis(WeisRule::Off)
        .build()
        .unwrap();
    let view = |points| after(rules.clone(), points, deal, "call H", "S6 S8 SJ");
    assert_plays_among(&view([0, 0]), !set("HJ"));
    assert_plays_among(&view([999, 980]), set("HJ"));
}

#[test]
fn it_calls_a_strong_hand_and_pushes_a_weak_one() {
    let call = |rules, hand: &str| {
        let mut others = (!set(hand)).iter();
        let hands = [
            set(hand),
            others.by_ref().take(9).collect(),
            others.by_ref().take(9).collect(),
            others.collect(),
        ];
        let view =
            table_with(rules, &jass::Deal::new(hands).unwrap().to_string(), [0, 0]).view(Player1);
        Action::Call(SearchBot::new(Level::Medium, 1).call(&view).unwrap())
    };
    let is = |action: &str| action.parse::<Action>().unwrap();
    assert_eq!(
        call(Rules::tournament(), "HJ H9 HA H10 H7 SA SK D8 C10"),
        is("call H")
    );
    assert_eq!(
        call(Rules::tournament(), "SA SK SQ HA HK DA DK CA C7"),
        is("call obenabe")
    );
    assert_eq!(
        call(Rules::tournament(), "S6 S7 S8 H6 H7 D6 D7 C6 CK"),
        is("call undenufe")
    );
    assert_eq!(
        call(Rules::tournament(), "S8 S10 SQ H8 HQ D10 DK C8 CQ"),
        is("push")
    );
    // Hearts are a little better, and spades count double.
    let two_colours = "HJ H9 HA H7 SJ S9 SA D8 C8";
    assert_eq!(call(Rules::tournament(), two_colours), is("call H"));
    assert_eq!(call(Rules::schieber_2500(), two_colours), is("call S"));
}

#[test]
fn an_easy_bot_does_not_trump_its_partners_king() {
    let deal = "H8 S6 S7 S8 D6 D8 C6 C7 C8 / HK H7 S9 SJ D9 D10 C9 C10 CQ / \
        HJ H10 HQ HA SQ SK SA DQ DK / S10 H6 H9 D7 DJ DA CJ CK CA";
    let view = after(Rules::tournament(), [0, 0], deal, "call D", "H8 HK HJ");
    for seed in 0..50 {
        let card = SearchBot::new(Level::Easy, seed)
            .card_to_play(&view)
            .unwrap();
        assert!(set("H6 H9").contains(card), "seed {seed}: {card}");
    }
}

#[test]
fn an_easy_bot_never_trumps_its_partner_if_it_has_another_card() {
    let mut cases = 0;
    for seed in 0..20 {
        let (mut table, mut rng) = (Table::new(Rules::tournament(), seed), Rng::new(seed));
        while let Some((player, action)) = random_action(&table, &mut rng) {
            let view = table.view(player);
            let side_lead = view
                .trick()
                .filter(|trick| trick.base_color() != trick.trump());
            let partners =
                side_lead.filter(|trick| trick.winning_player() == Some(player.partner()));
            let trumps = partners
                .and_then(|trick| trick.trump())
                .map(CardSet::of_color)
                .unwrap_or_default();
            let playable = view.playable_cards();
            if !(playable & trumps).is_empty() && !playable.is_subset(trumps) {
                cases += 1;
                let card = SearchBot::new(Level::Easy, seed)
                    .card_to_play(&view)
                    .unwrap();
                assert!(!trumps.contains(card), "{card} in {view:?}");
            }
            table.apply(player, action).unwrap();
        }
    }
    assert!(cases > 200, "{cases}");
}

#[test]
fn with_customs_it_leads_its_best_trump_after_a_push() {
    let deal = "HK H8 S7 S10 SQ D8 DJ C7 CQ / S6 S8 S9 H6 D6 D7 C6 C8 C9 / \
        HJ H9 HA H7 SA SK D9 D10 C10 / H10 HQ SJ DQ DK DA CJ CK CA";
    let view = after(Rules::tournament(), [0, 0], deal, "push,call H", "");
    for seed in 0..5 {
        let mut bot = SearchBot::new(Level::Medium, seed).with_customs();
        assert_eq!(bot.card_to_play(&view).unwrap(), card("HK"));
    }
}
