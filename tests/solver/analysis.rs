use crate::model;
use jass::analysis::Analysis;
use jass::solver::{Problem, Solver};
use jass::{
    Action, ByPlayer, CardSet, Color, Contract, Deal, Dealing, GivenDeal, PlayerId, Rng, Rules,
    Table, TeamId,
};

/// A turn with `count` random cards, and the problem before each of them.
pub fn played(deal: Deal, contract: Contract, rules: Rules, count: usize) -> (Table, Vec<Problem>) {
    let given = GivenDeal::new(deal)
        .forehand(PlayerId::Player1)
        .contract(contract);
    let mut table = Table::builder(rules, Dealing::Seeded(1))
        .deals([given])
        .build()
        .unwrap();
    let (mut rng, mut problems) = (Rng::new(7), Vec::new());
    while problems.len() < count {
        let player = table.next_player().unwrap();
        let cards = table.view(player).playable_cards();
        if let Some(card) = cards.get(rng.below(cards.size())) {
            problems.push(Problem::of_turn(table.turn(), table.rules()).unwrap());
            table.apply(player, card).unwrap();
        } else {
            table.apply(player, Action::Collect).unwrap();
        }
    }
    (table, problems)
}

fn analyse(table: &Table) -> Analysis {
    Analysis::new(&mut Solver::new(), &table.turns()[0], table.rules())
}

#[test]
fn each_card_is_judged_as_its_position_is() {
    let solver = &mut Solver::new();
    for (index, contract) in [
        (1, Contract::Obenabe),
        (2, Contract::Undenufe),
        (3, Color::Club.into()),
    ] {
        let (table, problems) =
            played(Deal::seeded(1, index), contract, Rules::schieber_1000(), 36);
        let analysis = analyse(&table);
        assert_eq!(analysis.cards().len(), 36);
        for (number, (card, &problem)) in analysis.cards().iter().zip(&problems).enumerate().skip(8)
        {
            let values = if number < 20 {
                solver.card_values(problem)
            } else {
                model::card_values(problem)
            };
            let (best, team) = (model::best(problem, &values), card.player().team());
            let (_, actual) = values
                .iter()
                .find(|(playable, _)| *playable == card.card())
                .unwrap();
            assert_eq!(Some(card.player()), problem.position().next_player());
            assert_eq!(
                card.cost(),
                (best[team] - actual[team]).max(actual[team.other()] - best[team.other()])
            );
            assert_eq!(card.better_card().is_some(), card.cost() > 0);
            assert!(values.contains(&(card.better_card().unwrap_or(card.card()), best)));
        }
        let cards = analysis.cards();
        assert_eq!(analysis.values()[0], solver.value(problems[0]));
        let taken = |team| {
            table
                .turn()
                .history()
                .tricks()
                .filter(move |t| t.winning_player().unwrap().team() == team)
        };
        assert_eq!(
            analysis.values()[36][TeamId::Team1],
            taken(TeamId::Team1)
                .map(|trick| trick.points())
                .sum::<u32>()
        );
        assert!(cards.iter().any(|card| card.cost() > 0));
    }
}

#[test]
fn giving_a_match_away_costs_the_bonus() {
    // Player 3 has all trumps but the 6, and throws a sure ace to that. Player 4 will add another.
    let hands = [
        "SA SK SQ SJ S10 S9 S8 S7 S6",
        "HK HQ HJ H10 H9 H8 H7 H6 D6",
        "HA DA DK DQ DJ D10 D9 D8 D7",
    ];
    let [first, second, third] = hands.map(|hand| hand.parse::<CardSet>().unwrap());
    let deal = Deal::new([first, second, third, CardSet::of_color(Color::Club)]).unwrap();
    let (mut table, _) = played(deal, Color::Diamond.into(), Rules::schieber_1000(), 0);
    for (player, card) in PlayerId::ALL.into_iter().zip(["S6", "D6", "HA"]) {
        table
            .apply(player, card.parse::<jass::Card>().unwrap())
            .unwrap();
    }
    let analysis = analyse(&table);
    let discard = analysis.cards()[2];
    assert_eq!(analysis.values()[3].into_array(), [135, 22]);
    assert_eq!(analysis.values()[2].into_array(), [257, 0]);
    assert_eq!(
        (discard.cost(), discard.better_card().unwrap().color()),
        (122, Color::Diamond)
    );
}

#[test]
fn an_unfinished_turn_is_analysed_as_far_as_it_goes() {
    let turn = |count| {
        analyse(
            &played(
                Deal::seeded(1, 1),
                Contract::Obenabe,
                Rules::javass(),
                count,
            )
            .0,
        )
    };
    let whole = turn(36);
    for count in [0, 1, 4, 6] {
        assert_eq!(turn(count).cards(), &whole.cards()[..count]);
    }
    assert_eq!(
        analyse(&Table::new(Rules::schieber_1000(), 1)).to_string(),
        "No card has been played."
    );
}

#[test]
fn the_text_and_the_drawing_show_every_cost_and_keep_names_as_text() {
    let analysis = analyse(
        &played(
            Deal::seeded(1, 1),
            Contract::Obenabe,
            Rules::schieber_1000(),
            36,
        )
        .0,
    );
    let names =
        ByPlayer::new(["<script>", "A & \"B\"\u{202e}", &"x".repeat(200), ""].map(String::from));
    let (text, svg) = (analysis.to_string(), analysis.svg(&names).to_string());
    for (card, row) in analysis.cards().iter().zip(text.lines().skip(3)) {
        assert!(row.contains(&card.card().to_string()), "{row}");
        if let Some(better) = card.better_card() {
            assert!(
                row.contains(&format!(" {}  {better}", card.cost())),
                "{row}"
            );
            assert!(svg.contains(&format!(">−{}<", card.cost())));
        }
    }
    assert!(text.contains("hindsight") && svg.contains("hindsight"));
    assert!(svg.contains("&lt;script&gt;") && svg.contains("A &amp; &quot;B&quot; <"));
    assert!(!svg.contains("<script") && !svg.contains(&"x".repeat(20)));
}

#[test]
fn new_contracts_and_house_rules_are_judged_by_what_each_team_scores() {
    let rules = Rules::tournament()
        .to_builder()
        .turns(1)
        .match_bonus(100)
        .contracts(Contract::all())
        .undertrump(jass::options::Undertrump::WhenVoid)
        .undenufe_eleven(jass::options::UndenufeEleven::Ace)
        .build()
        .unwrap();
    for contract in [
        Contract::Misere,
        Contract::SlalomBottom,
        Contract::Guschti4Top,
        Color::Heart.into(),
    ] {
        let (mut table, problems) = played(Deal::seeded(1, 3), contract, rules.clone(), 36);
        let winner = table.next_player().unwrap();
        table.apply(winner, Action::Collect).unwrap();
        let analysis = analyse(&table);
        let written = TeamId::ALL.map(|team| table.sheet().total_points(team));
        assert_eq!(analysis.values()[36].into_array(), written);

        let mut late_costs = 0;
        for (card, &problem) in analysis.cards().iter().zip(&problems).skip(16) {
            let (values, team) = (model::card_values(problem), card.player().team());
            let taken = |other: &(jass::Card, jass::ByTeam<u32>)| other.1[team];
            let actual = taken(values.iter().find(|it| it.0 == card.card()).unwrap());
            let cost = match contract {
                Contract::Misere => actual - values.iter().map(taken).min().unwrap(),
                _ => values.iter().map(taken).max().unwrap() - actual,
            };
            assert_eq!(card.cost(), cost, "{contract}");
            late_costs += cost;
        }
        assert!(late_costs > 0, "{contract}");
    }
}
