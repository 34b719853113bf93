//! Playing a card allocates nothing. The counting allocator needs a test binary of its own.

use jass::{
    Action, Card, Color, Deal, Game, Phase, PlayerId, Position, RandomPlayer, Rng, Rules, Score,
    Table, TurnState,
};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static ALLOCATIONS: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every request goes to the system's allocator unchanged. The default `realloc` calls `alloc`.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn allocations(work: impl FnOnce()) -> usize {
    let before = ALLOCATIONS.get();
    work();
    ALLOCATIONS.get() - before
}

fn presets() -> impl Iterator<Item = Rules> + Clone {
    Rules::presets().map(|(_, rules)| rules)
}

#[test]
fn the_counter_counts() {
    assert_eq!(allocations(|| drop(std::hint::black_box(Box::new(1)))), 1);
}

#[test]
fn not_in_the_object_layer() {
    let mut position = Position::of_deal(Deal::seeded(1, 0), Color::Club, PlayerId::Player2);
    let mut state = TurnState::initial(Color::Club, Score::INITIAL, PlayerId::Player2);
    let count = allocations(|| {
        while let Some(card) = position.playable_cards().first() {
            position = position.with_card_played(card).unwrap();
            state = state
                .with_new_card_played_and_trick_collected(card)
                .unwrap();
            assert!(
                position.with_card_played(card).is_err()
                    && state.with_new_card_played(card).is_err()
            );
        }
    });
    assert_eq!((count, state.is_terminal()), (0, true));
}

/// Only the action that deals the next turn may allocate.
fn play_at(mut table: Table, rng: &mut Rng, between_actions: fn(Table) -> Table) {
    while let Some(player) = table.next_player() {
        table = between_actions(table);
        let turns = table.turns().len();
        let count = allocations(|| {
            let view = table.view(player);
            let action = view
                .actions()
                .nth(rng.below(view.actions().count()))
                .unwrap();
            let foreign: Card = (!view.hand()).first().unwrap();
            assert!(table.apply(player, Action::Play(foreign)).is_err());
            table.apply(player, action).unwrap();
            assert!(table.latest_events(player).count() > 0);
        });
        assert!(count == 0 || table.turns().len() > turns);
    }
}

#[test]
fn not_at_a_table() {
    for (seed, rules) in (0..26).zip(presets().cycle()) {
        play_at(Table::new(rules, seed), &mut Rng::new(seed), |table| table);
    }
}

#[test]
fn not_at_a_cloned_table() {
    play_at(
        Table::new(Rules::schieber_1000(), 1),
        &mut Rng::new(1),
        |table| table.clone(),
    );
}

#[test]
fn not_in_a_game() {
    for (seed, rules) in (0..26).zip(presets().cycle()) {
        let players = (1..).map(RandomPlayer::new).take(rules.players().len());
        let mut game = Game::new(rules, seed, players);
        while game.table().phase() != Phase::Over {
            let turns = game.table().turns().len();
            let count = allocations(|| game.advance_to_end_of_next_trick().unwrap());
            assert!(count == 0 || game.table().turns().len() > turns);
        }
    }
}
