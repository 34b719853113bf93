//! The part of the rules in short that says what counts how much.

use super::template::{Text, say};
use super::wording::Words;
use crate::rules::coiffeur::CoiffeurPoints;
use crate::rules::options::{Calling, WeisLapse, WeisRule};
use crate::rules::rule_set::Rules;
use crate::vocabulary::{contract::Contract, rank::Rank, trick_rules::UndenufeEleven};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Words {
    pub(super) fn trump_values(&self) -> String {
        let [ace, king, queen, jack, ten] =
            [Rank::Ace, Rank::King, Rank::Queen, Rank::Jack, Rank::Ten]
                .map(|rank| self.names().rank(rank));
        let values = format!("{ace} 11, {king} 4, {queen} 3, {jack} 2, {ten} 10");
        let text = [
            "From the top, the cards count: {values}, and the rest nothing. In trumps the {jack} (Puur, 20 \
             points) and the 9 (Nell, 14) come first.",
            "Von oben zählen die Karten: {values}, der Rest nichts. Im Trumpf kommen {jack} (Puur, 20 Punkte) \
             und 9 (Nell, 14) zuerst.",
            "Depuis le haut, les cartes valent : {values}, et les autres rien. À l'atout, {jack} (bour, 20 \
             points) et 9 (nell, 14) passent devant.",
            "Dall'alto, le carte valgono: {values}, e le altre niente. In briscola vengono prima {jack} (Puur, \
             20 punti) e 9 (Nell, 14).",
        ];
        say!(self, text, values, jack)
    }

    pub(super) fn values(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = vec![self.trump_values()];
        if rules.contracts().any(|contract| contract.trump().is_none()) {
            let text = [
                "Without trumps, each 8 counts 8.",
                "Ohne Trumpf zählt jede 8 acht Punkte.",
                "Sans atout, chaque 8 vaut 8 points.",
                "Senza briscola, ogni 8 vale 8 punti.",
            ];
            sentences.push(say!(self, text));
        }
        let from_bottom = rules
            .contracts()
            .filter(|it| it.ranked_as(0) == Contract::Undenufe);
        let contracts: Vec<&str> = from_bottom.map(|it| self.names().contract(it)).collect();
        if !contracts.is_empty() && rules.undenufe_eleven() == UndenufeEleven::Six {
            let contracts = self.list(&contracts);
            let text = [
                "In {contracts}, the 6 counts 11 and the ace nothing.",
                "Bei {contracts} zählt die 6 elf Punkte und das Ass nichts.",
                "{contracts} : le 6 vaut 11 points et l'as rien.",
                "{contracts}: il 6 vale 11 punti e l'asso niente.",
            ];
            sentences.push(say!(self, text, contracts));
        }
        sentences.push(say!(self, LAST_TRICK));
        sentences
    }

    pub(super) fn further_contracts(&self, rules: &Rules) -> Vec<String> {
        let explained = |contract| {
            let (name, help) = (
                self.names().contract(contract),
                self.contract_help(contract),
            );
            say!(self, NAMED, name, help)
        };
        let without_trumps = rules.contracts().filter(|it| it.trump().is_none());
        without_trumps.map(explained).collect()
    }

    pub(super) fn counting(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = Vec::new();
        if rules.match_bonus() > 0 {
            let points = self.points(rules.match_bonus());
            let text = [
                "All nine tricks are a match, which counts {points} more.",
                "Alle neun Stiche sind ein Matsch, der {points} mehr zählt.",
                "Les neuf plis font un match, qui vaut {points} de plus.",
                "Tutte e nove le prese sono un cappotto, che vale {points} in più.",
            ];
            sentences.push(say!(self, text, points));
        }
        if rules.calling() == Calling::Coiffeur {
            sentences.push(self.row_counting(rules.coiffeur_points()));
            return sentences;
        }
        let mut factors: Vec<u32> = rules.contracts().map(|it| rules.multiplier(it)).collect();
        factors.sort_unstable();
        factors.dedup();
        for factor in factors.into_iter().filter(|&factor| factor != 1) {
            let contracts = rules
                .contracts()
                .filter(|&it| rules.multiplier(it) == factor);
            let contracts = self.list(&self.contract_names(contracts));
            let text = [
                "In {contracts}, everything counts {factor} times.",
                "Bei {contracts} zählt alles {factor}-fach.",
                "{contracts} : tout compte {factor} fois.",
                "{contracts}: tutto vale {factor} volte.",
            ];
            sentences.push(say!(self, text, contracts, factor));
        }
        sentences
    }

    fn row_counting(&self, points: CoiffeurPoints) -> String {
        let how = self.pick(match points {
            CoiffeurPoints::Exact => [""; 4],
            CoiffeurPoints::Tens => [
                " in whole tens",
                " in ganzen Zehnern",
                " en dizaines entières",
                " in decine intere",
            ],
            CoiffeurPoints::Rounded => [
                " in rounded tens",
                " in gerundeten Zehnern",
                " en dizaines arrondies",
                " in decine arrotondate",
            ],
        });
        let text = [
            "Only the callers score: their points{how}, times the row's factor.",
            "Nur wer angesagt hat, schreibt: die eigenen Punkte{how} mal den Faktor der Zeile.",
            "Seule l'équipe qui a choisi marque : ses points{how}, fois le coefficient de la ligne.",
            "Segna solo la squadra che ha scelto: i suoi punti{how}, per il fattore della riga.",
        ];
        say!(self, text, how)
    }

    pub(super) fn weis_and_stoeck(&self, rules: &Rules) -> Vec<String> {
        let mut sentences = Vec::new();
        if rules.weis() != WeisRule::Off {
            let runs = rules.weis.runs.map(|points| points.to_string()).join(", ");
            let fours = self.fours(rules);
            let text = [
                "With your first card you may declare Weis: a run of three to nine cards in a suit ({runs} \
                 points), or four of a kind ({fours}). Only the team with the best Weis scores, and it scores all that it declared.",
                "Mit der ersten Karte darfst du weisen: drei bis neun Karten einer Farbe in Folge ({runs} \
                 Punkte) oder vier Gleiche ({fours}). Nur das Team mit dem besten Weis schreibt, dafür alle seine Weise.",
                "Avec ta première carte, tu peux annoncer une suite de trois à neuf cartes d'une couleur ({runs} \
                 points) ou un carré ({fours}). Seule l'équipe qui a la meilleure annonce marque, et toutes les siennes.",
                "Con la prima carta puoi accusare una scala da tre a nove carte di un seme ({runs} \
                 punti) o quattro carte uguali ({fours}). Segna solo la squadra con l'accusa migliore, e segna tutte le sue.",
            ];
            sentences.push(say!(self, text, runs, fours));
            let small = [
                "No card counts in two Weis.",
                "Keine Karte zählt in zwei Weisen.",
                "Aucune carte ne compte dans deux annonces.",
                "Nessuna carta conta in due accuse.",
            ];
            sentences.extend((rules.weis() == WeisRule::Small).then(|| say!(self, small)));
            let lapse = [
                "A team that takes no trick loses its Weis.",
                "Ohne Stich verfällt der Weis.",
                "Sans pli, les annonces sont perdues.",
                "Senza prese, le accuse si perdono.",
            ];
            sentences
                .extend((rules.weis_lapse() == WeisLapse::WithoutTrick).then(|| say!(self, lapse)));
        }
        if rules.stoeck_points() > 0 {
            let [king, queen] = [Rank::King, Rank::Queen].map(|rank| self.names().rank(rank));
            let points = self.points(rules.stoeck_points());
            let text = [
                "{king} and {queen} of trumps in one hand are Stöck, and count {points}.",
                "Trumpf {king} und {queen} in einer Hand sind die Stöck und zählen {points}.",
                "{king} et {queen} d'atout dans une même main font le Stöck, qui vaut {points}.",
                "{king} e {queen} di briscola nella stessa mano sono lo Stöck, che vale {points}.",
            ];
            sentences.push(say!(self, text, king, queen, points));
        }
        sentences
    }

    /// What each four counts: "U: 200; 9: 150; A K O 10: 100".
    fn fours(&self, rules: &Rules) -> String {
        let mut ranks: Vec<Rank> = Rank::ALL
            .into_iter()
            .filter(|&rank| rules.weis.four(rank) > 0)
            .collect();
        ranks.sort_by_key(|&rank| core::cmp::Reverse((rules.weis.four(rank), rank)));
        let group = |ranks: &[Rank]| {
            let signs: Vec<&str> = ranks
                .iter()
                .map(|&rank| self.names().rank_sign(rank))
                .collect();
            format!("{} = {}", signs.join("/"), rules.weis.four(ranks[0]))
        };
        let groups = ranks.chunk_by(|&a, &b| rules.weis.four(a) == rules.weis.four(b));
        groups.map(group).collect::<Vec<_>>().join(", ")
    }
}

const NAMED: Text = [
    "{name}: {help}",
    "{name}: {help}",
    "{name} : {help}",
    "{name}: {help}",
];

pub(super) const LAST_TRICK: Text = [
    "The last trick counts 5 more, so a turn has 157 points.",
    "Der letzte Stich zählt 5 dazu, eine Runde hat also 157 Punkte.",
    "Le dernier pli vaut 5 de plus : une donne a donc 157 points.",
    "L'ultima presa vale 5 in più, quindi una mano ha 157 punti.",
];
