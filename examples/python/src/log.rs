use crate::view::hands_array;
use crate::{invalid, rules::Rules};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use jass::ReadError;
use jass::jass_kit::{Line, MAX_BYTES};
use jass::scan::{self, Entry};
use jass::training::{Encoder, Rows};
use numpy::PyArray1;
use pyo3::exceptions::{PyMemoryError, PyOSError};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Arc, Mutex, OnceLock};
use std::{fs::File, path::Path, path::PathBuf};

const GZIP_START: [u8; 2] = [0x1f, 0x8b];
const BUFFER_BYTES: usize = 1 << 16;
/// Ctrl-C is looked for after so many entries.
const ENTRIES_AT_ONCE: usize = 1000;
/// No turn has more decisions: the longest auction, a discard, a call and the cards.
const MOST_ROWS_OF_A_TURN: usize = 256;

type Entries = Box<dyn Iterator<Item = Result<(usize, Entry), ReadError>> + Send>;

/// A log that is being read, for `swissjass.load` and `swissjass.chunks`.
#[pyclass(module = "swissjass._native", frozen)]
pub struct Reader {
    path: PathBuf,
    rules: Rules,
    keeps_hands: bool,
    skips_bad: bool,
    entries: Mutex<Entries>,
    /// Why the lines have ended early, if they have.
    failure: Arc<OnceLock<io::Error>>,
}

#[derive(Default)]
struct Chunk {
    rows: Rows,
    lines: Vec<i64>,
    player_ids: Vec<i64>,
    skipped: Vec<(usize, String)>,
}

fn open(path: &Path) -> io::Result<impl BufRead + Send + use<>> {
    let mut raw = BufReader::with_capacity(BUFFER_BYTES, File::open(path)?);
    let unpacked: Box<dyn Read + Send> = match raw.fill_buf()?.starts_with(&GZIP_START) {
        true => Box::new(MultiGzDecoder::new(raw)),
        false => Box::new(raw),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.utf8_passthru(true).strip_bom(true).build(unpacked);
    Ok(BufReader::with_capacity(BUFFER_BYTES, text))
}

/// The next line, whichever way it ends. Of one that is too long, just enough is kept for it to be refused.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    loop {
        let buffer = input.fill_buf()?;
        let length = memchr::memchr2(b'\n', b'\r', buffer).unwrap_or(buffer.len());
        let ending = buffer.get(length).copied();
        bytes.extend_from_slice(&buffer[..length.min(MAX_BYTES + 1 - bytes.len())]);
        input.consume(length + usize::from(ending.is_some()));
        match ending {
            None if length > 0 => continue,
            None if bytes.is_empty() => return Ok(None),
            Some(b'\r') if input.fill_buf()?.starts_with(b"\n") => input.consume(1),
            _ => {}
        }
        let lossy =
            |bad: std::string::FromUtf8Error| String::from_utf8_lossy(bad.as_bytes()).into();
        return Ok(Some(String::from_utf8(bytes).unwrap_or_else(lossy)));
    }
}

fn os_error(path: &Path, error: &io::Error) -> PyErr {
    // With its number, Python makes a `FileNotFoundError` and the like of it.
    match error.raw_os_error() {
        Some(number) => PyOSError::new_err((
            number,
            error.kind().to_string(),
            path.as_os_str().to_owned(),
        )),
        None => PyOSError::new_err(format!("cannot read {}: {error}", path.display())),
    }
}

impl Chunk {
    /// Asks for the memory first, since a `Vec` that cannot grow ends the process.
    fn reserve(
        &mut self,
        encoder: &Encoder,
        count: usize,
    ) -> Result<(), std::collections::TryReserveError> {
        let rows = &mut self.rows;
        rows.observations
            .try_reserve(count * encoder.observation_size())?;
        rows.masks.try_reserve(count * encoder.action_count())?;
        rows.actions.try_reserve(count)?;
        rows.seats.try_reserve(count)?;
        rows.rewards.try_reserve(count)?;
        rows.hands
            .iter_mut()
            .try_for_each(|hands| hands.try_reserve(count))?;
        self.lines.try_reserve(count)?;
        self.player_ids.try_reserve(count)
    }

    fn add(&mut self, encoder: &Encoder, line: usize, entry: &Entry) -> Result<(), String> {
        let added = match (entry, entry.table()) {
            (_, Some(table)) => table
                .turns()
                .iter()
                .try_for_each(|turn| self.rows.add_turn(encoder, turn)),
            (Entry::JassKit(Line::Sample(sample)), _) => {
                self.rows
                    .add_action(encoder, sample.view(), sample.action())
            }
            _ => return Err("an observation has no action to learn from".into()),
        };
        let ids = match entry {
            Entry::JassKit(Line::Game(game)) => game.player_ids().into_array(),
            Entry::JassKit(Line::Sample(sample)) => [sample.player_id(); 4],
            _ => [0; 4],
        };
        let seats = &self.rows.seats[self.lines.len()..];
        self.player_ids
            .extend(seats.iter().map(|&seat| ids[usize::from(seat)]));
        self.lines.resize(self.rows.seats.len(), line as i64);
        added.map_err(|refusal| refusal.to_string())
    }
}

impl Reader {
    /// Adds some entries, and says whether the chunk wants more and the log has some.
    fn fill(&self, chunk: &mut Chunk, rows: usize) -> PyResult<bool> {
        let (mut entries, encoder) = (self.entries.lock().map_err(invalid)?, self.rules.encoder());
        for _ in 0..ENTRIES_AT_ONCE {
            let next = entries.next();
            if let Some(failure) = self.failure.get() {
                return Err(os_error(&self.path, failure));
            }
            let added = match next {
                None => return Ok(false),
                Some(Err(error)) => Err((error.line().unwrap_or(0), error.cause().into())),
                Some(Ok((line, entry))) => {
                    let turns = entry.table().map_or(1, |table| table.turns().len());
                    let too_large =
                        |_| PyMemoryError::new_err("the log is too large: read it in chunks");
                    chunk
                        .reserve(encoder, turns * MOST_ROWS_OF_A_TURN)
                        .map_err(too_large)?;
                    chunk
                        .add(encoder, line, &entry)
                        .map_err(|cause| (line, cause))
                }
            };
            match added {
                Err(bad) if self.skips_bad => chunk.skipped.push(bad),
                Err((line, cause)) => {
                    return Err(invalid(format!(
                        "{}, line {line}: {cause}",
                        self.path.display()
                    )));
                }
                Ok(()) => {}
            }
            if chunk.lines.len().max(chunk.skipped.len()) >= rows {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

#[pymethods]
impl Reader {
    #[new]
    fn new(
        py: Python<'_>,
        path: PathBuf,
        rules: Rules,
        keeps_hands: bool,
        skips_bad: bool,
    ) -> PyResult<Self> {
        let mut input = py
            .detach(|| open(&path))
            .map_err(|error| os_error(&path, &error))?;
        let failure = Arc::new(OnceLock::new());
        let report = failure.clone();
        let lines = std::iter::from_fn(move || {
            read_line(&mut input)
                .map_err(|error| report.set(error))
                .ok()?
        });
        Ok(Self {
            path,
            rules,
            keeps_hands,
            skips_bad,
            entries: Mutex::new(Box::new(scan::entries(lines))),
            failure,
        })
    }

    /// The fields of a `swissjass.Log`, for the next entries that make at least `rows` rows, or for all the rest.
    fn read<'py>(&self, py: Python<'py>, rows: usize) -> PyResult<Bound<'py, PyDict>> {
        let mut chunk = Chunk::default();
        chunk.rows.hands = self.keeps_hands.then(Vec::new);
        while py.detach(|| self.fill(&mut chunk, rows))? {
            py.check_signals()?;
        }
        let (rows, encoder, fields) = (chunk.rows, self.rules.encoder(), PyDict::new(py));
        let (obs, mask) = (
            PyArray1::from_vec(py, rows.observations),
            PyArray1::from_vec(py, rows.masks),
        );
        let actions = rows.actions.into_iter().map(i64::from).collect();
        fields.set_item(
            "obs",
            obs.call_method1("reshape", (-1, encoder.observation_size()))?,
        )?;
        fields.set_item(
            "mask",
            mask.call_method1("reshape", (-1, encoder.action_count()))?,
        )?;
        fields.set_item("action", PyArray1::<i64>::from_vec(py, actions))?;
        fields.set_item("seat", PyArray1::from_vec(py, rows.seats))?;
        fields.set_item("reward", PyArray1::from_vec(py, rows.rewards))?;
        fields.set_item("line", PyArray1::from_vec(py, chunk.lines))?;
        fields.set_item("player_id", PyArray1::from_vec(py, chunk.player_ids))?;
        fields.set_item(
            "hands",
            rows.hands.map(|hands| hands_array(py, hands)).transpose()?,
        )?;
        fields.set_item("skipped", chunk.skipped)?;
        Ok(fields)
    }
}
