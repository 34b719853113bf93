//! Just enough of an HTTP server for jass-kit's routes: one request a connection.

use anyhow::{Context, Result};
use jass::Phase;
use jass::jass_kit::{MAX_BYTES, Reply};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// This many clients can be slow at once without holding up the others.
const CONNECTIONS: usize = 32;
const MAX_HEAD_BYTES: u64 = 16 << 10;
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(5);

/// A status line and its cause.
struct Refusal(&'static str, String);

const BAD_REQUEST: &str = "400 Bad Request";

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::TimedOut | io::ErrorKind::WouldBlock => {
                Self("408 Request Timeout", "the request took too long".into())
            }
            _ => Self(BAD_REQUEST, format!("the request is incomplete: {error}")),
        }
    }
}

pub fn serve(port: u16, answer: impl Fn(&str, Phase) -> Result<Reply> + Send) -> Result<ExitCode> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .with_context(|| format!("cannot listen on port {port}"))?;
    let address = listener.local_addr()?;
    crate::common::note(format_args!(
        "listening on http://{address}/NAME, for any NAME"
    ));
    // The lock keeps the bot to one thread.
    let answer = Mutex::new(answer);
    let answer = |observation: &str, phase| {
        answer.lock().expect("the bot does not panic")(observation, phase)
    };
    thread::scope(|scope| {
        for _ in 0..CONNECTIONS {
            // A connection that breaks concerns only its own client.
            scope.spawn(|| {
                listener
                    .incoming()
                    .flatten()
                    .for_each(|stream| drop(converse(&stream, answer)))
            });
        }
    });
    Ok(ExitCode::SUCCESS)
}

/// A connection with one deadline for all its reads, so that a trickle cannot keep it open.
struct Timed<'a>(&'a TcpStream, Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self
            .1
            .checked_duration_since(Instant::now())
            .ok_or(io::ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}

fn converse(
    mut stream: &TcpStream,
    answer: impl Fn(&str, Phase) -> Result<Reply>,
) -> io::Result<()> {
    stream.set_write_timeout(Some(TIME_FOR_A_REQUEST))?;
    let mut input = BufReader::new(Timed(stream, Instant::now() + TIME_FOR_A_REQUEST));
    let (status, body) = match respond(&mut input, stream, answer) {
        Ok(body) => ("200 OK", body),
        Err(Refusal(status, cause)) => (status, Reply::Error(cause).to_string()),
    };
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: application/json\r\nContent-Length: {}",
        body.len()
    );
    stream.write_all(format!("{head}\r\nConnection: close\r\n\r\n{body}").as_bytes())?;
    // Closing with unread input would reset the connection, and the client would lose the reply.
    stream.shutdown(Shutdown::Write)?;
    io::copy(&mut input, &mut io::sink()).map(drop)
}

fn respond(
    input: &mut impl BufRead,
    mut output: impl Write,
    answer: impl Fn(&str, Phase) -> Result<Reply>,
) -> Result<String, Refusal> {
    let bad = |cause: &dyn std::fmt::Display| Refusal(BAD_REQUEST, cause.to_string());
    let (mut head, mut limited) = (Vec::new(), input.by_ref().take(MAX_HEAD_BYTES));
    while limited.read_until(b'\n', &mut head)? > 0
        && httparse::Request::new(&mut [httparse::EMPTY_HEADER; 64])
            .parse(&head)
            .is_ok_and(|status| status.is_partial())
    {}
    let mut headers = [httparse::EMPTY_HEADER; 64];
    let mut request = httparse::Request::new(&mut headers);
    if request
        .parse(&head)
        .map_err(|error| bad(&format_args!("the request is not HTTP: {error}")))?
        .is_partial()
    {
        return Err(bad(&format_args!(
            "the headers are cut short, or longer than {MAX_HEAD_BYTES} bytes"
        )));
    }
    let header = |name: &str| {
        let found = request
            .headers
            .iter()
            .find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value).trim().to_lowercase())
    };

    let path = request
        .path
        .and_then(|path| path.split('?').next())
        .unwrap_or_default();
    // jass-kit's client adds `/action_trump` to its URL, even if that ends in a slash.
    let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
    let phase = match (request.method, &parts[..]) {
        (Some("GET"), [_name]) => return Ok("{}".into()),
        (Some("POST"), [_name, "action_trump"]) => Some(Phase::Calling),
        (Some("POST"), [_name, "action_play_card"]) => Some(Phase::Playing),
        (Some("POST"), [_name, "game_info"]) => None,
        _ => {
            return Err(Refusal(
                "404 Not Found",
                "POST to /NAME/action_trump, /NAME/action_play_card or /NAME/game_info".into(),
            ));
        }
    };
    if !header("content-type").is_some_and(|kind| kind.contains("json")) {
        return Err(Refusal(
            "415 Unsupported Media Type",
            "the Content-Type must be application/json".into(),
        ));
    }
    let length: u64 = header("content-length")
        .and_then(|length| length.parse().ok())
        .ok_or_else(|| bad(&"a Content-Length is needed"))?;
    if length > MAX_BYTES as u64 {
        return Err(bad(&format_args!(
            "the request is larger than {MAX_BYTES} bytes"
        )));
    }
    if header("expect").is_some_and(|wish| wish == "100-continue") {
        output.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
    }
    let mut body = vec![0; length as usize];
    input.read_exact(&mut body)?;
    let body = String::from_utf8(body).map_err(|_| bad(&"the request is not UTF-8"))?;
    match phase {
        Some(phase) => answer(&body, phase)
            .map(|reply| reply.to_string())
            .map_err(|error| bad(&error)),
        // The bot keeps no state, so a notice only has to be JSON.
        None => serde_json::from_str::<serde_json::Value>(&body)
            .map(|_| "{}".into())
            .map_err(|error| bad(&error)),
    }
}
