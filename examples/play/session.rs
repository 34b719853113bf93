//! The course of a game: who is asked what, and what is shown in between.

use crate::canvas::Canvas;
use crate::prompt::{self, Reply};
use crate::{common, console::Console, look::Look, saving::SaveFile, scene, seats, slate, story};
use anyhow::Result;
use jass::{Action, ByPlayer, Phase, Player, PlayerId, Table, View, choose_action};
use std::ops::ControlFlow::{self, Break, Continue};
use std::{thread, time::Duration};

pub struct Session {
    pub table: Table,
    /// `None` is a person.
    pub bots: ByPlayer<Option<Box<dyn Player>>>,
    pub look: Look,
    pub console: Console,
    pub pace: Duration,
    pub file: SaveFile,
}

/// `Break` when the people leave the table.
type Step = Result<ControlFlow<()>>;

impl Session {
    pub fn play(mut self) -> Result<()> {
        let mut viewer = self.people().next().unwrap_or(PlayerId::Player1);
        self.narrate()?;
        while let Some(seat) = self.table.next_player() {
            self.keep_saved()?;
            let view = self.table.view(seat);
            let step = if view.phase() == Phase::Collecting || self.bots[seat].is_some() {
                self.move_by_itself(&view, viewer)?
            } else {
                viewer = seat;
                self.ask_person(&view)?
            };
            if step.is_break() {
                break;
            }
        }
        match (self.keep_saved()?, self.table.outcome()) {
            (_, Some(outcome)) => {
                self.show_account(self.table.turns().len() - 1)?;
                self.console.say(story::ending(&self.look, outcome))?;
            }
            (Some(advice), None) => self.console.say(advice)?,
            (None, None) => self.console.say("You leave the table. Uf Widerluege!")?,
        }
        Ok(())
    }

    fn people(&self) -> impl Iterator<Item = PlayerId> {
        PlayerId::ALL
            .into_iter()
            .filter(|&seat| self.bots[seat].is_none())
    }

    /// Whether several people share the screen, and must not see each other's hands.
    fn is_shared(&self) -> bool {
        self.console.is_screen() && self.people().count() > 1
    }

    fn keep_saved(&mut self) -> Result<Option<String>> {
        self.file
            .is_kept
            .then(|| self.file.save(&self.table, None))
            .transpose()
    }

    fn show_table(&mut self, viewer: PlayerId, shows_hand: bool) -> Result<()> {
        let view = self.table.view(viewer);
        let mut picture = scene::draw(&self.look, &view, self.table.sheet(), shows_hand);
        if self.console.is_screen() {
            picture += &format!(
                "\n{}",
                story::latest(&self.look, &self.table, view.history().turn_index())
            );
        }
        Ok(self.console.show(picture)?)
    }

    fn show_account(&mut self, turn: usize) -> Result<()> {
        let mut canvas = Canvas::default();
        slate::draw(&mut canvas, 1, &self.look, self.table.sheet(), turn + 1);
        self.console.show(format_args!(
            "{}\n{canvas}",
            slate::account(&self.look, self.table.sheet(), turn)
        ))?;
        if self.console.is_screen() {
            self.console
                .say(story::latest(&self.look, &self.table, turn))?;
        }
        Ok(())
    }

    /// Where there is no screen to watch, tells what the last action brought.
    fn narrate(&mut self) -> Result<()> {
        if !self.console.is_screen() {
            let mut lines = self
                .table
                .latest_events(PlayerId::Player1)
                .filter_map(|event| story::tell(&self.look, event));
            lines.try_for_each(|line| self.console.say(line))?;
        }
        Ok(())
    }

    fn wait_for_enter(&mut self, notice: &str) -> Step {
        loop {
            let Some(line) = self.console.ask(notice)? else {
                return Ok(Break(()));
            };
            match prompt::command(&line) {
                Some(Reply::Quit) => return Ok(Break(())),
                Some(Reply::Save(path)) => self.save(path)?,
                _ => return Ok(Continue(())),
            }
        }
    }

    /// A bot's move, or the collecting of a trick that has lain there long enough to be seen.
    fn move_by_itself(&mut self, view: &View, viewer: PlayerId) -> Step {
        if self.console.is_screen() {
            self.show_table(viewer, !self.is_shared())?;
        }
        let action = match &mut self.bots[view.seat()] {
            Some(bot) if view.phase() != Phase::Collecting => choose_action(bot, view)?,
            _ => {
                thread::sleep(2 * self.pace);
                Action::Collect
            }
        };
        self.apply(view, action)
    }

    fn apply(&mut self, view: &View, action: Action) -> Step {
        self.table.apply(view.seat(), action)?;
        self.narrate()?;
        let turn = view.history().turn_index();
        if self.table.turns().len() > turn + 1 && self.table.outcome().is_none() {
            self.show_account(turn)?;
            if self.console.is_screen() && self.people().next().is_some() {
                return self.wait_for_enter("Enter deals the next turn.");
            }
            thread::sleep(4 * self.pace);
        }
        Ok(Continue(()))
    }

    fn ask_person(&mut self, view: &View) -> Step {
        if self.is_shared() {
            self.show_table(view.seat(), false)?;
            let notice = format!(
                "{}: press Enter when only you can see the screen.",
                self.look.players[view.seat()]
            );
            if self.wait_for_enter(&notice)?.is_break() {
                return Ok(Break(()));
            }
        }
        self.show_table(view.seat(), true)?;
        let mut declares = view.may_declare_weis();
        self.brief(view, declares)?;
        while let Some(line) = self.console.ask(prompt::question(&self.look, view))? {
            match prompt::read(&self.look, view, &line) {
                Ok(Reply::Move(Action::Play(card))) if declares => {
                    return self.apply(view, Action::PlayWithWeis(card));
                }
                Ok(Reply::Move(action)) => return self.apply(view, action),
                Ok(Reply::Hint) => self
                    .console
                    .say(prompt::advice(&self.look, &seats::hint(view)?))?,
                Ok(Reply::ToggleWeis) if view.may_declare_weis() => {
                    declares = !declares;
                    self.brief(view, declares)?;
                }
                Ok(Reply::ToggleWeis) => self.console.say("You have no Weis to declare now.")?,
                Ok(Reply::Slate) => {
                    self.console.say(slate::account(
                        &self.look,
                        self.table.sheet(),
                        view.history().turn_index(),
                    ))?;
                }
                Ok(Reply::Undo) if self.take_back(view.seat()) => return Ok(Continue(())),
                Ok(Reply::Undo) => self.console.say("You have made no move to take back.")?,
                Ok(Reply::Save(path)) => self.save(path)?,
                Ok(Reply::Help) => self.console.say(prompt::HELP)?,
                Ok(Reply::Quit) => break,
                Err(explanation) => self.console.say(explanation)?,
            }
        }
        Ok(Break(()))
    }

    fn brief(&mut self, view: &View, declares_weis: bool) -> Result<()> {
        Ok(prompt::briefing(&self.look, view, declares_weis)
            .map_or(Ok(()), |text| self.console.say(text))?)
    }

    /// A file that cannot be written does not end the game.
    fn save(&mut self, path: Option<String>) -> Result<()> {
        let saved = self.file.save(&self.table, path.map(Into::into));
        Ok(self
            .console
            .say(saved.unwrap_or_else(|error| common::printable(&format!("Sorry, {error:#}."))))?)
    }

    /// Goes back to before the seat's last card or call, if it has made one.
    fn take_back(&mut self, seat: PlayerId) -> bool {
        let mut earlier = self.table.clone();
        let found = std::iter::from_fn(|| earlier.undo())
            .any(|(by, action)| by == seat && action != Action::Collect);
        if found {
            self.table = earlier;
        }
        found
    }
}
