//! Plays one whole game between random players.

mod common;

use anyhow::Result;
use clap::{Parser, ValueEnum};
use jass::{
    ByPlayer, Card, CardSet, Contract, Dealing, Event, Game, Player, PlayerError, PlayerId,
    RandomPlayer,
};
use jass::{Call, Rules, Score, ScoreItem, Table, TeamId, Trick, View};
use std::io::{self, Write};
use std::process::ExitCode;

/// Plays one whole game between random players.
#[derive(Parser)]
struct Arguments {
    /// Decides the deals and the players' choices
    #[arg(long, default_value_t = 2019, allow_negative_numbers = true)]
    seed: i64,
    /// javass (deals and plays as the Javass course does), schieber-1000, schieber-2500 or tournament
    #[arg(long, default_value = "javass", value_parser = Rules::preset)]
    rules: Rules,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// The game, trick by trick, for people
    Text,
    /// A line for each turn, and the result
    Turns,
    /// Every notice that player 1 gets, in the Javass course's French
    Transcript,
    /// The game's record, which `replay` reads
    Record,
}

fn main() -> ExitCode {
    common::run(
        |Arguments {
             seed,
             rules,
             format,
         }| {
            let (dealing, players) = if rules == Rules::javass() {
                (Dealing::Javass(seed), [seed; 4].map(RandomPlayer::javass))
            } else {
                (
                    Dealing::Seeded(seed as u64),
                    [1, 2, 3, 4].map(|seat| RandomPlayer::new((seed as u64).wrapping_add(seat))),
                )
            };
            let table = Table::builder(rules, dealing)
                .names(PlayerId::ALL.map(course_name))
                .build()?;
            let mut game = Game::at_table(
                table,
                players.map(|player| Reporter {
                    player,
                    lines: Vec::new(),
                }),
            );
            while !game.is_game_over() {
                game.advance_to_end_of_next_trick()?;
                game.player_mut(PlayerId::Player1).lines.push("----".into());
            }

            let out = &mut io::stdout().lock();
            match format {
                Format::Text => write_text(out, game.table())?,
                Format::Turns => write_turns(out, game.table(), seed)?,
                Format::Transcript => writeln!(
                    out,
                    "{}",
                    game.players()[PlayerId::Player1].lines.join("\n")
                )?,
                Format::Record => write!(out, "{}", jass::record::write(game.table()))?,
            }
            Ok(ExitCode::SUCCESS)
        },
    )
}

fn write_text(out: &mut impl Write, table: &Table) -> Result<()> {
    for event in table.events(PlayerId::Player1) {
        match event {
            Event::Dealt { turn, forehand, .. } => {
                writeln!(out, "Turn {}: {forehand} is forehand", turn + 1)?
            }
            Event::Pushed { player } => writeln!(out, "  {player} pushes")?,
            Event::ContractSet {
                chooser: Some(player),
                contract,
            } => writeln!(out, "  {player} calls {contract}")?,
            Event::ContractSet { contract, .. } => writeln!(out, "  {contract} is trump")?,
            Event::WeisDeclared { player, points } => {
                writeln!(out, "  {player} declares {points}")?
            }
            Event::TrickCollected { winner, trick } => {
                let cards: String = trick
                    .plays()
                    .map(|(_, card)| format!("{card:<4}"))
                    .collect();
                writeln!(
                    out,
                    "  {} leads  {cards} {winner} takes {:>2}",
                    trick.player(0),
                    trick.points()
                )?;
            }
            Event::Scored(entry) => match entry.item {
                ScoreItem::Weis(player, weis) => {
                    writeln!(out, "  {player} shows {}: {}", weis.cards(), entry.points)?
                }
                ScoreItem::Stoeck(player) => {
                    writeln!(out, "  {player} has Stöck: {}", entry.points)?
                }
                ScoreItem::Match => {
                    writeln!(out, "  {} makes a match: {}", entry.team, entry.points)?
                }
                _ => {}
            },
            Event::BergReached(team) => writeln!(out, "  {team} reaches the Berg")?,
            Event::TurnEnded(score) => {
                let tally = |team| {
                    format!(
                        "{team} has {} (+{})",
                        score.total_points(team),
                        score.turn_points(team)
                    )
                };
                writeln!(out, "  {}\n", TeamId::ALL.map(tally).join(", "))?;
            }
            Event::GameEnded(outcome) => {
                let [first, second] = TeamId::ALL.map(|team| outcome.total_points(team));
                let result = outcome
                    .winner()
                    .map_or("a draw".into(), |team| format!("{team} wins"));
                let schneider = outcome
                    .schneider()
                    .map_or(String::new(), |team| format!(", and {team} is Schneider"));
                writeln!(out, "Final score {first} to {second}: {result}{schneider}")?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn write_turns(out: &mut impl Write, table: &Table, seed: i64) -> Result<()> {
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

fn course_name(player: PlayerId) -> String {
    format!("PLAYER_{}", player.index() + 1)
}

fn course_team(team: TeamId) -> String {
    format!("TEAM_{}", team.index() + 1)
}

/// A player that notes all that it is told.
struct Reporter {
    player: RandomPlayer,
    lines: Vec<String>,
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
