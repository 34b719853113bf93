//! What a server needs beside the game itself.

use crate::support::*;
use jass::PlayerId::{Player1, Player2, Player3, Player4};
use jass::{
    Action, Bid, Dealing, Evening, Event, Game, GameError, Phase, RandomPlayer, Rng, Rules, Score,
    Table, TeamId,
};

#[test]
fn whoever_concedes_loses_at_any_moment() {
    for_random_games(4, |mut table, rng| {
        (0..rng.below(50)).for_each(|_| {
            if let Some((player, action)) = some_action(&table, rng) {
                table.apply(player, action).unwrap();
            }
        });
        let (before, player) = (table.clone(), pick(rng, table.rules().players()));
        if table.apply(player, Action::Concede).is_err() {
            return assert_eq!(before.phase(), Phase::Over);
        }
        let outcome = table.outcome().unwrap();
        assert!(
            outcome.winners().count() > 0 && outcome.winners().all(|side| !side.contains(player))
        );
        assert_eq!(
            (outcome.totals(), outcome.schneider()),
            (before.sheet().totals(), None)
        );
        assert!(
            table
                .latest_events(None)
                .eq([Event::Conceded { player }, Event::GameEnded(outcome)])
        );
        assert_reads_back(&table);
        assert_eq!(table.undo(), Some((player, Action::Concede)));
        assert!(table == before);
    });
}

#[test]
fn undo_goes_back_to_a_seats_last_choice() {
    for_random_games(2, |mut table, rng| {
        let mut last_choice = None;
        while let Some((player, action)) = some_action(&table, rng).filter(|_| rng.below(70) > 0) {
            if player == Player2 && action != Action::Collect {
                last_choice = Some((table.clone(), action));
            }
            table.apply(player, action).unwrap();
        }
        let (before, action) = last_choice.map_or((table.clone(), None), |(before, action)| {
            (before, Some(action))
        });
        assert_eq!(table.undo_choice(Player2), action);
        assert!(table == before);
    });
}

#[test]
fn a_renamed_seat_is_saved_and_stays_for_the_rematch() {
    let mut table = Table::builder(Rules::bieter(), Dealing::Seeded(1))
        .names(["Rigi", "Eiger", "Mönch"])
        .build()
        .unwrap();
    table.rename(Player2, "Säntis\n\"").unwrap();
    assert_eq!(
        message(table.rename(Player4, "Dom")),
        "invalid table: this game has no player 4 to name"
    );
    assert_eq!(
        message(table.rename(Player1, "x".repeat(201))),
        "invalid table: the name of player 1 is longer than 200 characters"
    );
    assert_reads_back(&table);
    let rematch = table.rematch(Dealing::Seeded(2));
    assert_eq!(
        (
            rematch.names()[Player1].as_str(),
            rematch.names()[Player2].as_str()
        ),
        ("Rigi", "Säntis\n\"")
    );
    assert!(
        rematch
            .events_since(Player1, table.revision(Player1))
            .is_none()
    );
}

#[test]
fn an_evening_adds_up_each_players_wins_and_strokes() {
    let mut evening = Evening::new();
    let running = read("cards real\ncall H\nmatch by 1").unwrap();
    assert_eq!(
        message(evening.add(&running)),
        "invalid game for an evening: it is not over"
    );
    // Berg 1, win 2, Schneider 2, a match 1 and one against the callers 2.
    evening
        .add(&read("target 500\ncards real\ncall H\nmatch by 1\nturn\ncall H\nmatch by 1").unwrap())
        .unwrap();
    // The Farmers win 2, and the King is Schneider 2.
    evening
        .add(
            &read(
                "rules bieter\ntarget 100\ncards real\nbid 600\npass\npass\ncall H\npoints 50 107",
            )
            .unwrap(),
        )
        .unwrap();
    assert_eq!(
        (evening.games(), evening.wins().into_array()),
        (2, [1, 1, 2, 0])
    );
    assert_eq!(evening.strokes().into_array(), [8, 4, 12, 0]);
    assert_serde(&evening);
}

#[test]
fn a_game_needs_the_rules_players_and_dealt_cards() {
    let players = |count| (0..count).map(RandomPlayer::new);
    assert_eq!(
        message(Game::new(Rules::bieter(), 1, players(4)).play_to_end()),
        "the game is for 3 players, not 4"
    );
    assert_eq!(
        message(Game::new(Rules::molotow(), 1, players(3)).play_to_end()),
        "the game is for 4 players, not 3"
    );
    assert!(matches!(
        Game::at_table(real_table(Rules::molotow()), players(4)).play_to_end(),
        Err(GameError::RealCards)
    ));
}

struct FirstCard;

impl jass::Player for FirstCard {
    fn card_to_play(&mut self, view: &jass::View) -> Result<jass::Card, jass::PlayerError> {
        view.playable_cards()
            .first()
            .ok_or_else(jass::PlayerError::not_due)
    }
}

#[test]
fn a_player_of_one_method_plays_every_game_and_teams_exist_only_where_they_do() {
    for (name, rules) in Rules::presets() {
        let mut game = Game::new(rules.clone(), 5, rules.players().iter().map(|_| FirstCard));
        let outcome = game.play_to_end().unwrap();
        assert!(game.table().turns().len() < 100, "{name}");
        let history = game.table().turn().history();
        let by_team = (
            outcome.winner(),
            outcome.totals().get(TeamId::Team1),
            history.state(),
            history.target(TeamId::Team1),
        );
        let sums = (
            outcome.total_points(TeamId::Team1),
            history.card_points(TeamId::Team1),
            game.table().score(),
        );
        assert_eq!(
            by_team == (None, None, None, None) && sums == (0, 0, Score::INITIAL),
            !rules.has_teams(),
            "{name}"
        );
    }
}

#[test]
fn players_who_never_bid_do_not_go_on_for_ever() {
    let mut table = Table::new(Rules::sidi_barrani(), 1);
    while let Some(player) = table.next_player() {
        table.apply(player, Bid::Pass).unwrap();
    }
    assert_eq!(
        (
            table.turns().len(),
            table.outcome().unwrap().winners().count()
        ),
        (1000, 0)
    );
    assert_reads_back(&table);
}

#[test]
fn the_engines_for_four_refuse_the_other_games() {
    for rules in [Rules::differenzler_three(), Rules::molotow()] {
        let table = Table::new(rules, 1);
        let (view, cause) = (
            table.view(Player3),
            "it takes neither a game for three nor Molotow",
        );
        let (trick, sampler) = (view.trick().unwrap(), jass::Sampler::new(&view).unwrap());
        assert_eq!(
            message(table.turn().position()),
            format!("invalid position: {cause}")
        );
        assert!(
            message(jass::Position::new(sampler.hands(&mut Rng::new(1)), trick)).ends_with(cause)
        );
        assert!(
            message(jass::TurnState::new(
                Score::INITIAL,
                jass::CardSet::ALL_CARDS,
                trick
            ))
            .ends_with(cause)
        );
        assert!(
            sampler.position(&mut Rng::new(1)).is_none()
                && jass::Trick::of_packed(trick.packed()).is_err()
        );
        assert_eq!(trick.to_string().parse(), Ok(trick));
    }
}
