//! The bots' levels, and the coach's review of a card.

use super::template::say;
use super::wording::Words;
use crate::bots::Level;
use crate::coach::{JudgedCard, Verdict};
use alloc::{string::String, vec::Vec};

impl Words {
    /// The name of a bot's level.
    pub fn level(&self, level: Level) -> &'static str {
        self.pick(match level {
            Level::Easy => ["Easy", "Leicht", "Facile", "Facile"],
            Level::Medium => ["Medium", "Mittel", "Moyen", "Medio"],
            Level::Hard => ["Hard", "Stark", "Fort", "Forte"],
        })
    }

    /// A verdict in a word or two.
    pub fn verdict(&self, verdict: Verdict) -> &'static str {
        self.pick(match verdict {
            Verdict::Forced => ["No choice", "Keine Wahl", "Pas le choix", "Nessuna scelta"],
            Verdict::Good => ["Good", "Gut", "Bien", "Bene"],
            Verdict::Doubtful => ["Doubtful", "Fraglich", "Douteux", "Dubbio"],
            Verdict::Mistake => ["Mistake", "Fehler", "Erreur", "Errore"],
        })
    }

    /// What there is to say beyond a card's [verdict](Self::verdict): the better card with its reason, and what open
    /// hands show. There is nothing to say of a card that was right in both ways.
    pub fn review(&self, judged: &JudgedCard) -> Option<String> {
        let sentences = [self.better_card(judged), self.hindsight(judged)];
        let sentences: Vec<String> = sentences.into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    fn better_card(&self, judged: &JudgedCard) -> Option<String> {
        let hint = judged.better()?;
        let card = self.names().card(hint.action().card()?);
        let points = self.points(judged.expected_cost().round() as u32);
        let reason = self.reason(hint.reason());
        let text = [
            "Better by about {points}: {card}. {reason}",
            "Um etwa {points} besser: {card}. {reason}",
            "Mieux d'environ {points} : {card}. {reason}",
            "Meglio di circa {points}: {card}. {reason}",
        ];
        Some(say!(self, text, points, card, reason))
    }

    fn hindsight(&self, judged: &JudgedCard) -> Option<String> {
        let hindsight = judged.hindsight()?;
        let Some(better) = hindsight.better_card() else {
            let text = [
                "As the cards lay, it cost nothing.",
                "So wie die Karten lagen, hat es nichts gekostet.",
                "Vu la répartition des cartes, cela n'a rien coûté.",
                "Per come erano distribuite le carte, non è costato nulla.",
            ];
            return judged.better().map(|_| say!(self, text));
        };
        let (card, points) = (self.names().card(better), self.points(hindsight.cost()));
        let text = [
            "With all hands open, the {card} is better by {points}.",
            "Mit offenen Karten wäre {card} um {points} besser gewesen.",
            "À cartes ouvertes, il y avait mieux de {points} : {card}.",
            "A carte scoperte c'era di meglio, di {points}: {card}.",
        ];
        Some(say!(self, text, card, points))
    }
}
