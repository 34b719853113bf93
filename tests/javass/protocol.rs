use crate::data;
use jass::javass::{
    Client, Link, MAX_LINE_BYTES, Message, Server, ServerError, answer_line, parse_answer,
};
use jass::{
    Card, CardSet, Dealing, Game, Player, PlayerError, PlayerId, RandomPlayer, Rng, Rules, Table,
    Trick, View,
};
use std::collections::VecDeque;
use std::path::Path;

/// A recorded game: each line with `> ` to the remote player or `< ` from it.
fn recording(file: &Path) -> Vec<String> {
    let text = std::fs::read_to_string(file).unwrap();
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(|line| format!("{line}\n"))
        .collect()
}

/// Gives prepared answers, and notes the traffic as a recording does.
#[derive(Default)]
struct Scripted {
    answers: VecDeque<String>,
    traffic: Vec<String>,
}

impl Link for Scripted {
    fn send(&mut self, line: &str) -> Result<(), PlayerError> {
        self.traffic.push(format!("> {line}"));
        Ok(())
    }

    fn receive(&mut self) -> Result<String, PlayerError> {
        let answer = self
            .answers
            .pop_front()
            .ok_or_else(|| PlayerError::new("hung up"))?;
        self.traffic.push(format!("< {answer}"));
        Ok(answer)
    }
}

fn play_with(
    client: &mut Client<Scripted>,
    seat: usize,
    table: Table,
    seed: i64,
) -> Result<(), String> {
    let mut players = [seed; 4].map(|seed| Box::new(RandomPlayer::javass(seed)) as Box<dyn Player>);
    players[seat] = Box::new(client);
    Game::at_table(table, players)
        .play_to_end()
        .map(drop)
        .map_err(|error| error.to_string())
}

fn check_both_ends(file: &Path, seed: i64, seat: usize, names: [&str; 4]) {
    let recorded = recording(file);
    let (mut server, mut traffic) = (Server::new(RandomPlayer::javass(seed)), Vec::new());
    for line in recorded.iter().filter_map(|line| line.strip_prefix("> ")) {
        assert_eq!(server.winner(), None);
        traffic.push(format!(
            "> {}",
            line.parse::<Message>().unwrap().to_line().unwrap()
        ));
        traffic.extend(
            server
                .handle(line)
                .unwrap()
                .map(|answer| format!("< {answer}")),
        );
    }
    assert_eq!(traffic, recorded);
    assert_eq!(
        Some(format!("> WINR {}\n", server.winner().unwrap().index())),
        recorded.last().cloned()
    );

    let answers = recorded
        .iter()
        .filter_map(|line| line.strip_prefix("< "))
        .map(String::from)
        .collect();
    let mut client = Client::new(Scripted {
        answers,
        traffic: Vec::new(),
    });
    let table = Table::builder(Rules::javass(), Dealing::Javass(seed))
        .names(names)
        .build()
        .unwrap();
    play_with(&mut client, seat, table, seed).unwrap();
    assert!(client.failure().is_none());
    assert_eq!(client.into_link().traffic, recorded);
}

const ACCENTED_NAMES: [&str; 4] = ["Amélie", "Gaëlle Müller", "Émile, dit ♠???", "Nadia>>>"];

#[test]
fn a_recorded_game_replays_from_both_ends() {
    check_both_ends(&data::extracts().join("wire_3.txt"), -1, 3, ACCENTED_NAMES);
}

#[test]
#[ignore = "needs JASS_REFERENCE_DATA"]
fn all_recorded_games_replay_from_both_ends() {
    let folder = data::whole_files();
    check_both_ends(
        &folder.join("wire_1.txt"),
        2019,
        0,
        ["PLAYER_1", "PLAYER_2", "PLAYER_3", "PLAYER_4"],
    );
    check_both_ends(
        &folder.join("wire_2.txt"),
        42,
        2,
        ["Aline", "Bastien", "Colette", "David"],
    );
    check_both_ends(&folder.join("wire_3.txt"), -1, 3, ACCENTED_NAMES);
}

fn sent_lines() -> Vec<String> {
    let recorded = recording(&data::extracts().join("wire_3.txt"));
    recorded
        .iter()
        .filter_map(|line| line.strip_prefix("> "))
        .map(String::from)
        .collect()
}

/// Plays the first playable card, and keeps the tricks of each view.
struct Witness(Vec<(usize, Vec<Trick>)>);

impl Player for Witness {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let earlier = view
            .history()
            .tricks()
            .filter(|trick| trick.is_full())
            .collect();
        self.0.push((view.trick().unwrap().index(), earlier));
        Ok(view.playable_cards().first().unwrap())
    }
}

#[test]
fn the_served_player_sees_earlier_tricks_only_if_they_are_this_turns() {
    let lines = sent_lines();
    let views = |keep: &dyn Fn(usize, &str) -> bool| {
        let mut server = Server::new(Witness(Vec::new()));
        for (_, line) in lines
            .iter()
            .enumerate()
            .filter(|(number, line)| keep(*number, line))
        {
            server.handle(line).unwrap();
        }
        server.into_player().0
    };
    assert!(
        views(&|_, _| true)
            .iter()
            .all(|(index, earlier)| earlier.len() == *index)
    );

    let second_turn = lines
        .iter()
        .enumerate()
        .filter(|(_, line)| line.starts_with("TRMP"))
        .nth(1)
        .unwrap()
        .0;
    let stale = views(&|number, line| number < second_turn || !line.starts_with("TRCK"));
    assert!(stale.len() > 20 && stale[9..].iter().all(|(_, earlier)| earlier.is_empty()));
}

#[test]
fn untidy_lines_read_as_clean_ones() {
    for line in sent_lines().iter().take(60) {
        let (command, rest) = line.trim_end().split_once(' ').unwrap();
        let rest = if command == "PLRS" {
            rest.into()
        } else {
            format!("00{}", rest.to_uppercase())
        };
        let untidy = format!(
            "\u{feff} {}\t {} \r\n",
            command.to_lowercase(),
            rest.replace(',', " , ")
        );
        assert_eq!(untidy.parse(), Ok(line.parse::<Message>().unwrap()));
    }
    assert_eq!(parse_answer(" 035\r\n"), "CJ".parse());
    assert_eq!(
        Server::new(RandomPlayer::new(0)).handle(" \r\n").unwrap(),
        None
    );
}

#[test]
fn every_card_and_any_name_survive() {
    assert!(
        CardSet::ALL_CARDS
            .iter()
            .all(|card| parse_answer(&answer_line(card)) == Ok(card))
    );
    for names in [
        ["", "", "", ""],
        ["a,b", "\"c\"\n", " ", "\0"],
        [&*"🂡".repeat(200); 4],
    ] {
        let message = Message::Players(PlayerId::Player2, names.map(String::from).into());
        assert_eq!(message.to_line().unwrap().parse(), Ok(message));
    }
    assert!(
        Message::Players(
            PlayerId::Player1,
            [&*"x".repeat(201); 4].map(String::from).into()
        )
        .to_line()
        .is_err()
    );
}

#[test]
fn a_bad_line_names_its_cause() {
    let (long_name, long_line) = (
        format!("PLRS 0 ,,,{}", "eHh4".repeat(67)),
        " ".repeat(MAX_LINE_BYTES + 1),
    );
    for (line, cause) in [
        ("HELO 1", "must start with PLRS"),
        ("TRMP", "a number is missing"),
        ("TRMP 4", "a colour is a number from 0 to 3"),
        ("TRMP +1", "\"+1\" is no hexadecimal number"),
        ("TRMP 1 2", "\"1 2\" is no hexadecimal number"),
        ("WINR 2", "a team is a number from 0 to 1"),
        ("HAND 200", "bits that stand for no card"),
        ("HAND 10000000000000000", "no hexadecimal number of 64 bits"),
        ("TRCK 100ffffff", "no hexadecimal number of 32 bits"),
        ("TRCK ffffffff", "marks the end of a turn"),
        ("SCOR a", "nine tricks"),
        ("PLRS 4 ,,,", "a player is a number from 0 to 3"),
        ("PLRS 0 ,,", "its form is"),
        ("PLRS 0 ,QQ,,", "the name of player 2 is not padded Base64"),
        ("PLRS 0 ,,/w==,", "the name of player 3 is not UTF-8"),
        (&long_name, "that of player 4 is over 200 characters"),
        ("CARD 0,1ff01ff01ff01ff 1ff", "its form is"),
        ("CARD 0,1ff01ff01ff01ff,ffffff", "a number is missing"),
        ("CARD 0,1ff,ffffff 1ff", "9 cards are unplayed"),
        (
            "CARD 0,1ff01ff01ff01ff,ffffff ff",
            "player 1 has 8 cards and should have 9",
        ),
        (
            "CARD 0,1ff01ff01ff01ff,10ffffff 1ff",
            "it is up to player 2, and this is player 1",
        ),
        ("CARD 0,1ff01ff01ff01f0,c2040 1ff0000", "the trick is full"),
        ("\u{1b}[2J", "\\u{1b}[2J"),
        (&long_line, "longer than 8192 bytes"),
    ] {
        let mut server = Server::new(RandomPlayer::new(0));
        server.handle("PLRS 0 ,,,").unwrap();
        let error = server.handle(line).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(
            server
                .handle("CARD 0,1ff01ff01ff01ff,ffffff 1ff")
                .unwrap()
                .is_some()
        );
    }
}

#[test]
fn a_served_player_cannot_answer_illegally() {
    struct Stubborn(Option<Card>);
    impl Player for Stubborn {
        fn card_to_play(&mut self, _: &View) -> Result<Card, PlayerError> {
            self.0.ok_or_else(|| PlayerError::new("asleep"))
        }
    }
    let ask = |card| Server::new(Stubborn(card)).handle("CARD 0,1ff01ff01ff01ff,ffffff 1ff");
    assert!(matches!(
        ask("HA".parse().ok()),
        Err(ServerError::IllegalCard(_))
    ));
    assert_eq!(
        ask(None).unwrap_err().to_string(),
        "the player failed: asleep"
    );
}

#[test]
fn a_client_keeps_its_first_failure_and_falls_silent() {
    for (answers, cause) in [
        (vec![], "hung up"),
        (
            vec!["3f\n".into(), "35\n".into()],
            "0x3f has no colour and rank",
        ),
    ] {
        let mut client = Client::new(Scripted {
            answers: answers.into(),
            traffic: Vec::new(),
        });
        for _ in 0..2 {
            assert!(
                play_with(&mut client, 0, Table::new(Rules::javass(), 1), 1)
                    .unwrap_err()
                    .contains(cause)
            );
        }
        assert!(client.failure().unwrap().to_string().contains(cause));
        assert_eq!(
            client
                .into_link()
                .traffic
                .iter()
                .filter(|line| line.starts_with("> PLRS"))
                .count(),
            1
        );
    }
}

#[test]
fn a_client_refuses_what_the_protocol_cannot_carry() {
    let table = Table::new(Rules::schieber_1000(), 1);
    let (forehand, mut client) = (
        table.next_player().unwrap().index(),
        Client::new(Scripted::default()),
    );
    assert!(
        play_with(&mut client, forehand, table, 1)
            .unwrap_err()
            .contains("cannot ask for a contract")
    );
    client.set_trump(jass::Contract::Undenufe);
    assert!(
        client
            .failure()
            .unwrap()
            .to_string()
            .contains("the course has no Undenufe")
    );
}

#[test]
fn damaged_lines_are_refused_or_written_back_the_same() {
    const DAMAGE: [&str; 10] = ["", "0", "8", "f", ",", " ", "=", "é", "\n", "-"];
    let (lines, mut rng, mut server) =
        (sent_lines(), Rng::new(5), Server::new(RandomPlayer::new(0)));
    let mut accepted = 0;
    for line in lines.iter().cycle().take(20_000) {
        let place = rng.below(line.len());
        let damaged = [
            &line[..place],
            DAMAGE[rng.below(DAMAGE.len())],
            &line[place + rng.below(2)..],
        ]
        .concat();
        let handled = server.handle(&damaged);
        assert_eq!(
            matches!(handled, Err(ServerError::BadLine(_))),
            damaged.parse::<Message>().is_err()
        );
        if let Ok(message) = damaged.parse::<Message>() {
            assert_eq!(message.to_line().unwrap().parse(), Ok(message));
            accepted += 1;
        }
    }
    assert!((1000..19_000).contains(&accepted), "{accepted}");
}

#[test]
fn the_constants_are_frozen() {
    use jass::javass::{END_OF_TURN, PORT};
    assert_eq!(
        (PORT, MAX_LINE_BYTES, END_OF_TURN),
        (5108, 8192, 0xffff_ffff)
    );
}
