//! The library's rules and network inputs as GPU kernels, with a thread for each turn. `kernels.py` calls them.
//!
//! On any other target a kernel is a loop, so that this code can be checked without a GPU.
#![cfg_attr(target_arch = "nvptx64", no_std, feature(abi_ptx, stdarch_nvptx))]
#![allow(clippy::missing_safety_doc, reason = "`kernel!` says it once")]

use jass::inputs::layout::{Decision, MOST_CHOICES, WIDTH};
use jass::inputs::scene::{Caller, Goal, Scene};
use jass::inputs::{Subject, cards, hands};
use jass::options::{UndenufeEleven, Undertrump};
use jass::{ByPlayer, CardSet, Color, Contract, PlayerId, Trick};

/// A turn in play. Python only copies its bytes.
#[repr(C, align(64))]
pub struct Turn {
    scene: Scene,
    hands: ByPlayer<CardSet>,
}

#[repr(C)]
pub struct Setup {
    /// The contract's place in `Contract::all`.
    call: u8,
    leader: u8,
    /// Player 1 calls, or has pushed, or nobody calls.
    calling: u8,
    /// Points, points and the match, or predictions.
    goal: u8,
    undertrumps_when_void: u8,
    ace_is_eleven: u8,
    predictions: [u8; 4],
}

/// A `Decision` of fixed size, with the trump as the first colour. The row after the table fills what is unused.
#[repr(C, align(16))]
pub struct Question {
    context: [i16; 12],
    colors: [[i16; 20]; 4],
    choice_rows: [[i16; 4]; MOST_CHOICES],
    /// 4 for a choice without a colour.
    choice_colors: [i16; MOST_CHOICES],
    choice_count: i16,
    player: i16,
    subject: i16,
}

#[inline(always)]
fn filled<const N: usize>(rows: &[u16], subject: Subject) -> [i16; N] {
    core::array::from_fn(|at| {
        rows.get(at)
            .map_or(subject.table_rows() as i16, |&row| row as i16)
    })
}

impl Question {
    #[inline(always)]
    fn ask(&mut self, decision: &Decision, subject: Subject) {
        let first = decision.trump.map_or(0, Color::index);
        self.context = filled(decision.context.as_slice(), subject);
        self.colors =
            [0, 1, 2, 3].map(|at| filled(decision.colors[(first + at) % 4].as_slice(), subject));
        for at in 0..MOST_CHOICES {
            let choice = decision.choices().get(at);
            let color = choice.and_then(|choice| choice.color);
            self.choice_rows[at] =
                filled(choice.map_or(&[], |choice| choice.rows.as_slice()), subject);
            self.choice_colors[at] =
                color.map_or(4, |color| (color.index() + 4 - first) % 4) as i16;
        }
        self.choice_count = decision.choices().len() as i16;
    }
}

impl Turn {
    fn hand(&self) -> (PlayerId, CardSet) {
        let player = self.scene.trick.next_player().expect("a card is due");
        (player, self.hands[player])
    }
}

fn card_set(packed: u64) -> CardSet {
    CardSet::of_packed(packed).expect("the bits are cards")
}

/// Runs the body on each of `count` elements. Every pointer must lead to an array of its own with that many.
macro_rules! kernel {
    (fn $name:ident($($array:ident: $element:ty),*) $body:block) => {
        #[cfg(target_arch = "nvptx64")]
        #[unsafe(no_mangle)]
        pub unsafe extern "ptx-kernel" fn $name(count: usize, $($array: *mut $element),*) {
            use core::arch::nvptx::{_block_dim_x, _block_idx_x, _thread_idx_x};
            let index = unsafe { _block_idx_x() * _block_dim_x() + _thread_idx_x() } as usize;
            if index < count {
                $(let $array = unsafe { &mut *$array.add(index) };)*
                $body
            }
        }

        #[cfg(not(target_arch = "nvptx64"))]
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(count: usize, $($array: *mut $element),*) {
            for index in 0..count {
                $(let $array = unsafe { &mut *$array.add(index) };)*
                $body
            }
        }
    };
}

kernel!(
    fn measure(sizes: [u32; 12]) {
        sizes[..9].copy_from_slice(&Subject::ALL.map(|subject| subject.table_rows() as u32));
        sizes[9..].copy_from_slice(
            &[WIDTH, size_of::<Turn>(), size_of::<Question>()].map(|size| size as u32),
        );
    }
);

kernel!(
    fn start(setup: Setup, hands: [u64; 4], turn: Turn) {
        let contract = Contract::all()
            .nth(setup.call.into())
            .expect("the call is a contract");
        let mut trick = Trick::first_empty(contract, PlayerId::ALL[usize::from(setup.leader)]);
        if setup.undertrumps_when_void != 0 {
            trick = trick.with_undertrump(Undertrump::WhenVoid);
        }
        if setup.ace_is_eleven != 0 {
            trick = trick.with_undenufe_eleven(UndenufeEleven::Ace);
        }
        let caller = (setup.calling < 2).then(|| Caller {
            player: PlayerId::ALL[2 * usize::from(setup.calling)],
            was_pushed: setup.calling == 1,
        });
        let goal = match setup.goal {
            0 => Goal::Points,
            1 => Goal::PointsAndMatch,
            _ => Goal::Predictions(ByPlayer::new(setup.predictions)),
        };
        *turn = Turn {
            scene: Scene::new(trick, caller, goal),
            hands: ByPlayer::new(hands.map(card_set)),
        };
    }
);

kernel!(
    fn ask_card(turn: Turn, question: Question) {
        let ((player, hand), subject) = (turn.hand(), Subject::of(&turn.scene));
        let playable = turn.scene.trick.playable_cards(hand);
        (question.choice_count, question.player, question.subject) =
            (1, player.index() as i16, subject as i16);
        if playable.size() > 1 {
            question.ask(&cards::decision(&turn.scene, hand, playable), subject);
        }
    }
);

kernel!(
    fn ask_call(hand: u64, was_pushed: u8, question: Question) {
        question.ask(
            &hands::call_decision(card_set(*hand), *was_pushed != 0),
            Subject::Calls,
        );
    }
);

kernel!(
    fn ask_prediction(hand: u64, trump: u8, place: u8, question: Question) {
        let decision = hands::prediction_decision(
            card_set(*hand),
            Color::ALL[usize::from(*trump)],
            (*place).into(),
        );
        question.ask(&decision, Subject::Predictions);
    }
);

kernel!(
    fn play(turn: Turn, choice: usize) {
        let (player, hand) = turn.hand();
        let card = turn
            .scene
            .trick
            .playable_cards(hand)
            .get(*choice)
            .expect("the card is playable");
        turn.hands[player] = hand.remove(card);
        turn.scene.play(card);
    }
);

kernel!(
    fn judge(turn: Turn, outcomes: [f32; 4], taken: [u8; 4]) {
        *outcomes = PlayerId::ALL.map(|player| turn.scene.outcome(player));
        *taken = turn.scene.taken.into_array();
    }
);

/// What a program without `std` must bring. No kernel allocates.
#[cfg(target_arch = "nvptx64")]
mod runtime {
    use core::alloc::{GlobalAlloc, Layout};

    struct NoMemory;

    // SAFETY: an allocator may refuse every request.
    unsafe impl GlobalAlloc for NoMemory {
        unsafe fn alloc(&self, _: Layout) -> *mut u8 {
            core::ptr::null_mut()
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }

    #[global_allocator]
    static ALLOCATOR: NoMemory = NoMemory;

    #[panic_handler]
    fn halt(_: &core::panic::PanicInfo) -> ! {
        unsafe { core::arch::nvptx::trap() }
    }
}
