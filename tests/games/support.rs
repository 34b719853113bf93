//! Short games of every kind under random rules, with hands that are rich in Weis and voids.

use jass::options::{Predictions, UndenufeEleven, Undertrump, WeisLapse, ZeroBonus};
use jass::{
    Action, Bid, Card, CardSet, Contract, CountingOrder, Deal, Dealing, GivenDeal, Overtrump,
    Phase, PlayerId, PushBack, Rng, Row, Rules, Table, WeisRule,
};
use std::fmt::Display;

/// Runs `test` on `rounds` random games of each preset. `JASS_FUZZ` multiplies the rounds.
pub fn for_random_games(rounds: u64, test: impl Fn(Table, &mut Rng)) {
    let factor: u64 = std::env::var("JASS_FUZZ").map_or(1, |factor| factor.parse().unwrap());
    for seed in 0..rounds * factor {
        for (name, preset) in Rules::presets() {
            // A failing test shows the last of these.
            println!("seed {seed} of {name}");
            let mut rng = Rng::new(seed << 8 | name.len() as u64);
            let rules = house_rules(name, preset, &mut rng);
            test(table_for(rules, &mut rng), &mut rng);
        }
    }
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

fn house_rules(name: &str, preset: Rules, rng: &mut Rng) -> Rules {
    let mut rules = preset.to_builder();
    if !name.starts_with("molotow") {
        rules = rules
            .undertrump(pick(
                rng,
                &[
                    preset.undertrump(),
                    Undertrump::WhenVoid,
                    Undertrump::Always,
                ],
            ))
            .overtrump(pick(rng, &[Overtrump::Optional, Overtrump::Required]));
    }
    if name.starts_with("schieber") || name == "bieter" {
        rules = rules
            .weis(pick(rng, &[WeisRule::Large, WeisRule::Small]))
            .weis_lapse(pick(
                rng,
                &[WeisLapse::Never, WeisLapse::Never, WeisLapse::WithoutTrick],
            ))
            .counting_order(pick(
                rng,
                &[
                    CountingOrder::StoeckWeisStich,
                    CountingOrder::StoeckStichWeis,
                ],
            ))
            .undenufe_eleven(pick(rng, &[UndenufeEleven::Six, UndenufeEleven::Ace]))
            .stoeck_points(pick(rng, &[20, 20, 90]));
    }
    let turns = 1 + rng.below(2) as u32;
    match name.split('-').next().unwrap() {
        "schieber" => rules
            .target(pick(rng, &[60, 300, 500]))
            .push_back(pick(rng, &[PushBack::Never, PushBack::Once]))
            .contracts(Contract::all().take(pick(rng, &[4, 4, 6, 13]))),
        "javass" | "sidi" => rules.target(300),
        "bieter" => rules
            .target(pick(rng, &[100, 300, 600]))
            .lowest_bid(pick(rng, &[100, 300])),
        "coiffeur" => {
            let contracts = Vec::from_iter(Contract::all());
            rules.rows(
                [Row::new([pick(rng, &contracts)], 1), Row::joker(3)]
                    .into_iter()
                    .take(turns as usize),
            )
        }
        "differenzler" => rules
            .turns(turns)
            .predictions(pick(rng, &[Predictions::Hidden, Predictions::Open]))
            .exact_bonus(pick(rng, &[0, 10]))
            .zero_bonus(pick(rng, &[ZeroBonus::Never, ZeroBonus::WithTrick])),
        _ => rules.turns(turns),
    }
    .build()
    .unwrap()
}

/// A table whose first deals are barely shuffled, and whose teams may start just short of the Berg or the target.
pub fn table_for(rules: Rules, rng: &mut Rng) -> Table {
    let points = jass::TeamId::ALL.map(|team| {
        let goal = rules.target_of(team).unwrap_or(0) * pick(rng, &[0, 1, 2]) / 2;
        goal.saturating_sub(1 + rng.below(70) as u32)
    });
    let deals = [0, 1, 2].map(|turn| clumped_deal(&rules, turn, rng));
    let table = Table::builder(rules, Dealing::Seeded(rng.next_u64()));
    table.deals(deals).starting_points(points).build().unwrap()
}

fn clumped_deal(rules: &Rules, turn: usize, rng: &mut Rng) -> GivenDeal {
    let mut deck = Vec::from_iter(CardSet::ALL_CARDS);
    deck.rotate_left(rng.below(36));
    (0..6 + rng.below(20)).for_each(|_| deck.swap(rng.below(36), rng.below(36)));
    let hand = |seat: usize, size: usize| CardSet::of(deck[seat * size..][..size].iter().copied());
    let is_bieter = rules.calling() == jass::options::Calling::Bieter;
    match rules.players().len() {
        4 => Deal::new([0, 1, 2, 3].map(|seat| hand(seat, 9)))
            .unwrap()
            .into(),
        _ if is_bieter && turn == 0 => {
            GivenDeal::for_three([0, 1, 2].map(|seat| hand(seat, 10)), hand(10, 3)).unwrap()
        }
        _ => GivenDeal::for_three(
            [0, 1, 2].map(|seat| hand(seat, 12)),
            CardSet::of(is_bieter.then(|| pick(rng, &deck))),
        )
        .unwrap(),
    }
}

/// Mostly declares, passes or bids low, and predicts little, since that leads to the rarer counts.
pub fn some_action(table: &Table, rng: &mut Rng) -> Option<(PlayerId, Action)> {
    let player = table.next_player()?;
    let view = table.view(player);
    let count = view.actions().count();
    let place = match view.phase() {
        Phase::Bidding if rng.below(5) < 3 => return Some((player, Bid::Pass.into())),
        Phase::Bidding if rng.below(4) > 0 => rng.below(count.min(12)),
        Phase::Predicting if rng.below(2) == 0 => 0,
        Phase::Playing if view.may_declare_weis() && rng.below(5) > 0 => {
            count / 2 + rng.below(count / 2)
        }
        _ => rng.below(count),
    };
    view.actions().nth(place).map(|action| (player, action))
}

/// Plays to the end, and shows `look` the table before each action and after the last.
pub fn play_out(table: &mut Table, rng: &mut Rng, mut look: impl FnMut(&Table, &mut Rng)) {
    look(table, rng);
    while let Some((player, action)) = some_action(table, rng) {
        table.apply(player, action).unwrap();
        look(table, rng);
    }
}

pub fn totals(table: &Table) -> Vec<i32> {
    table
        .sheet()
        .totals()
        .iter()
        .map(|(_, total)| total)
        .collect()
}

pub fn card(text: &str) -> Card {
    text.parse().unwrap()
}

pub fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

pub fn message<T, E: Display>(result: Result<T, E>) -> String {
    result.err().expect("this is refused").to_string()
}

pub fn real_table(rules: Rules) -> Table {
    Table::builder(rules, Dealing::Real).build().unwrap()
}

/// The table of a record that has these lines between its first and its last.
pub fn read(lines: &str) -> Result<Table, jass::ReadError> {
    jass::record::read(&format!("jass record 3\n{lines}\nend"))
}

/// Checks that the table, and every view and event of it, is the same after it was stored.
pub fn assert_reads_back(table: &Table) {
    let text = jass::record::write(table).to_string();
    let read = jass::record::read(&text).unwrap_or_else(|error| panic!("{error} in\n{text}"));
    assert!(read == *table, "another table comes of\n{text}");
    for seat in PlayerId::ALL {
        assert_eq!(read.revision(seat), table.revision(seat));
        assert_serde(&table.view(seat));
    }
    table
        .latest_events(PlayerId::Player1)
        .for_each(|event| assert_serde(&event));
}

/// As `assert_eq`, but shows only the lines in which two large values differ.
pub fn assert_same<T: PartialEq + std::fmt::Debug>(one: &T, other: &T, context: impl Display) {
    if one != other {
        let (one, other) = (format!("{one:#?}"), format!("{other:#?}"));
        let place = one
            .lines()
            .zip(other.lines())
            .take_while(|(one, other)| one == other)
            .count();
        let around = |text: &str| {
            text.lines()
                .skip(place.saturating_sub(4))
                .take(8)
                .map(str::trim)
                .collect::<String>()
        };
        panic!("{}\nis not\n{}\nin {context}", around(&one), around(&other));
    }
}

#[cfg(feature = "serde")]
pub fn assert_serde<T>(value: &T)
where
    T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + std::fmt::Debug,
{
    let json = serde_json::to_string(value).unwrap();
    let read: T = serde_json::from_str(&json).unwrap_or_else(|error| panic!("{error} in {json}"));
    assert_same(&read, value, &json);
    assert_same(
        &postcard::from_bytes(&postcard::to_allocvec(value).unwrap()).unwrap(),
        value,
        &json,
    );
}

#[cfg(not(feature = "serde"))]
pub fn assert_serde<T>(_: &T) {}
