//! What happens at the table.

use super::template::{Text, say};
use super::terms::Term;
use super::wording::Words;
use crate::differenzler;
use crate::objects::card::Card;
use crate::rules::sheet::{ScoreEntry, ScoreItem};
use crate::table::event::Event;
use crate::vocabulary::contract::Contract;
use crate::vocabulary::seats::{ByPlayer, PlayerId};
use alloc::{format, string::String};

const TAKES_TRICK: Text = [
    "{who} [takes|take] the trick.",
    "{who} [macht|machst] den Stich.",
    "{who} [fait|fais] le pli.",
    "{who} [fa|fai] la presa.",
];

impl Words {
    /// An event in a sentence, or nothing if others already say it all.
    ///
    /// A collected trick is told without points. They follow as the slate adds them, with the multiplier.
    pub fn event(&self, event: Event) -> Option<String> {
        Some(match event {
            Event::Dealt { turn, forehand, .. } => self.dealt(turn, forehand),
            Event::Pushed { player } => self.about(
                player,
                [
                    "{who} [pushes|push].",
                    "{who} [schiebt|schiebst].",
                    "{who} [chibre|chibres].",
                    "{who} [passa|passi].",
                ],
            ),
            Event::ContractSet {
                chooser: Some(player),
                contract,
            } => self.called(player, contract),
            Event::ContractSet {
                chooser: None,
                contract,
            } => self.drawn(contract),
            Event::RowChosen { row, .. } => {
                let row = self.row_number(row);
                let text = [
                    "The turn counts for {row}.",
                    "Die Runde zählt für {row}.",
                    "La donne compte pour la {row}.",
                    "La mano vale per la {row}.",
                ];
                say!(self, text, row)
            }
            Event::WeisDeclared { player, points } => {
                let (who, voice) = self.subject(player);
                let text = [
                    "{who} [declares|declare] a Weis of {points}.",
                    "{who} weist {points}.",
                    "{who} [annonce|annonces] {points}.",
                    "{who} [accusa|accusi] {points}.",
                ];
                say!(voice, text, who, points)
            }
            Event::CardPlayed { player, card } => self.played(player, card),
            Event::TrickCollected { winner, .. } => self.about(winner, TAKES_TRICK),
            Event::Scored(entry) => self.scored(entry),
            Event::BergReached(team) => {
                let (who, voice) = self.subjects(&team.players());
                let text = [
                    "{who} are first over the Berg, at half the target.",
                    "{who} [sind|seid] zuerst über dem Berg.",
                    "{who} [passent|passez] la montagne en premier.",
                    "{who} [arrivano|arrivate] per primi a metà del traguardo.",
                ];
                say!(voice, text, who)
            }
            Event::TurnEnded(_) => return None,
            Event::GameEnded(outcome) => self.teams_outcome(outcome),
        })
    }

    /// An event of a Differenzler in a sentence, as [`Words::event`] does for the games of two teams.
    pub fn differenzler_event(&self, event: differenzler::Event) -> Option<String> {
        use differenzler::Event;
        Some(match event {
            Event::Dealt { turn, forehand, .. } => self.dealt(turn, forehand),
            Event::ContractSet { contract } => self.drawn(contract),
            Event::Predicted { player, points } => self.predicted(player, points),
            Event::CardPlayed { player, card } => self.played(player, card),
            Event::TrickCollected { winner, .. } => self.about(winner, TAKES_TRICK),
            Event::TurnEnded { penalties, .. } => self.penalties(penalties),
            Event::GameEnded(outcome) => self.differenzler_outcome(outcome),
        })
    }

    fn predicted(&self, player: PlayerId, points: Option<u32>) -> String {
        let text = match points {
            Some(_) => [
                "{who} [predicts|predict] {points}.",
                "{who} [sagt|sagst] {points} an.",
                "{who} [annonce|annonces] {points}.",
                "{who} [prevede|prevedi] {points}.",
            ],
            None => [
                "{who} [predicts|predict] in secret.",
                "{who} [sagt|sagst] verdeckt an.",
                "{who} [annonce|annonces] en secret.",
                "{who} [fa|fai] una previsione segreta.",
            ],
        };
        let ((who, voice), points) = (self.subject(player), self.points(points.unwrap_or(0)));
        say!(voice, text, who, points)
    }

    fn penalties(&self, penalties: ByPlayer<i32>) -> String {
        let of_player = |player| format!("{} {}", self.player(player), penalties[player]);
        let all = PlayerId::ALL.map(of_player).join(", ");
        let text = [
            "Penalties: {all}.",
            "Differenzen: {all}.",
            "Écarts : {all}.",
            "Differenze: {all}.",
        ];
        say!(self, text, all)
    }

    /// A sentence whose only gap is its subject.
    fn about(&self, player: PlayerId, text: Text) -> String {
        let (who, voice) = self.subject(player);
        say!(voice, text, who)
    }

    fn dealt(&self, turn: usize, forehand: PlayerId) -> String {
        let ((who, voice), turn) = (self.subject(forehand), self.turn_number(turn));
        let text = [
            "{turn}. {who} [starts|start].",
            "{turn}. {who} [hat|hast] Vorhand.",
            "{turn}. {who} [commence|commences].",
            "{turn}. {who} [comincia|cominci].",
        ];
        say!(voice, text, turn, who)
    }

    fn called(&self, player: PlayerId, contract: Contract) -> String {
        let ((who, voice), contract) = (self.subject(player), self.in_sentence(contract));
        let text = [
            "{who} [calls|call] {contract}.",
            "{who} [sagt|sagst] {contract} an.",
            "{who} [choisit|choisis] {contract}.",
            "{who} [sceglie|scegli] {contract}.",
        ];
        say!(voice, text, who, contract)
    }

    fn drawn(&self, contract: Contract) -> String {
        let text = match contract.trump() {
            Some(_) => [
                "{contract} are trump.",
                "{contract} ist Trumpf.",
                "L'atout est {contract}.",
                "La briscola è {contract}.",
            ],
            None => [
                "The turn is played as {contract}.",
                "Gespielt wird {contract}.",
                "On joue {contract}.",
                "Si gioca {contract}.",
            ],
        };
        let contract = self.in_sentence(contract);
        say!(self, text, contract)
    }

    fn played(&self, player: PlayerId, card: Card) -> String {
        let ((who, voice), card) = (self.subject(player), self.names().card(card));
        let text = [
            "{who} [plays|play] {card}.",
            "{who} [spielt|spielst] {card}.",
            "{who} [joue|joues] : {card}.",
            "{who} [gioca|giochi]: {card}.",
        ];
        say!(voice, text, who, card)
    }

    fn scored(&self, entry: ScoreEntry) -> String {
        let points = self.points(entry.points);
        let (who, voice) = self.subjects(&entry.team.players());
        let text = match entry.item {
            ScoreItem::Weis(player, weis) => return self.shown(player, &self.weis(weis), &points),
            ScoreItem::Stoeck(player) => {
                return self.shown(player, self.term(Term::Stoeck), &points);
            }
            ScoreItem::Carried => [
                "{who} start with {points}.",
                "{who} [haben|habt] schon {points}.",
                "{who} [partent|partez] avec {points}.",
                "{who} [partono|partite] con {points}.",
            ],
            ScoreItem::Trick(_) | ScoreItem::Row(_) => [
                "{who} score {points}.",
                "{who} [schreiben|schreibt] {points}.",
                "{who} [marquent|marquez] {points}.",
                "{who} [segnano|segnate] {points}.",
            ],
            ScoreItem::Match => [
                "Match! {who} score {points} more.",
                "Matsch! {who} [schreiben|schreibt] {points} dazu.",
                "Match ! {who} [marquent|marquez] {points} de plus.",
                "Cappotto! {who} [segnano|segnate] {points} in più.",
            ],
        };
        say!(voice, text, who, points)
    }

    fn shown(&self, player: PlayerId, what: &str, points: &str) -> String {
        let (who, voice) = self.subject(player);
        let text = [
            "{who} [shows|show]: {what}, {points}.",
            "{who} weist {what}: {points}.",
            "{who} [montre|montres] : {what}, {points}.",
            "{who} [mostra|mostri]: {what}, {points}.",
        ];
        say!(voice, text, who, what, points)
    }

    /// "Turn 3", for the turn at this index.
    pub(super) fn turn_number(&self, index: usize) -> String {
        format!("{} {}", self.term(Term::Turn), index as u128 + 1)
    }
}
