//! As `signatures.rs`, for house rules, Coiffeur, Differenzler and the tables of any game.

use crate::signatures::{bounds, signatures};
use jass::differenzler as alone;
use jass::packed::trick;
use jass::*;
use std::fmt::Debug;
use std::hash::Hash;

type Checked<T> = Result<T, InvalidValue>;
type Verdict = Result<(), ActionError>;
type Undone = Option<(PlayerId, Action)>;

signatures! {
    fn(Call) -> Option<Contract> = Call::contract;
    fn(Call) -> Option<usize> = Call::row;
    fn(Contract, usize) -> Contract = Contract::ranked_as;
    fn(fn() -> u64) -> Deal = Deal::shuffled_by;
    fn(Trick) -> Undertrump = Trick::undertrump;
    fn(Trick) -> UndenufeEleven = Trick::undenufe_eleven;
    fn(Trick, Undertrump) -> Trick = Trick::with_undertrump;
    fn(Trick, UndenufeEleven) -> Trick = Trick::with_undenufe_eleven;
    fn(u64) -> Undertrump = trick::undertrump;
    fn(u64) -> UndenufeEleven = trick::undenufe_eleven;
    fn(u64, Undertrump) -> u64 = trick::with_undertrump;
    fn(u64, UndenufeEleven) -> u64 = trick::with_undenufe_eleven;

    fn([Contract; 2], u32) -> Row = Row::new;
    fn(u32) -> Row = Row::joker;
    fn(Row) -> u32 = Row::factor;
    fn(Row) -> bool = Row::is_joker;
    fn() -> Rules = Rules::coiffeur_8, Rules::coiffeur_10;
    fn(&Rules, Contract) -> bool = Rules::chooser_leads;
    fn(&Rules) -> CoiffeurPoints = Rules::coiffeur_points;
    fn(&Rules) -> PushBack = Rules::push_back;
    fn(&Rules) -> &[Row] = Rules::rows;
    fn(&Rules, Feat) -> u32 = Rules::strokes;
    fn(&Rules, TeamId) -> Option<u32> = Rules::target_of;
    fn(&Rules) -> UndenufeEleven = Rules::undenufe_eleven;
    fn(&Rules) -> Undertrump = Rules::undertrump;
    fn(&Rules) -> WeisLapse = Rules::weis_lapse;
    fn(&Rules) -> [u32; 7] = Rules::weis_runs;
    fn(&Rules, Rank) -> u32 = Rules::weis_four;
    fn(RulesBuilder, Vec<Contract>) -> RulesBuilder = RulesBuilder::chooser_leads, RulesBuilder::contracts;
    fn(RulesBuilder, CoiffeurPoints) -> RulesBuilder = RulesBuilder::coiffeur_points;
    fn(RulesBuilder, PushBack) -> RulesBuilder = RulesBuilder::push_back;
    fn(RulesBuilder, Vec<Row>) -> RulesBuilder = RulesBuilder::rows;
    fn(RulesBuilder, Feat, u32) -> RulesBuilder = RulesBuilder::strokes;
    fn(RulesBuilder, [u32; 2]) -> RulesBuilder = RulesBuilder::targets;
    fn(RulesBuilder, UndenufeEleven) -> RulesBuilder = RulesBuilder::undenufe_eleven;
    fn(RulesBuilder, Undertrump) -> RulesBuilder = RulesBuilder::undertrump;
    fn(RulesBuilder, Rank, u32) -> RulesBuilder = RulesBuilder::weis_four;
    fn(RulesBuilder, WeisLapse) -> RulesBuilder = RulesBuilder::weis_lapse;
    fn(RulesBuilder, [u32; 7]) -> RulesBuilder = RulesBuilder::weis_runs;
    fn(&History, TeamId) -> u32 = History::card_points;
    fn(&History) -> Option<PlayerId> = History::leader;
    fn(&History) -> Option<usize> = History::row;
    fn(&Table, PlayerId) -> u64 = Table::revision;
    fn(&Table) -> ByTeam<u32> = Table::strokes;

    fn(&str) -> Result<AnyRules, ParseError> = AnyRules::preset;
    fn(AnyRules, u64) -> AnyTable = AnyTable::new;
    fn(AnyRules, Dealing) -> AnyTableBuilder = AnyTable::builder;
    fn(AnyTableBuilder, Vec<GivenDeal>) -> AnyTableBuilder = AnyTableBuilder::deals;
    fn(AnyTableBuilder, [String; 4]) -> AnyTableBuilder = AnyTableBuilder::names;
    fn(AnyTableBuilder) -> Checked<AnyTable> = AnyTableBuilder::build;
    fn(&AnyTable) -> AnyRules = AnyTable::rules;
    fn(&AnyTable) -> &ByPlayer<String> = AnyTable::names;
    fn(&AnyTable) -> Option<PlayerId> = AnyTable::next_player;
    fn(&AnyTable) -> Phase = AnyTable::phase;
    fn(&AnyTable) -> Option<Trick> = AnyTable::trick;
    fn(&AnyTable, PlayerId) -> u64 = AnyTable::revision;
    fn(&AnyTable, &mut RandomPlayer) -> Result<Action, PlayerError> = AnyTable::choose_action;
    fn(&mut AnyTable, PlayerId, Action) -> Verdict = AnyTable::apply;
    fn(&mut AnyTable) -> Undone = AnyTable::undo;

    fn() -> alone::Rules = alone::Rules::standard;
    fn(&alone::Rules) -> u32 = alone::Rules::turns, alone::Rules::exact_bonus;
    fn(&alone::Rules) -> alone::Predictions = alone::Rules::predictions;
    fn(&alone::Rules) -> alone::ZeroBonus = alone::Rules::zero_bonus;
    fn(&alone::Rules, u32, u32, u32) -> i32 = alone::Rules::penalty;
    fn(&alone::Rules) -> alone::RulesBuilder = alone::Rules::to_builder;
    fn(alone::RulesBuilder, u32) -> alone::RulesBuilder = alone::RulesBuilder::turns, alone::RulesBuilder::exact_bonus;
    fn(alone::RulesBuilder, alone::Predictions) -> alone::RulesBuilder = alone::RulesBuilder::predictions;
    fn(alone::RulesBuilder, alone::ZeroBonus) -> alone::RulesBuilder = alone::RulesBuilder::zero_bonus;
    fn(alone::RulesBuilder) -> Checked<alone::Rules> = alone::RulesBuilder::build;

    fn(alone::Rules, u64) -> alone::Table = alone::Table::new;
    fn(alone::Rules, Dealing) -> alone::TableBuilder = alone::Table::builder;
    fn(alone::TableBuilder, Vec<GivenDeal>) -> alone::TableBuilder = alone::TableBuilder::deals;
    fn(alone::TableBuilder, [String; 4]) -> alone::TableBuilder = alone::TableBuilder::names;
    fn(alone::TableBuilder) -> Checked<alone::Table> = alone::TableBuilder::build;
    fn(&alone::Table) -> &alone::Rules = alone::Table::rules;
    fn(&alone::Table) -> &ByPlayer<String> = alone::Table::names;
    fn(&alone::Table) -> Option<PlayerId> = alone::Table::next_player;
    fn(&alone::Table) -> Phase = alone::Table::phase;
    fn(&alone::Table) -> Option<alone::Outcome> = alone::Table::outcome;
    fn(&alone::Table) -> &alone::Turn = alone::Table::turn;
    fn(&alone::Table) -> &[alone::Turn] = alone::Table::turns;
    fn(&alone::Table, PlayerId) -> alone::View = alone::Table::view;
    fn(&alone::Table, PlayerId) -> u64 = alone::Table::revision;
    fn(&alone::Table, PlayerId) -> i32 = alone::Table::total_penalty;
    fn(&mut alone::Table, PlayerId, Action) -> Verdict = alone::Table::apply;
    fn(&mut alone::Table) -> Undone = alone::Table::undo;
    fn(&alone::Outcome, PlayerId) -> i32 = alone::Outcome::total_penalty;

    fn(&alone::Turn) -> Deal = alone::Turn::deal;
    fn(&alone::Turn, PlayerId) -> CardSet = alone::Turn::hand;
    fn(&alone::Turn) -> &alone::History = alone::Turn::history;
    fn(&alone::Turn) -> Position = alone::Turn::position;
    fn(&alone::History) -> Contract = alone::History::contract;
    fn(&alone::History) -> PlayerId = alone::History::forehand;
    fn(&alone::History) -> usize = alone::History::turn_index;
    fn(&alone::History) -> CardSet = alone::History::unplayed_cards;
    fn(&alone::History) -> Option<Trick> = alone::History::last_trick;
    fn(&alone::History, PlayerId) -> bool = alone::History::has_predicted;
    fn(&alone::History, PlayerId) -> u32 = alone::History::card_points, alone::History::turn_tricks;
    fn(&alone::History, PlayerId) -> Option<u32> = alone::History::prediction;
    fn(&alone::History, PlayerId) -> Option<i32> = alone::History::penalty;
    fn(&alone::History, PlayerId) -> i32 = alone::History::total_penalty;
    fn(&alone::View) -> &alone::Rules = alone::View::rules;
    fn(&alone::View) -> &alone::History = alone::View::history;
    fn(&alone::View) -> PlayerId = alone::View::seat;
    fn(&alone::View) -> Option<PlayerId> = alone::View::next_player;
    fn(&alone::View) -> Phase = alone::View::phase;
    fn(&alone::View) -> Contract = alone::View::contract;
    fn(&alone::View) -> Trick = alone::View::trick;
    fn(&alone::View) -> CardSet = alone::View::hand, alone::View::playable_cards;
    fn(&alone::View, Action) -> Verdict = alone::View::check;

    fn(&mut Seat, &alone::View) -> Result<Action, PlayerError> = alone::choose_action;
    fn(alone::Rules, u64, [Seat; 4]) -> Round = Round::new;
    fn(alone::Table, [Seat; 4]) -> Round = Round::at_table;
    fn(Round) -> (alone::Table, [Seat; 4]) = Round::into_parts;
    fn(&Round) -> &alone::Table = Round::table;
    fn(&Round) -> &ByPlayer<Seat> = Round::players;
    fn(&Round) -> Trick = Round::trick;
    fn(&Round) -> bool = Round::is_game_over;
    fn(&mut Round, PlayerId) -> &mut Seat = Round::player_mut;
    fn(&mut Round) -> Result<(), GameError> = Round::advance_to_end_of_next_trick;
    fn(&mut Round) -> Result<alone::Outcome, GameError> = Round::play_to_end;
}

type Seat = Box<dyn alone::Player>;
type Round = alone::Game<Seat>;

const fn is_value<T: Copy + Eq + Hash + Debug + Send + Sync>() {}
const fn is_state<T: Clone + Eq + Debug + Send + Sync>() {}

bounds! {
    is_value: Row, Feat, PushBack, Undertrump, UndenufeEleven, WeisLapse, CoiffeurPoints;
    is_value: alone::Predictions, alone::ZeroBonus, alone::Outcome;
    is_state: alone::Event, AnyRules, AnyTable, alone::Rules, alone::Table, alone::Turn, alone::History, alone::View;
}

const _: (u32, Contract) = (Row::joker(7).factor(), Contract::SlalomTop.ranked_as(1));

/// The methods that give iterators, whose types have no name.
#[allow(dead_code, reason = "it only has to compile")]
fn iterators(table: &Table, any: &AnyTable, alone: &alone::Table, seat: PlayerId) {
    fn gives<T>(_: impl Iterator<Item = T> + Clone) {}
    let (rules, view) = (table.rules(), table.view(seat));
    gives::<Contract>(Contract::all().rev());
    gives::<Contract>(rules.contracts().chain(rules.row_contracts(0)).rev());
    gives::<Weis>(rules.weis_in(view.hand()));
    gives::<Call>(view.calls());
    gives::<(PlayerId, Call)>(view.history().calls());
    gives::<usize>(view.history().open_rows(seat.team()).rev());
    gives::<Event>(table.events_since(seat, 0).unwrap().rev());
    gives::<Action>(any.actions(seat).chain(alone.view(seat).actions()));
    gives::<alone::Event>(alone.events(seat).chain(alone.latest_events(seat)).rev());
    gives::<alone::Event>(alone.events_since(seat, 0).unwrap().rev());
    gives::<Trick>(alone.turn().history().tricks().rev());
    gives::<PlayerId>(alone.outcome().unwrap().winners().rev());
    let _: Vec<(PlayerId, Action)> = alone.turn().actions().collect();
}
