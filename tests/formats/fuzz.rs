//! Damaged input and wild actions. Nothing may panic, and whatever is accepted must be fit for every use.
//!
//! The cases are seeded. `JASS_FUZZ=100` runs a hundred times as many.

use crate::games::{at_every_point_of_any_game, data, pick, rules_of_any_game};
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::coach::Coach;
use jass::names::{Language, Names, Suits};
use jass::{Action, Call, CardSet, Contract, PlayerId, Rng, Table, View};
use jass::{choose_action, record, words::Words};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

const ODD_NUMBERS: [u64; 14] = [
    0,
    1,
    2,
    4,
    9,
    16,
    17,
    157,
    158,
    255,
    256,
    50_000,
    u32::MAX as u64,
    u64::MAX,
];
const ODD_WORDS: [&str; 10] = [
    "",
    "-",
    "-1",
    "#",
    "\"",
    "\n",
    "\0",
    "\u{feff}",
    "ß♥\u{301}",
    "1/1=1",
];

fn rounds(usual: usize) -> usize {
    usual * std::env::var("JASS_FUZZ").map_or(1, |factor| factor.parse().unwrap())
}

/// Runs `check` on many cases, and names the one that fails. `check` tells whether its case was accepted.
fn fuzz<T: Debug>(
    usual_rounds: usize,
    mut case: impl FnMut(&mut Rng) -> T,
    check: impl Fn(&T) -> bool,
) {
    let (rng, mut accepted) = (&mut Rng::new(1), 0);
    for _ in 0..rounds(usual_rounds) {
        let case = case(rng);
        let result = catch_unwind(AssertUnwindSafe(|| check(&case)));
        accepted += usize::from(result.unwrap_or_else(|_| panic!("{case:?}")));
    }
    assert!((1..rounds(usual_rounds)).contains(&accepted), "{accepted}");
}

/// `text` with a few words or lines dropped, doubled, or replaced by odd ones or by those of `other`.
fn damaged(text: &str, other: &str, rng: &mut Rng) -> String {
    let mut text = text.to_string();
    for _ in 0..=rng.below(2) {
        let separators = pick(
            rng,
            &[&['\n'][..], &['\n', ' '], &['\n', ' ', '=', ',', '/']],
        );
        let pieces = |text: &str| {
            Vec::from_iter(
                text.split_inclusive(separators)
                    .map(String::from)
                    .chain([String::new()]),
            )
        };
        let (mut own, others) = (pieces(&text), pieces(other));
        // Early places are favoured, as the rules stand there.
        let reach = 1 + rng.below(own.len());
        let place = rng.below(reach);
        let end = own[place]
            .matches(separators)
            .next_back()
            .unwrap_or_default()
            .to_string();
        match rng.below(6) {
            0 => drop(own.remove(place)),
            1 => own.insert(place, pick(rng, &own)),
            2 => own.insert(place, pick(rng, &others)),
            3 => own[place] = pick(rng, &others),
            4 => own[place] = format!("{}{end}", pick(rng, &ODD_NUMBERS)),
            _ => own[place] = format!("{}{end}", pick(rng, &ODD_WORDS)),
        }
        text = own.concat();
    }
    text
}

/// Changes one place in `value`, or puts there what `other` has.
fn damage(value: &mut Value, other: &Value, rng: &mut Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() && rng.below(8) > 0 => {
            let key = pick(rng, &Vec::from_iter(fields.keys().cloned()));
            damage(&mut fields[&key], &other[&key], rng);
        }
        Value::Array(items) if !items.is_empty() && rng.below(4) > 0 => {
            let place = rng.below(items.len());
            damage(&mut items[place], &other[place], rng);
        }
        _ if rng.below(3) == 0 => *value = other.clone(),
        Value::Array(items) => drop(items.pop()),
        Value::String(text) => *text = damaged(text, other.as_str().unwrap_or("H10"), rng),
        Value::Bool(holds) => *holds = !*holds,
        _ => *value = pick(rng, &ODD_NUMBERS).into(),
    }
}

fn tables() -> Vec<Table> {
    let (mut tables, rng) = (Vec::new(), &mut Rng::new(2));
    at_every_point_of_any_game(0..60, |table| {
        tables.extend((rng.below(25) == 0).then(|| table.clone()));
    });
    tables
}

/// Does with a table all that an app would.
fn use_table(table: &Table) {
    assert_eq!(
        &record::read(&record::write(table).to_string()).unwrap(),
        table
    );
    let names = Names::new(Language::German, Suits::French);
    let words = Words::new(names, table.names());
    let _ = (
        words.rules(table.rules()),
        words.turn_result(table, 0),
        words.outcome(table),
    );
    #[cfg(feature = "pictures")]
    assert!(jass::pictures::slate(&words, table).starts_with("<svg"));
    serde_json::to_string(&table.snapshot(PlayerId::Player1)).unwrap();
    if let Some(player) = table.next_player() {
        let actions = [
            choose_action(&mut RuleBot::new(), &table.view(player)),
            choose_action(&mut NetworkBot::new(), &table.view(player)),
            choose_action(&mut quick_bot(), &table.view(player)),
        ];
        for action in actions {
            table.clone().apply(player, action.unwrap()).unwrap();
        }
    }
}

fn quick_bot() -> SearchBot {
    SearchBot::new(Level::Medium, 1)
        .with_customs()
        .with_iterations(1)
}

#[test]
fn a_damaged_record_is_refused_or_gives_a_sound_table() {
    let typed = ["coiffeur", "differenzler", "schieber"]
        .map(|game| data(&format!("records/format-2/typed-{game}.jass")));
    let written = Vec::from_iter(
        tables()
            .iter()
            .map(|table| record::write(table).to_string()),
    );
    let case = |rng: &mut Rng| {
        let records = pick(rng, &[&typed[..], &written]);
        damaged(&pick(rng, records), &pick(rng, &written), rng)
    };
    fuzz(2000, case, |text| {
        record::read(text).inspect(use_table).is_ok()
    });
}

#[test]
fn damaged_rules_are_refused_or_can_be_played() {
    let rules = |rng: &mut Rng| record::write_rules(rules_of_any_game(rng));
    let case = |rng: &mut Rng| damaged(&rules(rng), &rules(rng), rng);
    fuzz(1000, case, |text| {
        let Ok(rules) = record::read_rules(text) else {
            return false;
        };
        assert_eq!(
            record::read_rules(&record::write_rules(&rules)).unwrap(),
            rules
        );
        let mut table = Table::new(rules, 1);
        for _ in 0..text.len() % 60 {
            if let Some(player) = table.next_player() {
                table
                    .apply(
                        player,
                        choose_action(&mut RuleBot::new(), &table.view(player)).unwrap(),
                    )
                    .unwrap();
            }
        }
        use_table(&table);
        true
    });
}

/// Damages `values` as JSON and as postcard's bytes, and gives `use_it` those that are still read.
fn fuzz_serde<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    values: &[T],
    use_it: impl Fn(&T),
) {
    let accept = |value: Option<T>| {
        value.is_some_and(|value| {
            assert_eq!(
                serde_json::from_value::<T>(serde_json::json!(value)).unwrap(),
                value
            );
            use_it(&value);
            true
        })
    };
    let json = |rng: &mut Rng| {
        let [mut value, other] = [0; 2].map(|_| serde_json::json!(values[rng.below(values.len())]));
        damage(&mut value, &other, rng);
        value
    };
    fuzz(1000, json, |value| {
        accept(serde_json::from_value(value.clone()).ok())
    });
    let bytes = |rng: &mut Rng| {
        let mut bytes = postcard::to_allocvec(&values[rng.below(values.len())]).unwrap();
        let place = rng.below(bytes.len());
        bytes[place] ^= 1 << rng.below(8);
        bytes
    };
    fuzz(1000, bytes, |bytes| {
        accept(postcard::from_bytes(bytes).ok())
    });
}

#[test]
fn a_damaged_view_is_refused_or_gets_a_legal_hint() {
    let view = |table: &Table| table.view(table.next_player().unwrap_or(PlayerId::Player1));
    let views: Vec<View> = tables().iter().map(view).collect();
    fuzz_serde(&views, |view| {
        let checked = Coach::new(quick_bot())
            .hint(view)
            .map(|hint| view.check(hint.action()));
        assert_eq!(checked.ok(), view.actions().next().map(|_| Ok(())));
    });
}

#[test]
fn a_damaged_tally_is_refused_or_prints() {
    use jass::arena::{Arena, Tally};
    let arena = Arena::of_deals(jass::Rules::differenzler(), 1);
    let tally = |pairs| {
        arena
            .run(pairs, jass::RandomPlayer::new, |_| RuleBot::new())
            .unwrap()
    };
    let [first, second] = [tally(0..3), tally(5..9)];
    let case = |rng: &mut Rng| damaged(&first.to_string(), &second.to_string(), rng);
    fuzz(2000, case, |text| {
        text.parse::<Tally>().is_ok_and(|tally| {
            let tally = tally.merge(&second).unwrap_or(tally);
            let _ = format!(
                "{} {}",
                tally.mean_advantage().unwrap_or(tally.share_of_points()),
                tally.share_of_wins()
            );
            assert_eq!(tally.to_string().parse(), Ok(tally));
            true
        })
    });
}

fn wild_action(rng: &mut Rng) -> Action {
    let card = CardSet::ALL_CARDS.get(rng.below(36)).unwrap();
    let (contract, number) = (
        Contract::all().nth(rng.below(13)).unwrap(),
        pick(rng, &ODD_NUMBERS),
    );
    let row = number as usize;
    let calls = [Call::Push, contract.into(), Call::Row { contract, row }];
    let others = [
        Action::Play(card),
        Action::PlayWithWeis(card),
        Action::Predict(number as u32),
        Action::Collect,
    ];
    pick(rng, &[&calls.map(Action::from)[..], &others].concat())
}

#[test]
fn a_table_takes_just_its_listed_actions_and_undoes_each() {
    for seed in 0..rounds(40) {
        let rng = &mut Rng::new(seed as u64);
        let (mut table, mut earlier) = (
            Table::new(rules_of_any_game(rng), rng.next_u64()),
            Vec::new(),
        );
        for _ in 0..400 {
            if rng.below(6) == 0 {
                assert_eq!(
                    table.undo().map(|_| &table),
                    earlier.pop().as_ref(),
                    "seed {seed}"
                );
                continue;
            }
            let player = table.next_player().filter(|_| rng.below(8) > 0);
            let player = player.unwrap_or(pick(rng, &PlayerId::ALL));
            let listed = Vec::from_iter(table.view(player).actions());
            let action = listed.get(rng.below(listed.len() * 3 / 2 + 1)).copied();
            let (action, before) = (action.unwrap_or(wild_action(rng)), table.clone());
            let is_taken = table.apply(player, action).is_ok();
            assert_eq!(is_taken, listed.contains(&action), "seed {seed}: {action}");
            if is_taken {
                earlier.push(before);
            } else {
                assert_eq!(table, before, "seed {seed}: {action}");
            }
        }
        use_table(&table);
    }
}
