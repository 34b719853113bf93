//! The reasons for actions that a bot seldom chooses.

use super::{Reason, reason};
use crate::PlayerId::{self, Player1, Player2, Player3};
use crate::{Action, Bid, CardSet, Color, Contract, Dealing, Event, Rules, RulesBuilder};
use crate::{Table, TurnEntry, View, WeisRule};

fn cards(text: &str) -> CardSet {
    text.parse().unwrap()
}

fn dealt(rules: Rules, seat: PlayerId, hand: &str) -> View {
    let mut view = View::new(rules, seat);
    let (turn, forehand, hand) = (0, Player1, cards(hand));
    view.follow(Event::Dealt {
        turn,
        forehand,
        hand,
    })
    .unwrap();
    view
}

fn act(view: &mut View, actions: &str) {
    for action in actions.split(',') {
        let action: Action = action.parse().unwrap();
        view.apply(view.next_player().unwrap(), action).unwrap();
    }
}

/// Player 1 has become King, and has taken the six cards.
fn after_the_auction(seat: PlayerId, hand: &str) -> View {
    let mut view = dealt(Rules::bieter(), seat, hand);
    let shown = |holder, text| Event::CardsShown {
        holder,
        cards: cards(text),
    };
    view.follow(shown(None, "D9 C6 C7")).unwrap();
    act(&mut view, "bid 600,pass,pass");
    view.follow(shown(Some(Player1), "D9 C6 C7 C9 C10 CA"))
        .unwrap();
    view
}

#[test]
fn a_discard_without_points_keeps_the_long_color_or_empties_one() {
    let view = after_the_auction(Player1, "S6 S7 S9 H7 H9 HJ HQ HK HA D7");
    let why = |text| reason(&view, Action::Discard(cards(text)));
    let hearts = cards("H7 H9 HJ HQ HK HA");
    assert_eq!(why("S6 S7 S9 D7 C6 C7"), Reason::KeepsLongestColor(hearts));
    assert_eq!(
        why("S7 H7 D7 D9 C6 C7"),
        Reason::LaysColorAway(Color::Diamond)
    );
    // From the bottom the ace counts nothing.
    assert_eq!(
        why("S7 H7 D7 C7 C10 CA"),
        Reason::BanksPoints { points: 10 }
    );
}

#[test]
fn a_farmer_is_not_told_how_many_trumps_are_held_while_some_may_be_laid_away() {
    let mut view = after_the_auction(Player3, "SA SK S8 H6 H8 D6 D8 DK CQ C8");
    let (player, cards) = (Player1, None);
    view.follow(Event::LaidAway { player, cards }).unwrap();
    act(&mut view, "call H,play S6,play S7,play SA,collect");
    assert_eq!(
        reason(&view, "play H6".parse().unwrap()),
        Reason::MayDrawTrumps
    );
}

#[test]
fn giving_up_is_said_to_deny_weis_only_where_there_is_weis_and_the_game_goes_on() {
    let why = |rules: RulesBuilder| {
        let mut table = Table::builder(rules.build().unwrap(), Dealing::Real)
            .build()
            .unwrap();
        let turn = TurnEntry::new()
            .action(Player1, Bid::Target(600))
            .action(Player1, Contract::Obenabe);
        table.write_turn(turn.points(Player1, 100)).unwrap();
        super::bids::for_giving_up(&table.view(Player1))
    };
    let bieter = || Rules::bieter().to_builder();
    assert_eq!(why(bieter()), Some(Reason::DeniesWeis { points: 257 }));
    assert_eq!(why(bieter().weis(WeisRule::Off)), None);
    assert_eq!(why(bieter().target(57 + 257)), None);
}

#[test]
fn the_card_that_makes_a_molotows_trump_is_explained_by_what_stays_in_the_hand() {
    let mut view = dealt(Rules::molotow(), Player2, "H6 H8 HQ HK D6 D8 DA C7 C9");
    act(&mut view, "play S6");
    let why = |card: &str| reason(&view, Action::Play(card.parse().unwrap()));
    assert_eq!(why("H6"), Reason::MakesStoeck(Color::Heart));
    assert_eq!(why("HK"), Reason::MakesTrump(Color::Heart));
    assert_eq!(why("C9"), Reason::MakesShortTrump(Color::Club));
}
