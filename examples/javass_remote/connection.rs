//! Lines over TCP, with limits on their length and on the wait for them.

use anyhow::{Result, anyhow, bail};
use jass::PlayerError;
use jass::javass::{Link, MAX_LINE_BYTES};
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

pub struct Connection {
    stream: BufReader<TcpStream>,
    timeout: Duration,
}

impl Connection {
    pub fn new(stream: TcpStream, timeout: Duration) -> Result<Self> {
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(timeout))?;
        Ok(Self {
            stream: BufReader::new(stream),
            timeout,
        })
    }

    pub fn write_line(&mut self, line: &str) -> Result<()> {
        self.stream
            .get_mut()
            .write_all(line.as_bytes())
            .map_err(|error| self.explain(&error))
    }

    /// The timeout is for the whole line, so a peer cannot hold on by sending a byte now and then.
    pub fn read_line(&mut self) -> Result<String> {
        let (start, mut line) = (Instant::now(), Vec::new());
        while line.last() != Some(&b'\n') {
            let left = self.timeout.saturating_sub(start.elapsed());
            if left.is_zero() {
                return Err(self.explain(&ErrorKind::TimedOut.into()));
            }
            self.stream.get_ref().set_read_timeout(Some(left))?;
            let bytes = match self.stream.fill_buf() {
                Ok([]) => bail!("the other end closed the connection before the end of the game"),
                Ok(bytes) => bytes,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(self.explain(&error)),
            };
            let length = bytes
                .iter()
                .position(|&byte| byte == b'\n')
                .map_or(bytes.len(), |end| end + 1);
            line.extend_from_slice(&bytes[..length]);
            self.stream.consume(length);
            if line.len() > MAX_LINE_BYTES {
                bail!("the other end sent a line of more than {MAX_LINE_BYTES} bytes");
            }
        }
        Ok(String::from_utf8_lossy(&line).into_owned())
    }

    /// Not the error itself: a broken pipe would pass for a closed standard output, and end the program quietly.
    fn explain(&self, error: &io::Error) -> anyhow::Error {
        match error.kind() {
            ErrorKind::TimedOut | ErrorKind::WouldBlock => {
                anyhow!(
                    "the other end did not respond within {:?} (see --timeout)",
                    self.timeout
                )
            }
            _ => anyhow!("the connection was lost: {error}"),
        }
    }
}

impl Link for Connection {
    fn send(&mut self, line: &str) -> Result<(), PlayerError> {
        self.write_line(line).map_err(PlayerError::new)
    }

    fn receive(&mut self) -> Result<String, PlayerError> {
        self.read_line().map_err(PlayerError::new)
    }
}
