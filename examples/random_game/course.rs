//! A game in the forms in which the Javass course prints it.

use anyhow::Result;
use jass::options::{Calling, UndenufeEleven, Undertrump};
use jass::{
    Bid, ByPlayer, Call, Card, CardSet, Contract, Player, PlayerError, PlayerId, PushBack,
    RandomPlayer, Rules, Score, Table, TeamId, Trick, View,
};
use std::io::Write;

/// The course's formats name no rule, so their readers take a plain Schieber's calls, leads and cards for granted.
pub fn can_hold(rules: &Rules) -> bool {
    let is_plain =
        |contract| Contract::SCHIEBER.contains(&contract) && !rules.chooser_leads(contract);
    matches!(rules.calling(), Calling::Schieber | Calling::Drawn)
        && rules.contracts().all(is_plain)
        && rules.push_back() == PushBack::Never
        && rules.undertrump() == Undertrump::OnlyTrumps
        && rules.undenufe_eleven() == UndenufeEleven::Six
}

pub fn write_turns(out: &mut impl Write, table: &Table, seed: i64) -> Result<()> {
    writeln!(out, "game {seed}")?;
    let mut tricks = 0;
    for history in table.turns().iter().map(|turn| turn.history()) {
        let Some(contract) = history.contract() else {
            continue;
        };
        let cards: String = history
            .tricks()
            .flat_map(Trick::plays)
            .map(|(_, card)| format!(" {card:#}"))
            .collect();
        writeln!(
            out,
            "turn {contract:#} {}{cards}",
            history.forehand().index() + 1
        )?;
        tricks += history.tricks().count();
    }
    let [first, second] = TeamId::ALL.map(|team| table.score().total_points(team));
    let winner = table
        .outcome()
        .and_then(|outcome| outcome.winner())
        .map_or("DRAW".into(), course_team);
    Ok(writeln!(out, "final {first} {second} {winner} {tricks}")?)
}

pub fn course_name(player: PlayerId) -> String {
    format!("PLAYER_{}", player.index() + 1)
}

fn course_team(team: TeamId) -> String {
    format!("TEAM_{}", team.index() + 1)
}

/// A player that notes all that it is told.
pub struct Reporter {
    player: RandomPlayer,
    pub lines: Vec<String>,
}

impl Reporter {
    pub fn new(player: RandomPlayer) -> Self {
        let lines = Vec::new();
        Self { player, lines }
    }
}

impl Player for Reporter {
    fn card_to_play(&mut self, view: &View) -> Result<Card, PlayerError> {
        let card = self.player.card_to_play(view)?;
        self.lines
            .push(format!("C'est à moi de jouer... Je joue : {card}"));
        Ok(card)
    }

    fn call(&mut self, view: &View) -> Result<Call, PlayerError> {
        self.player.call(view)
    }

    fn predict(&mut self, view: &View) -> Result<u32, PlayerError> {
        self.player.predict(view)
    }

    fn bid(&mut self, view: &View) -> Result<Bid, PlayerError> {
        self.player.bid(view)
    }

    fn discard(&mut self, view: &View) -> Result<CardSet, PlayerError> {
        self.player.discard(view)
    }

    fn plays_on(&mut self, view: &View) -> Result<bool, PlayerError> {
        self.player.plays_on(view)
    }

    fn set_players(&mut self, own_id: PlayerId, names: &ByPlayer<String>) {
        self.lines.push("Les joueurs sont :".into());
        self.lines.extend(
            names
                .iter()
                .map(|(id, name)| format!("  {name}{}", if id == own_id { " (moi)" } else { "" })),
        );
    }

    fn update_hand(&mut self, hand: CardSet) {
        self.lines.push(format!("Ma nouvelle main : {hand}"));
    }

    fn set_trump(&mut self, contract: Contract) {
        self.lines.push(format!("Atout : {contract}"));
    }

    fn update_trick(&mut self, trick: Trick) {
        let cards: Vec<String> = trick.plays().map(|(_, card)| card.to_string()).collect();
        let leader = course_name(trick.player(0));
        self.lines.push(format!(
            "Pli {}, commencé par {leader} : {}",
            trick.index(),
            cards.join(", ")
        ));
    }

    fn update_score(&mut self, score: Score) {
        self.lines.push(format!("Scores: {score}"));
    }

    fn set_winning_team(&mut self, team: TeamId) {
        self.lines
            .push(format!("Équipe gagnante : {}", course_team(team)));
    }
}
