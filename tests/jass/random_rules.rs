//! Short games under random house rules, set up alike in the library and in the model.

use crate::model::calling::Calling as PlainCalling;
use crate::model::game::{End, Game, Rules as PlainRules, Writing};
use crate::model::weis::Size;
use crate::model::{self, ALL_CONTRACTS, AllTrumps};
use crate::support::*;
use jass::options::{Calling, CoiffeurPoints, Feat};
use jass::options::{UndenufeEleven, Undertrump, WeisLapse};
use jass::{CountingOrder, Dealing, Overtrump, PushBack, Rank, Rng, Row, Rules};
use jass::{RulesBuilder, Table, WeisRule};

pub fn random_game(rng: &mut Rng) -> (Table, Game) {
    let plain = plain_rules(rng);
    let points = match plain.end {
        End::Turns(_) => [0, pick(rng, &[0, 57])],
        // Teams start close to the target or the Berg, where the order of counting matters.
        End::Targets(targets) => {
            let halves = pick(rng, &[0, 1, 1, 2]);
            let goals = targets.map(|target| {
                if rng.below(4) == 0 {
                    target / 2
                } else {
                    target * halves / 2
                }
            });
            goals.map(|goal| goal.saturating_sub(1 + rng.below(70) as u32))
        }
    };
    let deals = [0; 3].map(|_| deal_of(&clumped_deck(rng)));
    let table = Table::builder(
        real_rules(&plain).build().unwrap(),
        Dealing::Seeded(rng.next_u64()),
    );
    (
        table.deals(deals).starting_points(points).build().unwrap(),
        Game::new(plain, points),
    )
}

fn some_contracts(rng: &mut Rng, one_in: usize) -> Vec<model::Contract> {
    let sure = pick(rng, &ALL_CONTRACTS);
    ALL_CONTRACTS
        .into_iter()
        .filter(|&contract| contract == sure || rng.below(one_in) == 0)
        .collect()
}

fn plain_rules(rng: &mut Rng) -> PlainRules {
    let target = pick(rng, &[41, 150, 301, 500]);
    let turns = End::Turns(1 + rng.below(3));
    let runs = [10, 30, 30, 120, 200, 400, 500];
    let fours = [0; 9].map(|_| pick(rng, &[0, 30, 100, 120]));
    let house_values = Size::House {
        cards_count_once: rng.below(2) == 0,
        runs,
        fours,
    };
    let push_back = rng.below(2) == 0;
    let mut rules = PlainRules {
        end: pick(
            rng,
            &[
                turns,
                End::Targets([target, target + 160]),
                End::Targets([target; 2]),
                End::Targets([target; 2]),
            ],
        ),
        calling: PlainCalling::Schieber { push_back },
        // Most of what is hard to count needs a trump.
        contracts: if rng.below(2) == 0 {
            model::CONTRACTS.into()
        } else {
            some_contracts(rng, 2)
        },
        chooser_leads: some_contracts(rng, 2),
        multipliers: [0; 13].map(|_| pick(rng, &[1, 1, 1, 2, 3])),
        match_bonus: pick(rng, &[0, 100, 100, 43]),
        weis: pick(
            rng,
            &[
                Size::None,
                Size::Small,
                Size::Large,
                Size::Large,
                house_values,
            ],
        ),
        weis_needs_trick: rng.below(3) == 0,
        stoeck: pick(rng, &[0, 20, 20, 20, 35]),
        weis_before_trick: rng.below(2) == 0,
        undertrumping: pick(rng, &model::ALL_VARIANTS),
        ace_keeps_eleven: rng.below(3) == 0,
        writing: Writing::Exact,
        strokes: [0; 5].map(|_| rng.below(4) as u32),
    };
    match rng.below(6) {
        0 => (rules.calling, rules.contracts) = (PlainCalling::Drawn, model::CONTRACTS.into()),
        1 => make_coiffeur(&mut rules, rng),
        _ => {}
    }
    rules
}

fn make_coiffeur(rules: &mut PlainRules, rng: &mut Rng) {
    let mut rows: Vec<_> = (0..1 + rng.below(2))
        .map(|_| (some_contracts(rng, 9), 1 + rng.below(9) as u32))
        .collect();
    rules.contracts = ALL_CONTRACTS
        .into_iter()
        .filter(|contract| rows.iter().any(|row| row.0.contains(contract)))
        .collect();
    rows.push((rules.contracts.clone(), 10));
    rules.end = End::Turns(2 * rows.len());
    rules.calling = PlainCalling::Coiffeur {
        rows,
        filled: Default::default(),
    };
    rules.writing = pick(rng, &[Writing::Exact, Writing::Tens, Writing::Rounded]);
    (rules.weis, rules.stoeck, rules.multipliers) = (Size::None, 0, [1; 13]);
}

fn real_rules(plain: &PlainRules) -> RulesBuilder {
    let real = |contracts: &[model::Contract]| {
        contracts
            .iter()
            .map(|&contract| real_contract(contract))
            .collect::<Vec<_>>()
    };
    let rules = Rules::schieber_1000()
        .to_builder()
        .contracts(real(&plain.contracts));
    let rules = match &plain.calling {
        PlainCalling::Drawn => rules.calling(Calling::Drawn),
        PlainCalling::Schieber { push_back } => rules.push_back(if *push_back {
            PushBack::Once
        } else {
            PushBack::Never
        }),
        PlainCalling::Coiffeur { rows, .. } => {
            let (joker, others) = rows.split_last().unwrap();
            rules.rows(
                others
                    .iter()
                    .map(|(contracts, factor)| Row::new(real(contracts), *factor))
                    .chain([Row::joker(joker.1)]),
            )
        }
    };
    let rules = match plain.end {
        End::Turns(turns) => rules.turns(turns as u32),
        End::Targets(targets) => rules.targets(targets),
    };
    let rules = match plain.weis {
        Size::None => rules.weis(WeisRule::Off),
        Size::Small => rules.weis(WeisRule::Small),
        Size::Large => rules.weis(WeisRule::Large),
        Size::House {
            cards_count_once,
            runs,
            fours,
        } => {
            let rules = rules
                .weis(if cards_count_once {
                    WeisRule::Small
                } else {
                    WeisRule::Large
                })
                .weis_runs(runs);
            Rank::ALL
                .into_iter()
                .zip(fours)
                .fold(rules, |rules, (rank, points)| rules.weis_four(rank, points))
        }
    };
    let rules = match plain.undertrumping {
        AllTrumps::AnyTrump => rules,
        AllTrumps::MustOvertrump => rules.overtrump(Overtrump::Required),
        AllTrumps::AnyVoidHand => rules.undertrump(Undertrump::WhenVoid),
        AllTrumps::AnyHand => rules.undertrump(Undertrump::Always),
    };
    let factors = real(&ALL_CONTRACTS).into_iter().zip(plain.multipliers);
    let rules = factors.fold(rules, |rules, (contract, factor)| {
        rules.multiplier(contract, factor)
    });
    let strokes = [
        Feat::Berg,
        Feat::Win,
        Feat::Match,
        Feat::Schneider,
        Feat::Kontermatsch,
    ]
    .into_iter()
    .zip(plain.strokes);
    strokes
        .fold(rules, |rules, (feat, strokes)| rules.strokes(feat, strokes))
        .chooser_leads(real(&plain.chooser_leads))
        .match_bonus(plain.match_bonus)
        .stoeck_points(plain.stoeck)
        .weis_lapse(if plain.weis_needs_trick {
            WeisLapse::WithoutTrick
        } else {
            WeisLapse::Never
        })
        .undenufe_eleven(if plain.ace_keeps_eleven {
            UndenufeEleven::Ace
        } else {
            UndenufeEleven::Six
        })
        .counting_order(if plain.weis_before_trick {
            CountingOrder::StoeckWeisStich
        } else {
            CountingOrder::StoeckStichWeis
        })
        .coiffeur_points(match plain.writing {
            Writing::Exact => CoiffeurPoints::Exact,
            Writing::Tens => CoiffeurPoints::Tens,
            Writing::Rounded => CoiffeurPoints::Rounded,
        })
}
