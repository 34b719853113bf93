//! The table as a state machine: set-up, refusals, events and undo.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{
    Action, Call, CardSet, Color, Contract, Deal, Dealing, Event, GivenDeal, Phase, PlayerId, Rules,
};
use jass::{ScoreItem, Table, TableBuilder};

const DEAL: &str = "S6 S7 S8 H6 H8 D6 D8 C6 C8 / S9 SJ SK H7 H9 D7 D9 C7 CJ / S10 SQ H10 HJ HK D10 DQ C9 CQ / SA HQ HA DJ DK DA C10 CK CA";

fn every_action() -> Vec<Action> {
    let cards = CardSet::ALL_CARDS
        .iter()
        .flat_map(|card| [Action::Play(card), Action::PlayWithWeis(card)]);
    cards
        .chain(Contract::SCHIEBER.map(Action::from))
        .chain([Call::Push.into(), Action::Collect])
        .collect()
}

/// Everything that can be seen of a table, also what its `==` might leave out.
fn assert_identical(table: &Table, other: &Table) {
    assert!(table == other);
    assert_eq!(
        (table.turns(), table.sheet(), table.outcome()),
        (other.turns(), other.sheet(), other.outcome())
    );
    assert!(table.events(Player2).eq(other.events(Player2)));
    assert!(
        table
            .latest_events(Player3)
            .eq(other.latest_events(Player3))
    );
}

#[test]
fn any_action_is_applied_if_listed_and_otherwise_changes_nothing() {
    let all = every_action();
    check_seeded(25, &|rng| {
        let (mut table, _) = random_game(rng);
        loop {
            let before = table.clone();
            for player in [
                pick(rng, &PlayerId::ALL),
                table.next_player().unwrap_or(Player1),
            ] {
                let view = table.view(player);
                let listed: Vec<Action> = view.actions().collect();
                assert_eq!(
                    (view.next_player(), view.phase()),
                    (table.next_player(), table.phase())
                );
                assert_eq!(listed.is_empty(), table.next_player() != Some(player));
                assert_eq!(view.may_push(), listed.contains(&Call::Push.into()));
                assert_eq!(
                    view.playable_cards(),
                    listed.iter().filter_map(|action| action.card()).collect()
                );
                for &action in &all {
                    if listed.contains(&action) {
                        assert_eq!(view.check(action), Ok(()));
                    } else {
                        assert_eq!(
                            table.apply(player, action),
                            Err(view.check(action).unwrap_err())
                        );
                    }
                }
            }
            assert_identical(&table, &before);
            let Some((player, action)) = random_action(&table, rng) else {
                break;
            };
            table.apply(player, action).unwrap();
            assert!(table != before);
            let seen = before.events(player).chain(table.latest_events(player));
            assert!(seen.eq(table.events(player)));
        }
    });
}

#[test]
fn undo_walks_back_through_every_earlier_table() {
    check_seeded(25, &|rng| {
        let (mut table, _) = random_game(rng);
        let mut past = Vec::new();
        while let Some((player, action)) = random_action(&table, rng) {
            past.push((table.clone(), (player, action)));
            table.apply(player, action).unwrap();
        }
        let end = table.clone();
        assert!(
            end.turns()
                .iter()
                .flat_map(|turn| turn.actions())
                .eq(past.iter().map(|(_, action)| *action))
        );
        for (earlier, action) in past.iter().rev() {
            assert_eq!(table.undo(), Some(*action));
            assert_identical(&table, earlier);
        }
        assert_eq!(table.undo(), None);
        past.iter()
            .for_each(|&(_, (player, action))| table.apply(player, action).unwrap());
        assert_identical(&table, &end);
    });
}

#[test]
fn undo_across_turns_deals_the_same_cards_again() {
    for dealing in [Dealing::Javass(7), Dealing::Seeded(7)] {
        let mut table = Table::builder(Rules::javass(), dealing).build().unwrap();
        act_first(&mut table, 4 * 45 + 2);
        let reached = table.clone();
        assert!((0..50).all(|_| table.undo().is_some()));
        assert_eq!(table.turns().len(), 3);
        act_first(&mut table, 50);
        assert_identical(&table, &reached);
    }
}

#[test]
fn each_refusal_names_its_rule() {
    let mut table = table_with(Rules::schieber_1000(), DEAL, [0, 0]);
    let mut refusal = |earlier: &str, player, action: &str| {
        if !earlier.is_empty() {
            act(&mut table, earlier);
        }
        message(table.apply(player, action.parse::<Action>().unwrap()))
    };
    assert_eq!(
        refusal("", Player2, "call H"),
        "player 2 may not act: it is up to player 1"
    );
    assert_eq!(
        refusal("", Player1, "play S6"),
        "player 1 must choose a contract first"
    );
    assert_eq!(
        refusal("push", Player3, "push"),
        "player 3 may not push back and must choose a contract"
    );
    assert_eq!(
        refusal("call H", Player1, "call S"),
        "player 1 must play a card"
    );
    assert_eq!(refusal("", Player1, "weis SA"), "player 1 does not hold ♠A");
    assert_eq!(
        refusal("play D6", Player2, "weis D7"),
        "player 2 has no Weis to declare"
    );
    assert_eq!(
        refusal("play H9", Player3, "play HK"),
        "player 3 may not undertrump with ♡K"
    );
    assert_eq!(
        refusal("play D10, play DJ", Player2, "play S9"),
        "player 2 must collect the trick first"
    );
    assert_eq!(
        refusal("collect, play S9, play S10, play SA", Player1, "weis S6"),
        "player 1 may declare Weis only with the first card"
    );

    let mut table = table_with(Rules::tournament(), DEAL, [0, 0]);
    act(&mut table, "call H");
    let refusal = table.apply(Player1, Action::PlayWithWeis(card("S6")));
    assert_eq!(
        message(refusal),
        "player 1 may not declare: this game is played without Weis"
    );

    let mut table = table_with(Rules::schieber_1000(), DEAL, [0, 999]);
    act(
        &mut table,
        "call H, play S6, play S9, play S10, play SA, collect",
    );
    assert_eq!(
        (
            message(table.apply(Player4, card("HA"))).as_str(),
            table.phase()
        ),
        ("the game is over", Phase::Over)
    );
}

#[test]
fn the_events_of_a_first_trick() {
    let mut table = table_with(Rules::schieber_1000(), DEAL, [0, 0]);
    let mut events: Vec<Event> = table.latest_events(Player4).collect();
    for action in [
        "push", "call H", "weis S6", "play S9", "play S10", "play SA", "collect",
    ] {
        act(&mut table, action);
        events.extend(table.latest_events(Player4));
    }
    let played = |player, text| Event::CardPlayed {
        player,
        card: card(text),
    };
    let expected = [
        Event::Dealt {
            turn: 0,
            forehand: Player1,
            hand: set("SA HQ HA DJ DK DA C10 CK CA"),
        },
        Event::Pushed { player: Player1 },
        Event::ContractSet {
            chooser: Some(Player3),
            contract: Color::Heart.into(),
        },
        Event::WeisDeclared {
            player: Player1,
            points: 100,
        },
        played(Player1, "S6"),
        played(Player2, "S9"),
        played(Player3, "S10"),
        played(Player4, "SA"),
        Event::TrickCollected {
            winner: Player4,
            trick: trick(Color::Heart, "S6 S9 S10 SA"),
        },
    ];
    let entries = table.sheet().entries();
    assert!(
        entries
            .iter()
            .map(|entry| entry.points)
            .eq([100, 100, 20, 21])
    );
    assert_eq!(
        events,
        [
            expected.to_vec(),
            entries.iter().copied().map(Event::Scored).collect()
        ]
        .concat()
    );
}

#[test]
fn forehand_is_the_holder_of_the_opening_card_and_then_passes_on() {
    let start = |opening| {
        let rules = Rules::tournament()
            .to_builder()
            .opening_card(opening)
            .build()
            .unwrap();
        Table::builder(rules, Dealing::Seeded(3))
            .deals([DEAL.parse::<Deal>().unwrap()])
            .build()
            .unwrap()
    };
    assert_eq!(start(None).next_player(), Some(Player1));
    let mut table = start(Some(card("CA")));
    assert_eq!(
        PlayerId::ALL.map(|player| table.turn().history().shown_cards(player)),
        ["", "", "", "CA"].map(set)
    );
    let shown = Event::CardsShown {
        holder: Some(Player4),
        cards: set("CA"),
    };
    assert_eq!(table.latest_events(Player1).last(), Some(shown));
    act_first(&mut table, 2 * 46);
    assert!(
        table
            .turns()
            .iter()
            .map(|turn| turn.history().forehand())
            .eq([Player4, Player1, Player2])
    );
    assert_eq!(table.turn().history().shown_cards(Player2), CardSet::EMPTY);
    assert_eq!(table.turn().deal().unwrap(), Deal::seeded(3, 2));
}

#[test]
fn a_given_deal_can_fix_forehand_and_contract() {
    let given = GivenDeal::new(DEAL.parse().unwrap());
    let deals = [
        given.contract(Contract::Undenufe).forehand(Player4),
        given.forehand(Player3).contract(Color::Club),
    ];
    let mut table = Table::builder(Rules::javass(), Dealing::Javass(2019))
        .deals(deals)
        .build()
        .unwrap();
    act_first(&mut table, 90);
    let turns = table.turns().iter().map(|turn| {
        (
            turn.history().forehand(),
            turn.history().contract().unwrap(),
        )
    });
    assert!(turns.eq([
        (Player4, Contract::Undenufe),
        (Player3, Color::Club.into()),
        (Player4, Color::Spade.into())
    ]));
    assert_eq!(table.turns()[0].history().chooser(), None);

    let mut all_drawn = Table::builder(Rules::javass(), Dealing::Javass(2019))
        .build()
        .unwrap();
    act_first(&mut all_drawn, 90);
    assert_eq!(
        table.turn().deal().unwrap(),
        all_drawn.turn().deal().unwrap()
    );
}

fn builder() -> TableBuilder {
    Table::builder(Rules::schieber_1000(), Dealing::Seeded(1))
}

#[test]
fn starting_points_are_on_the_sheet() {
    for (points, lines, berg) in [
        ([0, 499], vec![(Team2, 499)], None),
        ([600, 600], vec![(Team1, 600), (Team2, 600)], Some(Team1)),
        ([500, 999], vec![(Team2, 999), (Team1, 500)], Some(Team2)),
    ] {
        let table = builder().starting_points(points).build().unwrap();
        let entries = table
            .sheet()
            .entries()
            .iter()
            .map(|entry| (entry.item, (team_of(entry), entry.points)));
        assert!(entries.eq(lines.into_iter().map(|line| (ScoreItem::Carried, line))));
        assert_eq!(
            (table.sheet().berg(), table.score().game_points(Team2)),
            (berg, points[1])
        );
    }
}

#[test]
fn a_set_up_beyond_the_limits_is_refused() {
    let named = |length| {
        builder()
            .names(["a", "b", &"ö".repeat(length), "d"])
            .build()
    };
    assert_eq!(named(200).unwrap().names()[Player4], "d");
    assert_eq!(
        message(named(201)),
        "invalid table: the name of player 3 is longer than 200 characters"
    );
    let at_target = builder().starting_points([0, 1000]).build();
    assert_eq!(
        message(at_target),
        "invalid table: team 2 starts with 1000 points, which must be below 1000"
    );
    assert!(
        Table::builder(Rules::tournament(), Dealing::Seeded(1))
            .starting_points([50_000, 0])
            .build()
            .is_err()
    );
    let endless = std::iter::repeat(Deal::seeded(1, 0));
    assert!(builder().deals(endless.clone().take(1000)).build().is_ok());
    assert_eq!(
        message(builder().deals(endless).build()),
        "invalid table: there are more than 1000 deals"
    );
}

#[test]
fn tables_are_equal_if_their_past_and_their_future_are() {
    let (table, first) = (Table::new(Rules::schieber_1000(), 1), Deal::seeded(1, 0));
    assert_eq!(
        table.names().clone().into_array(),
        ["Player 1", "Player 2", "Player 3", "Player 4"]
    );
    assert!(table == builder().deals([first]).build().unwrap());
    let others = [
        builder().names(["a"; 4]),
        builder().starting_points([1, 0]),
        builder().deals([first, first]),
        builder().deals([Deal::seeded(2, 0)]),
        Table::builder(Rules::schieber_1000(), Dealing::Seeded(2)).deals([first]),
        Table::builder(Rules::schieber_2500(), Dealing::Seeded(1)),
    ];
    assert!(
        others
            .into_iter()
            .all(|other| other.build().unwrap() != table)
    );
}
