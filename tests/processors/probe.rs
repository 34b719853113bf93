//! Work for `.ci/processors` and `benches/processors`, which build it for each kind of processor.
//!
//! As a program, `probe JOB ROUNDS` prints a fingerprint of all results and the seconds taken. As a WebAssembly module
//! it exports [`work`]. The jobs that need `std` are left out unless it is built with `--cfg bots`.

use jass::playout::{self, Playout};
use jass::solver::Solver;
use jass::{Color, Contract, Deal, Overtrump, PlayerId, Position, Rng, TeamId, Trick, Undertrump};
use std::hint::black_box;

/// The playouts in a round of the first three jobs.
const PLAYOUTS: usize = 256;

/// Changes if any number in a sequence does.
struct Fingerprint(u64);

impl Fingerprint {
    fn add(&mut self, number: impl Into<u64>) {
        self.0 = Rng::new(self.0 ^ number.into()).next_u64();
    }

    /// Weighs each playout by its place, which is quick enough to be timed along.
    fn add_playouts(&mut self, playouts: &[Playout]) {
        let weigh = |(place, playout): (u32, &Playout)| {
            place * (playout.points(TeamId::Team1) + 256 * playout.tricks(TeamId::Team2))
        };
        self.add((1..).zip(playouts).map(weigh).sum::<u32>());
    }
}

/// Does job number `job` so many times, and returns the fingerprint of the results.
///
/// # Panics
/// If there is no such job.
#[unsafe(no_mangle)]
pub extern "C" fn work(job: u32, rounds: u32) -> u64 {
    let (rng, print) = (&mut Rng::new(2019), &mut Fingerprint(0));
    let deal =
        |rng: &mut Rng| Position::of_deal(Deal::random(rng), Color::Spade, PlayerId::Player1);
    let mut playouts = [Playout::default(); PLAYOUTS];
    let mut solver = Solver::new();
    for round in 0..rounds {
        let given = black_box(deal(rng));
        match job {
            0 => playouts.fill_with(|| playout::play_one(&deal(rng), rng)),
            1 => playouts.fill_with(|| playout::play_one(black_box(&given), rng)),
            2 => playout::play_many(&given, rng, &mut playouts),
            3 => {
                let position = any_position(rng, round % 37);
                let (many, singles) = playouts.split_at_mut(rng.below(PLAYOUTS));
                playout::play_many(&position, rng, many);
                singles.fill_with(|| playout::play_one(&position, rng));
            }
            4 => {
                let values = solver.card_values(any_position(rng, 8 + round % 20));
                (values.iter()).for_each(|(_, value)| print.add(value[TeamId::Team1]));
            }
            #[cfg(bots)]
            5 => bots::decide(round, print),
            _ => panic!("there is no job {job}"),
        }
        print.add_playouts(&playouts);
    }
    print.0
}

/// Any contract and house rules, after so many random cards.
fn any_position(rng: &mut Rng, cards_played: u32) -> Position {
    let contract = Contract::all().nth(rng.below(Contract::all().len()));
    let trick = Trick::first_empty(contract.unwrap(), PlayerId::ALL[rng.below(4)])
        .with_overtrump([Overtrump::Optional, Overtrump::Required][rng.below(2)])
        .with_undertrump([Undertrump::OnlyTrumps, Undertrump::WhenVoid][rng.below(2)]);
    let start = Position::new(Deal::random(rng).hands(), trick).unwrap();
    (0..cards_played).fold(start, |position, _| {
        let cards = position.playable_cards();
        let card = cards.get(rng.below(cards.size())).unwrap();
        position.with_card_played(card).unwrap()
    })
}

#[cfg(bots)]
mod bots {
    use super::Fingerprint;
    use jass::bots::{Level, RuleBot, SearchBot};
    use jass::{Phase, Rules, Table, choose_action};

    /// The search bot's values for one decision of a turn among rule bots. Every eighth is the call.
    pub fn decide(round: u32, print: &mut Fingerprint) {
        let mut table = Table::new(Rules::schieber_1000(), round.into());
        let view = |table: &Table| table.view(table.next_player().unwrap());
        let mut steps = 0;
        while steps < 3 * (round % 8) || view(&table).actions().count() == 1 {
            let action = choose_action(&mut RuleBot::new(), &view(&table)).unwrap();
            table.apply(table.next_player().unwrap(), action).unwrap();
            steps += 1;
        }
        let (mut bot, view) = (SearchBot::new(Level::Medium, round.into()), view(&table));
        if table.phase() == Phase::Calling {
            let values = bot.call_values(&view).unwrap();
            (values.iter()).for_each(|(_, value)| print.add(value.to_bits()));
        } else {
            let values = bot.card_values(&view).unwrap();
            (values.iter()).for_each(|(_, value)| print.add(value.to_bits()));
        }
    }
}

#[cfg(not(target_family = "wasm"))]
fn main() {
    let number = |place| std::env::args().nth(place)?.parse().ok();
    let (job, rounds) = number(1).zip(number(2)).expect("usage: probe JOB ROUNDS");
    // The first round makes the tables.
    work(job, 1);
    let start = std::time::Instant::now();
    println!("{} {}", work(job, rounds), start.elapsed().as_secs_f64());
}
