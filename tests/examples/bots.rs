//! The examples `bot` and `arena`.

use crate::process::{assert_failure, example, run, success};
use jass::jass_kit::{self, Reply};
use jass::{Phase, View};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::process::Child;

fn observations() -> impl Iterator<Item = (&'static str, View)> {
    let lines = include_str!("../data/jass-kit/observations.jsonl").lines();
    let views = lines.map(|line| (line, jass_kit::read_observation(line).unwrap()));
    views.filter(|(_, view)| view.next_player() == Some(view.seat()))
}

#[track_caller]
fn assert_legal(view: &View, reply: &str) {
    assert!(
        view.actions()
            .any(|action| Reply::of_action(action).to_string() == reply),
        "{reply}"
    );
}

#[test]
fn bot_answers_each_line_and_stays_in_step_after_a_bad_one() {
    let questions: String = observations()
        .map(|(line, _)| format!("{line}\r\n\r\n"))
        .collect();
    let output = run(
        "bot",
        "--level easy",
        format!("\u{feff}{{\"trump\":\n{questions}"),
    );
    let replies = String::from_utf8(output.stdout.clone()).unwrap();
    assert!(replies.starts_with("{\"error\":"), "{replies}");
    assert_eq!(replies.lines().count(), 1 + observations().count());
    observations()
        .zip(replies.lines().skip(1))
        .for_each(|((_, view), reply)| assert_legal(&view, reply));
    assert_failure(output, "line 1");
}

struct Server(Child, String);

impl Server {
    fn start() -> Self {
        let (mut child, mut line) = (
            example("bot", &["--level=easy", "--http=0"])
                .spawn()
                .unwrap(),
            String::new(),
        );
        BufReader::new(child.stderr.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        Self(child, line.split('/').nth(2).unwrap().to_owned())
    }

    /// The status and the body of the reply.
    fn ask(&self, request: &str) -> (u16, String) {
        let (mut stream, mut reply) = (TcpStream::connect(&self.1).unwrap(), String::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        (
            reply[9..12].parse().unwrap(),
            reply.split_once("\r\n\r\n").unwrap().1.to_owned(),
        )
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

fn post(route: &str, body: &str) -> String {
    format!(
        "POST /a/{route} HTTP/1.1\r\ncontent-type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

#[test]
fn the_server_refuses_bad_requests_and_goes_on() {
    let server = Server::start();
    let (playing, _) = observations()
        .find(|(_, view)| view.phase() == Phase::Playing)
        .unwrap();
    let refusals = [
        ("hello\r\n\r\n".to_owned(), 400, "not HTTP"),
        (
            format!("GET /{} HTTP/1.1\r\n\r\n", "a".repeat(20_000)),
            400,
            "longer than",
        ),
        (post("action_play_card", "{"), 400, "JSON"),
        (
            post("action_play_card", &" ".repeat(2 << 20)),
            400,
            "larger than",
        ),
        (
            post("action_play_card", playing).replace("\"dealer\"", ""),
            400,
            "incomplete",
        ),
        (post("action_trump", playing), 400, "no call is due"),
        (
            post("action_play_card", playing).replace("application/json", "text/plain"),
            415,
            "Content-Type",
        ),
        (post("action", playing), 404, "action_trump"),
    ];
    for (request, status, cause) in refusals {
        let reply = server.ask(&request);
        assert!(
            reply.0 == status && reply.1.starts_with("{\"error\":") && reply.1.contains(cause),
            "{reply:?}"
        );
    }
    for (line, view) in observations() {
        let route = if view.phase() == Phase::Calling {
            "action_trump"
        } else {
            "action_play_card"
        };
        assert_legal(&view, &server.ask(&post(route, line)).1);
    }
    assert_eq!(server.ask(&post("game_info", playing)), (200, "{}".into()));
}

#[test]
fn the_clients_url_may_end_in_a_slash() {
    let server = Server::start();
    let (playing, view) = observations()
        .find(|(_, view)| view.phase() == Phase::Playing)
        .unwrap();
    assert_legal(&view, &server.ask(&post("/action_play_card", playing)).1);
    assert_eq!(server.ask(&post("/game_info", playing)), (200, "{}".into()));
}

#[test]
fn the_arenas_parts_merge_into_the_whole() {
    let arena = |arguments: &str| success(run("arena", &format!("rule random {arguments}"), ""));
    let parts = [arena("--part --deals 20..50"), arena("--part --deals 20")].concat();
    let whole = arena("--deals 50 --threads 3");
    assert_eq!(
        format!(
            "rule against random\n{}",
            success(run("arena", "--merge -", &parts))
        ),
        whole
    );
    assert_failure(
        run("arena", "--merge -", parts.repeat(2)),
        "line 3: invalid merge: pair 20 is in both parts",
    );
    assert_failure(
        run(
            "arena",
            "--merge -",
            parts + &arena("--part --deals 50..60 --seed 2"),
        ),
        "different contests",
    );
    assert_failure(run("arena", "clever", ""), "use random, rule");
}
