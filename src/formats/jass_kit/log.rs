//! The lines of a log.

use super::json::{self, Object};
use super::writer::{self, write_observation, write_state};
use super::{codes, limits, round};
use crate::formats::error::{Fault, ReadError, ensure};
use crate::objects::invalid::InvalidValue;
use crate::support::text;
use crate::table::{action::Action, referee::Table, view::View};
use crate::vocabulary::seats::ByPlayer;
use core::{fmt, str::FromStr};

/// Any line of a jass-kit or Swisslos file. It reads with `parse`.
///
/// ```
/// use jass::jass_kit::{Line, LoggedGame};
/// use jass::{Rules, Table};
///
/// let game = LoggedGame::new(Table::new(Rules::tournament(), 1))?.with_date("13.04.18 20:26:51")?;
/// let Line::Game(read) = game.to_string().parse()? else { unreachable!() };
/// assert_eq!(read.table().turn().deal(), game.table().turn().deal());
/// assert_eq!(read.date(), Some("13.04.18 20:26:51"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Line {
    /// A bare state.
    State(Table),
    /// A bare observation.
    Observation(View),
    /// A logged round, or a whole game of Swisslos.
    Game(LoggedGame),
    /// A training sample.
    Sample(Sample),
}

/// A game with its date and its players' ids. It displays as a log line for each turn, with line breaks between.
///
/// A raw line of Swisslos gives one table with all its rounds, scored as in [`rules`](super::rules): the logs have no
/// Weis, so the game's real score is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LoggedGame {
    table: Table,
    date: Date,
    player_ids: ByPlayer<i64>,
    has_stand_in: bool,
}

/// An observation with the action that its player chose. It displays as a log line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    view: View,
    action: Action,
    date: Date,
    player_id: i64,
}

impl LoggedGame {
    /// The game without a date, and with players who have the id 0 of the unregistered.
    ///
    /// # Errors
    /// If [`write_state`] refuses one of its turns.
    pub fn new(table: Table) -> Result<Self, InvalidValue> {
        table
            .turns()
            .iter()
            .try_for_each(|turn| write_state(turn).map(drop))?;
        Ok(Self {
            table,
            date: Date(None),
            player_ids: ByPlayer::default(),
            has_stand_in: false,
        })
    }

    /// The same game on another date.
    ///
    /// # Errors
    /// If `date` is not a date and time such as `13.04.18 20:26:51`.
    pub fn with_date(self, date: &str) -> Result<Self, InvalidValue> {
        Ok(Self {
            date: Date::checked(date)?,
            ..self
        })
    }

    /// The same game with these ids for players 1 to 4.
    #[must_use]
    pub fn with_player_ids(self, ids: impl Into<ByPlayer<i64>>) -> Self {
        Self {
            player_ids: ids.into(),
            ..self
        }
    }

    /// The game.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The game, to keep.
    pub fn into_table(self) -> Table {
        self.table
    }

    /// The date as the log has it. jass-kit needs one in its own form, so any other is written as `01.01.70 00:00:00`.
    pub fn date(&self) -> Option<&str> {
        self.date.0.as_deref()
    }

    /// The players' ids.
    pub fn player_ids(&self) -> ByPlayer<i64> {
        self.player_ids
    }

    /// Whether a raw line of Swisslos has an `ai` mark, which seems to say that a computer played for somebody.
    /// jass-kit's lines do not keep these marks.
    pub fn has_stand_in(&self) -> bool {
        self.has_stand_in
    }
}

impl Sample {
    /// The sample without a date, of the player with id 0. jass-kit has no Weis, so only the card of one is written.
    ///
    /// # Errors
    /// If the action is no call or card that the view allows, or the view fails [`check`](super::check).
    pub fn new(view: View, action: impl Into<Action>) -> Result<Self, InvalidValue> {
        let action = action.into();
        limits::check(view.rules(), view.history())?;
        if view.hand().is_empty() {
            return Err(codes::refusal("it needs the seat's hand"));
        }
        view.check(action)
            .map_err(|refusal| InvalidValue::new("sample", refusal))?;
        codes::flat_action(action)
            .ok_or_else(|| InvalidValue::new("sample", "its action must be a call or a card"))?;
        Ok(Self {
            view,
            action,
            date: Date(None),
            player_id: 0,
        })
    }

    /// The same sample on another date.
    ///
    /// # Errors
    /// As for [`LoggedGame::with_date`].
    pub fn with_date(self, date: &str) -> Result<Self, InvalidValue> {
        Ok(Self {
            date: Date::checked(date)?,
            ..self
        })
    }

    /// The same sample of another player.
    #[must_use]
    pub fn with_player_id(self, player_id: i64) -> Self {
        Self { player_id, ..self }
    }

    /// What the player saw.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// What the player did.
    pub fn action(&self) -> Action {
        self.action
    }

    /// As [`LoggedGame::date`].
    pub fn date(&self) -> Option<&str> {
        self.date.0.as_deref()
    }

    /// The player's id.
    pub fn player_id(&self) -> i64 {
        self.player_id
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Date(Option<String>);

impl Date {
    const LENGTH: usize = "13.04.18 20:26:51".len();

    fn checked(date: &str) -> Result<Self, InvalidValue> {
        if Self::is_valid(date) {
            return Ok(Self(Some(date.into())));
        }
        Err(InvalidValue::new(
            "date",
            format_args!("\"{}\" is not like 13.04.18 20:26:51", text::excerpt(date)),
        ))
    }

    fn is_valid(date: &str) -> bool {
        let fits = |(found, due): (u8, u8)| {
            if due == b'0' {
                found.is_ascii_digit()
            } else {
                found == due
            }
        };
        if date.len() != Self::LENGTH || !date.bytes().zip(*b"00.00.00 00:00:00").all(fits) {
            return false;
        }
        let [day, month, year, hour, minute, second] = core::array::from_fn(|field| {
            date[3 * field..][..2]
                .parse::<u8>()
                .expect("these are two digits")
        });
        let days = match month {
            2 => 28 + u8::from(year % 4 == 0),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        (1..=days).contains(&day)
            && (1..=12).contains(&month)
            && hour < 24
            && minute < 60
            && second < 60
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            self.0
                .as_deref()
                .filter(|date| Self::is_valid(date))
                .unwrap_or("01.01.70 00:00:00"),
        )
    }
}

impl fmt::Display for LoggedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (date, [north, east, south, west]) =
            (&self.date, writer::in_seat_order(self.player_ids));
        self.table.turns().iter().enumerate().try_for_each(|(index, turn)| {
            let (start, state) = (if index == 0 { "" } else { "\n" }, write_state(turn).expect("the turns were checked"));
            write!(f, r#"{start}{{"game":{state},"date":"{date}","player_ids":[{north},{east},{south},{west}]}}"#)
        })
    }
}

impl fmt::Display for Sample {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (observation, date, id) = (
            write_observation(&self.view).expect("the view was checked"),
            &self.date,
            self.player_id,
        );
        let action = codes::flat_action(self.action).expect("a sample has a call or a card");
        write!(
            f,
            r#"{{"obs":{observation},"action":{action},"date":"{date}","player_id":{id}}}"#
        )
    }
}

impl FromStr for Line {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_line(text)
            .and_then(|line| Ok(line.ok_or("the game has no round")?))
            .map_err(|fault| fault.at(None))
    }
}

/// The line, or `None` for a game of Swisslos that has no round.
pub(in crate::formats) fn read_line(text: &str) -> Result<Option<Line>, Fault> {
    json::check_size(text)?;
    let (prefix, text) = text.split_at(text.find('{').unwrap_or(0));
    let prefix = text::trim(prefix);
    ensure!(
        !prefix.starts_with('['),
        "a log has one JSON object a line, not a list of them"
    );
    let mut object: Object = json::parse(text)?;
    let logged_at = prefix
        .get(..Date::LENGTH)
        .filter(|start| Date::is_valid(start));
    let date = Date(object.date.take().or(logged_at.map(String::from)));
    let nothing_excused = |_, _| false;

    let rounds: Vec<&Object> = match (&object.game, &object.rounds, &object.obs) {
        (Some(game), None, None) => vec![game],
        (None, Some(rounds), None) => rounds.iter().filter_map(Option::as_deref).collect(),
        (None, None, Some(observation)) => {
            let view = round::view_of(observation, nothing_excused)?;
            let action =
                codes::action(object.action.ok_or("\"action\" is missing")?, view.phase())?;
            let sample = Sample::new(view, action)?;
            return Ok(Some(Line::Sample(Sample {
                date,
                player_id: object.player_id.unwrap_or(0),
                ..sample
            })));
        }
        (None, None, None) if round::is_observation(&object) => {
            return Ok(Some(Line::Observation(round::view_of(
                &object,
                nothing_excused,
            )?)));
        }
        (None, None, None) => return Ok(Some(Line::State(round::table_of(&[&object])?))),
        _ => return Err("a line has only one of \"game\", \"rounds\" and \"obs\"".into()),
    };
    if rounds.is_empty() {
        return Ok(None);
    }
    let ids = object.player_ids.as_deref().unwrap_or_default();
    ensure!(
        ids.is_empty() || ids.len() == 4,
        "there are {} ids for four players",
        ids.len()
    );
    Ok(Some(Line::Game(LoggedGame {
        table: round::table_of(&rounds)?,
        date,
        player_ids: ByPlayer::from_fn(|player| {
            ids.get(codes::seat(player))
                .and_then(|id| id.0)
                .unwrap_or(0)
        }),
        has_stand_in: rounds.iter().any(|round| round.has_stand_in()),
    })))
}
