//! The name of a game, and its rules in short.

use super::scoring::LAST_TRICK;
use super::template::{Text, say};
use super::terms::Term;
use super::wording::Words;
use crate::any::AnyRules;
use crate::differenzler::{self, Predictions, ZeroBonus};
use crate::rules::options::{Calling, GameEnd, PushBack};
use crate::rules::rule_set::Rules;
use crate::vocabulary::seats::TeamId;
use crate::vocabulary::trick_rules::{Overtrump, Undertrump};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Words {
    /// A game's name with its length, such as `Schieber bis 2500`.
    pub fn game(&self, rules: impl Into<AnyRules>) -> String {
        let (name, end) = match &rules.into() {
            AnyRules::Differenzler(rules) => {
                (self.term(Term::Differenzler), GameEnd::Turns(rules.turns()))
            }
            AnyRules::Teams(rules) => match rules.calling() {
                Calling::Schieber => (self.term(Term::Schieber), rules.end()),
                Calling::Drawn => ("Javass", rules.end()),
                Calling::Coiffeur => (self.term(Term::Coiffeur), rules.end()),
            },
        };
        let target = match end {
            GameEnd::Turns(turns) => return format!("{name}, {}", self.turns(turns)),
            GameEnd::Target(points) => points.to_string(),
            GameEnd::Targets(points) => {
                format!("{}/{}", points[TeamId::Team1], points[TeamId::Team2])
            }
        };
        let to = self.pick(["to", "bis", "en", "a"]);
        format!("{name} {to} {target}")
    }

    /// The rules in a few paragraphs, for someone who has never played. They follow the house rules.
    ///
    /// ```
    /// use jass::{Rules, names::Names, words::Words};
    ///
    /// let words = Words::new(Names::default(), [""; 4]);
    /// assert!(words.rules(Rules::schieber_2500())[0].contains("2500 points"));
    /// ```
    pub fn rules(&self, rules: impl Into<AnyRules>) -> Vec<String> {
        let paragraphs = match &rules.into() {
            AnyRules::Teams(rules) => vec![
                self.aim(rules),
                self.calling(rules),
                self.following(rules.undertrump(), rules.overtrump()),
                self.values(rules),
                self.further_contracts(rules),
                self.counting(rules),
                self.weis_and_stoeck(rules),
            ],
            AnyRules::Differenzler(rules) => vec![
                self.differenzler_aim(rules),
                self.following(Undertrump::WhenVoid, Overtrump::Optional),
                vec![self.trump_values(), say!(self, LAST_TRICK)],
            ],
        };
        let written = paragraphs
            .into_iter()
            .filter(|sentences| !sentences.is_empty());
        written.map(|sentences| sentences.join(" ")).collect()
    }

    /// "12 turns".
    fn turns(&self, number: u32) -> String {
        let text = match number {
            1 => ["1 turn", "1 Runde", "1 donne", "1 mano"],
            _ => [
                "{number} turns",
                "{number} Runden",
                "{number} donnes",
                "{number} mani",
            ],
        };
        say!(self, text, number)
    }

    fn aim(&self, rules: &Rules) -> Vec<String> {
        let teams = [
            "Two teams play, and partners sit opposite.",
            "Zwei Teams spielen, die Partner sitzen sich gegenüber.",
            "Deux équipes s'affrontent, les partenaires face à face.",
            "Giocano due squadre, con i compagni uno di fronte all'altro.",
        ];
        let aim = match rules.end() {
            GameEnd::Target(points) => {
                let text = [
                    "The first team with {points} points wins, even in the middle of a turn.",
                    "Wer zuerst {points} Punkte hat, gewinnt, auch mitten in einer Runde.",
                    "La première à {points} points gagne, même au milieu d'une donne.",
                    "Vince la prima che arriva a {points} punti, anche a metà di una mano.",
                ];
                say!(self, text, points)
            }
            GameEnd::Targets(points) => {
                let [first, second] =
                    TeamId::ALL.map(|team| format!("{} ({})", points[team], self.team(team)));
                let text = [
                    "The first team at its target wins: {first}, {second}.",
                    "Wer zuerst sein Ziel erreicht, gewinnt: {first}, {second}.",
                    "La première qui atteint son but gagne : {first}, {second}.",
                    "Vince la prima che arriva al suo traguardo: {first}, {second}.",
                ];
                say!(self, text, first, second)
            }
            GameEnd::Turns(turns) => {
                let turns = self.turns(turns);
                let text = [
                    "After {turns}, the team with more points wins.",
                    "Nach {turns} gewinnt das Team mit mehr Punkten.",
                    "Après {turns}, celle qui a le plus de points gagne.",
                    "Dopo {turns} vince quella con più punti.",
                ];
                say!(self, text, turns)
            }
        };
        vec![say!(self, teams), aim]
    }

    fn differenzler_aim(&self, rules: &differenzler::Rules) -> Vec<String> {
        let turns = self.turns(rules.turns());
        let aim = [
            "Each plays alone, and predicts the points that they will take. The penalty is how far off that is. \
             After {turns}, the lowest sum wins.",
            "Alle spielen für sich und sagen an, wie viele Punkte sie machen werden. Geschrieben wird die \
             Differenz. Nach {turns} gewinnt die kleinste Summe.",
            "Chacun joue pour soi et annonce les points qu'il va faire. On marque l'écart. \
             Après {turns}, le plus petit total gagne.",
            "Ognuno gioca per sé e prevede i punti che farà. Si segna la differenza. \
             Dopo {turns} vince il totale più basso.",
        ];
        let predictions = match rules.predictions() {
            Predictions::Hidden => [
                "Predictions stay secret until the turn is over.",
                "Die Ansagen bleiben bis zum Ende der Runde geheim.",
                "Les annonces restent secrètes jusqu'à la fin de la donne.",
                "Le previsioni restano segrete fino alla fine della mano.",
            ],
            Predictions::Open => [
                "Everybody hears the predictions.",
                "Angesagt wird offen.",
                "Les annonces se font à voix haute.",
                "Le previsioni si fanno ad alta voce.",
            ],
        };
        let bonus = match rules.zero_bonus() {
            ZeroBonus::Never => [
                "An exact prediction above 0 takes {points} off.",
                "Eine genaue Ansage über 0 gibt {points} Abzug.",
                "Une annonce exacte autre que 0 retire {points}.",
                "Una previsione esatta sopra lo 0 toglie {points}.",
            ],
            ZeroBonus::WithTrick => [
                "An exact prediction takes {points} off, but 0 only with a trick.",
                "Eine genaue Ansage gibt {points} Abzug, bei 0 aber nur mit einem Stich.",
                "Une annonce exacte retire {points}, mais 0 seulement avec un pli.",
                "Una previsione esatta toglie {points}, ma lo 0 solo con una presa.",
            ],
        };
        let points = self.points(rules.exact_bonus());
        let texts = [aim, predictions]
            .into_iter()
            .chain((rules.exact_bonus() > 0).then_some(bonus));
        texts
            .chain([DRAWN])
            .map(|text| say!(self, text, turns, points))
            .collect()
    }

    fn calling(&self, rules: &Rules) -> Vec<String> {
        let contracts = self.contract_names(rules.contracts()).join(", ");
        let text = match rules.calling() {
            Calling::Drawn => return vec![say!(self, DRAWN)],
            Calling::Schieber => [
                "The first player calls, or pushes the choice to the partner. The calls: {contracts}.",
                "Vorhand sagt an oder schiebt zum Partner. Zur Wahl stehen: {contracts}.",
                "Le premier joueur choisit, ou chibre à son partenaire. Au choix : {contracts}.",
                "Il primo giocatore sceglie, o passa la scelta al compagno. A scelta: {contracts}.",
            ],
            Calling::Coiffeur => [
                "Each team plays each row of the sheet once; a Joker takes any call. The first player \
                 picks an open row or pushes to the next. If all push, the first must call.",
                "Jedes Team spielt jede Zeile der Tafel einmal; ein Joker gilt für jede Ansage. Vorhand \
                 wählt eine offene Zeile oder schiebt zum Nächsten. Schieben alle, muss Vorhand ansagen.",
                "Chaque équipe joue une fois chaque ligne de l'ardoise ; un joker permet tout choix. Le \
                 premier joueur prend une ligne libre ou chibre au suivant. Si tous chibrent, il doit choisir.",
                "Ogni squadra gioca una volta ogni riga della lavagna; un jolly vale per ogni scelta. Il \
                 primo giocatore prende una riga libera o passa al successivo. Se passano tutti, deve scegliere.",
            ],
        };
        let mut sentences = vec![say!(self, text, contracts)];
        if rules.calling() == Calling::Schieber && rules.push_back() == PushBack::Once {
            let text = [
                "The partner may push back.",
                "Der Partner darf zurückschieben.",
                "Le partenaire peut rechibrer.",
                "Il compagno può ripassare.",
            ];
            sentences.push(say!(self, text));
        }
        sentences.push(self.lead(rules));
        sentences
    }

    fn lead(&self, rules: &Rules) -> String {
        let own_lead = rules
            .contracts()
            .filter(|&contract| rules.chooser_leads(contract));
        let contracts = self.list(&self.contract_names(own_lead.clone()));
        let text = match own_lead.count() {
            0 => [
                "The first player leads, also after a push.",
                "Vorhand spielt aus, auch nach dem Schieben.",
                "Le premier joueur entame, même après avoir chibré.",
                "Apre il primo giocatore, anche se ha passato.",
            ],
            count if count == rules.contracts().count() => [
                "Whoever calls leads.",
                "Wer ansagt, spielt aus.",
                "Qui choisit entame.",
                "Chi sceglie apre.",
            ],
            _ => [
                "The first player leads, but in {contracts} whoever calls does.",
                "Vorhand spielt aus; bei {contracts} aber, wer ansagt.",
                "Le premier joueur entame, sauf pour {contracts}, où c'est celui qui choisit.",
                "Apre il primo giocatore, ma per {contracts} apre chi sceglie.",
            ],
        };
        say!(self, text, contracts)
    }

    fn following(&self, undertrump: Undertrump, overtrump: Overtrump) -> Vec<String> {
        let follow = [
            "Follow the suit led, or play a trump. Without that suit, play any card. The Puur never has to \
             be played. The best trump takes the trick, or else the best card of the suit led.",
            "Gib die ausgespielte Farbe an oder trumpfe. Hast du die Farbe nicht, spiel irgendeine Karte. Den \
             Puur musst du nie angeben. Es sticht der beste Trumpf, sonst die beste Karte der ausgespielten Farbe.",
            "Fournis la couleur demandée, ou coupe. Sans cette couleur, joue n'importe quelle carte. Le bour \
             n'est jamais forcé. Le meilleur atout fait le pli, sinon la meilleure carte de la couleur demandée.",
            "Rispondi al seme d'apertura, o taglia. Se non hai quel seme, gioca una carta qualsiasi. Il Puur non \
             è mai obbligato. Prende la briscola più forte, altrimenti la carta più forte del seme d'apertura.",
        ];
        let under = match undertrump {
            Undertrump::OnlyTrumps => [
                "Once a trick is trumped, a lower trump is allowed only if you hold nothing but trumps.",
                "Ist schon gestochen, darf nur untertrumpfen, wer nichts als Trumpf hat.",
                "Si le pli est déjà coupé, tu ne peux sous-couper que si tu n'as que de l'atout.",
                "Se la presa è già tagliata, puoi sottotagliare solo se non hai altro che briscole.",
            ],
            Undertrump::WhenVoid => [
                "Once a trick is trumped, a lower trump is allowed only if you lack the suit led.",
                "Ist schon gestochen, darf nur untertrumpfen, wer die Farbe nicht hat.",
                "Si le pli est déjà coupé, tu ne peux sous-couper que si tu n'as pas la couleur.",
                "Se la presa è già tagliata, puoi sottotagliare solo se non hai il seme.",
            ],
            Undertrump::Always => [
                "Once a trick is trumped, a lower trump is still allowed.",
                "Ist schon gestochen, darf man trotzdem untertrumpfen.",
                "Si le pli est déjà coupé, tu peux quand même sous-couper.",
                "Se la presa è già tagliata, puoi comunque sottotagliare.",
            ],
        };
        let over = [
            "With nothing but trumps, you must overtrump if you can.",
            "Wer nur Trumpf hat, muss wenn möglich übertrumpfen.",
            "Qui n'a que de l'atout doit surcouper s'il le peut.",
            "Chi ha solo briscole deve superare, se può.",
        ];
        let must_overtrump =
            overtrump == Overtrump::Required && undertrump == Undertrump::OnlyTrumps;
        let texts = [follow, under]
            .into_iter()
            .chain(must_overtrump.then_some(over));
        texts.map(|text| say!(self, text)).collect()
    }
}

const DRAWN: Text = [
    "The trump suit is drawn at random for each turn.",
    "Die Trumpffarbe wird für jede Runde ausgelost.",
    "L'atout est tiré au sort à chaque donne.",
    "La briscola è estratta a sorte a ogni mano.",
];
