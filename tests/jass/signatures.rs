//! The core's public signatures, traits and `const` promises. A change that breaks a dependant does not compile here.

#![allow(
    clippy::type_complexity,
    reason = "spelling the types out is the point"
)]

use jass::packed::{card, card_set, score, trick};
use jass::*;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

/// Each function has this type.
macro_rules! signatures {
    ($($type:ty = $($function:expr),+;)*) => { $($(const _: $type = $function;)+)* };
}

/// Each type meets the bounds of this function.
macro_rules! bounds {
    ($($check:ident: $($type:ty),+;)*) => { $($(const _: () = $check::<$type>();)+)* };
}

pub(crate) use {bounds, signatures};

type Half = (u32, u32, u32);
type Checked<T> = Result<T, InvalidValue>;
type Stepped<T> = Result<T, StepError>;
type Answer<T> = Result<T, PlayerError>;
type Seat = Box<dyn Player>;

signatures! {
    fn(Color) -> usize = Color::index;
    fn(Rank) -> usize = Rank::index, Rank::trump_ordinal;
    fn(Contract) -> Option<Color> = Contract::trump;
    fn(PlayerId) -> usize = PlayerId::index;
    fn(PlayerId) -> PlayerId = PlayerId::next, PlayerId::partner;
    fn(PlayerId) -> TeamId = PlayerId::team;
    fn(TeamId) -> usize = TeamId::index;
    fn(TeamId) -> TeamId = TeamId::other;
    fn(TeamId) -> [PlayerId; 2] = TeamId::players;
    fn([u8; 4]) -> ByPlayer<u8> = ByPlayer::new, ByPlayer::from;
    fn(fn(PlayerId) -> u8) -> ByPlayer<u8> = ByPlayer::from_fn;
    fn(ByPlayer<u8>, fn(u8) -> char) -> ByPlayer<char> = ByPlayer::map;
    fn(ByPlayer<u8>) -> [u8; 4] = ByPlayer::into_array;
    fn([u8; 2]) -> ByTeam<u8> = ByTeam::new, ByTeam::from;
    fn(fn(TeamId) -> u8) -> ByTeam<u8> = ByTeam::from_fn;
    fn(ByTeam<u8>, fn(u8) -> char) -> ByTeam<char> = ByTeam::map;
    fn(ByTeam<u8>) -> [u8; 2] = ByTeam::into_array;
    fn(u64) -> Rng = Rng::new;
    fn(&mut Rng) -> u64 = Rng::next_u64;
    fn(&mut Rng, usize) -> usize = Rng::below;
    fn(&mut Rng, &mut [char]) = Rng::shuffle;

    fn(&Position, &mut Rng) -> playout::Playout = playout::play_one;
    fn(&Position, &mut Rng, &mut [playout::Playout]) = playout::play_many;
    fn(&Position, Card, &mut Rng) -> Result<playout::Playout, IllegalCard> = playout::play_one_after;
    fn(&Position, Card, &mut Rng, &mut [playout::Playout]) -> Result<(), IllegalCard> = playout::play_many_after;
    fn(playout::Playout, TeamId) -> u32 = playout::Playout::points, playout::Playout::tricks;
    fn(&View) -> Checked<Sampler> = Sampler::new;
    fn(&Sampler, &mut Rng) -> ByPlayer<CardSet> = Sampler::hands;
    fn(&Sampler, &mut Rng) -> Option<Position> = Sampler::position;

    fn(u8) -> bool = card::is_valid;
    fn(Color, Rank) -> u8 = card::pack;
    fn(u8) -> Color = card::color;
    fn(u8) -> Rank = card::rank;
    fn(Contract, u8, u8) -> bool = card::is_better;
    fn(Contract, u8) -> u32 = card::points;
    fn(u8) -> String = card::to_string;
    fn(u64) -> bool = card_set::is_valid, card_set::is_empty, trick::is_valid, trick::is_empty, trick::is_full, trick::is_last;
    fn(u8) -> u64 = card_set::trump_above, card_set::singleton;
    fn(u64) -> usize = card_set::size, trick::size, trick::index;
    fn(u64, usize) -> u8 = card_set::get, trick::card;
    fn(u64, u8) -> u64 = card_set::add, card_set::remove, trick::with_added_card;
    fn(u64, u8) -> bool = card_set::contains;
    fn(u64) -> u64 = card_set::complement, trick::next_empty, trick::cards;
    fn(u64, u64) -> u64 = card_set::union, card_set::intersection, card_set::difference, trick::playable_cards;
    fn(u64, Color) -> u64 = card_set::subset_of_color;
    fn(u64) -> String = card_set::to_string;
    fn(Contract, usize, PlayerId) -> u64 = trick::empty;
    fn(Contract, PlayerId) -> u64 = trick::first_empty;
    fn(u64, Overtrump) -> u64 = trick::with_overtrump;
    fn(u64) -> Overtrump = trick::overtrump;
    fn(u64) -> Contract = trick::contract;
    fn(u64) -> Option<Color> = trick::trump;
    fn(u64, usize) -> PlayerId = trick::player;
    fn(u64) -> Color = trick::base_color;
    fn(u64) -> PlayerId = trick::winning_player;
    fn(u64) -> u32 = trick::points;
    fn(u128) -> bool = score::is_valid;
    fn(Half, Half) -> u128 = score::pack;
    fn(u128, TeamId) -> u32 = score::turn_tricks, score::turn_points, score::game_points, score::total_points;
    fn(u128, TeamId, u32) -> u128 = score::with_additional_trick;
    fn(u128) -> u128 = score::next_turn;
    fn(u128) -> String = score::to_string;

    fn(Color, Rank) -> Card = Card::new;
    fn(u8) -> Checked<Card> = Card::of_packed;
    fn(Card) -> u8 = Card::packed;
    fn(Card) -> Color = Card::color;
    fn(Card) -> Rank = Card::rank;
    fn(Card, Color, Card) -> bool = Card::is_better;
    fn(Card, Contract) -> u32 = Card::points;
    fn(Vec<Card>) -> CardSet = CardSet::of, CardSet::from_iter;
    fn(Color) -> CardSet = CardSet::of_color;
    fn(Rank) -> CardSet = CardSet::of_rank;
    fn(Card) -> CardSet = CardSet::trump_above, CardSet::from;
    fn(u64) -> Checked<CardSet> = CardSet::of_packed;
    fn(CardSet) -> u64 = CardSet::packed;
    fn(CardSet) -> bool = CardSet::is_empty;
    fn(CardSet) -> usize = CardSet::size;
    fn(CardSet, usize) -> Option<Card> = CardSet::get;
    fn(CardSet) -> Option<Card> = CardSet::first, CardSet::last;
    fn(CardSet, Card) -> CardSet = CardSet::add, CardSet::remove;
    fn(CardSet, Card) -> bool = CardSet::contains;
    fn(CardSet, CardSet) -> bool = CardSet::is_subset;
    fn(CardSet) -> CardSet = CardSet::complement;
    fn(CardSet, CardSet) -> CardSet = CardSet::union, CardSet::intersection, CardSet::difference;
    fn(CardSet, Color) -> CardSet = CardSet::subset_of_color;
    fn(CardSet, Contract) -> u32 = CardSet::points;
    fn(CardSet) -> Cards = CardSet::iter, CardSet::into_iter;

    fn(Color, PlayerId) -> Trick = Trick::first_empty;
    fn(Contract, usize, PlayerId) -> Checked<Trick> = Trick::empty;
    fn(u64) -> Checked<Trick> = Trick::of_packed;
    fn(Trick) -> u64 = Trick::packed;
    fn(Trick) -> Stepped<Trick> = Trick::next_empty;
    fn(Trick, Overtrump) -> Trick = Trick::with_overtrump;
    fn(Trick) -> Overtrump = Trick::overtrump;
    fn(Trick) -> bool = Trick::is_empty, Trick::is_full, Trick::is_last;
    fn(Trick) -> usize = Trick::size, Trick::index;
    fn(Trick) -> Contract = Trick::contract;
    fn(Trick) -> Option<Color> = Trick::trump, Trick::base_color;
    fn(Trick, usize) -> PlayerId = Trick::player;
    fn(Trick) -> Option<PlayerId> = Trick::next_player, Trick::winning_player;
    fn(Trick, usize) -> Option<Card> = Trick::card;
    fn(Trick) -> CardSet = Trick::cards;
    fn(Trick, Card) -> Stepped<Trick> = Trick::with_added_card;
    fn(Trick, CardSet) -> CardSet = Trick::playable_cards;
    fn(Trick, CardSet, Card) -> Result<(), IllegalCard> = Trick::check_card;
    fn(Trick) -> u32 = Trick::points;
    fn(&IllegalCard) -> PlayerId = IllegalCard::player;
    fn(&IllegalCard) -> Card = IllegalCard::card;
    fn(&IllegalCard) -> CardRule = IllegalCard::rule;

    fn(jass::TeamScore, jass::TeamScore) -> Checked<Score> = Score::new;
    fn(u128) -> Checked<Score> = Score::of_packed;
    fn(Score) -> u128 = Score::packed;
    fn(Score, TeamId) -> u32 = Score::turn_tricks, Score::turn_points, Score::game_points, Score::total_points;
    fn(Score, TeamId, u32) -> Stepped<Score> = Score::with_additional_trick;
    fn(Score) -> Score = Score::next_turn;

    fn(Color, Score, PlayerId) -> TurnState = TurnState::initial;
    fn(Score, CardSet, Trick) -> Checked<TurnState> = TurnState::new;
    fn(u128, u64, u64) -> Checked<TurnState> = TurnState::of_packed_components;
    fn(TurnState, Overtrump) -> TurnState = TurnState::with_overtrump;
    fn(TurnState) -> Score = TurnState::score;
    fn(TurnState) -> CardSet = TurnState::unplayed_cards;
    fn(TurnState) -> Trick = TurnState::trick;
    fn(TurnState) -> u128 = TurnState::packed_score;
    fn(TurnState) -> u64 = TurnState::packed_unplayed_cards, TurnState::packed_trick;
    fn(TurnState) -> bool = TurnState::is_terminal;
    fn(TurnState) -> Option<PlayerId> = TurnState::next_player;
    fn(TurnState, Card) -> Stepped<TurnState> = TurnState::with_new_card_played, TurnState::with_new_card_played_and_trick_collected;
    fn(TurnState) -> Stepped<TurnState> = TurnState::with_trick_collected;

    fn([CardSet; 4]) -> Checked<Deal> = Deal::new;
    fn(u64, u64) -> Deal = Deal::seeded;
    fn(&mut Rng) -> Deal = Deal::random;
    fn(&Deal, PlayerId) -> CardSet = Deal::hand;
    fn(&Deal) -> ByPlayer<CardSet> = Deal::hands;
    fn(&Deal, Card) -> PlayerId = Deal::holder;
    fn(ByPlayer<CardSet>, Trick) -> Checked<Position> = Position::new;
    fn(Deal, Color, PlayerId) -> Position = Position::of_deal;
    fn(Position, Overtrump) -> Checked<Position> = Position::with_overtrump;
    fn(&Position, PlayerId) -> CardSet = Position::hand;
    fn(&Position) -> ByPlayer<CardSet> = Position::hands;
    fn(&Position) -> Trick = Position::trick;
    fn(&Position) -> bool = Position::is_over;
    fn(&Position) -> Option<PlayerId> = Position::next_player;
    fn(&Position) -> CardSet = Position::playable_cards;
    fn(Position, Card) -> Result<Position, IllegalCard> = Position::with_card_played;

    fn() -> Rules = Rules::schieber_1000, Rules::schieber_2500, Rules::tournament, Rules::javass;
    fn(&str) -> Result<Rules, ParseError> = Rules::preset;
    fn(&Rules) -> GameEnd = Rules::end;
    fn(&Rules, Color) -> u32 = Rules::multiplier;
    fn(&Rules) -> u32 = Rules::match_bonus, Rules::stoeck_points;
    fn(&Rules) -> WeisRule = Rules::weis;
    fn(&Rules) -> Overtrump = Rules::overtrump;
    fn(&Rules) -> CountingOrder = Rules::counting_order;
    fn(&Rules) -> Calling = Rules::calling;
    fn(&Rules) -> Option<Card> = Rules::opening_card;
    fn(&Rules) -> RulesBuilder = Rules::to_builder;
    fn(RulesBuilder, u32) -> RulesBuilder = RulesBuilder::target, RulesBuilder::turns, RulesBuilder::match_bonus, RulesBuilder::stoeck_points;
    fn(RulesBuilder, Color, u32) -> RulesBuilder = RulesBuilder::multiplier;
    fn(RulesBuilder, WeisRule) -> RulesBuilder = RulesBuilder::weis;
    fn(RulesBuilder, Overtrump) -> RulesBuilder = RulesBuilder::overtrump;
    fn(RulesBuilder, CountingOrder) -> RulesBuilder = RulesBuilder::counting_order;
    fn(RulesBuilder, Calling) -> RulesBuilder = RulesBuilder::calling;
    fn(RulesBuilder, Option<Card>) -> RulesBuilder = RulesBuilder::opening_card;
    fn(RulesBuilder) -> Checked<Rules> = RulesBuilder::build;
    fn(CardSet, WeisRule) -> Checked<Weis> = Weis::new;
    fn(Weis) -> CardSet = Weis::cards;
    fn(Weis) -> u32 = Weis::points;
    fn(Weis, Weis, Color) -> std::cmp::Ordering = Weis::compare;
    fn(&ScoreSheet) -> &[ScoreEntry] = ScoreSheet::entries;
    fn(&ScoreSheet, TeamId) -> u32 = ScoreSheet::total_points;
    fn(&ScoreSheet) -> Option<TeamId> = ScoreSheet::berg;
    fn(&Outcome) -> Option<TeamId> = Outcome::winner, Outcome::berg, Outcome::schneider;
    fn(&Outcome, TeamId) -> u32 = Outcome::total_points;

    fn(Action) -> Option<Card> = Action::card;
    fn(Deal) -> GivenDeal = GivenDeal::new, GivenDeal::from;
    fn(GivenDeal, PlayerId) -> GivenDeal = GivenDeal::forehand;
    fn(GivenDeal, Color) -> GivenDeal = GivenDeal::contract;
    fn(Rules, Dealing) -> TableBuilder = Table::builder;
    fn(TableBuilder, [String; 4]) -> TableBuilder = TableBuilder::names;
    fn(TableBuilder, Vec<Deal>) -> TableBuilder = TableBuilder::deals;
    fn(TableBuilder, ByTeam<u32>) -> TableBuilder = TableBuilder::starting_points;
    fn(TableBuilder) -> Checked<Table> = TableBuilder::build;
    fn(Rules, u64) -> Table = Table::new;
    fn(&Table) -> &Rules = Table::rules;
    fn(&Table) -> &ByPlayer<String> = Table::names;
    fn(&Table) -> Option<PlayerId> = Table::next_player;
    fn(&Table) -> Phase = Table::phase;
    fn(&Table, PlayerId) -> View = Table::view;
    fn(&Table) -> Score = Table::score;
    fn(&Table) -> &ScoreSheet = Table::sheet;
    fn(&Table) -> Option<Outcome> = Table::outcome;
    fn(&Table) -> &[Turn] = Table::turns;
    fn(&Table) -> &Turn = Table::turn;
    fn(&mut Table, PlayerId, Card) -> Result<(), ActionError> = Table::apply;
    fn(&mut Table) -> Option<(PlayerId, Action)> = Table::undo;
    fn(&Turn) -> Deal = Turn::deal;
    fn(&Turn) -> &History = Turn::history;
    fn(&Turn, PlayerId) -> CardSet = Turn::hand;
    fn(&Turn) -> Option<Position> = Turn::position;
    fn(&History) -> usize = History::turn_index;
    fn(&History) -> PlayerId = History::forehand;
    fn(&History) -> bool = History::pushed;
    fn(&History) -> Option<PlayerId> = History::chooser, History::stoeck;
    fn(&History) -> Option<Contract> = History::contract;
    fn(&History) -> Option<TurnState> = History::state;
    fn(&History) -> Score = History::score;
    fn(&History) -> Option<Trick> = History::last_trick;
    fn(&History, PlayerId) -> Option<u32> = History::declared_weis;
    fn(&History, PlayerId) -> CardSet = History::shown_cards;
    fn(Rules, PlayerId, CardSet, TurnState) -> Checked<View> = View::of_state;
    fn(&View) -> &Rules = View::rules;
    fn(&View) -> PlayerId = View::seat;
    fn(&View) -> CardSet = View::hand, View::playable_cards;
    fn(&View) -> &History = View::history;
    fn(&View) -> Option<TurnState> = View::state;
    fn(&View) -> Option<Trick> = View::trick;
    fn(&View) -> Option<Contract> = View::contract;
    fn(&View) -> Score = View::score;
    fn(&View) -> Option<PlayerId> = View::next_player;
    fn(&View) -> Phase = View::phase;
    fn(&View) -> bool = View::may_push, View::may_declare_weis;
    fn(&View, Call) -> Result<(), ActionError> = View::check;

    fn(&mut Seat, &View) -> Answer<Card> = Player::card_to_play;
    fn(&mut Seat, &View) -> Answer<Call> = Player::call;
    fn(&mut Seat, &View) -> Answer<bool> = Player::declares_weis;
    fn(&mut Seat, PlayerId, &ByPlayer<String>) = Player::set_players;
    fn(&mut Seat, CardSet) = Player::update_hand;
    fn(&mut Seat, Contract) = Player::set_trump;
    fn(&mut Seat, Trick) = Player::update_trick;
    fn(&mut Seat, Score) = Player::update_score;
    fn(&mut Seat, TeamId) = Player::set_winning_team;
    fn(&mut Seat, &Event) = Player::observe;
    fn(&mut (dyn Player + 'static), &View) -> Answer<Action> = choose_action;
    fn(String) -> PlayerError = PlayerError::new;
    fn() -> PlayerError = PlayerError::not_due;
    fn(&PlayerError) -> &(dyn Error + Send + Sync + 'static) = PlayerError::get_ref;
    fn(u64) -> RandomPlayer = RandomPlayer::new;
    fn(i64) -> RandomPlayer = RandomPlayer::javass;
    fn(&mut (dyn Clock + 'static)) -> Duration = Clock::now;
    fn(&mut (dyn Clock + 'static), Duration) = Clock::sleep;
    fn(Rules, u64, [Seat; 4]) -> Game<Seat> = Game::new;
    fn(Table, [Seat; 4]) -> Game<Seat> = Game::at_table;
    fn(&Game<Seat>) -> &Table = Game::table;
    fn(&Game<Seat>) -> &ByPlayer<Seat> = Game::players;
    fn(&mut Game<Seat>, PlayerId) -> &mut Seat = Game::player_mut;
    fn(Game<Seat>) -> (Table, [Seat; 4]) = Game::into_parts;
    fn(&Game<Seat>) -> Option<Trick> = Game::trick;
    fn(&Game<Seat>) -> bool = Game::is_game_over;
    fn(&mut Game<Seat>) -> Result<(), GameError> = Game::advance_to_end_of_next_trick;
    fn(&mut Game<Seat>) -> Result<Outcome, GameError> = Game::play_to_end;
}

#[cfg(feature = "std")]
signatures! {
    fn(Seat, Duration) -> PacedPlayer<Seat, SystemClock> = PacedPlayer::new;
    fn(Seat, Duration, SystemClock) -> PacedPlayer<Seat, SystemClock> = PacedPlayer::with_clock;
    fn(PacedPlayer<Seat, SystemClock>) -> Seat = PacedPlayer::into_inner;
}

const fn owned<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
const fn comparable<T: Clone + Eq + Debug + Send + Sync + 'static>() {}
const fn copied<T: Copy + Eq + Debug + Send + Sync>() {}
const fn value<T: Copy + Eq + Hash + Debug + Send + Sync>() {}
const fn ordered<T: Copy + Ord + Hash + Debug + Send + Sync>() {}
const fn with_default<T: Default>() {}
const fn text<T: Display + FromStr<Err = ParseError>>() {}
const fn error<T: Error + Send + Sync + 'static>() {}
const fn action<T: Into<Action>>() {}
const fn player<T: Player>() {}

bounds! {
    owned: RulesBuilder, TableBuilder, RandomPlayer, Game<RandomPlayer>, Cards, Sampler;
    comparable: Rules, Rng, ScoreSheet, Table, Turn, History, View, ParseError, InvalidValue;
    copied: Event, ActionError, StepError;
    value: CardSet, Trick, Score, TurnState, Deal, Position, IllegalCard, CardRule, ByPlayer<u8>, ByTeam<u8>, Overtrump;
    value: GameEnd, Calling, WeisRule, CountingOrder, Weis, ScoreItem, ScoreEntry, Outcome, Action, Call, Phase, Dealing, GivenDeal;
    ordered: Color, Rank, Card, Contract, PlayerId, TeamId;
    value: playout::Playout;
    with_default: playout::Playout, CardSet, Score, Overtrump, ByPlayer<u8>, ByTeam<u8>;
    text: Color, Rank, Card, Contract, PlayerId, TeamId, CardSet, Trick, Score, TurnState, Deal, Action, Call;
    error: ParseError, InvalidValue, StepError, IllegalCard, ActionError, PlayerError, GameError;
    action: Card, Call, Contract;
    player: RandomPlayer, Seat, &mut dyn Player;
}

#[test]
fn iterators_keep_their_abilities() {
    fn exact<T>(items: impl ExactSizeIterator<Item = T> + DoubleEndedIterator + Clone) -> usize {
        items.len()
    }
    fn cloned<T>(items: impl Iterator<Item = T> + Clone + 'static) -> usize {
        items.count()
    }
    let table = Table::new(Rules::javass(), 2019);
    let view = table.view(table.next_player().unwrap());
    assert_eq!(
        [
            exact::<Event>(table.events(view.seat())),
            exact::<Event>(table.latest_events(view.seat()))
        ],
        [2; 2]
    );
    assert_eq!(
        [
            exact::<Card>(view.hand().iter()),
            cloned::<Action>(view.actions())
        ],
        [9; 2]
    );
    assert_eq!(
        [
            exact::<(PlayerId, Card)>(view.trick().unwrap().plays()),
            cloned::<Trick>(view.history().tricks().rev())
        ],
        [0; 2]
    );
    assert_eq!(
        cloned::<Weis>(Weis::in_hand(
            CardSet::of_color(Color::Club),
            WeisRule::Large
        )),
        1
    );
    assert_eq!(table.turn().actions().next(), None::<(PlayerId, Action)>);
    assert_eq!(
        (
            table.names().iter().rev().len(),
            ByTeam::new([1, 2]).iter().rev().len()
        ),
        (4, 2)
    );
}

#[test]
fn values_can_be_worked_out_at_compile_time() {
    const PUUR: Card = Card::new(Color::ALL[1], Rank::ALL[5]);
    const JACKS: CardSet = CardSet::of_rank(PUUR.rank())
        .difference(CardSet::of_color(PUUR.color()))
        .union(CardSet::EMPTY.add(PUUR));
    const LED: u64 = trick::with_added_card(
        trick::first_empty(Contract::SCHIEBER[4], PlayerId::ALL[0].partner()),
        PUUR.packed(),
    );
    const POINTS: u32 = score::total_points(
        score::with_additional_trick(Score::INITIAL.packed(), TeamId::Team1, 9),
        TeamId::Team1,
    );
    assert_eq!(
        const { (JACKS.size(), JACKS.get(1), trick::size(LED), POINTS) },
        (4, Some(PUUR), 1, 9)
    );
    assert_eq!(const { Rng::new(1) }, Rng::new(1));
}
