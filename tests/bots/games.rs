//! The network bot and the search bot in every game.

use crate::support::*;
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::options::{CoiffeurPoints, Predictions, UndenufeEleven, Undertrump, WeisLapse};
use jass::{Action, Call, Color, Contract, Game, Phase, Player, PlayerId, PushBack, Rng, Row};
use jass::{Rules, Table, TeamId, choose_action};

fn every_game() -> Vec<Rules> {
    let house_rules = (Rules::schieber_2500().to_builder())
        .targets([300, 400])
        .contracts(Contract::all())
        .push_back(PushBack::Once)
        .undertrump(Undertrump::WhenVoid)
        .undenufe_eleven(UndenufeEleven::Ace)
        .weis_lapse(WeisLapse::WithoutTrick);
    let only_misere = Rules::schieber_1000()
        .to_builder()
        .target(300)
        .contracts([Contract::Misere]);
    let short_sheet = (Rules::coiffeur_10().to_builder())
        .rows([
            Row::new([Contract::SlalomTop, Contract::SlalomBottom], 1),
            Row::joker(20),
        ])
        .coiffeur_points(CoiffeurPoints::Rounded);
    let open = Rules::differenzler()
        .to_builder()
        .predictions(Predictions::Open)
        .exact_bonus(10);
    let hidden = Rules::differenzler().to_builder();
    let games = [house_rules, only_misere, short_sheet, hidden, open];
    games.map(|rules| rules.build().unwrap()).into()
}

#[test]
fn both_bots_give_a_legal_answer_in_every_game_whatever_was_played_before() {
    let rng = &mut Rng::new(1);
    for (seed, rules) in (0..20).zip(every_game().into_iter().cycle()) {
        let mut table = Table::new(rules, seed);
        while let Some(player) = table.next_player() {
            let view = table.view(player);
            let legal: Vec<Action> = view.actions().collect();
            assert!(legal.contains(&choose_action(&mut NetworkBot::new(), &view).unwrap()));
            if table.phase() != Phase::Playing || rng.below(6) == 0 {
                let level = pick(rng, &[Level::Easy, Level::Hard]);
                let mut bot = SearchBot::new(level, seed)
                    .with_iterations(100)
                    .with_customs();
                assert!(legal.contains(&choose_action(&mut bot, &view).unwrap()));
            }
            // Pushes are one action among many, and would hardly come up.
            let pushes = legal.contains(&Call::Push.into()) && rng.below(3) > 0;
            let action = if pushes {
                Call::Push.into()
            } else {
                pick(rng, &legal)
            };
            table.apply(player, action).unwrap();
        }
    }
}

/// The network bot's share of the points against the rule bot, over games that are played from both sides.
fn share_against_rules(rules: &Rules, games: u64) -> f64 {
    let mut points = [0, 0];
    for (seed, team) in (0..games).flat_map(|seed| TeamId::ALL.map(|team| (seed, team))) {
        let players = PlayerId::ALL.map(|player| -> Box<dyn Player> {
            match player.team() == team {
                true => Box::new(NetworkBot::new()),
                false => Box::new(RuleBot::new()),
            }
        });
        let mut game = Game::new(rules.clone(), seed, players);
        game.play_to_end().unwrap();
        points[0] += game.table().sheet().total_points(team);
        points[1] += game.table().sheet().total_points(team.other());
    }
    f64::from(points[0]) / f64::from(points[0] + points[1])
}

#[test]
fn the_networks_beat_the_rule_bot_in_every_contract_and_in_coiffeur() {
    for contract in Contract::all() {
        let rules = Rules::tournament().to_builder().contracts([contract]);
        let share = share_against_rules(&rules.turns(100).build().unwrap(), 2);
        assert!(share > 0.515, "{contract}: {share}");
    }
    assert!(share_against_rules(&Rules::coiffeur_8(), 8) > 0.52);
}

#[test]
fn the_networks_come_near_their_predictions() {
    let rules = Rules::differenzler()
        .to_builder()
        .turns(100)
        .build()
        .unwrap();
    let mut game = Game::new(rules, 1, [NetworkBot::new(); 4]);
    let totals = game.play_to_end().unwrap().totals();
    let penalties = PlayerId::ALL.map(|player| totals[player]);
    assert!(penalties.iter().all(|&total| total < 800), "{penalties:?}");
}

const FIVE_HEARTS: &str = "HJ H9 HA H10 H7 SA SK D8 C10 / S6 S7 S8 H6 D6 D7 C6 C7 C8 / \
    S9 S10 SJ H8 D9 D10 DJ C9 CJ / SQ HQ HK DQ DK DA CQ CK CA";

#[test]
fn in_coiffeur_a_good_hand_takes_the_dear_row_and_a_middling_one_leaves_it() {
    let rows = [Row::new([Color::Spade], 1), Row::joker(2), Row::joker(10)];
    let rules = Rules::coiffeur_8().to_builder().rows(rows);
    let rules = rules.contracts(jass::Contract::SCHIEBER).build().unwrap();
    let mut table = table_with(rules, FIVE_HEARTS, [0, 0]);
    let calls = |table: &Table| {
        let view = table.view(table.next_player().unwrap());
        [
            NetworkBot::new().call(&view).unwrap(),
            SearchBot::new(Level::Medium, 1).call(&view).unwrap(),
        ]
    };
    let hearts = Color::Heart.into();
    assert_eq!(
        calls(&table),
        [Call::Row {
            contract: hearts,
            row: 2
        }; 2]
    );
    act(&mut table, "push,push");
    assert!(calls(&table).iter().all(|call| call.row() != Some(2)));
}

#[test]
fn a_hand_of_low_cards_calls_misere_where_undenufe_is_not_played() {
    let contracts = [Color::Spade.into(), Contract::Obenabe, Contract::Misere];
    let rules = Rules::tournament()
        .to_builder()
        .contracts(contracts)
        .build()
        .unwrap();
    let deal = "S6 S7 S8 H6 D6 D7 C6 C7 C8 / HJ H9 HA H10 H7 SA SK D8 C10 / \
        S9 S10 SJ H8 D9 D10 DJ C9 CJ / SQ HQ HK DQ DK DA CQ CK CA";
    let view = table_with(rules, deal, [0, 0]).view(Player1);
    let values = SearchBot::new(Level::Medium, 1).call_values(&view).unwrap();
    assert_eq!(values.len(), 4);
    assert_eq!(values[0].0, Contract::Misere.into());
}

#[test]
fn a_prediction_follows_the_hand_and_no_card_is_due_before_it() {
    let mut bot = SearchBot::new(Level::Medium, 1);
    let mut by_trumps: Vec<(u32, u32)> = Vec::new();
    for seed in 0..12 {
        let table = Table::new(Rules::differenzler(), seed);
        let view = table.view(table.next_player().unwrap());
        let values = bot.action_values(&view).unwrap();
        assert!(values.is_sorted_by(|a, b| a.1 <= b.1) && values[0].1 >= 0.0);
        assert!(bot.card_values(&view).is_err());
        assert!(NetworkBot::new().card_to_play(&view).is_err());
        let contract = view.contract().unwrap();
        let trumps = view.hand().subset_of_color(contract.trump().unwrap());
        by_trumps.push((trumps.points(contract), bot.predict(&view).unwrap()));
    }
    by_trumps.sort();
    assert!(by_trumps[0].1 + 30 < by_trumps[11].1, "{by_trumps:?}");
}
