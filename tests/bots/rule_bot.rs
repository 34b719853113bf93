use crate::support::*;
use jass::arena::Arena;
use jass::bots::RuleBot;
use jass::{Action, Card, Contract, Player, RandomPlayer, Rules};

/// The bot's card, after player 1 has been forehand and these calls and cards were made.
fn card_after(deal: &str, calls: &str, cards: &str) -> Card {
    let rules = Rules::tournament().to_builder().contracts(Contract::all());
    let mut table = table_with(rules.build().unwrap(), deal, [0, 0]);
    act(&mut table, calls);
    for card in cards.split_whitespace() {
        act(&mut table, &format!("play {card}"));
        let _ = table.apply(table.next_player().unwrap(), Action::Collect);
    }
    let view = table.view(table.next_player().unwrap());
    RuleBot::new().card_to_play(&view).unwrap()
}

#[test]
fn it_returns_its_partners_colour() {
    // Player 3 takes the first trick, has no Bock left, and has low cards in both other colours.
    let deal = "S7 SK SQ D7 DK C7 CK H7 H8 / S6 S8 HA HK HQ DA DQ CA CQ / \
        SA SJ D6 D8 D9 C6 C8 C9 H6 / S9 S10 H9 H10 HJ D10 DJ C10 CJ";
    assert_eq!(card_after(deal, "call O", "S7 S6 SA S9"), card("SJ"));
}

#[test]
fn after_a_push_it_leads_its_best_trump_but_keeps_a_puur_with_one_guard() {
    let deal = "HK H7 H6 SJ S6 DA D7 C7 C8 / HA H8 S7 S8 S9 DK D6 C6 CQ / \
        HJ H9 H10 SA SK S10 D9 C9 CJ / HQ SQ D8 DJ D10 DQ C10 CK CA";
    assert_eq!(card_after(deal, "push,call H", ""), card("HK"));
    assert_eq!(card_after(deal, "push,call S", ""), card("S6"));
}

#[test]
fn in_misere_it_gives_its_ace_to_the_opponents_trick() {
    let deal = "S6 S7 S8 S9 S10 SJ SQ SK SA / HA H6 H7 H8 D6 D7 D9 C6 C7 / \
        HK HQ HJ H10 H9 DA DK DQ DJ / D10 D8 C8 C9 C10 CJ CQ CK CA";
    assert_eq!(card_after(deal, "call misere", "S6"), card("HA"));
}

#[test]
fn it_beats_random_play_in_each_contract() {
    let rules = Rules::tournament().to_builder().contracts(Contract::all());
    let rules = rules.build().unwrap();
    for contract in Contract::all() {
        let arena = Arena::of_contract(rules.clone(), contract, 1).unwrap();
        let tally = arena.run(0..100, |_| RuleBot::new(), RandomPlayer::new);
        let share = tally.unwrap().share_of_points();
        assert!(
            *share.confidence_interval().start() > 0.55,
            "{contract}: {share}"
        );
    }
}

#[test]
fn it_beats_random_play_in_coiffeur() {
    for rules in [Rules::coiffeur_8(), Rules::coiffeur_10()] {
        let tally = Arena::of_games(rules, 1).run(0..10, |_| RuleBot::new(), RandomPlayer::new);
        let share = tally.unwrap().share_of_points();
        assert!(*share.confidence_interval().start() > 0.6, "{share}");
    }
}

#[test]
fn in_differenzler_it_beats_random_cards_after_the_same_predictions() {
    struct RandomCards(RandomPlayer);
    impl Player for RandomCards {
        fn card_to_play(&mut self, view: &jass::View) -> Result<Card, jass::PlayerError> {
            Player::card_to_play(&mut self.0, view)
        }
    }
    let arena = Arena::of_deals(Rules::differenzler(), 1);
    let opponent = |seed| RandomCards(RandomPlayer::new(seed));
    let tally = arena.run(0..600, |_| RuleBot::new(), opponent).unwrap();
    let advantage = tally.mean_advantage().unwrap();
    assert!(
        *advantage.confidence_interval().start() > 2.0,
        "{advantage}"
    );
}
