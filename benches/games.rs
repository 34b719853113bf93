//! Whole games of random players: through `Game`, and at a `Table` without players.

use criterion::{Criterion, criterion_group, criterion_main};
use jass::{Game, Outcome, RandomPlayer, Rng, Rules, Table};

fn with_players(rules: &Rules, seed: u64) -> Outcome {
    let players = [1, 2, 3, 4].map(|seat| RandomPlayer::new(4 * seed + seat));
    Game::new(rules.clone(), seed, players)
        .play_to_end()
        .unwrap()
}

fn without_players(rules: &Rules, seed: u64) -> Outcome {
    let (mut table, mut rng) = (Table::new(rules.clone(), seed), Rng::new(seed));
    while let Some(player) = table.next_player() {
        let mut actions = table.view(player).actions();
        let choice = rng.below(actions.clone().count());
        table.apply(player, actions.nth(choice).unwrap()).unwrap();
    }
    table.outcome().unwrap()
}

fn games(criterion: &mut Criterion) {
    for (group, play) in [
        ("game", with_players as fn(&Rules, u64) -> Outcome),
        ("table", without_players),
    ] {
        let mut group = criterion.benchmark_group(group);
        for name in ["javass", "schieber-1000", "schieber-2500", "tournament"] {
            let (rules, mut seeds) = (Rules::preset(name).unwrap(), 0..);
            group.bench_function(name, |bencher| {
                bencher.iter(|| play(&rules, seeds.next().unwrap()))
            });
        }
        group.finish();
    }
}

criterion_group!(benches, games);
criterion_main!(benches);
