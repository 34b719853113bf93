//! What the bots tell of their opinions, and the simulated person.

use crate::support::*;
use jass::bots::{Level, NetworkBot, SearchBot, SimulatedPerson};
use jass::{Player, PlayerId, Rng, Rules, Sampler, Table, choose_action};

fn other_games() -> [Rules; 4] {
    let short = |rules: Rules| rules.to_builder().turns(2).build().unwrap();
    [
        Rules::differenzler(),
        Rules::differenzler_three(),
        Rules::sidi_barrani(),
        Rules::molotow(),
    ]
    .map(short)
}

#[test]
fn beliefs_and_the_simulated_person_serve_every_game() {
    for rules in other_games()
        .into_iter()
        .chain([Rules::bieter(), Rules::coiffeur_three()])
    {
        let mut table = Table::new(rules, 3);
        for _ in 0..30 {
            let Some(player) = table.next_player() else {
                break;
            };
            let view = table.view(player);
            let beliefs = SearchBot::new(Level::Medium, 1)
                .with_iterations(200)
                .beliefs(&view)
                .unwrap();
            for (card, holders) in beliefs {
                assert!(!view.hand().contains(card));
                assert!((holders.iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs() < 1e-6);
            }
            let action = choose_action(&mut SimulatedPerson::new(1), &view).unwrap();
            table.apply(player, action).unwrap();
        }
    }
}

fn one_turn(seed: u64) -> Table {
    Table::new(
        Rules::schieber_1000()
            .to_builder()
            .turns(1)
            .build()
            .unwrap(),
        seed,
    )
}

#[test]
fn the_network_bot_takes_the_action_that_it_scores_highest() {
    let (mut bot, rng) = (NetworkBot::new(), &mut Rng::new(1));
    for mut table in (0..6)
        .map(one_turn)
        .chain([Table::new(Rules::coiffeur_8(), 1)])
        .chain(other_games().map(|rules| Table::new(rules, 1)))
    {
        while let Some((player, action)) = random_action(&table, rng) {
            let view = table.view(player);
            let (scores, chosen) = (bot.scores(&view), choose_action(&mut bot, &view).unwrap());
            assert!(scores.iter().map(|&(action, _)| action).eq(view.actions()));
            let of_chosen = scores
                .iter()
                .find(|&&(action, _)| action == chosen)
                .unwrap()
                .1;
            assert!(scores.iter().all(|&(_, score)| score <= of_chosen));
            assert!(bot.scores(&table.view(player.next())).is_empty());
            table.apply(player, action).unwrap();
        }
    }
}

/// After four tricks: the mean chance that a hidden card's true holder gets from the search, and from the rules alone.
fn chances_of_the_truth<P: Player>(player: impl Fn(u64) -> P) -> [f64; 2] {
    let (mut sums, mut cards) = ([0.0; 2], 0.0);
    for seed in 0..12 {
        let mut table = one_turn(seed);
        while table
            .view(Player1)
            .trick()
            .is_none_or(|trick| trick.index() < 4)
        {
            let view = table.view(table.next_player().unwrap());
            table
                .apply(
                    view.seat(),
                    choose_action(&mut player(seed), &view).unwrap(),
                )
                .unwrap();
        }
        let (view, rng) = (table.view(Player1), &mut Rng::new(seed));
        let sampler = Sampler::new(&view).unwrap();
        let deals: Vec<_> = (0..300).map(|_| sampler.hands(rng)).collect();
        let beliefs = SearchBot::new(Level::Medium, seed).beliefs(&view).unwrap();
        assert_eq!(beliefs.len(), 15);
        for player in PlayerId::ALL {
            let held: f64 = beliefs.iter().map(|(_, holders)| holders[player]).sum();
            assert!((held - if player == Player1 { 0.0 } else { 5.0 }).abs() < 1e-6);
        }
        for (card, holders) in beliefs {
            let holder = table.turn().deal().unwrap().holder(card);
            sums[0] += holders[holder];
            sums[1] += deals
                .iter()
                .filter(|hands| hands[holder].contains(card))
                .count() as f64
                / 300.0;
            cards += 1.0;
        }
    }
    sums.map(|sum| sum / cards)
}

#[test]
fn the_search_reads_more_from_networks_and_people_than_the_rules_tell() {
    for [read, by_rules] in [
        chances_of_the_truth(|_| NetworkBot::new()),
        chances_of_the_truth(SimulatedPerson::new),
    ] {
        assert!(read > by_rules + 0.02, "{read} {by_rules}");
    }
}

#[test]
fn the_simulated_person_often_but_not_always_agrees_with_the_networks() {
    let (mut agreed, mut choices) = (0, 0);
    for seed in 0..60 {
        let mut table = one_turn(seed);
        while let Some(player) = table.next_player() {
            let view = table.view(player);
            let action = choose_action(&mut SimulatedPerson::new(seed), &view).unwrap();
            if view.playable_cards().size() > 1 {
                choices += 1;
                agreed +=
                    usize::from(action == choose_action(&mut NetworkBot::new(), &view).unwrap());
            }
            table.apply(player, action).unwrap();
        }
    }
    // The networks and the customs guess from 52% to 69% of people's cards.
    assert!(
        (50..66).contains(&(100 * agreed / choices)),
        "{agreed} of {choices}"
    );
}
