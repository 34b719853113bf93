//! Either end of the Javass course's protocol.

#[path = "../common/mod.rs"]
mod common;
mod connection;

use anyhow::{Context, Result, anyhow, bail};
use clap::{Parser, Subcommand};
use connection::Connection;
use jass::javass::{self, Client, MctsPlayer, Server};
use jass::{Dealing, Game, Player, PlayerId, RandomPlayer, Rules, Table, TeamId};
use std::io::{self, ErrorKind, Write};
use std::net::{TcpListener, TcpStream, ToSocketAddrs};
use std::process::ExitCode;
use std::thread;
use std::time::{Duration, Instant};

/// How long `join` tries again while nobody listens, since both ends are often started together.
const PATIENCE: Duration = Duration::from_secs(2);

/// Plays a game of Javass with one player at the other end of a TCP connection.
///
/// Without a command, both ends run in this process, on a free port.
#[derive(Parser)]
struct Arguments {
    #[command(subcommand)]
    end: Option<End>,
    /// The address to listen on, or to connect to
    #[arg(long, global = true, default_value = "127.0.0.1")]
    host: String,
    /// The port; `serve` takes a free one for 0
    #[arg(long, global = true, default_value_t = javass::PORT)]
    port: u16,
    /// Seconds to wait for each line from the other end
    #[arg(long, global = true, default_value = "30", value_parser = seconds)]
    timeout: Duration,
    /// Decides the deals and this end's players' choices
    #[arg(
        long,
        global = true,
        default_value_t = 2019,
        allow_negative_numbers = true,
        value_parser = |text: &str| common::parse_seed(text).map(u64::cast_signed)
    )]
    seed: i64,
    /// Makes this end's players the course's simulated ones, with so many iterations; otherwise they are random
    #[arg(long, global = true)]
    iterations: Option<u32>,
}

#[derive(Subcommand)]
enum End {
    /// Be the remote player: listen, and play one game
    Serve,
    /// Run the game: connect to a remote player, and seat three local ones with it
    Join {
        /// The remote player's seat, 1 to 4
        #[arg(long, default_value = "1")]
        seat: PlayerId,
        /// The names of players 1 to 4
        #[arg(long, num_args = 4, value_name = "NAME", default_values = NAMES)]
        names: Vec<String>,
    },
}

const NAMES: [&str; 4] = ["PLAYER_1", "PLAYER_2", "PLAYER_3", "PLAYER_4"];

fn seconds(text: &str) -> Result<Duration> {
    let duration = text
        .trim()
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .context("give a number of seconds above 0")
}

fn main() -> ExitCode {
    common::run(|arguments: Arguments| {
        // A bad number of iterations should not have to wait for a connection.
        local_player(&arguments)?;
        let result = match &arguments.end {
            Some(End::Serve) => serve(&arguments, &listen(&arguments.host, arguments.port)?)?,
            Some(End::Join { seat, names }) => join(
                &arguments,
                arguments.port,
                *seat,
                std::array::from_fn(|place| names[place].as_str()),
            )?,
            None => both_ends(arguments)?,
        };
        writeln!(io::stdout(), "{result}")?;
        Ok(ExitCode::SUCCESS)
    })
}

fn both_ends(arguments: Arguments) -> Result<String> {
    let listener = listen(&arguments.host, 0)?;
    let (port, arguments) = (
        listener.local_addr()?.port(),
        std::sync::Arc::new(arguments),
    );
    let for_server = arguments.clone();
    let server = thread::spawn(move || serve(&for_server, &listener));
    let result = join(&arguments, port, PlayerId::Player1, NAMES)?;
    server
        .join()
        .map_err(|_| anyhow!("the remote player panicked"))??;
    Ok(result)
}

fn local_player(arguments: &Arguments) -> Result<Box<dyn Player>> {
    Ok(match arguments.iterations {
        Some(iterations) => Box::new(MctsPlayer::new(arguments.seed, iterations)?),
        None => Box::new(RandomPlayer::javass(arguments.seed)),
    })
}

fn listen(host: &str, port: u16) -> Result<TcpListener> {
    let listener = TcpListener::bind((host, port))
        .with_context(|| format!("cannot listen on {host}:{port}"))?;
    common::note(format_args!("listening on {}", listener.local_addr()?));
    Ok(listener)
}

fn serve(arguments: &Arguments, listener: &TcpListener) -> Result<String> {
    let (stream, peer) = listener.accept()?;
    let mut connection = Connection::new(stream, arguments.timeout)?;
    let mut server = Server::new(local_player(arguments)?);
    let mut number = 0u64;
    loop {
        number += 1;
        let mut exchange = || match server.handle(&connection.read_line()?)? {
            Some(answer) => connection.write_line(&answer),
            None => Ok(()),
        };
        exchange().with_context(|| format!("line {number} from {peer}"))?;
        if let Some(team) = server.winner() {
            return Ok(format!("{team} wins"));
        }
    }
}

fn connect(host: &str, port: u16, timeout: Duration) -> io::Result<TcpStream> {
    let (start, addresses) = (Instant::now(), (host, port).to_socket_addrs()?);
    loop {
        let mut attempt = Err(ErrorKind::AddrNotAvailable.into());
        for address in addresses.as_slice() {
            attempt = attempt.or_else(|_| TcpStream::connect_timeout(address, timeout));
        }
        match attempt {
            Err(error)
                if error.kind() == ErrorKind::ConnectionRefused && start.elapsed() < PATIENCE =>
            {
                thread::sleep(PATIENCE / 40);
            }
            settled => return settled,
        }
    }
}

fn join(arguments: &Arguments, port: u16, seat: PlayerId, names: [&str; 4]) -> Result<String> {
    let Arguments {
        host,
        timeout,
        seed,
        ..
    } = arguments;
    let table = Table::builder(Rules::javass(), Dealing::Javass(*seed))
        .names(names)
        .build()?;
    let stream = connect(host, port, *timeout)
        .with_context(|| format!("cannot connect to {host}:{port}"))?;
    let mut remote = Client::new(Connection::new(stream, *timeout)?);

    let [first, second, third, fourth] = PlayerId::ALL.map(|_| local_player(arguments));
    let mut players: [Box<dyn Player + '_>; 4] = [first?, second?, third?, fourth?];
    players[seat.index()] = Box::new(&mut remote);
    let outcome = Game::at_table(table, players)
        .play_to_end()
        .with_context(|| format!("{host}:{port}"))?;
    if let Some(failure) = remote.failure() {
        bail!("{host}:{port}: {failure}");
    }
    let [first, second] = TeamId::ALL.map(|team| outcome.total_points(team));
    Ok(format!(
        "Final score {first} to {second}: {} wins",
        outcome.winner().context("Javass has no draws")?
    ))
}
