//! A slate for real cards: whole turns go in by their points.

use crate::support::*;
use jass::PlayerId::{Player1, Player2, Player3, Player4};
use jass::TeamId::{Team1, Team2};
use jass::{
    Action, Bid, Call, Color, Contract, Dealing, EntryError, Event, Rules, ScoreItem, Side, Table,
    TeamId, Turn, TurnEntry,
};

/// What the people at a real table would report of the dealt turn at `index`.
fn report(table: &Table, index: usize) -> TurnEntry {
    let (turn, mut entry): (&Turn, _) = (&table.turns()[index], TurnEntry::new());
    let history = turn.history();
    entry.forehand = Some(history.forehand());
    let is_named = |&(_, action): &(_, Action)| match action {
        Action::Call(call) => call != Call::Push,
        Action::Bid(bid) => bid != Bid::Pass || history.highest_bid().is_none(),
        _ => matches!(action, Action::Predict(_) | Action::GiveUp),
    };
    entry.actions = turn.actions().filter(is_named).collect();
    entry.contract = table.events(None).find_map({
        let mut turns = 0;
        move |event| {
            turns += usize::from(matches!(event, Event::Dealt { .. }));
            match event {
                Event::ContractSet {
                    chooser: None,
                    contract,
                } if turns == index + 1 => Some(contract),
                _ => None,
            }
        }
    });
    for line in table
        .sheet()
        .entries()
        .iter()
        .filter(|line| line.turn == index)
    {
        match line.item {
            ScoreItem::Weis(player, weis) => entry = entry.weis(player, weis.points()),
            ScoreItem::Stoeck(player) => entry = entry.stoeck(player),
            ScoreItem::TrickWeis => {
                entry.points.trick_weis[line.side.players().next().unwrap()] += line.points as u32
            }
            _ => {}
        }
    }
    if history.tricks().next().is_none() {
        return entry;
    }
    let loses_every_trick = |&caller: &jass::PlayerId| {
        history.tricks_taken(caller) == 0 && history.rules().players().len() == 3
    };
    if let Some(caller) = history
        .chooser()
        .filter(loses_every_trick)
        .filter(|_| history.contract() == Some(Contract::Misere))
    {
        return entry.match_by(if caller == Player1 { Player2 } else { Player1 });
    }
    for (side, _) in history.totals().iter() {
        entry = entry.points(side, history.card_points(side));
        if history.is_turn_over() && history.tricks_taken(side) as usize == history.tricks().count()
        {
            entry = entry.match_by(side);
        }
        let player = side.players().next().unwrap();
        entry.points.zero_trick[player] =
            history.prediction(player) == Some(0) && history.tricks_taken(side) > 0;
    }
    entry
}

#[test]
fn given_each_turns_points_the_keeper_ends_with_the_tables_sheet() {
    for_random_games(40, |mut table, rng| {
        play_out(&mut table, rng, |_, _| {});
        let carried = |team: TeamId| {
            let mut lines = table.sheet().entries().iter();
            lines
                .find(|line| (line.item, line.side) == (ScoreItem::Carried, team.into()))
                .map_or(0, |line| line.points as u32)
        };
        let slate = Table::builder(table.rules().clone(), Dealing::Real)
            .starting_points(TeamId::ALL.map(carried));
        let mut slate = slate.build().unwrap();
        let outcome = table.outcome().unwrap();
        let mut is_berg_told = true;
        for (index, turn) in table.turns().iter().enumerate() {
            let entry = report(&table, index);
            let ends_game = index + 1 == table.turns().len();
            let first = outcome
                .winners()
                .next()
                .filter(|_| ends_game)
                .or(outcome.berg().map(Side::from));
            let written = match slate.write_turn(entry.clone()) {
                Err(EntryError::FirstMissing | EntryError::WrongSum(_)) => {
                    // One line cannot name another side for the Berg than for the target.
                    is_berg_told &=
                        slate.sheet().berg().is_some() || first == outcome.berg().map(Side::from);
                    slate.write_turn(entry.clone().first(first.unwrap()))
                }
                written => written,
            };
            written.unwrap_or_else(|error| {
                panic!("{error}: {entry:?} of\n{}", jass::record::write(&table))
            });
            assert_eq!(
                slate.turns()[index].history().totals(),
                turn.history().totals(),
                "{}",
                jass::record::write(&table)
            );
            assert_reads_back(&slate);
        }
        let kept = slate.outcome().unwrap();
        assert!(kept.winners().eq(outcome.winners()));
        // Nobody reports a Stöck that was never shown, though it can save from Schneider.
        let has_unshown_stoeck =
            table.turn().history().stoeck().is_none() && kept.schneider() != outcome.schneider();
        if is_berg_told && !has_unshown_stoeck {
            assert_eq!(
                (kept, slate.strokes()),
                (outcome, table.strokes()),
                "{}",
                jass::record::write(&table)
            );
        }

        let (before, index) = (slate.clone(), rng.below(slate.turns().len()));
        slate
            .correct_turn(index, before.turns()[index].entry().unwrap())
            .unwrap();
        assert!(slate == before);
    });
}

fn hearts(caller: jass::PlayerId) -> TurnEntry {
    TurnEntry::new().action(caller, Contract::from(Color::Heart))
}

fn slate_at(points: [u32; 2]) -> Table {
    Table::builder(Rules::schieber_1000(), Dealing::Real)
        .starting_points(points)
        .build()
        .unwrap()
}

#[test]
fn a_wrong_entry_names_its_cause_and_changes_nothing() {
    let mut slate = slate_at([0, 0]);
    slate
        .write_turn(hearts(Player1).points(Team1, 100))
        .unwrap();
    let before = slate.clone();
    let obenabe = TurnEntry::new().action(Player3, Contract::Obenabe);
    for (entry, cause) in [
        (
            hearts(Player3).points(Team1, 97).points(Team2, 50),
            "the card points make 147, and a turn has 157",
        ),
        (
            hearts(Player3).points(Team1, 158),
            "the card points make 158, and a turn has 157",
        ),
        (
            hearts(Player3).points(Team1, u32::MAX).points(Team2, 9),
            "the card points make 4294967295, and a turn has 157",
        ),
        (
            hearts(Player3),
            "the card points are missing: give those of all sides, or of all but one",
        ),
        (
            TurnEntry::new().points(Team1, 97),
            "the turn lacks its call, its trump, its bid or a prediction",
        ),
        (
            hearts(Player3).points(Team1, 97).match_by(Team1),
            "a side that takes every trick has all the card points",
        ),
        (
            hearts(Player3).points(Team1, 97).weis(Player1, 25),
            "no Weis of this game is worth 25",
        ),
        (
            hearts(Player3)
                .points(Team1, 97)
                .weis(Player1, 20)
                .weis(Player2, 50),
            "only one side scores its Weis",
        ),
        (
            obenabe.points(Team1, 97).stoeck(Player2),
            "player 2 cannot score Stöck: it needs a trump, rules with Stöck, and a side that writes",
        ),
        (
            hearts(Player3).points(Team1, 97).first(Team2),
            "the side of player 2 is not the first at the target or the Berg in this turn",
        ),
        (
            TurnEntry::new()
                .action(Player2, Contract::Misere)
                .points(Team1, 97),
            "player 2 may not call misere: it is not played under these rules",
        ),
    ] {
        assert_eq!(message(slate.write_turn(entry)), cause);
        assert!(slate == before, "{cause}");
    }
    assert_eq!(
        Table::new(Rules::schieber_1000(), 1).write_turn(hearts(Player1).points(Team1, 9)),
        Err(EntryError::NotByPoints)
    );
}

#[test]
fn a_full_row_is_refused() {
    let mut slate = real_table(Rules::coiffeur_8());
    let row = |caller| {
        TurnEntry::new().action(
            caller,
            Call::Row {
                contract: Color::Heart.into(),
                row: 1,
            },
        )
    };
    slate.write_turn(row(Player3).points(Team1, 100)).unwrap();
    let before = slate.clone();
    assert_eq!(
        message(slate.write_turn(row(Player1).points(Team1, 90))),
        "player 1 may not fill row 2: the team has played it already"
    );
    assert!(slate == before);
    slate.write_turn(row(Player4).match_by(Player4)).unwrap();
    assert_eq!(totals(&slate), [200, 514]);
}

#[test]
fn where_both_pass_a_goal_stoeck_weis_or_the_entry_say_who_was_first() {
    let turn = || hearts(Player1).points(Team1, 97);
    assert_eq!(
        slate_at([950, 960]).write_turn(turn()),
        Err(EntryError::FirstMissing)
    );
    assert_eq!(
        slate_at([450, 460]).write_turn(turn()),
        Err(EntryError::FirstMissing)
    );
    let after = |points, entry| {
        let mut slate = slate_at(points);
        slate.write_turn(entry).unwrap();
        (
            totals(&slate),
            slate.sheet().berg(),
            slate.outcome().and_then(|outcome| outcome.winner()),
        )
    };
    assert_eq!(
        after([950, 960], turn().first(Team2)),
        (vec![1047, 1020], Some(Team2), Some(Team2))
    );
    assert_eq!(
        after([450, 460], turn().first(Player3)),
        (vec![547, 520], Some(Team1), None)
    );
    assert_eq!(
        after([950, 960], turn().weis(Player4, 50)),
        (vec![950, 1010], Some(Team2), Some(Team2))
    );
    assert_eq!(
        after([985, 990], turn().weis(Player4, 50).stoeck(Player1)),
        (vec![1005, 990], Some(Team2), Some(Team1))
    );
    assert_eq!(
        after(
            [950, 400],
            hearts(Player1)
                .points(Team1, 52)
                .points(Team2, 9)
                .first(Team1)
        ),
        (vec![1002, 409], Some(Team1), Some(Team1))
    );
}

#[test]
fn a_correction_counts_all_later_turns_again() {
    let mut slate = slate_at([700, 0]);
    for caller in [Player1, Player2, Player3] {
        slate.write_turn(hearts(caller).points(Team1, 100)).unwrap();
    }
    assert_eq!(
        slate.outcome().and_then(|outcome| outcome.schneider()),
        Some(Team2.into())
    );
    slate
        .correct_turn(1, hearts(Player2).points(Team1, 10))
        .unwrap();
    assert_eq!((totals(&slate), slate.outcome()), (vec![910, 261], None));

    let before = slate.clone();
    assert_eq!(
        slate.correct_turn(0, hearts(Player1).match_by(Team1).weis(Player1, 100)),
        Err(EntryError::LaterTurn(1))
    );
    assert_eq!(
        slate.correct_turn(0, hearts(Player1)),
        Err(EntryError::PointsMissing)
    );
    assert_eq!(slate.correct_turn(3, None), Err(EntryError::NoSuchTurn(3)));
    assert!(slate == before);
    slate.correct_turn(0, None).unwrap();
    assert_eq!((totals(&slate), slate.turns().len()), (vec![810, 204], 3));
    assert_reads_back(&slate);
}

#[test]
fn auctions_and_predictions_need_only_what_people_remember() {
    let mut bieter = real_table(Rules::bieter());
    bieter
        .write_turn(hearts(Player2).points(Player2, 1))
        .unwrap_err();
    let first = TurnEntry::new()
        .action(Player2, Bid::Target(650))
        .action(Player2, Contract::Obenabe);
    bieter.write_turn(first.points(Player2, 122)).unwrap();
    bieter
        .write_turn(
            TurnEntry::new()
                .contract(Color::Club)
                .action(Player2, Action::GiveUp)
                .stoeck(Player1),
        )
        .unwrap();
    assert_eq!(totals(&bieter), [122, 312]);
    assert_reads_back(&bieter);

    let mut sidi = real_table(Rules::sidi_barrani());
    let bid = TurnEntry::new().action(Player3, Bid::Contract(120, Contract::Obenabe));
    sidi.write_turn(bid.action(Player2, Bid::Double).points(Team1, 113))
        .unwrap();
    assert_eq!(totals(&sidi), [113, 284]);

    let mut differenzler = real_table(Rules::differenzler_three());
    let predictions = [(Player3, 50), (Player1, 60), (Player2, 40)].into_iter();
    let entry = predictions.fold(TurnEntry::new(), |entry, (player, points)| {
        entry.action(player, Action::Predict(points))
    });
    assert_eq!(
        differenzler.write_turn(entry.clone().points(Player1, 66)),
        Err(EntryError::NotOpened)
    );
    let entry = entry.contract(Color::Spade).points(Player1, 66);
    assert_eq!(
        message(differenzler.write_turn(entry.clone().points(Player4, 1))),
        "this game has no player 4"
    );
    differenzler.write_turn(entry.points(Player3, 41)).unwrap();
    assert_eq!(totals(&differenzler), [6, 10, 9]);
}

#[test]
fn a_stoeck_that_is_shown_with_the_call_counts_once_and_outlasts_a_correction() {
    let points = TurnEntry::new().points(Team1, 100);
    for second in [points.clone(), points.stoeck(Player2)] {
        let mut slate = real_table(Rules::schieber_1000());
        let first = TurnEntry::new().action(Player1, Contract::Obenabe);
        slate.write_turn(first.clone().points(Team1, 57)).unwrap();
        slate.apply(Player2, Contract::Trump(Color::Club)).unwrap();
        let shown = Event::StoeckShown { player: Player2 };
        slate.follow(Player2, shown).unwrap();
        slate.write_turn(second).unwrap();
        assert_eq!(totals(&slate), [157, 177]);
        assert_reads_back(&slate);

        slate.correct_turn(0, first.points(Team1, 50)).unwrap();
        assert_eq!(totals(&slate), [150, 184]);
    }
}

#[test]
fn the_farmers_match_can_end_a_bieter_before_the_laid_away_cards_count() {
    let rules = Rules::bieter().to_builder().target(200).build().unwrap();
    let mut slate = real_table(rules);
    let king = TurnEntry::new().action(Player3, Bid::Target(600));
    let called = king.action(Player3, Contract::Obenabe).match_by(Player1);
    let entry = called.points(Player1, 136).points(Player3, 0);
    assert_eq!(
        slate.write_turn(entry.clone()),
        Err(EntryError::WrongSum(136))
    );
    slate.write_turn(entry.first(Player1)).unwrap();
    assert_eq!(
        (totals(&slate), slate.outcome().is_some()),
        (vec![0, 236], true)
    );
    assert_reads_back(&slate);
}
