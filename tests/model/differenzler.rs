//! A turn of Differenzler. The caller deals and keeps to legal cards.

use super::{AllTrumps, Card, Contract, legal};

#[derive(Clone, Debug)]
pub struct Turn {
    pub trump: Contract,
    pub hands: [Vec<Card>; 4],
    pub leader: usize,
    pub trick: Vec<Card>,
    pub points: [u32; 4],
    pub tricks: [u32; 4],
}

impl Turn {
    pub fn new(trump: Contract, hands: [Vec<Card>; 4], forehand: usize) -> Self {
        Self {
            trump,
            hands,
            leader: forehand,
            trick: Vec::new(),
            points: [0; 4],
            tricks: [0; 4],
        }
    }

    pub fn next_seat(&self) -> usize {
        (self.leader + self.trick.len()) % 4
    }

    pub fn legal(&self) -> Vec<Card> {
        legal(
            self.trump,
            AllTrumps::AnyVoidHand,
            &self.trick,
            &self.hands[self.next_seat()],
        )
    }

    pub fn play(&mut self, card: Card) {
        let seat = self.next_seat();
        self.hands[seat].retain(|&held| held != card);
        self.trick.push(card);
    }

    /// Returns the winner.
    pub fn collect(&mut self) -> usize {
        let index = self.tricks.iter().sum::<u32>() as usize;
        self.leader = (self.leader + self.trump.best(&self.trick)) % 4;
        self.points[self.leader] += self.trump.trick_points(&self.trick, index);
        self.tricks[self.leader] += 1;
        self.trick.clear();
        self.leader
    }

    pub fn penalty(
        &self,
        seat: usize,
        predicted: u32,
        bonus: i32,
        zero_with_trick_earns_it: bool,
    ) -> i32 {
        let miss = (predicted as i32 - self.points[seat] as i32).abs();
        match (miss, predicted, self.tricks[seat]) {
            (1.., _, _) => miss,
            (_, 1.., _) => -bonus,
            (_, _, 1..) if zero_with_trick_earns_it => -bonus,
            _ => 0,
        }
    }
}
