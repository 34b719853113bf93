//! What a person is asked, and what their answer means.

use crate::calls::{Menu, is_joker, numbered_list};
use crate::canvas::{BOLD, clipped, styled};
use crate::look::{Look, fan};
use crate::phrases::{self, Phrase};
use crate::typed::{self, RowChoice, TypedCall, number};
use crate::{bids, common};
use jass::words::Term;
use jass::{Action, Bid, Call, Card, Contract, ParseError, Phase, Rules, Trick, View};

/// One decision of a person, which may take several answers.
pub struct Prompt<'a> {
    look: &'a Look,
    view: &'a View,
    declares_weis: bool,
    /// The calls that an earlier answer left to choose from.
    narrowed: Option<Menu>,
    /// The same for bids: there is one for each contract.
    narrowed_bids: Vec<Bid>,
}

/// What is wrong with an answer, in the table's language.
type Explanation = String;

impl<'a> Prompt<'a> {
    pub fn new(look: &'a Look, view: &'a View) -> Self {
        Self {
            look,
            view,
            declares_weis: view.may_declare_weis(),
            narrowed: None,
            narrowed_bids: Vec::new(),
        }
    }

    pub fn question(&self) -> String {
        let (look, seat) = (self.look, self.view.seat());
        let wanted = look.say(match self.view.phase() {
            Phase::Calling => phrases::YOUR_CALL,
            Phase::Predicting => phrases::YOUR_PREDICTION,
            Phase::Bidding => phrases::YOUR_BID,
            Phase::Discarding => phrases::YOUR_DISCARD,
            Phase::Deciding => phrases::YOUR_CHOICE,
            _ => phrases::YOUR_CARD,
        });
        let wanted = match look.words.player(seat) {
            name if name == look.words.term(Term::You) => wanted.into(),
            name => format!("{name} · {wanted}"),
        };
        let is_forced = self.view.playable_cards().size() == 1;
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

    /// What the seat should know before it answers: its choices, its Weis, or the cards that it has laid away.
    pub fn briefing(&self) -> Option<String> {
        let (look, view) = (self.look, self.view);
        Some(match view.phase() {
            Phase::Calling => self
                .narrowed
                .as_ref()
                .unwrap_or(&Menu::of_all(look, view))
                .text(),
            Phase::Bidding if self.narrowed_bids.is_empty() => bids::briefing(look, view),
            Phase::Bidding => {
                numbered_list((1..).zip(self.narrowed_bids.iter().map(|&bid| look.words.call(bid))))
            }
            Phase::Discarding => look.say(phrases::TYPE_A_DISCARD).into(),
            Phase::Deciding => bids::decision_briefing(look, view),
            _ if view.may_declare_weis() => self.weis_briefing(),
            _ if view.laid_away().is_empty() => return None,
            _ => format!(
                "{}: {}",
                look.words.term(Term::LaidAway),
                look.cards(fan(view.laid_away()))
            ),
        })
    }

    fn weis_briefing(&self) -> String {
        let (look, weis) = (self.look, self.view.rules().weis_in(self.view.hand()));
        let names =
            weis.map(|weis| format!("{} {}", look.words.weis(weis), styled(BOLD, weis.points())));
        let fate = look.say(if self.declares_weis {
            phrases::WEIS_IS_DECLARED
        } else {
            phrases::WEIS_IS_KEPT
        });
        let (title, names) = (look.words.term(Term::Weis), Vec::from_iter(names));
        format!("{title}: {}\n{fate}", names.join(", "))
    }

    pub fn toggle_weis(&mut self) -> Result<(), Explanation> {
        if !self.view.may_declare_weis() {
            return Err(self.look.say(phrases::NO_WEIS).into());
        }
        self.declares_weis = !self.declares_weis;
        Ok(())
    }

    /// The legal action that a line means, or `None` if it leaves a choice that the briefing now offers.
    pub fn read(&mut self, line: &str) -> Result<Option<Action>, Explanation> {
        let (look, view) = (self.look, self.view);
        let action = match (view.phase(), view.trick()) {
            (Phase::Predicting, _) => self.typed(line, Some(phrases::TYPE_A_PREDICTION))?,
            (Phase::Discarding, _) => self.discard(line)?,
            (Phase::Deciding, _) => self.decision(line)?,
            (Phase::Bidding, _) => match self.bids(line)?[..] {
                [bid] => bid.into(),
                ref several => {
                    self.narrowed_bids = several.into();
                    return Ok(None);
                }
            },
            (_, Some(trick)) if self.declares_weis => Action::PlayWithWeis(self.card(trick, line)?),
            (_, Some(trick)) => Action::Play(self.card(trick, line)?),
            (_, None) => match self.calls(view.rules(), line)?[..] {
                [call] => call.into(),
                ref several => {
                    self.narrowed = Some(Menu::of_some(look, view.rules(), several));
                    return Ok(None);
                }
            },
        };
        let refusal = |error| look.words.refusal(error, view.trick());
        view.check(action).map(|()| Some(action)).map_err(refusal)
    }

    /// The action that the library reads in a line. `advice` is for a prompt whose briefing does not say what to type.
    fn typed(&self, line: &str, advice: Option<Phrase>) -> Result<Action, Explanation> {
        let action = self.look.names().parse_action(line, self.view);
        action.map_err(|error| self.unclear(line, &error, advice))
    }

    /// The bids that a line can mean. Enter alone means none, and so leads back from a menu.
    fn bids(&self, line: &str) -> Result<Vec<Bid>, Explanation> {
        let contract = self.look.names().parse_contract(line).ok();
        let from_menu = (1..).zip(&self.narrowed_bids).find(|&(place, bid)| {
            number(line) == Some(place)
                || matches!(bid, Bid::Contract(_, it) if Some(*it) == contract)
        });
        if line.is_empty() || from_menu.is_some() {
            return Ok(Vec::from_iter(from_menu.map(|(_, &bid)| bid)));
        }
        let typed = self.typed(line, None).map_err(|unclear| match contract {
            Some(_) => self.look.say(phrases::BID_NEEDS_POINTS).into(),
            None => unclear,
        });
        let Action::Bid(bid) = typed? else {
            unreachable!("a bid is due");
        };
        let (Bid::Target(points), Some(Bid::Contract(_, any))) =
            (bid, bids::open(self.view).next())
        else {
            return Ok(vec![bid]);
        };
        // The contract is left open. If no bid has these points, the refusal of one says why.
        let fitting =
            Vec::from_iter(bids::open(self.view).filter(|it| it.points() == Some(points)));
        Ok(if fitting.is_empty() {
            vec![Bid::Contract(points, any)]
        } else {
            fitting
        })
    }

    fn discard(&self, line: &str) -> Result<Action, Explanation> {
        let Some(numbers) = typed::numbers(line) else {
            return self.typed(line, None);
        };
        let cards = numbers
            .into_iter()
            .flatten()
            .map(|number| self.numbered_card(number));
        cards.collect::<Result<_, _>>().map(Action::Discard)
    }

    fn decision(&self, line: &str) -> Result<Action, Explanation> {
        let Some(number) = number(line) else {
            return self.typed(line, Some(phrases::TYPE_A_CHOICE));
        };
        let action = number
            .checked_sub(1)
            .and_then(|place| self.view.actions().nth(place));
        action.ok_or_else(|| {
            self.look
                .fill(phrases::NUMBERS_GO_TO, self.view.actions().count())
        })
    }

    fn numbered_card(&self, number: usize) -> Result<Card, Explanation> {
        let hand = fan(self.view.hand());
        let card = number.checked_sub(1).and_then(|place| hand.get(place));
        card.copied()
            .ok_or_else(|| self.look.fill(phrases::NUMBERS_GO_TO, hand.len()))
    }

    fn card(&self, trick: Trick, line: &str) -> Result<Card, Explanation> {
        let playable = self.view.playable_cards();
        if line.is_empty() {
            let forced = playable.first().filter(|_| playable.size() == 1);
            return forced.ok_or_else(|| self.look.say(phrases::TYPE_A_CARD).into());
        }
        if let Some(number) = number(line) {
            return self.numbered_card(number);
        }
        let card = self.look.names().parse_card_in(line, trick.contract());
        card.map_err(|error| self.unclear(line, &error, Some(phrases::TYPE_A_CARD)))
    }

    /// The calls that a line can mean, at least one. If none is allowed, it is the one whose refusal says why.
    fn calls(&mut self, rules: &Rules, line: &str) -> Result<Vec<Call>, Explanation> {
        if line.is_empty() {
            // Enter alone leads back to the whole menu.
            self.narrowed = None;
            return Err(self.look.say(phrases::TYPE_A_CALL).into());
        }
        let (narrowed, whole) = (self.narrowed.as_ref(), Menu::of_all(self.look, self.view));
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
                .map_err(|error| self.unclear(line, &error, Some(phrases::TYPE_A_CALL)))?,
        };
        let mut calls = match typed.row {
            // A factor tells a Joker from the contract's own row.
            RowChoice::Open if typed.factor.is_some() => self.view.calls().collect(),
            RowChoice::Open => menu.named(rules, &contracts),
            RowChoice::Joker => self
                .view
                .calls()
                .filter(|&call| is_joker(rules, call))
                .collect(),
            RowChoice::Numbered(row) => whole.numbered(row + 1).unwrap_or_default(),
        };
        calls.retain(|call| call.contract().is_some_and(|it| contracts.contains(&it)));
        if calls.is_empty() {
            calls.push(refused_call(rules, contracts[0], typed.row));
        } else if typed.factor.is_some() {
            calls.retain(|&call| call.factor(rules) == typed.factor);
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

    fn unclear(&self, line: &str, error: &ParseError, advice: Option<Phrase>) -> Explanation {
        let (look, quote) = (self.look, common::printable(clipped(line, 40)));
        let advice = advice.map(|advice| look.say(advice).to_string());
        match advice {
            Some(advice) if line.is_empty() => advice,
            _ => look.english_or(
                || format!("{error}."),
                || {
                    Vec::from_iter(
                        [look.fill(phrases::UNCLEAR, quote)]
                            .into_iter()
                            .chain(advice),
                    )
                    .join("\n")
                },
            ),
        }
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
