//! Uses each public signature, so that a change to one fails to compile.

use jass::arena::{Arena, ArenaError, Estimate, Tally};
use jass::bots::{Level, NetworkBot, RuleBot, SearchBot};
use jass::{
    Call, Card, GameError, InvalidValue, ParseError, Player, PlayerError, RandomPlayer, Rules,
    SystemClock,
};
use jass::{Side, View};
use std::fmt::{Debug, Display};
use std::ops::{ControlFlow, Range, RangeInclusive};
use std::{error::Error, hash::Hash, str::FromStr, time::Duration};

type Values<T> = Result<Vec<(T, f64)>, PlayerError>;
type Maker = fn(u64) -> RandomPlayer;
type Progress<T> = fn(T) -> ControlFlow<()>;
type Run = Result<Tally, ArenaError>;

const _: fn() = || {
    fn is_bot<T: Player + Debug + Send + 'static>() {}
    fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
    fn is_text<T: Eq + Display + FromStr<Err = ParseError>>() {}
    fn is_key<T: Copy + Ord + Hash>() {}
    fn is_number<T: Copy + Display>() {}
    fn is_error<T: Error + Send + Sync + 'static>() {}
    let _ = (
        is_bot::<RuleBot>,
        is_bot::<SearchBot>,
        is_value::<(Level, Arena, Tally, Estimate)>,
        is_key::<Level>,
    );
    let _ = (
        is_text::<Level>,
        is_text::<Tally>,
        is_number::<Estimate>,
        is_error::<ArenaError>,
    );

    let _: [fn() -> RuleBot; 2] = [RuleBot::new, RuleBot::default];
    let _: fn(&RuleBot) -> RuleBot = RuleBot::clone;
    let _: fn(Level, u64) -> SearchBot = SearchBot::new;
    let _: fn(SearchBot, u64) -> SearchBot = SearchBot::with_iterations;
    let _: fn(SearchBot, Duration, SystemClock) -> SearchBot = SearchBot::with_time;
    let _: fn(SearchBot, Progress<u64>) -> SearchBot = SearchBot::on_progress;
    let _: fn(&mut SearchBot, &View) -> Values<Card> = SearchBot::card_values;
    let _: fn(&mut SearchBot, &View) -> Values<Call> = SearchBot::call_values;

    let _ = is_bot::<NetworkBot>;
    let _: [fn() -> NetworkBot; 2] = [NetworkBot::new, NetworkBot::default];
    let _: fn(SearchBot) -> SearchBot = SearchBot::with_customs;
    let _: fn(&mut SearchBot, &View) -> Values<jass::Action> = SearchBot::action_values;

    let _: [fn(Rules, u64) -> Arena; 2] = [Arena::of_deals, Arena::of_games];
    let _: fn(Arena, String) -> Arena = Arena::with_name;
    let _: fn(&Arena, Range<u32>, Maker, Maker) -> Run = Arena::run;
    let _ = |arena: &Arena, maker: Maker, progress: fn(&Tally) -> ControlFlow<()>| -> Run {
        arena.run_with_progress(0..1, maker, maker, progress)
    };
    let _ = |ArenaError {
                 index,
                 first_seats,
                 cause,
                 ..
             }|
     -> (u32, Side, GameError) { (index, first_seats, cause) };
    let _: fn(&Tally) -> u64 = Tally::pairs;
    let _: [fn(&Tally) -> Estimate; 2] = [Tally::share_of_points, Tally::share_of_wins];
    let _: fn(&Tally, &Tally) -> Result<Tally, InvalidValue> = Tally::merge;
    let _: [fn(Estimate) -> f64; 2] = [Estimate::value, Estimate::standard_error];
    let _: fn(Estimate) -> RangeInclusive<f64> = Estimate::confidence_interval;
    #[cfg(feature = "rayon")]
    {
        let _: fn(SearchBot) -> SearchBot = SearchBot::in_parallel;
        let _: fn(Arena) -> Arena = Arena::in_parallel;
    }
};

const _: fn() = || {
    let _: fn(Rules, jass::Contract, u64) -> Result<Arena, InvalidValue> = Arena::of_contract;
    let _: fn(&Tally) -> &[Range<u32>] = Tally::indices;
    let _: fn(&Tally) -> Option<[Estimate; 2]> = Tally::mean_penalties;
    let _: fn(&Tally) -> Option<Estimate> = Tally::mean_advantage;
};

const _: fn() = || {
    use jass::coach::{Coach, Hint, Reason, Verdict};
    use jass::{Action, analysis::ReviewedCard};
    type Hinted = Result<Hint, jass::PlayerError>;
    let _: fn(SearchBot) -> Coach = Coach::new;
    let _: fn(Coach, u64) -> Coach = Coach::with_solver_nodes;
    let _: fn(&mut Coach, &View) -> Hinted = Coach::hint;
    let _: fn(&Hint) -> Action = Hint::action;
    let _: fn(&Hint) -> Reason = Hint::reason;
    let _: fn(&ReviewedCard) -> usize = ReviewedCard::trick_index;
    let _: fn(&ReviewedCard) -> Verdict = ReviewedCard::verdict;
    let _: fn(&ReviewedCard) -> Option<Reason> = ReviewedCard::reason;
    let _: fn(&ReviewedCard) -> Option<ReviewedCard> = ReviewedCard::hindsight;
};

#[test]
fn levels_keep_their_names() {
    for (level, name) in [
        (Level::Easy, "easy"),
        (Level::Medium, "medium"),
        (Level::Hard, "hard"),
    ] {
        assert_eq!(
            (
                level.to_string(),
                format!(" {} ", name.to_uppercase()).parse()
            ),
            (name.into(), Ok(level))
        );
    }
}
