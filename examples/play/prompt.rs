//! What a person is asked, and what their answer means.

use crate::calls::{Menu, factor, is_joker};
use crate::canvas::{BOLD, clipped, styled};
use crate::look::{Look, fan};
use crate::phrases::{self, Phrase};
use crate::typed::{self, RowChoice, TypedCall, number};
use crate::{common, sight::Sight};
use jass::words::Term;
use jass::{Action, Call, Card, Contract, ParseError, Phase, Rules, Trick};

/// One decision of a person, which may take several answers.
pub struct Prompt<'a> {
    look: &'a Look,
    sight: &'a Sight,
    declares_weis: bool,
    /// The calls that an earlier answer left to choose from.
    narrowed: Option<Menu>,
}

/// What is wrong with an answer, in the table's language.
type Explanation = String;

impl<'a> Prompt<'a> {
    pub fn new(look: &'a Look, sight: &'a Sight) -> Self {
        Self {
            look,
            sight,
            declares_weis: !sight.weis().is_empty(),
            narrowed: None,
        }
    }

    pub fn question(&self) -> String {
        let (look, seat) = (self.look, self.sight.seat());
        let wanted = look.say(match self.sight.phase() {
            Phase::Calling => phrases::YOUR_CALL,
            Phase::Predicting => phrases::YOUR_PREDICTION,
            _ => phrases::YOUR_CARD,
        });
        let wanted = match look.words.player(seat) {
            name if name == look.words.term(Term::You) => wanted.into(),
            name => format!("{name} · {wanted}"),
        };
        let is_forced = self.sight.playable_cards().size() == 1;
        let keys = look.say(if is_forced {
            phrases::ENTER_PLAYS
        } else {
            phrases::ASK_FOR_HINT
        });
        format!(
            "{} ({keys}, {}):",
            styled(BOLD, wanted),
            look.say(phrases::HELP).to_lowercase()
        )
    }

    /// What the seat should know before it answers: the calls by number, or its Weis.
    pub fn briefing(&self) -> Option<String> {
        let (look, weis) = (self.look, self.sight.weis());
        if let (Sight::Teams(view), Phase::Calling) = (self.sight, self.sight.phase()) {
            let whole = self.whole_menu(view.rules());
            return Some(self.narrowed.as_ref().unwrap_or(&whole).text());
        }
        let names = weis
            .iter()
            .map(|&weis| format!("{} {}", look.words.weis(weis), styled(BOLD, weis.points())));
        let names = names.collect::<Vec<_>>().join(", ");
        let fate = if self.declares_weis {
            phrases::WEIS_IS_DECLARED
        } else {
            phrases::WEIS_IS_KEPT
        };
        (!weis.is_empty()).then(|| {
            format!(
                "{}: {names}\n{}",
                look.words.term(Term::Weis),
                look.say(fate)
            )
        })
    }

    pub fn toggle_weis(&mut self) -> Result<(), Explanation> {
        if self.sight.weis().is_empty() {
            return Err(self.look.say(phrases::NO_WEIS).into());
        }
        self.declares_weis = !self.declares_weis;
        Ok(())
    }

    /// The legal action that a line means, or `None` if it leaves a choice that the briefing now offers.
    pub fn read(&mut self, line: &str) -> Result<Option<Action>, Explanation> {
        let action = match (self.sight, self.sight.trick()) {
            (_, Some(_)) if self.sight.phase() == Phase::Predicting => self.prediction(line)?,
            (_, Some(trick)) if self.declares_weis => Action::PlayWithWeis(self.card(trick, line)?),
            (_, Some(trick)) => Action::Play(self.card(trick, line)?),
            (Sight::Teams(view), None) => {
                let calls = self.calls(view.rules(), line)?;
                let [call] = calls[..] else {
                    self.narrowed = Some(Menu::of_some(self.look, view.rules(), &calls));
                    return Ok(None);
                };
                call.into()
            }
            (Sight::Differenzler(_), None) => unreachable!("its trump is drawn with the deal"),
        };
        let refusal = |error| self.look.words.refusal(error, self.sight.trick());
        self.sight
            .check(action)
            .map(|()| Some(action))
            .map_err(refusal)
    }

    fn prediction(&self, line: &str) -> Result<Action, Explanation> {
        let advice = || self.look.say(phrases::TYPE_A_PREDICTION).into();
        typed::points(line).map(Action::Predict).ok_or_else(advice)
    }

    fn card(&self, trick: Trick, line: &str) -> Result<Card, Explanation> {
        let (playable, hand) = (self.sight.playable_cards(), fan(self.sight.hand()));
        if line.is_empty() {
            let forced = playable.first().filter(|_| playable.size() == 1);
            return forced.ok_or_else(|| self.look.say(phrases::TYPE_A_CARD).into());
        }
        if let Some(number) = number(line) {
            let card = number.checked_sub(1).and_then(|place| hand.get(place));
            return card
                .copied()
                .ok_or_else(|| self.look.fill(phrases::NUMBERS_GO_TO, hand.len()));
        }
        let card = self.look.names().parse_card_in(line, trick.contract());
        card.map_err(|error| self.unclear(line, &error, phrases::TYPE_A_CARD))
    }

    fn whole_menu(&self, rules: &Rules) -> Menu {
        Menu::of_all(self.look, rules, &self.sight.calls())
    }

    /// The calls that a line can mean, at least one. If none is allowed, it is the one whose refusal says why.
    fn calls(&mut self, rules: &Rules, line: &str) -> Result<Vec<Call>, Explanation> {
        if line.is_empty() {
            // Enter alone leads back to the whole menu.
            self.narrowed = None;
            return Err(self.look.say(phrases::TYPE_A_CALL).into());
        }
        let (narrowed, whole) = (self.narrowed.as_ref(), self.whole_menu(rules));
        let menu = narrowed.unwrap_or(&whole);
        if let Some(number) = number(line) {
            let row = (number.checked_sub(1))
                .filter(|&row| narrowed.is_none() && row < rules.rows().len());
            let filled_row = row.and_then(|row| {
                Some(Call::Row {
                    contract: rules.row_contracts(row).next()?,
                    row,
                })
            });
            let calls = menu.numbered(number).or(filled_row.map(|call| vec![call]));
            return calls.ok_or_else(|| self.look.fill(phrases::NUMBERS_GO_TO, menu.last_number()));
        }
        if self.look.names().parse_call(line) == Ok(Call::Push) {
            return Ok(vec![Call::Push]);
        }
        let typed = TypedCall::new(rules, line);
        let contracts = match typed.name.as_str() {
            "" => rules.contracts().collect(),
            name => self
                .contracts(name)
                .map_err(|error| self.unclear(line, &error, phrases::TYPE_A_CALL))?,
        };
        let mut calls = match typed.row {
            // A factor tells a Joker from the contract's own row.
            RowChoice::Open if typed.factor.is_some() => self.sight.calls(),
            RowChoice::Open => menu.named(rules, &contracts),
            RowChoice::Joker => self
                .sight
                .calls()
                .into_iter()
                .filter(|&call| is_joker(rules, call))
                .collect(),
            RowChoice::Numbered(row) => whole.numbered(row + 1).unwrap_or_default(),
        };
        calls.retain(|call| call.contract().is_some_and(|it| contracts.contains(&it)));
        if calls.is_empty() {
            calls.push(refused_call(rules, contracts[0], typed.row));
        } else if typed.factor.is_some() {
            calls.retain(|&call| factor(rules, call) == typed.factor);
        }
        if calls.is_empty() {
            return Err(self.look.say(phrases::TYPE_A_CALL).into());
        }
        Ok(calls)
    }

    /// The contract that is named, or both of a Slalom or Guschti whose start is left open.
    fn contracts(&self, name: &str) -> Result<Vec<Contract>, ParseError> {
        let names = self.look.names();
        let starting = |end| names.parse_contract(&format!("{name} {end}"));
        names
            .parse_contract(name)
            .map(|contract| vec![contract])
            .or_else(|error| {
                let both: Result<Vec<Contract>, _> =
                    ["top", "bottom"].into_iter().map(starting).collect();
                both.map_err(|_| error)
            })
    }

    fn unclear(&self, line: &str, error: &ParseError, advice: Phrase) -> Explanation {
        let (look, quote) = (self.look, common::printable(clipped(line, 40)));
        let translated = || {
            format!(
                "{}\n{}",
                look.fill(phrases::UNCLEAR, quote),
                look.say(advice)
            )
        };
        look.english_or(|| format!("{error}."), translated)
    }
}

/// The call that the player meant, for the table to say what is wrong with it.
fn refused_call(rules: &Rules, contract: Contract, choice: RowChoice) -> Call {
    let mut rows = 0..rules.rows().len();
    let row = match choice {
        RowChoice::Open => rows.find(|&row| rules.row_contracts(row).any(|it| it == contract)),
        RowChoice::Joker => rows.find(|&row| rules.rows()[row].is_joker()),
        RowChoice::Numbered(row) => Some(row),
    };
    row.map_or(contract.into(), |row| Call::Row { contract, row })
}
