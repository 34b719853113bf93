//! Uses each public signature, so that a change to one fails to compile.

use jass::{ReadError, Table, record};
use std::fmt::{Debug, Display};

const fn is_value<T: Clone + Eq + Debug + Send + Sync + 'static>() {}
const fn is_text<T: Display>() {}

const _: () = {
    const fn is_error<T: std::error::Error>() {}
    is_value::<ReadError>();
    is_text::<ReadError>();
    is_error::<ReadError>();

    let _: usize = record::MAX_BYTES;
    let _: fn(&str) -> Result<Table, ReadError> = record::read;
    let _: fn(&Table) -> String = |table| record::write(table).to_string();
    let _: fn(&ReadError) -> Option<usize> = ReadError::line;
    let _: fn(&ReadError) -> &str = ReadError::cause;
};

#[cfg(feature = "jass-kit")]
const _: () = {
    use jass::jass_kit::{self, Line, LoggedGame, Reply, Sample};
    use jass::scan::{self, Entry};
    use jass::{Action, ByPlayer, Call, Card, InvalidValue, PlayerId, Rules, Turn, View};
    type Read<T> = Result<T, ReadError>;
    type Checked<T> = Result<T, InvalidValue>;
    type Numbered = (usize, Entry);

    is_value::<(Line, LoggedGame, Sample, Reply, Entry)>();
    is_text::<LoggedGame>();
    is_text::<Sample>();
    is_text::<Reply>();

    let _: usize = jass_kit::MAX_BYTES;
    let _: fn() -> Rules = jass_kit::rules;
    let _: fn(PlayerId) -> usize = jass_kit::seat;
    let _: fn(&Rules, &jass::History) -> Checked<()> = jass_kit::check;
    let _: fn(&str) -> Read<Table> = jass_kit::read_state;
    let _: fn(&str) -> Read<View> = jass_kit::read_observation;
    let _: fn(&Turn) -> String = |turn| jass_kit::write_state(turn).to_string();
    let _: fn(&View) -> String = |view| jass_kit::write_observation(view).to_string();

    let _: fn(&str) -> Read<Line> = str::parse;
    let _: fn(Table) -> Line = Line::State;
    let _: fn(View) -> Line = Line::Observation;
    let _: fn(LoggedGame) -> Line = Line::Game;
    let _: fn(Sample) -> Line = Line::Sample;

    let _: fn(Table) -> LoggedGame = LoggedGame::new;
    let _: fn(LoggedGame, &str) -> Checked<LoggedGame> = LoggedGame::with_date;
    let _: fn(LoggedGame, [i64; 4]) -> LoggedGame = LoggedGame::with_player_ids;
    let _: fn(&LoggedGame) -> &Table = LoggedGame::table;
    let _: fn(LoggedGame) -> Table = LoggedGame::into_table;
    let _: fn(&LoggedGame) -> Option<&str> = LoggedGame::date;
    let _: fn(&LoggedGame) -> ByPlayer<i64> = LoggedGame::player_ids;
    let _: fn(&LoggedGame) -> bool = LoggedGame::has_stand_in;

    let _: fn(View, Action) -> Checked<Sample> = Sample::new;
    let _: fn(Sample, &str) -> Checked<Sample> = Sample::with_date;
    let _: fn(Sample, i64) -> Sample = Sample::with_player_id;
    let _: fn(&Sample) -> &View = Sample::view;
    let _: fn(&Sample) -> Action = Sample::action;
    let _: fn(&Sample) -> Option<&str> = Sample::date;
    let _: fn(&Sample) -> i64 = Sample::player_id;

    let _: fn(&str) -> Read<Reply> = str::parse;
    let _: fn(Action) -> Reply = Reply::of_action;
    let _: fn(Call) -> Reply = Reply::Call;
    let _: fn(Card) -> Reply = Reply::Card;
    let _: fn(String) -> Reply = Reply::Error;

    let _: fn(&str) -> Option<Read<Table>> = |text| scan::tables(text.lines()).next();
    let _: fn(String) -> Option<Read<Numbered>> = |line| scan::entries([line]).next();
    let _: fn(Table) -> Entry = Entry::Record;
    let _: fn(jass::differenzler::Table) -> Entry = Entry::Differenzler;
    let _: fn(Line) -> Entry = Entry::JassKit;
    let _: fn(&Entry) -> Option<&Table> = Entry::table;
    let _: fn(&Entry) -> Option<&View> = Entry::view;
};
