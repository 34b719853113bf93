//! Each public signature of `javass` and `names`, so that a change to one fails to compile.

use jass::javass::{self, Client, Link, MctsPlayer, Message, Server, ServerError};
use jass::names::{Language, Names, Suits, SwissMapping};
use jass::{
    ByPlayer, Call, Card, CardSet, Color, Contract, IllegalCard, InvalidValue, ParseError, Player,
    PlayerError,
};
use jass::{PlayerId, Rank, Score, TeamId, Trick, TurnState};
use std::{error::Error, fmt::Debug, fmt::Display, hash::Hash, str::FromStr};

type Checked<T> = Result<T, InvalidValue>;
type Parsed<T> = Result<T, ParseError>;
type Served = Server<MctsPlayer>;
type Answer = Result<Option<String>, ServerError>;
type PackedState = (u64, u64, u32);

#[derive(Debug)]
struct Unplugged;

impl Link for Unplugged {
    fn send(&mut self, _: &str) -> Result<(), PlayerError> {
        Err(PlayerError::new("unplugged"))
    }

    fn receive(&mut self) -> Result<String, PlayerError> {
        Err(PlayerError::new("unplugged"))
    }
}

const _: () = {
    let _: fn(Trick) -> Checked<u32> = javass::pack_trick;
    let _: fn(u32) -> Checked<Trick> = javass::unpack_trick;
    let _: fn(Score) -> Checked<u64> = javass::pack_score;
    let _: fn(u64) -> Checked<Score> = javass::unpack_score;
    let _: fn(TurnState) -> Checked<PackedState> = javass::pack_state;
    let _: fn(u64, u64, u32) -> Checked<TurnState> = javass::unpack_state;

    let _: fn(PlayerId, ByPlayer<String>) -> Message = Message::Players;
    let _: fn(Color) -> Message = Message::Trump;
    let _: fn(CardSet) -> Message = Message::Hand;
    let _: fn(Trick) -> Message = Message::Trick;
    let _: fn(Score) -> Message = Message::Score;
    let _: fn(TurnState, CardSet) -> Message = Message::Card;
    let _: fn(TeamId) -> Message = Message::Winner;
    let _: fn(&Message) -> Checked<String> = Message::to_line;
    let _: fn(&str) -> Parsed<Message> = Message::from_str;
    let _: fn(Card) -> String = javass::answer_line;
    let _: fn(&str) -> Parsed<Card> = javass::parse_answer;

    let _: fn(Unplugged) -> Client<Unplugged> = Client::new;
    let _: fn(&Client<Unplugged>) -> Option<&PlayerError> = Client::failure;
    let _: fn(Client<Unplugged>) -> Unplugged = Client::into_link;
    let _: fn(MctsPlayer) -> Served = Server::new;
    let _: fn(&mut Served, &str) -> Answer = Server::handle;
    let _: fn(&Served) -> Option<TeamId> = Server::winner;
    let _: fn(Served) -> MctsPlayer = Server::into_player;
    let _: fn(ParseError) -> ServerError = ServerError::BadLine;
    let _: fn(InvalidValue) -> ServerError = ServerError::BadRequest;
    let _: fn(PlayerError) -> ServerError = ServerError::Failed;
    let _: fn(IllegalCard) -> ServerError = ServerError::IllegalCard;
    let _: fn(i64, u32) -> Checked<MctsPlayer> = MctsPlayer::new;

    const NAMES: Names = Names::new(Language::English, Suits::French);
    let _: (Language, Suits) = (NAMES.language(), NAMES.suits());
    let _: fn(Names, Color) -> &'static str = Names::color;
    let _: [fn(Names, Rank) -> &'static str; 2] = [Names::rank, Names::rank_sign];
    let _: fn(Names, Card) -> String = Names::card;
    let _: fn(Names, Contract) -> &'static str = Names::contract;
    let _: fn(Names, Call) -> &'static str = Names::call;
    let _: fn(Names, &str) -> Parsed<Color> = Names::parse_color;
    let _: fn(Names, &str) -> Parsed<Rank> = Names::parse_rank;
    let _: fn(Names, &str) -> Parsed<Card> = Names::parse_card;
    let _: fn(Names, &str, Contract) -> Parsed<Card> = Names::parse_card_in;
    let _: fn(Names, &str) -> Parsed<Contract> = Names::parse_contract;
    let _: fn(Names, &str) -> Parsed<Call> = Names::parse_call;

    const fn is_player<T: Player + Debug + Send + Sync>() {}
    const fn is_choice<T: Copy + Eq + Hash + Debug + Display + FromStr<Err = ParseError>>() {}
    const fn is_error<T: Error + Send + Sync + 'static>() {}
    is_player::<MctsPlayer>();
    is_player::<Client<Unplugged>>();
    is_choice::<Language>();
    is_choice::<Suits>();
    let _ = [
        Suits::Swiss(SwissMapping::Swisslos),
        Suits::Swiss(SwissMapping::JassKit),
    ];
    is_error::<ServerError>();
};

#[test]
fn the_constants_are_frozen() {
    assert_eq!(
        (javass::PORT, javass::MAX_LINE_BYTES, javass::END_OF_TURN),
        (5108u16, 8192usize, 0xffff_ffffu32)
    );
}
