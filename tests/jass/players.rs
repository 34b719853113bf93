//! `Game`, its notices and its errors, and the players that come with it.

use crate::random_rules::random_game;
use crate::support::*;
use jass::{
    Action, ActionError, ByPlayer, Call, Card, CardRule, CardSet, Clock, Color, Contract, Event,
    Game, GameError,
};
use jass::{
    PacedPlayer, Player, PlayerError, PlayerId, RandomPlayer, Rules, Score, Table, TeamId, Trick,
    View,
};
use std::cell::{Cell, RefCell};
use std::time::Duration;

/// A random player that notes all that it is told, in the words of the Javass course's transcript.
#[derive(Clone)]
pub struct Spy {
    player: RandomPlayer,
    pub lines: Vec<String>,
    pub tricks: Vec<Trick>,
    pub score: Score,
    pub winner: Option<TeamId>,
    hand: CardSet,
    contract: Option<Contract>,
    events: Vec<Event>,
}

impl Spy {
    pub fn new(player: RandomPlayer) -> Self {
        let (lines, tricks, events) = Default::default();
        Self {
            player,
            lines,
            tricks,
            score: Score::INITIAL,
            winner: None,
            hand: CardSet::EMPTY,
            contract: None,
            events,
        }
    }
}

impl Player for Spy {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let told = (
            self.hand,
            self.score,
            self.contract,
            self.tricks.last().copied(),
        );
        assert_eq!(
            told,
            (view.hand(), view.score(), view.contract(), view.trick()),
            "the notices are up to date"
        );
        let card = self.player.card_to_play(view)?;
        self.lines
            .push(format!("C'est à moi de jouer... Je joue : {card}"));
        Ok(card)
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        assert_eq!(self.hand, view.hand());
        self.player.call(view)
    }

    fn declares_weis(&mut self, view: &View) -> Result<bool, PlayerError> {
        assert!(view.may_declare_weis());
        Ok(view.seat() != Player2)
    }

    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {
        assert!(self.lines.is_empty() && self.events.is_empty());
        self.lines.push("Les joueurs sont :".into());
        self.lines.extend(
            names
                .iter()
                .map(|(id, name)| format!("  {name}{}", if id == own_id { " (moi)" } else { "" })),
        );
    }

    fn update_hand(&mut self, hand: CardSet) {
        self.hand = hand;
        self.lines.push(format!("Ma nouvelle main : {hand}"));
    }

    fn set_trump(&mut self, contract: Contract) {
        self.contract = Some(contract);
        self.lines.push(format!("Atout : {contract}"));
    }

    fn update_trick(&mut self, trick: Trick) {
        self.tricks.push(trick);
        let cards: Vec<String> = trick.plays().map(|(_, card)| card.to_string()).collect();
        let leader = trick.player(0).index() + 1;
        self.lines.push(format!(
            "Pli {}, commencé par PLAYER_{leader} : {}",
            trick.index(),
            cards.join(", ")
        ));
    }

    fn update_score(&mut self, score: Score) {
        self.score = score;
        self.lines.push(format!("Scores: {score}"));
    }

    fn set_winning_team(&mut self, team: TeamId) {
        assert_eq!(self.winner.replace(team), None, "the winner is told once");
        self.lines
            .push(format!("Équipe gagnante : TEAM_{}", team.index() + 1));
    }

    fn observe(&mut self, event: &Event) {
        self.events.push(*event);
    }
}

fn spies() -> [Spy; 4] {
    [1, 2, 3, 4].map(|seed| Spy::new(RandomPlayer::new(seed)))
}

/// Has only the one required method.
struct Lowest;

impl Player for Lowest {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        view.playable_cards()
            .first()
            .ok_or_else(PlayerError::not_due)
    }
}

#[test]
fn borrowed_players_are_kept_informed_from_any_point_of_a_game() {
    check_seeded(40, &|rng| {
        let (mut table, _) = random_game(rng);
        for _ in 0..pick(rng, &[0, 0, 1, 6, 13, 50]) {
            random_action(&table, rng)
                .inspect(|&(player, action)| table.apply(player, action).unwrap());
        }
        let mut spies = spies();
        let mut game = Game::at_table(table, spies.each_mut());
        let outcome = game.play_to_end().unwrap();
        assert_eq!(game.play_to_end().unwrap(), outcome);
        let (table, _) = game.into_parts();
        for (seat, spy) in PlayerId::ALL.into_iter().zip(&spies) {
            assert!(table.events(seat).eq(spy.events.iter().copied()));
            assert_eq!(
                (spy.score, spy.winner, spy.hand),
                (table.score(), outcome.winner(), table.turn().hand(seat))
            );
        }
    });
}

#[test]
fn an_advance_leaves_a_full_trick_and_the_last_plays_no_card() {
    let mut game = Game::new(
        Rules::tournament().to_builder().turns(2).build().unwrap(),
        5,
        spies(),
    );
    assert_eq!(game.trick(), None);
    for index in 0..18 {
        game.advance_to_end_of_next_trick().unwrap();
        assert_eq!(
            game.trick().map(|trick| (trick.index(), trick.size())),
            Some((index % 9, 4))
        );
        assert_eq!(
            (game.table().sheet().entries().len(), game.is_game_over()),
            (index, false)
        );
    }
    game.advance_to_end_of_next_trick().unwrap();
    assert!(game.is_game_over());
    let told = game.players()[0].lines.len();
    game.advance_to_end_of_next_trick().unwrap();
    assert_eq!(game.players()[0].lines.len(), told);
}

#[test]
fn a_player_with_one_method_plays_every_preset() {
    for rules in [
        Rules::javass(),
        Rules::schieber_1000(),
        Rules::schieber_2500(),
        Rules::tournament(),
    ] {
        let players: [Box<dyn Player>; 4] = [
            Box::new(Lowest),
            Box::new(Lowest),
            Box::new(Lowest),
            Box::new(RandomPlayer::new(1)),
        ];
        let mut game = Game::new(rules.clone(), 3, players);
        let outcome = game.play_to_end().unwrap();
        assert!(outcome.total_points(Team1) + outcome.total_points(Team2) > 1000);
        let declared = game
            .table()
            .events(Player1)
            .any(|event| matches!(event, Event::WeisDeclared { .. }));
        assert_eq!(declared, rules.weis() != jass::WeisRule::Off);
    }
}

#[test]
fn the_default_call_takes_a_strong_hand_and_pushes_a_weak_one() {
    let call = |hand: &str, earlier: &[Call]| {
        let rest: Vec<Card> = (!set(hand)).iter().collect();
        let mut hands =
            [0, 0, 1, 2].map(|part| CardSet::of(rest.iter().copied().skip(part).step_by(3)));
        hands[0] = set(hand);
        hands.swap(0, 2 * earlier.len());
        let mut table = table_with(
            Rules::schieber_1000(),
            &jass::Deal::new(hands).unwrap().to_string(),
            [0, 0],
        );
        earlier
            .iter()
            .for_each(|&call| table.apply(Player1, call).unwrap());
        Lowest
            .call(&table.view(table.next_player().unwrap()))
            .unwrap()
    };
    assert_eq!(
        call("HJ H9 HA H7 H6 SA D7 C8 C9", &[]),
        Call::Contract(Color::Heart.into())
    );
    assert_eq!(
        call("SA SK SQ HA HK DA DK CA C7", &[]),
        Call::Contract(Contract::Obenabe)
    );
    assert_eq!(
        call("S6 S7 S8 H6 H7 D6 D7 C6 CK", &[]),
        Call::Contract(Contract::Undenufe)
    );
    assert_eq!(call("S8 S10 SQ H8 HQ D10 DQ C8 C10", &[]), Call::Push);
    assert_ne!(
        call("S8 S10 SQ H8 HQ D10 DQ C8 C10", &[Call::Push]),
        Call::Push
    );
}

#[derive(Clone, Copy)]
enum Fault {
    Fail,
    Cheat,
}

/// Commits its fault once, at whatever it is asked next.
struct Faulty(Spy, Option<Fault>);

impl Player for Faulty {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        match self.1.take() {
            Some(Fault::Fail) => Err(PlayerError::new(std::io::Error::other("the line is dead"))),
            Some(Fault::Cheat) => Ok((!view.hand()).first().unwrap()),
            None => self.0.player.card_to_play(view),
        }
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        match self.1.take() {
            Some(Fault::Cheat) if !view.may_push() => Ok(Call::Push),
            Some(_) => Err(PlayerError::new("no idea")),
            None => self.0.player.call(view),
        }
    }

    fn update_trick(&mut self, trick: Trick) {
        self.0.update_trick(trick);
    }

    fn observe(&mut self, event: &Event) {
        self.0.observe(event);
    }
}

#[test]
fn an_error_says_who_did_what_and_leaves_the_game_unchanged() {
    let deal = "S6 S7 S8 S9 ST SJ SQ SK SA / H6 H7 H8 H9 HT HJ HQ HK HA / D6 D7 D8 D9 DT DJ DQ DK DA / C6 C7 C8 C9 CT CJ CQ CK CA";
    let error = |actions, fault| {
        let mut table = table_with(Rules::schieber_1000(), deal, [0, 0]);
        act(&mut table, actions);
        let mut game = Game::at_table(table.clone(), spies().map(|spy| Faulty(spy, Some(fault))));
        let error = game.advance_to_end_of_next_trick().unwrap_err();
        assert!(*game.table() == table);
        error
    };
    assert_eq!(
        error("push", Fault::Fail).to_string(),
        "player 3 failed: no idea"
    );
    assert_eq!(
        error("push", Fault::Cheat).to_string(),
        "player 3 may not push back and must choose a contract"
    );

    let failed = error("call H, play SA", Fault::Fail);
    assert_eq!(failed.to_string(), "player 2 failed: the line is dead");
    assert!(
        matches!(failed, GameError::Failed { player: Player2, cause } if cause.get_ref().is::<std::io::Error>())
    );

    let refused = error("call H, play SA", Fault::Cheat);
    assert_eq!(refused.to_string(), "player 2 does not hold ♠6");
    let GameError::Refused {
        player,
        action,
        cause: ActionError::IllegalCard(illegal),
    } = refused
    else {
        panic!("{refused}")
    };
    assert_eq!(
        (player, action.card(), illegal.rule()),
        (Player2, Some(card("S6")), CardRule::NotInHand)
    );
}

#[test]
fn a_game_goes_on_after_errors_as_if_there_had_been_none() {
    let new_game = || {
        Game::new(
            Rules::schieber_1000(),
            9,
            spies().map(|spy| Faulty(spy, None)),
        )
    };
    let (mut smooth, mut bumpy, mut rng, mut errors) =
        (new_game(), new_game(), jass::Rng::new(1), 0);
    smooth.play_to_end().unwrap();
    while !bumpy.is_game_over() {
        bumpy.players_mut()[rng.below(4)].1 =
            pick(&mut rng, &[None, Some(Fault::Fail), Some(Fault::Cheat)]);
        errors += usize::from(bumpy.advance_to_end_of_next_trick().is_err());
    }
    assert!(errors > 50 && smooth.table() == bumpy.table());
    let told = |game: &Game<Faulty>| {
        (
            game.players()[3].0.lines.clone(),
            game.players()[3].0.events.clone(),
        )
    };
    assert_eq!(told(&smooth), told(&bumpy));
}

#[test]
fn a_player_is_asked_only_for_what_is_due() {
    let mut table = Table::new(Rules::javass(), 1);
    let idle = table.view(table.next_player().unwrap().next());
    assert_eq!(
        message(jass::choose_action(&mut Lowest, &idle)),
        "no such decision is due from this seat"
    );
    assert!(
        RandomPlayer::new(1).card_to_play(&idle).is_err()
            && RandomPlayer::javass(1).card_to_play(&idle).is_err()
    );
    act_first(&mut table, 4);
    assert_eq!(
        jass::choose_action(&mut Lowest, &table.view(table.next_player().unwrap())).unwrap(),
        Action::Collect
    );
}

#[derive(Default)]
struct FakeTime {
    now: Cell<Duration>,
    sleeps: RefCell<Vec<u128>>,
}

impl Clock for &FakeTime {
    fn now(&mut self) -> Duration {
        self.now.get()
    }

    fn sleep(&mut self, duration: Duration) {
        self.now.set(self.now.get() + duration);
        self.sleeps.borrow_mut().push(duration.as_millis());
    }
}

/// Thinks for this many milliseconds.
struct Slow<'a>(&'a FakeTime, u64);

impl Player for Slow<'_> {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        self.0
            .now
            .set(self.0.now.get() + Duration::from_millis(self.1));
        Lowest.card_to_play(view)
    }
}

#[test]
fn a_paced_player_waits_only_for_the_rest_of_its_time() {
    let (time, table) = (FakeTime::default(), Table::new(Rules::javass(), 1));
    let paced =
        |millis| PacedPlayer::with_clock(Slow(&time, millis), Duration::from_secs(1), &time);
    let due = table.next_player().unwrap();
    for millis in [0, 300, 1000, 2500, 999] {
        assert_eq!(
            paced(millis).card_to_play(&table.view(due)).ok(),
            table.view(due).playable_cards().first()
        );
    }
    assert!(paced(0).card_to_play(&table.view(due.next())).is_err());
    assert_eq!(*time.sleeps.borrow(), [1000, 700, 1]);
}

#[test]
fn a_paced_player_is_otherwise_the_player_inside() {
    let time = FakeTime::default();
    let mut plain = Game::new(Rules::schieber_1000(), 4, spies());
    let pace = |spy| PacedPlayer::with_clock(Box::new(spy), Duration::from_secs(2), &time);
    let mut paced = Game::new(Rules::schieber_1000(), 4, spies().map(pace));
    assert_eq!(plain.play_to_end().unwrap(), paced.play_to_end().unwrap());
    let (table, players) = paced.into_parts();
    for (seat, inner) in PlayerId::ALL
        .into_iter()
        .zip(players.into_iter().map(PacedPlayer::into_inner))
    {
        assert_eq!(
            (&inner.lines, &inner.events),
            (
                &plain.players()[seat.index()].lines,
                &plain.players()[seat.index()].events
            )
        );
    }
    // One wait for each card and call, and none that would give a Weis away.
    let decisions = table
        .turns()
        .iter()
        .flat_map(|turn| turn.actions())
        .filter(|&(_, action)| action != Action::Collect);
    assert_eq!(*time.sleeps.borrow(), vec![2000; decisions.count()]);
}

#[cfg(feature = "std")]
#[test]
fn the_systems_clock_paces_too() {
    let (table, start) = (Table::new(Rules::javass(), 1), std::time::Instant::now());
    PacedPlayer::new(Lowest, Duration::from_millis(5))
        .card_to_play(&table.view(table.next_player().unwrap()))
        .unwrap();
    assert!(start.elapsed() >= Duration::from_millis(5));
}
