//! Jobs that give one number for all their results. Each is a function of WebAssembly too.

use jass::options::{UndenufeEleven, Undertrump};
use jass::playout::{self, Playout};
use jass::solver::Solver;
use jass::{Color, Contract, Deal, Overtrump, PlayerId, Position, Rng, TeamId, Trick};
use std::hint::black_box;

/// Mixes `result` into the digest of those before it. The factor is that of the FNV hash.
fn mix(digest: u64, result: impl Into<u64>) -> u64 {
    (digest ^ result.into()).wrapping_mul(0x100_0000_01b3)
}

fn points(playouts: &[Playout]) -> u32 {
    playouts.iter().map(|it| it.points(TeamId::Team1)).sum()
}

fn deal_with_trumps(rng: &mut Rng) -> Position {
    Position::of_deal(Deal::random(rng), Color::Spade, PlayerId::Player1)
}

/// Plays one deal out `count` times, singly.
#[unsafe(no_mangle)]
pub extern "C" fn single(count: u32) -> u64 {
    let rng = &mut Rng::new(1);
    let position = deal_with_trumps(rng);
    (0..count).fold(0, |digest, _| {
        mix(
            digest,
            points(&[playout::play_one(black_box(&position), rng)]),
        )
    })
}

/// Plays one deal out `count` times, in batches of 1000.
#[unsafe(no_mangle)]
pub extern "C" fn batch(count: u32) -> u64 {
    let (rng, mut playouts) = (&mut Rng::new(1), [Playout::default(); 1000]);
    let position = deal_with_trumps(rng);
    (0..count / 1000).fold(0, |digest, _| {
        playout::play_many(black_box(&position), rng, &mut playouts);
        mix(digest, points(&playouts))
    })
}

/// Plays `count` deals at random, in all contracts and under house rules. Each position is played out singly and in a
/// batch, and the late ones are solved.
#[unsafe(no_mangle)]
pub extern "C" fn engines(count: u32) -> u64 {
    let (rng, mut solver, mut digest) = (&mut Rng::new(1), Solver::new(), 0);
    for contract in Contract::all().cycle().take(count as usize) {
        let trick = Trick::first_empty(contract, PlayerId::ALL[rng.below(4)])
            .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
            .with_undertrump([Undertrump::OnlyTrumps, Undertrump::WhenVoid][rng.below(2)])
            .with_undenufe_eleven([UndenufeEleven::Six, UndenufeEleven::Ace][rng.below(2)]);
        let mut position = Position::new(Deal::random(rng).hands(), trick).expect("it is a deal");
        while !position.is_over() {
            let mut playouts = vec![Playout::default(); rng.below(200)];
            playout::play_many(&position, rng, &mut playouts);
            playouts.push(playout::play_one(&position, rng));
            for playout in playouts {
                digest = mix(digest, points(&[playout]));
                digest = mix(digest, playout.tricks(TeamId::Team2));
            }
            if position.trick().index() >= 3 {
                digest = mix(digest, solver.value(position)[TeamId::Team1]);
            }
            let cards = position.playable_cards();
            let card = cards.get(rng.below(cards.size())).expect("a card is due");
            position = position.with_card_played(card).expect("it is playable");
        }
    }
    digest
}

#[cfg(feature = "bots")]
pub use bots::{games, hard};

#[cfg(feature = "bots")]
mod bots {
    use super::mix;
    use jass::bots::{Level, SearchBot};
    use jass::{PlayerId, Rules, Table, choose_action};

    /// Lets the bot make the first `count` choices of a game. Actions without a choice do not count.
    fn play(preset: &str, mut bot: SearchBot, mut count: u32) -> u64 {
        let mut table = Table::new(Rules::preset(preset).expect("it is a preset"), 2019);
        while let Some(player) = table.next_player().filter(|_| count > 0) {
            let view = table.view(player);
            count -= u32::from(view.actions().count() > 1);
            let action = choose_action(&mut bot, &view).expect("an action is due");
            table
                .apply(player, action)
                .expect("the bot keeps the rules");
        }
        table.revision(PlayerId::Player1)
    }

    /// `count` choices of the strongest bot in a Schieber.
    #[unsafe(no_mangle)]
    pub extern "C" fn hard(count: u32) -> u64 {
        play("tournament", SearchBot::new(Level::Hard, 1), count)
    }

    /// `count` choices of a quick bot in each game.
    #[unsafe(no_mangle)]
    pub extern "C" fn games(count: u32) -> u64 {
        let bot = || SearchBot::new(Level::Medium, 1).with_customs();
        let digests = ["schieber-1000", "coiffeur-10", "differenzler"]
            .map(|preset| play(preset, bot(), count));
        digests.into_iter().fold(0, mix)
    }
}
