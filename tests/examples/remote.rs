//! The example `javass_remote`, on loopback.

use crate::process::{assert_failure, example, success};
use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Child;
use std::time::Duration;

/// A `serve` process, and its port.
fn serve(arguments: &[&str]) -> (Child, u16) {
    let mut server = example("javass_remote", &["serve", "--port", "0"])
        .args(arguments)
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(server.stderr.as_mut().unwrap())
        .read_line(&mut line)
        .unwrap();
    (
        server,
        line.trim()
            .strip_prefix("listening on 127.0.0.1:")
            .unwrap()
            .parse()
            .unwrap(),
    )
}

#[test]
fn two_processes_play_the_recorded_game() {
    let (server, port) = serve(&["--seed", "-1"]);
    let join = [
        "join",
        "--port",
        &port.to_string(),
        "--seed",
        "-1",
        "--seat",
        "4",
    ];
    let result = success(example("javass_remote", &join).output().unwrap());
    assert_eq!(result, "Final score 873 to 1011: team 2 wins\n");
    assert_eq!(success(server.wait_with_output().unwrap()), "team 2 wins\n");
}

#[test]
fn without_a_command_both_ends_play() {
    assert!(
        success(
            example("javass_remote", &["--iterations", "9"])
                .output()
                .unwrap()
        )
        .ends_with(" wins\n")
    );
}

/// A peer's conduct, the timeout to give the other end, and the error that must come of it.
type Fault = (fn(&mut TcpStream), &'static str, &'static str);

const FAULTS: [Fault; 5] = [
    (
        |peer| peer.shutdown(Shutdown::Write).unwrap(),
        "30",
        "closed the connection",
    ),
    (|_| {}, "0.2", "did not respond within 200ms"),
    (
        |peer| while peer.write_all(&[b'0'; 1024]).is_ok() {},
        "30",
        "a line of more than 8192 bytes",
    ),
    (
        |peer| peer.write_all(b"hello\xff\n").unwrap(),
        "30",
        "\"hello\u{fffd}\" is not a Javass",
    ),
    (trickle, "0.2", "did not respond within 200ms"),
];

fn trickle(peer: &mut TcpStream) {
    while peer.write_all(b"0").is_ok() {
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[test]
fn serve_explains_a_faulty_game() {
    for (misbehave, timeout, cause) in FAULTS {
        let (server, port) = serve(&["--timeout", timeout]);
        let mut peer = TcpStream::connect(("127.0.0.1", port)).unwrap();
        misbehave(&mut peer);
        assert_failure(server.wait_with_output().unwrap(), cause);
    }
}

#[test]
fn join_explains_a_faulty_player() {
    let illegal: Fault = (
        |peer| peer.write_all(b"8\n").unwrap(),
        "30",
        "player 1 does not hold ♠A",
    );
    let dropped: Fault = (
        |peer| peer.shutdown(Shutdown::Both).unwrap(),
        "30",
        "connection",
    );
    for (misbehave, timeout, cause) in FAULTS.into_iter().chain([illegal, dropped]) {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let game = example(
            "javass_remote",
            &["join", "--port", &port, "--timeout", timeout],
        )
        .spawn()
        .unwrap();
        let (mut peer, _) = listener.accept().unwrap();
        misbehave(&mut peer);
        // The game resets the connection if it ends with bytes unread.
        let _ = io::copy(&mut peer, &mut io::sink());
        assert_failure(game.wait_with_output().unwrap(), cause);
    }
}
