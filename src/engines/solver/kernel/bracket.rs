//! Closing in on a number by questions of yes and no.

/// The range in which a number lies, and what to ask about it next.
///
/// Questions cost more the nearer they come to the number, so this strides towards it and then bisects.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bracket {
    pub(crate) low: i32,
    pub(crate) high: i32,
    next: i32,
    stride: i32,
    growth: i32,
}

/// A first idea of a number.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Guess {
    /// Often ten points off.
    Rough(i32),
    /// Mostly within a few points.
    Close(i32),
}

impl Guess {
    pub(crate) fn clamp(self, low: i32, high: i32) -> Self {
        match self {
            Self::Rough(number) => Self::Rough(number.clamp(low, high)),
            Self::Close(number) => Self::Close(number.clamp(low, high)),
        }
    }
}

impl Bracket {
    pub(crate) fn new([low, high]: [i32; 2], guess: Guess) -> Self {
        // How much each stride is longer than the last. Tuned for the fewest nodes on random deals.
        let (next, growth) = match guess {
            Guess::Rough(number) => (number, 3),
            Guess::Close(number) => (number, 1),
        };
        Self {
            low,
            high,
            next,
            stride: 0,
            growth,
        }
    }

    /// The next question: is the number at least this? `None` once it is known.
    pub(crate) fn question(&self) -> Option<i32> {
        (self.low < self.high).then(|| self.next.clamp(self.low + 1, self.high))
    }

    /// Takes the answer to `question`: a lower `bound` that reaches it, or an upper one below it.
    pub(crate) fn narrow(&mut self, question: i32, bound: i32) {
        self.stride += self.growth;
        if bound >= question {
            self.low = bound;
            self.next = self.middle().min(bound + 1 + self.stride);
        } else {
            self.high = bound;
            self.next = self.middle().max(bound - self.stride);
        }
    }

    pub(crate) fn middle(&self) -> i32 {
        (self.low + self.high + 1) / 2
    }
}
