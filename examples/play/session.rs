//! The course of a game: who is asked what, and what is shown in between.

use crate::canvas::{BOLD, styled};
use crate::commands::{self, Command};
use crate::console::{Answer, Console, LINES, LONGEST_ANSWER, wrapped};
use crate::scene::{self, Secrets};
use crate::{advice, look::Look, phrases, prompt::Prompt, saving::Saving, slate, story};
use anyhow::Result;
use jass::words::Term;
use jass::{Action, ByPlayer, Event, Phase, Player, PlayerId, Table, Turn, View, choose_action};
use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

pub struct Session<'a> {
    pub table: Table,
    /// `None` is a person.
    pub bots: ByPlayer<Option<Box<dyn Player>>>,
    pub look: &'a Look,
    pub console: Console,
    pub pace: Duration,
    pub saving: Saving,
    /// Whose side the table is shown from.
    pub viewer: PlayerId,
    /// What the people must be told at the next prompt.
    pub notice: Option<String>,
    /// The same, about saving.
    pub saving_notice: Option<String>,
}

/// How a person's visit to a prompt ends.
enum Reply {
    /// A line that is no command, or is one that only the caller can carry out.
    Line(String),
    /// The command is done. It may have left a notice.
    Done,
    /// The table has changed under the caller.
    Changed,
    Quit,
}

/// Whether the people stay at the table.
#[derive(PartialEq)]
enum Step {
    Stay,
    Leave,
}

impl Session<'_> {
    pub fn play(mut self) -> Result<()> {
        let played = self.play_on();
        // Also after an error, such as a closed pipe.
        self.keep_saved();
        self.saving.check_saved()?;
        played?;
        for notice in [self.notice.take(), self.saving_notice.take()]
            .into_iter()
            .flatten()
        {
            self.console.say(&notice)?;
        }
        if self.table.next_player().is_some() {
            let goodbye = self.look.say(phrases::GOODBYE).into();
            self.console
                .say(&self.saving.advice(self.look).unwrap_or(goodbye))?;
        }
        Ok(())
    }

    fn play_on(&mut self) -> Result<()> {
        self.narrate()?;
        loop {
            let step = match self.table.next_player() {
                None => self.show_result(self.turn_index())?,
                Some(seat)
                    if self.bots[seat].is_none() && self.table.phase() != Phase::Collecting =>
                {
                    self.ask_person(seat)?
                }
                Some(seat) => self.move_by_itself(seat)?,
            };
            if step == Step::Leave {
                return Ok(());
            }
        }
    }

    fn view(&self) -> View {
        self.table.view(self.viewer)
    }

    fn turn_index(&self) -> usize {
        self.table.turns().len() - 1
    }

    fn people(&self) -> usize {
        self.bots.iter().filter(|(_, bot)| bot.is_none()).count()
    }

    /// Whether several people share the screen, and must not see each other's hands.
    fn is_shared(&self) -> bool {
        self.console.is_screen() && self.people() > 1
    }

    fn keep_saved(&mut self) {
        if let Some(news) = self.saving.keep(self.look, &self.table) {
            self.saving_notice = Some(news);
        }
    }

    /// Where there is no screen to watch, tells what the last action brought.
    fn narrate(&mut self) -> Result<()> {
        if !self.console.is_screen() {
            for line in story::last_action(self.look, &self.table, self.viewer) {
                self.console.say(&line)?;
            }
        }
        Ok(())
    }

    /// Shows `picture`, and below it as much as fits of the story of `turn`, the briefing and the notices. The first
    /// of these is the first to give way.
    fn show(
        &mut self,
        mut picture: Vec<String>,
        turn: usize,
        briefing: Option<&str>,
    ) -> Result<()> {
        let story = self
            .console
            .is_screen()
            .then(|| story::of_turn(self.look, &self.table, turn));
        let texts = story
            .iter()
            .flatten()
            .map(String::as_str)
            .chain(briefing)
            .chain(self.notice.as_deref())
            .chain(self.saving_notice.as_deref());
        let mut texts: VecDeque<Vec<String>> = texts.map(wrapped).collect();
        let height = |texts: &VecDeque<Vec<String>>| texts.iter().map(Vec::len).sum::<usize>();
        while self.console.is_screen() && texts.len() > 1 && picture.len() + height(&texts) > LINES
        {
            texts.pop_front();
        }
        picture.extend(texts.into_iter().flatten());
        Ok(self.console.show(&picture)?)
    }

    fn show_table(&mut self, secrets: Secrets, briefing: Option<&str>) -> Result<()> {
        let view = self.view();
        let picture = scene::draw(self.look, &self.table, &view, secrets);
        self.show(picture, self.turn_index(), briefing)
    }

    /// A bot's move, or the collecting of a trick that has lain there long enough to be seen.
    fn move_by_itself(&mut self, seat: PlayerId) -> Result<Step> {
        if !self.saving.has_just_tried() {
            self.keep_saved();
        }
        if self.console.is_screen() {
            self.show_table(
                if self.is_shared() {
                    Secrets::Hidden
                } else {
                    Secrets::Shown
                },
                None,
            )?;
        }
        let start = Instant::now();
        let (action, least_time) = match &mut self.bots[seat] {
            Some(bot) if self.table.phase() != Phase::Collecting => {
                (choose_action(bot, &self.table.view(seat))?, self.pace)
            }
            _ => (Action::Collect, 2 * self.pace),
        };
        thread::sleep(least_time.saturating_sub(start.elapsed()));
        self.apply(seat, action)
    }

    fn apply(&mut self, seat: PlayerId, action: Action) -> Result<Step> {
        let turn = self.turn_index();
        self.table.apply(seat, action)?;
        self.saving.note_change();
        self.narrate()?;
        // A void turn has nothing to add up, so the next deal is shown at once.
        let is_void = (self.table.latest_events(None)).any(|event| event == Event::TurnVoided);
        if self.turn_index() > turn && !is_void {
            return self.show_result(turn);
        }
        Ok(Step::Stay)
    }

    /// The page after a turn, which after the last one also has the outcome.
    fn show_result(&mut self, turn: usize) -> Result<Step> {
        let ending = self.ending();
        let (question, step) = match ending {
            Some(_) => (phrases::ENTER_ENDS, Step::Leave),
            None => (phrases::ENTER_DEALS, Step::Stay),
        };
        let waits = self.console.is_screen() && self.people() > 0;
        if waits {
            self.keep_saved();
        }
        loop {
            let [mut page, slate] = slate::account(self.look, &self.table, &self.view(), turn);
            // Three lines stay for the last trick or the outcome.
            if !self.console.is_screen() || page.len() + slate.len() + 3 <= LINES {
                page.extend(slate);
            }
            self.show(page, turn, ending.as_deref())?;
            if !waits {
                thread::sleep(4 * self.pace);
                return Ok(step);
            }
            match self.ask(self.look.say(question))? {
                Reply::Line(_) => return Ok(step),
                Reply::Done => {}
                Reply::Changed => return Ok(Step::Stay),
                Reply::Quit => return Ok(Step::Leave),
            }
        }
    }

    fn ending(&self) -> Option<String> {
        let (words, history) = (&self.look.words, self.table.turn().history());
        let outcome = styled(BOLD, words.outcome(&self.table)?);
        // Strokes are for games to a target.
        if history.target(history.side_of(self.viewer)).is_none() {
            return Some(outcome);
        }
        let strokes = self.table.strokes().iter();
        let strokes = strokes.map(|(side, strokes)| format!("{} {strokes}", words.team(side)));
        let (title, strokes) = (words.term(Term::Strokes), Vec::from_iter(strokes));
        Some(format!("{title}: {}\n{outcome}", strokes.join(", ")))
    }

    fn ask_person(&mut self, seat: PlayerId) -> Result<Step> {
        self.viewer = seat;
        self.keep_saved();
        while self.is_shared() {
            self.show_table(Secrets::Hidden, None)?;
            match self.ask(
                &self
                    .look
                    .fill(phrases::HAND_OVER, self.look.words.player(seat)),
            )? {
                Reply::Line(_) => break,
                Reply::Done => {}
                Reply::Changed => return Ok(Step::Stay),
                Reply::Quit => return Ok(Step::Leave),
            }
        }
        let view = self.view();
        let mut prompt = Prompt::new(self.look, &view);
        let mut briefing = prompt.briefing();
        self.show_table(Secrets::Shown, briefing.as_deref())?;
        loop {
            match self.ask(&prompt.question())? {
                Reply::Line(line) => match commands::read(&line) {
                    Some(Command::Hint) => self.notice = Some(advice::hint(self.look, &view)?),
                    Some(Command::ToggleWeis) => self.notice = prompt.toggle_weis().err(),
                    _ => match prompt.read(&line) {
                        Ok(Some(action)) => return self.apply(seat, action),
                        unfinished => self.notice = unfinished.err(),
                    },
                },
                Reply::Done => {}
                Reply::Changed => return Ok(Step::Stay),
                Reply::Quit => return Ok(Step::Leave),
            }
            let earlier = std::mem::replace(&mut briefing, prompt.briefing());
            if self.console.is_screen() {
                self.show_table(Secrets::Shown, briefing.as_deref())?;
            } else {
                let news = briefing.iter().filter(|_| briefing != earlier);
                news.chain(&self.notice)
                    .chain(&self.saving_notice)
                    .try_for_each(|text| self.console.say(text))?;
            }
        }
    }

    /// Asks for a line. A save that has failed is then tried again, in time for the next prompt.
    fn ask(&mut self, question: &str) -> Result<Reply> {
        (self.notice, self.saving_notice) = (None, None);
        let reply = self.ask_and_obey(question)?;
        self.keep_saved();
        Ok(reply)
    }

    /// Asks for a line, and carries out the commands that work at every prompt.
    fn ask_and_obey(&mut self, question: &str) -> Result<Reply> {
        let line = match self.console.ask(question)? {
            Answer::Line(line) => line,
            Answer::Unreadable => {
                return Ok(self.tell(self.look.fill(phrases::UNREADABLE, LONGEST_ANSWER)));
            }
            Answer::EndOfInput => return Ok(Reply::Quit),
        };
        let (look, view) = (self.look, self.view());
        Ok(match commands::read(&line) {
            None | Some(Command::Hint | Command::ToggleWeis) => Reply::Line(line),
            Some(Command::Quit) => Reply::Quit,
            Some(Command::Help) => self.tell(commands::help(look)),
            Some(Command::Save(path)) => {
                self.notice = Some(self.saving.save(look, &self.table, path));
                Reply::Done
            }
            Some(Command::Undo) => self.take_back(),
            Some(Command::Concede) => self.concede()?,
            Some(Command::Slate) => {
                // The words show a hidden prediction only to the player whom they address.
                let words = match view.history().prediction(self.viewer) {
                    Some(_) if !self.is_shared() => look.words.clone().addressing(self.viewer),
                    _ => look.words.clone(),
                };
                let turn = self.turn_index();
                self.page(slate::account(&Look { words }, &self.table, &view, turn).concat())?
            }
            Some(Command::Rules) => {
                self.page(wrapped(&look.words.rules(self.table.rules()).join("\n\n")))?
            }
            Some(Command::Review) => {
                // A turn that was void or given up has no cards to judge.
                let has_cards = |turn: &Turn| {
                    let history = turn.history();
                    let is_over = history.is_turn_over() || history.outcome().is_some();
                    is_over && history.tricks().next().is_some()
                };
                match self.table.turns().iter().rposition(has_cards) {
                    Some(turn) => {
                        self.page(advice::review(look, &self.table, turn, self.viewer)?)?
                    }
                    None => self.tell(look.say(phrases::NOTHING_TO_REVIEW).into()),
                }
            }
        })
    }

    fn tell(&mut self, notice: String) -> Reply {
        self.notice = Some(notice);
        Reply::Done
    }

    /// Shows a text that is too long to go below the table, a screen at a time.
    fn page(&mut self, lines: Vec<String>) -> Result<Reply> {
        if !self.console.is_screen() {
            self.console.show(&lines)?;
            return Ok(Reply::Done);
        }
        for page in lines.chunks(LINES) {
            self.console.show(page)?;
            match self.console.ask(self.look.say(phrases::ENTER_GOES_ON))? {
                Answer::EndOfInput => return Ok(Reply::Quit),
                Answer::Line(line) if matches!(commands::read(&line), Some(Command::Quit)) => {
                    return Ok(Reply::Quit);
                }
                _ => {}
            }
        }
        Ok(Reply::Done)
    }

    fn take_back(&mut self) -> Reply {
        if self.table.undo_choice(self.viewer).is_none() {
            return self.tell(self.look.say(phrases::NOTHING_TO_UNDO).into());
        }
        self.saving.note_change();
        Reply::Changed
    }

    /// It needs no second question, since the page of the result still takes `undo`.
    fn concede(&mut self) -> Result<Reply> {
        if let Err(refusal) = self.table.apply(self.viewer, Action::Concede) {
            return Ok(self.tell(self.look.words.refusal(refusal, None)));
        }
        self.saving.note_change();
        self.narrate()?;
        Ok(Reply::Changed)
    }
}
