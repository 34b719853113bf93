//! The names of Weis, and why a declared one does not count.

use super::languages::Phrase;
use super::template::say;
use super::wording::{Words, capitalised};
use crate::formats::names::Suits;
use crate::objects::{card_set::CardSet, shape::Shape};
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::rules::weis::Weis;
use crate::table::{event::Event, history::History, referee::Table};
use crate::vocabulary::seats::PlayerId;
use crate::vocabulary::{contract::Contract, rank::Rank};
use alloc::{string::String, vec::Vec};
use core::cmp::Ordering;

impl Words {
    /// A Weis by its name and its cards.
    ///
    /// ```
    /// use jass::names::{Language, Names, Suits};
    /// use jass::{Rules, words::Words};
    ///
    /// let words = Words::new(Names::new(Language::German, Suits::French), [""; 4]);
    /// let weis = Rules::schieber_1000().weis_in("♡J ♡Q ♡K".parse()?).next().unwrap();
    /// assert_eq!(words.weis(weis), "Dreiblatt bis Herz König");
    /// # Ok::<(), jass::ParseError>(())
    /// ```
    pub fn weis(&self, weis: Weis) -> String {
        capitalised(&self.weis_in_sentence(weis))
    }

    /// Which declared Weis do not count, and why, if `event` of `table` is the one that settles it. Ask for each
    /// event, and show the answer after [that event's sentence](Self::event).
    ///
    /// A beaten Weis is never shown. So only its owner, if [addressed](Self::addressing), learns which rule broke a tie.
    pub fn lost_weis(&self, table: &Table, event: Event) -> Option<String> {
        let sentences = match event {
            Event::Scored(entry) => {
                let history = table.turns().get(entry.turn)?.history();
                match entry.item {
                    ScoreItem::Weis(..) => self.beaten_weis(table, entry)?,
                    ScoreItem::Trick(index) if index + 1 == history.shape().tricks() => {
                        self.lapsed_weis(table, history)?
                    }
                    _ => return None,
                }
            }
            Event::GameEnded(_) => self.uncounted_weis(table)?,
            _ => return None,
        };
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    /// Told once, after the last Weis that the winners show.
    fn beaten_weis(&self, table: &Table, entry: ScoreEntry) -> Option<Vec<String>> {
        let turn = &table.turns()[entry.turn];
        let (history, contract) = (turn.history(), turn.history().contract()?);
        // A Molotow's Weis rank as they did before any trump was made.
        let contract = match history.shape().has(Shape::MOLOTOW) {
            true => Contract::Obenabe,
            false => contract,
        };
        let shown = shown_weis(table, entry.turn);
        let (last_player, last) = shown.clone().last()?;
        if entry.item != ScoreItem::Weis(last_player, last) {
            return None;
        }
        let by_rank = |a: &Weis, b: &Weis| a.compare(*b, contract);
        let best = shown.map(|(_, weis)| weis).max_by(by_rank)?;
        let sentence = |(player, points): (PlayerId, u32)| {
            let own = table
                .rules()
                .weis_in(turn.known_hand(player) - turn.laid_away().unwrap_or_default());
            let why = self.pick(match own.max_by(by_rank) {
                _ if best.points() > points => Phrase::BestCountsMore,
                Some(own) if self.is_reader(player) => tie_break(best, own, contract),
                _ => Phrase::BestWinsTie,
            });
            let ((who, voice), best) = (self.subject(player), self.weis_in_sentence(best));
            say!(voice, Phrase::WeisBeaten, who, points, best, why)
        };
        let losers = declared(history).filter(|(player, _)| !entry.side.contains(*player));
        Some(losers.map(sentence).collect())
    }

    /// If a side took every trick and nothing was shown, the best Weis was the other side's.
    fn lapsed_weis(&self, table: &Table, history: &History) -> Option<Vec<String>> {
        let takers = history.match_taker()?;
        self.unshown_weis(table, history, |player| match takers.contains(player) {
            true => Phrase::WeisBeatenByLapsed,
            false => Phrase::WeisLapsed,
        })
    }

    fn uncounted_weis(&self, table: &Table) -> Option<Vec<String>> {
        let history = table.turn().history();
        match history.match_taker() {
            Some(_) => None,
            None => self.unshown_weis(table, history, |_| Phrase::WeisAfterEnd),
        }
    }

    /// A sentence for each declared Weis, if the turn has shown none.
    fn unshown_weis(
        &self,
        table: &Table,
        history: &History,
        phrase: impl Fn(PlayerId) -> Phrase,
    ) -> Option<Vec<String>> {
        let sentence = |(player, points): (PlayerId, u32)| {
            let (who, voice) = self.subject(player);
            say!(voice, phrase(player), who, points)
        };
        let is_unshown = shown_weis(table, history.turn_index()).next().is_none();
        is_unshown.then(|| declared(history).map(sentence).collect())
    }

    pub(super) fn weis_in_sentence(&self, weis: Weis) -> String {
        let cards = weis.cards();
        let top = cards.last().expect("a Weis has cards");
        if cards == CardSet::of_rank(top.rank()) {
            return say!(self, four(top.rank(), self.names().suits()));
        }
        let (run, card) = (self.pick(RUNS[cards.size() - 3]), self.names().card(top));
        say!(self, Phrase::RunTo, run, card)
    }
}

fn shown_weis(table: &Table, turn: usize) -> impl Iterator<Item = (PlayerId, Weis)> + Clone {
    let entries = table.sheet().entries().iter();
    entries.filter_map(move |entry| match entry.item {
        ScoreItem::Weis(player, weis) if entry.turn == turn => Some((player, weis)),
        _ => None,
    })
}

fn declared(history: &History) -> impl Iterator<Item = (PlayerId, u32)> {
    let players = PlayerId::ALL.into_iter();
    players.filter_map(|player| Some((player, history.declared_weis(player)?)))
}

/// Why `best` beats `own`, which counts the same.
fn tie_break(best: Weis, own: Weis, contract: Contract) -> Phrase {
    let top = |weis: Weis| weis.cards().last().map(|card| card.rank());
    match top(best).cmp(&top(own)) {
        _ if best.cards().size() > own.cards().size() => Phrase::BestIsLonger,
        Ordering::Greater => Phrase::BestIsHigher,
        Ordering::Less => Phrase::BestIsLower,
        Ordering::Equal if best.compare(own, contract).is_gt() => Phrase::BestIsInTrumps,
        Ordering::Equal => Phrase::BestWasEarlier,
    }
}

fn four(rank: Rank, suits: Suits) -> Phrase {
    match (rank, suits) {
        (Rank::Six, _) => Phrase::FourSixes,
        (Rank::Seven, _) => Phrase::FourSevens,
        (Rank::Eight, _) => Phrase::FourEights,
        (Rank::Nine, _) => Phrase::FourNines,
        (Rank::Ten, Suits::French) => Phrase::FourTens,
        (Rank::Ten, _) => Phrase::FourBanners,
        (Rank::Jack, Suits::French) => Phrase::FourJacks,
        (Rank::Jack, _) => Phrase::FourUnders,
        (Rank::Queen, Suits::French) => Phrase::FourQueens,
        (Rank::Queen, _) => Phrase::FourObers,
        (Rank::King, _) => Phrase::FourKings,
        (Rank::Ace, _) => Phrase::FourAces,
    }
}

const RUNS: [Phrase; 7] = [
    Phrase::RunOf3,
    Phrase::RunOf4,
    Phrase::RunOf5,
    Phrase::RunOf6,
    Phrase::RunOf7,
    Phrase::RunOf8,
    Phrase::RunOf9,
];
