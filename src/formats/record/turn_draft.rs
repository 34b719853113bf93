//! The lines that tell how a turn was dealt.

use super::{draft::set_once, steps::Step, words::Words};
use crate::formats::error::{Fault, ensure};
use crate::objects::{card::Card, card_set::CardSet, deal::Deal};
use crate::rules::{options::Calling, rule_set::Rules};
use crate::table::games::bieter::{FACE_UP, LAID_AWAY};
use crate::table::setup::GivenDeal;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::vec::Vec;

#[derive(Default)]
pub(super) struct TurnDraft {
    pub(super) first_line: usize,
    /// The last of the lines about the deal.
    pub(super) deal_line: usize,
    pub(super) hands: ByPlayer<Option<CardSet>>,
    pub(super) forehand: Option<PlayerId>,
    pub(super) contract: Option<Contract>,
    /// A Bieter's cards that lie face up, and those face down as far as they are known.
    pub(super) table: Option<[CardSet; 2]>,
    pub(super) shown: Option<Card>,
    /// With their lines.
    pub(super) steps: Vec<(usize, Step)>,
}

/// Cards by their codes, or else one by one as players write them: `A♣`.
pub(super) fn read_cards(text: &str) -> Result<CardSet, Fault> {
    text.parse().or_else(|by_codes| {
        let cards = Words(text).list(Words::card).unwrap_or_default();
        let set = CardSet::of(cards.iter().copied());
        if cards.is_empty() || set.size() < cards.len() {
            Err(Fault::from(by_codes))
        } else {
            Ok(set)
        }
    })
}

impl TurnDraft {
    pub(super) const KEYWORDS: [&str; 6] =
        ["hand", "deal", "forehand", "contract", "table", "shown"];

    pub(super) fn new(first_line: usize) -> Self {
        Self {
            first_line,
            deal_line: first_line,
            ..Self::default()
        }
    }

    /// Reads a line that begins with one of the `KEYWORDS`.
    pub(super) fn read(
        &mut self,
        keyword: &str,
        words: &mut Words<'_>,
        line: usize,
        rules: &Rules,
    ) -> Result<(), Fault> {
        self.deal_line = line;
        match keyword {
            "hand" => self.give(words.player()?, read_cards(words.rest())?, rules),
            "deal" => {
                let (hands, seats) = (words.rest().split('/'), rules.players());
                ensure!(
                    hands.clone().count() == seats.len(),
                    "write {} hands with / between them",
                    seats.len()
                );
                seats
                    .iter()
                    .zip(hands)
                    .try_for_each(|(&player, hand)| self.give(player, read_cards(hand)?, rules))
            }
            "forehand" => set_once(&mut self.forehand, words.player()?, "the turn's forehand"),
            "contract" => set_once(&mut self.contract, words.contract()?, "the turn's contract"),
            "shown" if rules.opening_card().is_some() => {
                set_once(&mut self.shown, words.card()?, "the opening card")
            }
            _ if rules.calling() != Calling::Bieter => {
                Err(format_args!("only a Bieter has the line \"{keyword}\"").into())
            }
            "shown" => set_once(&mut self.shown, words.card()?, "the dealer's card"),
            _ => {
                let cards = words.rest();
                let (face_up, face_down) = cards.split_once('/').unwrap_or((cards, ""));
                let table = [
                    read_cards(face_up)?,
                    read_cards(face_down.trim_matches([' ', '\t', '?']))?,
                ];
                let sizes = [
                    table[0].size(),
                    table[1].size(),
                    (table[0] | table[1]).size(),
                ];
                let is_whole = matches!(
                    sizes,
                    [FACE_UP, FACE_UP, LAID_AWAY] | [FACE_UP, 0, _] | [0, LAID_AWAY, _]
                );
                ensure!(
                    is_whole,
                    "the table has three cards face up, and after the / three others face down"
                );
                set_once(&mut self.table, table, "the table")
            }
        }
    }

    fn give(&mut self, player: PlayerId, hand: CardSet, rules: &Rules) -> Result<(), Fault> {
        ensure!(
            rules.players().contains(&player),
            "this game has no {player}"
        );
        ensure!(
            self.hands[player].is_none(),
            "the hand of {player} is given twice: begin a new turn with \"turn\""
        );
        let (held, usual) = (hand.size(), 36 / rules.players().len());
        match rules.calling() {
            Calling::Bieter => ensure!(
                held == 10 || held == usual,
                "{player} has {held} cards, not 10 or {usual}"
            ),
            _ => ensure!(held == usual, "{player} has {held} cards, not {usual}"),
        }
        for (other, held) in self.hands {
            if let Some(card) = (hand & held.unwrap_or_default()).first() {
                return Err(format_args!("{card} is in the hand of {other} too").into());
            }
        }
        self.hands[player] = Some(hand);
        Ok(())
    }

    /// The deal of the turn at `index`, at a table that deals. If it `has_dealer`, the cards may be left to that.
    pub(super) fn deal(
        &self,
        rules: &Rules,
        has_dealer: bool,
        index: usize,
    ) -> Result<GivenDeal, Fault> {
        ensure!(
            self.shown.is_none() || rules.calling() == Calling::Bieter,
            "only a Bieter, or a game with real cards, has the line \"shown\""
        );
        let missing = rules
            .players()
            .iter()
            .find(|&&player| self.hands[player].is_none());
        let [first, second, third, fourth] = self.hands.into_array().map(Option::unwrap_or_default);
        let has_no_cards =
            self.hands == ByPlayer::default() && self.table.is_none() && self.shown.is_none();
        let cards = match missing {
            _ if has_dealer && has_no_cards => GivenDeal::NO_CARDS,
            Some(player) => {
                return Err(format_args!("turn {} lacks the hand of {player}", index + 1).into());
            }
            None if rules.players().len() == 4 => Deal::new([first, second, third, fourth])?.into(),
            None => {
                let [face_up, face_down] = self.table.unwrap_or_default();
                let cards = GivenDeal::for_three(
                    [first, second, third],
                    face_up | CardSet::of(self.shown),
                )?;
                let is_in_no_hand = ((face_up | face_down) & (first | second | third)).is_empty();
                ensure!(is_in_no_hand, "a card of the table is in a hand too");
                cards
            }
        };
        let given = GivenDeal {
            forehand: self.forehand,
            contract: self.contract,
            ..cards
        };
        given.check(rules).map(|()| given)
    }
}
