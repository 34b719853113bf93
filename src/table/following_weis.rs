//! Following the Weis and Stöck of hands that are not known. Each is shown after the count that it belongs to, which
//! is then made again.

use super::action::Action;
use super::count::{BeforeCount, Moment};
use super::{following::Events, refusal::ActionError, step::Step, turn::Turn};
use crate::objects::card_set::CardSet;
use crate::rules::weis::Weis;
use crate::support::fault::{Fault, ensure};
use crate::vocabulary::seats::PlayerId;

impl Turn {
    pub(super) fn hear_weis(
        &mut self,
        player: PlayerId,
        points: u32,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        let (history, hand) = (&self.history, self.known_hand(player));
        history.check(
            player,
            Action::Play(CardSet::ALL_CARDS.first().expect("there are cards")),
        )?;
        history.check_declaring(player)?;
        ensure!(
            history.declared[player] == 0,
            "{player} has declared already"
        );
        ensure!(history.rules.weis.has(points), "no Weis is worth {points}");
        if hand.is_empty() {
            let elsewhere = self
                .hands
                .into_iter()
                .fold(!history.unplayed, CardSet::union);
            let mut possible = Weis::all_within(!elsewhere, history.rules.weis);
            ensure!(
                possible.any(|weis| weis.points() == points),
                "{player} cannot have a Weis of {points}"
            );
        } else {
            let best = history
                .rules
                .weis_in(hand)
                .map(Weis::points)
                .max()
                .ok_or(ActionError::NoWeis(player))?;
            ensure!(
                best == points,
                "the best Weis of {player} is worth {best}, not {points}"
            );
        }
        self.step(events).declare(player, points);
        Ok(())
    }

    pub(super) fn see_weis(
        &mut self,
        player: PlayerId,
        cards: CardSet,
        events: Events<'_>,
    ) -> Result<(), Fault> {
        let history = &self.history;
        let mut told = history.weis_cards();
        told[player] |= cards;
        let declared = history
            .declared_weis(player)
            .ok_or_else(|| alloc::format!("{player} has declared no Weis"))?;
        let all = history
            .rules
            .weis_in(told[player] | self.known_hand(player));
        let whole = all
            .clone()
            .map(Weis::cards)
            .filter(|it| it.is_subset(cards));
        ensure!(
            whole.reduce(CardSet::union) == Some(cards),
            "{cards} is no Weis of {player}"
        );
        let is_as_declared = all.map(Weis::points).all(|points| points <= declared);
        ensure!(
            is_as_declared,
            "{cards} is worth more than the {declared} that {player} has declared"
        );
        if told == history.weis_cards() {
            return Ok(());
        }

        const NOT_NOW: &str = "Weis is shown right after the trick with which it counts";
        let before = history
            .last_count
            .0
            .filter(|before| before.moment == Moment::TrickCollected)
            .ok_or(NOT_NOW)?;
        let (side, stoeck) = (history.side_of(player), self.stoeck_since(&before));
        let mut step = self.step(events);
        (step.secrets.told_stoeck, step.secrets.told_weis) = (stoeck, Some(&told));
        ensure!(
            step.side_with_best_weis() == Some(side)
                && PlayerId::ALL
                    .into_iter()
                    .all(|other| side.contains(other) || told[other].is_empty()),
            "the side of {player} has not the best Weis"
        );
        step.count_again(before);
        // The game can be over before the Weis is counted.
        ensure!(
            cards.is_subset(step.history.weis_cards()[player]) || step.winner.is_some(),
            "{NOT_NOW}"
        );
        Ok(())
    }

    /// A table scores a hand's Weis one by one, but a player shows them all at once, so then they can be ranked.
    pub(super) fn check_shown_weis_is_best(&mut self, player: PlayerId) -> Result<(), Fault> {
        let (told, side) = (self.history.weis_cards(), self.history.side_of(player));
        let mut step = self.step(None);
        step.secrets.told_weis = Some(&told);
        ensure!(
            step.side_ranked_best().is_none_or(|best| best == side),
            "the side of {player} has not the best Weis"
        );
        Ok(())
    }

    /// Who has scored Stöck with the count that followed `before`.
    fn stoeck_since(&self, before: &BeforeCount) -> Option<PlayerId> {
        self.history
            .stoeck()
            .filter(|_| before.count.stoeck.holder.is_none())
    }

    pub(super) fn see_stoeck(&mut self, player: PlayerId, events: Events<'_>) -> Result<(), Fault> {
        let history = &self.history;
        if let Some(holder) = history.stoeck() {
            ensure!(holder == player, "{holder} has Stöck, not {player}");
            return Ok(());
        }
        ensure!(
            history.rules.players().contains(&player),
            "{}",
            ActionError::NoSuchPlayer(player)
        );
        ensure!(!history.stoeck_cards.is_empty(), "this turn has no Stöck");
        let before = history
            .last_count
            .0
            .filter(|_| history.game().writes_each_trick());
        let before =
            before.ok_or("Stöck is shown with its second card, or in a race between two tricks")?;
        let told = history.weis_cards();
        let mut step: Step<'_> = self.step(events);
        step.secrets.told_stoeck = Some(player);
        step.secrets.told_weis = Some(&told);
        step.count_again(before);
        ensure!(
            step.history.stoeck() == Some(player),
            "the King writes no Stöck in a turn that he gives up"
        );
        Ok(())
    }
}
