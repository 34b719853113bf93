//! Why the table refuses an action.

use super::template::say;
use super::wording::Words;
use crate::objects::errors::{CardRule, IllegalCard};
use crate::objects::trick::Trick;
use crate::packed::score::POINTS_IN_A_TURN;
use crate::table::refusal::ActionError;
use crate::vocabulary::trick_rules::Undertrump;
use alloc::{format, string::String};

impl Words {
    /// Why an action was refused, said to the player who tried it. `trick` is the one in their view, if there is one.
    ///
    /// ```
    /// use jass::{Action, Rules, Table, names::Names, words::Words};
    ///
    /// let table = Table::new(Rules::schieber_1000(), 2019);
    /// let view = table.view(table.next_player().unwrap());
    /// let error = view.check(Action::Collect).unwrap_err();
    /// let words = Words::new(Names::default(), [""; 4]);
    /// assert_eq!(words.refusal(error, view.trick()), "Not now. Make your call.");
    /// ```
    pub fn refusal(&self, error: ActionError, trick: Option<Trick>) -> String {
        let text = match error {
            ActionError::GameOver => [
                "The game is over.",
                "Das Spiel ist aus.",
                "La partie est finie.",
                "La partita è finita.",
            ],
            ActionError::OutOfTurn { due, .. } => {
                let due = self.player(due);
                let text = [
                    "You must wait for {due}.",
                    "Jetzt ist {due} an der Reihe.",
                    "C'est à {due} de jouer.",
                    "Ora tocca a {due}.",
                ];
                return say!(self, text, due);
            }
            ActionError::WrongPhase { phase, .. } => {
                let not_now =
                    self.pick(["Not now.", "Jetzt nicht.", "Pas maintenant.", "Non ora."]);
                let collect = [
                    "Collect the trick first.",
                    "Nimm zuerst den Stich.",
                    "Ramasse d'abord le pli.",
                    "Prima raccogli la presa.",
                ];
                let request = self.request(phase).unwrap_or(self.pick(collect));
                return format!("{not_now} {request}");
            }
            ActionError::IllegalCard(illegal) => return self.illegal_card(illegal, trick),
            ActionError::PushBack(_) => [
                "Your partner has pushed, so you must choose.",
                "Dein Partner hat geschoben, also musst du ansagen.",
                "Ton partenaire a chibré : tu dois choisir.",
                "Il tuo compagno ha passato: devi scegliere tu.",
            ],
            ActionError::MustCall(_) => [
                "The choice has come back to you, so you must choose.",
                "Du bist wieder dran und musst jetzt ansagen.",
                "Le choix te revient : tu ne peux plus chibrer.",
                "La scelta è tornata a te: non puoi più passare.",
            ],
            ActionError::WeisNotPlayed(_) => [
                "This game is played without Weis.",
                "Dieses Spiel geht ohne Weis.",
                "Cette partie se joue sans annonces.",
                "In questa partita non ci sono accuse.",
            ],
            ActionError::WeisTooLate(_) => [
                "You can declare Weis only with your first card.",
                "Weisen kannst du nur mit der ersten Karte.",
                "Tu ne peux annoncer qu'avec ta première carte.",
                "Puoi accusare solo con la prima carta.",
            ],
            ActionError::NoWeis(_) => [
                "You have no Weis to declare.",
                "Du hast nichts zu weisen.",
                "Tu n'as rien à annoncer.",
                "Non hai niente da accusare.",
            ],
            ActionError::ContractNotPlayed { contract, .. } => {
                let contract = self.names().contract(contract);
                let text = [
                    "These rules do not have {contract}.",
                    "{contract} gibt es nach diesen Regeln nicht.",
                    "«{contract}» n'existe pas dans ces règles.",
                    "«{contract}» non esiste con queste regole.",
                ];
                return say!(self, text, contract);
            }
            ActionError::RowMissing(_) => [
                "Say which row of the sheet this fills.",
                "Sag, für welche Zeile der Tafel das gilt.",
                "Dis pour quelle ligne de l'ardoise tu joues.",
                "Di' per quale riga della lavagna giochi.",
            ],
            ActionError::NoSuchRow { row, .. } => {
                let row = self.row_number(row);
                let text = [
                    "There is no {row}.",
                    "Es gibt keine {row}.",
                    "Il n'y a pas de {row}.",
                    "La {row} non esiste.",
                ];
                return say!(self, text, row);
            }
            ActionError::RowFilled { row, .. } => {
                let row = self.row_number(row);
                let text = [
                    "Your team has already played {row}.",
                    "Die {row} habt ihr schon gespielt.",
                    "Ton équipe a déjà joué la {row}.",
                    "La tua squadra ha già giocato la {row}.",
                ];
                return say!(self, text, row);
            }
            ActionError::WrongRow { contract, row, .. } => {
                let (contract, row) = (self.names().contract(contract), self.row_number(row));
                let text = [
                    "{contract} cannot fill {row}.",
                    "{contract} passt nicht in die {row}.",
                    "«{contract}» ne va pas dans la {row}.",
                    "«{contract}» non va nella {row}.",
                ];
                return say!(self, text, contract, row);
            }
            ActionError::PredictionTooHigh { .. } => {
                let most = POINTS_IN_A_TURN;
                let text = [
                    "A prediction is from 0 to {most} points.",
                    "Ansagen kannst du 0 bis {most} Punkte.",
                    "Tu peux annoncer de 0 à {most} points.",
                    "Puoi prevedere da 0 a {most} punti.",
                ];
                return say!(self, text, most);
            }
        };
        say!(self, text)
    }

    fn illegal_card(&self, illegal: IllegalCard, trick: Option<Trick>) -> String {
        let card = self.names().card(illegal.card());
        let (trump, undertrump) = (trick.and_then(Trick::trump), trick.map(Trick::undertrump));
        let mut color = String::new();
        let text = match illegal.rule() {
            CardRule::NotInHand => [
                "You do not hold the {card}.",
                "{card} hast du nicht.",
                "{card} : tu n'as pas cette carte.",
                "{card}: non hai questa carta.",
            ],
            CardRule::MustFollow(led) => {
                color = self.in_sentence(led.into());
                match trump.is_some_and(|trump| trump != led) {
                    true => [
                        "You may not play the {card}: you must follow {color} or trump.",
                        "{card} geht nicht: Du musst {color} angeben oder trumpfen.",
                        "{card} : tu dois fournir à {color} ou couper.",
                        "{card}: devi rispondere a {color} o tagliare.",
                    ],
                    false => [
                        "You may not play the {card}: you must follow {color}.",
                        "{card} geht nicht: Du musst {color} angeben.",
                        "{card} : tu dois fournir à {color}.",
                        "{card}: devi rispondere a {color}.",
                    ],
                }
            }
            CardRule::NoUndertrump if undertrump == Some(Undertrump::WhenVoid) => [
                "You may not undertrump with the {card} while you can follow suit.",
                "{card} geht nicht: Wer angeben kann, darf nicht untertrumpfen.",
                "{card} : tu ne peux pas sous-couper tant que tu peux fournir.",
                "{card}: non puoi sottotagliare se puoi rispondere al seme.",
            ],
            CardRule::NoUndertrump => [
                "You may not undertrump with the {card} while you hold other suits.",
                "{card} geht nicht: Untertrumpfen darf nur, wer nichts als Trumpf hat.",
                "{card} : tu ne peux sous-couper que si tu n'as que de l'atout.",
                "{card}: puoi sottotagliare solo se non hai altro che briscole.",
            ],
            CardRule::MustOvertrump => [
                "You may not play the {card}: you must overtrump.",
                "{card} geht nicht: Du musst übertrumpfen.",
                "{card} : tu dois surcouper.",
                "{card}: devi giocare una briscola più alta.",
            ],
            CardRule::TrickFull => [
                "The trick already has four cards.",
                "Der Stich hat schon vier Karten.",
                "Le pli a déjà quatre cartes.",
                "La presa ha già quattro carte.",
            ],
        };
        say!(self, text, card, color)
    }
}
