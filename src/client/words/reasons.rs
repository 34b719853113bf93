//! Why the coach gives a hint.

use super::template::{Text, say};
use super::wording::Words;
use crate::coach::Reason;
use alloc::string::String;

impl Words {
    /// The reason for a hint, as a player would say it to the one who asked.
    pub fn reason(&self, reason: Reason) -> String {
        let text = text(reason);
        match reason {
            Reason::StrongTrumps(cards)
            | Reason::SureTricks(cards)
            | Reason::LowCards(cards)
            | Reason::CountsOn(cards) => {
                let cards = self.cards(cards);
                say!(self, text, cards)
            }
            Reason::HighMultiplier(number)
            | Reason::CheapestRow(number)
            | Reason::DrawsTrumps { out: number } => say!(self, text, number),
            Reason::ReturnsPartnersColor(color)
            | Reason::AvoidsPartnersDiscard(color)
            | Reason::LetsPartnerTrump(color)
            | Reason::ForcesTrump(color)
            | Reason::ShowsStrongColor(color)
            | Reason::DiscardsWeakColor(color)
            | Reason::EmptiesColor(color) => {
                let color = self.in_sentence(color.into());
                say!(self, text, color)
            }
            Reason::SetsUpWinner(card) | Reason::KeepsWinner(card) => {
                let card = self.names().card(card);
                say!(self, text, card)
            }
            Reason::TakesTrick { points }
            | Reason::TrumpsIn { points }
            | Reason::GivesPartnerPoints { points }
            | Reason::SavesTrumps { points }
            | Reason::ShedsPoints { points }
            | Reason::NeedsPoints { missing: points }
            | Reason::TooManyPoints { missing: points } => {
                let points = self.points(points);
                say!(self, text, points)
            }
            _ => say!(self, text),
        }
    }
}

fn text(reason: Reason) -> Text {
    match reason {
        Reason::OnlyChoice => [
            "Nothing else is allowed.",
            "Etwas anderes ist nicht erlaubt.",
            "Rien d'autre n'est permis.",
            "Non è permesso nient'altro.",
        ],
        Reason::EqualCards => [
            "The cards that you may play are all equally good.",
            "Deine spielbaren Karten sind alle gleich gut.",
            "Les cartes que tu peux jouer se valent toutes.",
            "Le carte che puoi giocare si equivalgono tutte.",
        ],
        Reason::BestOnAverage => [
            "It does best on average over the ways that the cards may lie.",
            "Das bringt im Schnitt am meisten, so wie die Karten liegen können.",
            "C'est le mieux en moyenne, vu les répartitions possibles.",
            "In media è la scelta migliore, viste le distribuzioni possibili.",
        ],

        Reason::StrongTrumps(_) => [
            "Your trumps would be strong: {cards}.",
            "Deine Trümpfe wären stark: {cards}.",
            "Tes atouts seraient forts : {cards}.",
            "Le tue briscole sarebbero forti: {cards}.",
        ],
        Reason::SureTricks(_) => [
            "You have sure tricks: {cards}.",
            "Du hast sichere Stiche: {cards}.",
            "Tu as des plis sûrs : {cards}.",
            "Hai delle prese sicure: {cards}.",
        ],
        Reason::LowCards(_) => [
            "You can stay under with your low cards: {cards}.",
            "Mit deinen tiefen Karten kannst du drunterbleiben: {cards}.",
            "Tes petites cartes te permettent de rester dessous : {cards}.",
            "Con le tue carte basse puoi restare sotto: {cards}.",
        ],
        Reason::HighMultiplier(_) => [
            "It counts {number} times, and nothing counts more.",
            "Das zählt {number}-fach, mehr gibt es nirgends.",
            "Cela compte {number} fois, et rien ne compte plus.",
            "Vale {number} volte, e niente vale di più.",
        ],
        Reason::CheapestRow(_) => [
            "Your hand is weak, so spend the cheapest row (×{number}).",
            "Dein Blatt ist schwach, also opfere die billigste Zeile (×{number}).",
            "Ton jeu est faible : sacrifie la ligne qui vaut le moins (×{number}).",
            "Le tue carte sono deboli: sacrifica la riga che vale meno (×{number}).",
        ],
        Reason::WeakHand => [
            "Your hand is too weak for any call.",
            "Dein Blatt ist für jede Ansage zu schwach.",
            "Ton jeu est trop faible pour choisir.",
            "Le tue carte sono troppo deboli per scegliere.",
        ],
        Reason::MustCall => [
            "Your hand is weak, but you may not push. This is the least bad.",
            "Dein Blatt ist schwach, aber du musst ansagen. So schadet es am wenigsten.",
            "Ton jeu est faible, mais tu dois choisir. C'est le moindre mal.",
            "Le tue carte sono deboli, ma devi scegliere. È il male minore.",
        ],

        Reason::CountsOn(_) => [
            "You can count on these cards: {cards}.",
            "Auf diese Karten kannst du zählen: {cards}.",
            "Tu peux compter sur ces cartes : {cards}.",
            "Puoi contare su queste carte: {cards}.",
        ],
        Reason::NoWinners => [
            "You have no card that is likely to take a trick.",
            "Du hast keine Karte, die einen Stich verspricht.",
            "Tu n'as aucune carte qui promette un pli.",
            "Non hai carte che promettano una presa.",
        ],

        Reason::DrawsTrumps { .. } => [
            "It draws the opponents' trumps. Trumps still out: {number}.",
            "So ziehst du den Gegnern die Trümpfe. Noch draussen: {number}.",
            "Tu fais tomber les atouts des adversaires. Il en reste {number} dehors.",
            "Così fai cadere le briscole degli avversari. Ancora fuori: {number}.",
        ],
        Reason::DrawsLastTrump => [
            "It draws the last trump that is still out.",
            "So holst du den letzten Trumpf, der noch draussen ist.",
            "Tu fais tomber le dernier atout qui reste dehors.",
            "Così fai cadere l'ultima briscola ancora fuori.",
        ],
        Reason::TrumpForPartner => [
            "Your partner called this trump, so lead it to them.",
            "Dein Partner hat Trumpf gemacht, also bring ihm Trumpf.",
            "Ton partenaire a fait atout : joue-lui atout.",
            "Il tuo compagno ha scelto la briscola: giocagliela.",
        ],
        Reason::LeadsWinner => [
            "Nobody has a better card of this suit.",
            "Das ist ein Bock: Niemand hat eine bessere Karte dieser Farbe.",
            "C'est un bock : personne n'a mieux dans cette couleur.",
            "Nessuno ha una carta migliore di questo seme.",
        ],
        Reason::ReturnsPartnersColor(_) => [
            "Your partner led {color} first, so return that suit.",
            "Dein Partner hat {color} angezogen, also bring ihm diese Farbe.",
            "Ton partenaire a ouvert à {color} : rejoue cette couleur.",
            "Il tuo compagno ha aperto a {color}: torna in quel seme.",
        ],
        Reason::AvoidsPartnersDiscard(_) => [
            "Your partner threw {color}, so lead another suit.",
            "Dein Partner hat {color} verworfen, also spiel eine andere Farbe.",
            "Ton partenaire s'est défaussé à {color} : joue une autre couleur.",
            "Il tuo compagno ha scartato {color}: gioca un altro seme.",
        ],
        Reason::LetsPartnerTrump(_) => [
            "Your partner has run out of {color}, and may be able to trump.",
            "Dein Partner kann {color} nicht mehr angeben und vielleicht stechen.",
            "Ton partenaire ne fournit plus à {color} et pourra peut-être couper.",
            "Il tuo compagno non ha più {color} e forse può tagliare.",
        ],
        Reason::ForcesTrump(_) => [
            "An opponent has run out of {color}, and needs a trump to take the trick.",
            "Ein Gegner kann {color} nicht mehr angeben: Der Stich kostet ihn einen Trumpf.",
            "Un adversaire ne fournit plus à {color} : le pli lui coûterait un atout.",
            "Un avversario non ha più {color}: la presa gli costerebbe una briscola.",
        ],
        Reason::SetsUpWinner(_) => [
            "It can drive out the only card that beats your {card}.",
            "So lockst du die einzige Karte heraus, die besser ist als {card}.",
            "Tu peux faire tomber la seule carte qui batte la tienne ({card}).",
            "Puoi far cadere l'unica carta che batte la tua ({card}).",
        ],
        Reason::ShowsStrongColor(_) => [
            "It shows your partner your long suit, {color}.",
            "Du ziehst {color} an und zeigst dem Partner deine lange Farbe.",
            "Tu montres ta longue couleur à ton partenaire : {color}.",
            "Mostri al compagno il tuo seme lungo: {color}.",
        ],
        Reason::LeadsLow => [
            "A better card of this suit is out, so lead your weakest.",
            "Eine bessere Karte dieser Farbe ist noch draussen, also spiel die schwächste.",
            "Une meilleure carte de cette couleur est dehors : joue ta plus faible.",
            "È ancora fuori una carta migliore di questo seme: gioca la più debole.",
        ],

        Reason::ReachesTarget => [
            "This trick brings your team to its target.",
            "Mit diesem Stich seid ihr im Ziel.",
            "Avec ce pli, ton équipe atteint le but.",
            "Con questa presa la tua squadra arriva al traguardo.",
        ],
        Reason::PlaysForMatch => [
            "Your team has every trick so far, so play for the match.",
            "Ihr habt bisher alle Stiche, also spiel auf den Matsch.",
            "Ton équipe a tous les plis jusqu'ici : joue pour le match.",
            "Finora avete fatto tutte le prese: punta al cappotto.",
        ],
        Reason::StopsMatch => [
            "This trick stops the opponents' match.",
            "Dieser Stich verhindert den Matsch der Gegner.",
            "Ce pli empêche le match des adversaires.",
            "Questa presa evita il cappotto degli avversari.",
        ],
        Reason::TakesTrick { points: 0 } => [
            "It takes the trick for certain.",
            "Damit ist der Stich sicher.",
            "Le pli est assuré.",
            "La presa è sicura.",
        ],
        Reason::TakesTrick { .. } => [
            "It takes the trick for certain, with {points} so far.",
            "Damit ist der Stich sicher. Bis jetzt zählt er {points}.",
            "Le pli est assuré. Il vaut déjà {points}.",
            "La presa è sicura. Vale già {points}.",
        ],
        Reason::TrumpsIn { points: 0 } => [
            "Trump the trick, to get the lead.",
            "Stich ab, um ans Spiel zu kommen.",
            "Coupe pour prendre la main.",
            "Taglia per prendere l'iniziativa.",
        ],
        Reason::TrumpsIn { .. } => [
            "Trump the trick: it holds {points}.",
            "Stich ab: Der Stich zählt {points}.",
            "Coupe : le pli vaut {points}.",
            "Taglia: la presa vale {points}.",
        ],
        Reason::TriesForTrick => [
            "It beats the cards on the table, though a better one may follow.",
            "Damit liegst du vorn, auch wenn noch eine bessere Karte kommen kann.",
            "Tu prends la main, même si une meilleure carte peut suivre.",
            "Batte le carte in tavola, anche se può seguirne una migliore.",
        ],
        Reason::GivesPartnerPoints { .. } => [
            "Your partner's trick is safe, so add {points} to it.",
            "Der Stich gehört sicher deinem Partner, also schmier {points}.",
            "Le pli de ton partenaire est sûr : ajoutes-y {points}.",
            "La presa del tuo compagno è sicura: carica {points}.",
        ],
        Reason::PartnerHoldsTrick => [
            "Your partner holds the trick, so leave it to them.",
            "Dein Partner liegt vorn, also lass ihm den Stich.",
            "Ton partenaire est maître : laisse-lui le pli.",
            "La presa per ora è del tuo compagno: lasciagliela.",
        ],
        Reason::PartnerPlaysLater => [
            "Your partner plays after you, and may still take the trick.",
            "Dein Partner kommt noch und kann den Stich vielleicht holen.",
            "Ton partenaire joue après toi et peut encore faire le pli.",
            "Il tuo compagno gioca dopo di te e può ancora prendere.",
        ],
        Reason::DiscardsWeakColor(_) => [
            "Throwing {color} tells your partner not to lead that suit.",
            "Du verwirfst {color}: So weiss dein Partner, was er nicht bringen soll.",
            "Ta défausse à {color} dit à ton partenaire de ne pas en jouer.",
            "Scartando {color} dici al compagno di non giocare quel seme.",
        ],
        Reason::EmptiesColor(_) => [
            "It is your last card in {color}: from now on you can trump that suit.",
            "Damit bist du {color} los und kannst diese Farbe künftig stechen.",
            "C'est ta dernière carte à {color} : ensuite tu pourras couper.",
            "È la tua ultima carta di {color}: poi potrai tagliare.",
        ],
        Reason::SavesTrumps { points: 0 } => [
            "Save your trumps: the trick holds no points.",
            "Spar deine Trümpfe: Der Stich zählt nichts.",
            "Garde tes atouts : le pli ne vaut rien.",
            "Risparmia le briscole: la presa non vale niente.",
        ],
        Reason::SavesTrumps { .. } => [
            "Save your trumps: the trick holds only {points}.",
            "Spar deine Trümpfe: Der Stich zählt nur {points}.",
            "Garde tes atouts : le pli ne vaut que {points}.",
            "Risparmia le briscole: la presa vale solo {points}.",
        ],
        Reason::KeepsWinner(_) => [
            "You keep your {card}, the best card of its suit.",
            "So behältst du deinen Bock: {card}.",
            "Tu gardes ton bock : {card}.",
            "Tieni la carta più forte del seme: {card}.",
        ],
        Reason::GivesFewestPoints => [
            "An opponent holds the trick, so give as few points as you can.",
            "Ein Gegner liegt vorn, also gib möglichst wenig Punkte.",
            "Un adversaire est maître : donne le moins de points possible.",
            "La presa per ora è di un avversario: dai meno punti che puoi.",
        ],

        Reason::StaysUnder => [
            "It stays under the cards on the table.",
            "Damit bleibst du drunter.",
            "Tu restes sous les cartes jouées.",
            "Così resti sotto le carte in tavola.",
        ],
        Reason::ShedsHighCard => [
            "You stay under, and get rid of a card that might take a trick later.",
            "Du bleibst drunter und wirst eine Karte los, die später stechen könnte.",
            "Tu restes dessous et te débarrasses d'une carte qui pourrait prendre.",
            "Resti sotto e ti liberi di una carta che più tardi potrebbe prendere.",
        ],
        Reason::ShedsPoints { .. } => [
            "You stay under, and get rid of {points}.",
            "Du bleibst drunter und wirst {points} los.",
            "Tu restes dessous et te débarrasses de {points}.",
            "Resti sotto e ti liberi di {points}.",
        ],
        Reason::CannotStayUnder => [
            "You cannot stay under with any card.",
            "Du kannst mit keiner Karte drunterbleiben.",
            "Aucune carte ne te permet de rester dessous.",
            "Nessuna carta ti permette di restare sotto.",
        ],
        Reason::HitsPrediction => [
            "With this trick you have exactly your prediction.",
            "Mit diesem Stich hast du genau deine Ansage.",
            "Avec ce pli, tu as exactement ton annonce.",
            "Con questa presa hai esattamente la tua previsione.",
        ],
        Reason::NeedsPoints { .. } => [
            "Go for the trick: you still need {points}.",
            "Geh auf den Stich: Du brauchst noch {points}.",
            "Cherche le pli : il te manque encore {points}.",
            "Cerca la presa: devi fare ancora {points}.",
        ],
        Reason::HasEnough => [
            "You have reached your prediction, so avoid further points.",
            "Du hast deine Ansage erreicht, also meide weitere Punkte.",
            "Tu as atteint ton annonce : évite d'autres points.",
            "Hai raggiunto la tua previsione: evita altri punti.",
        ],
        Reason::TooManyPoints { .. } => [
            "The trick holds too much: you need only {points}.",
            "Der Stich zählt zu viel: Du brauchst nur noch {points}.",
            "Le pli vaut trop : il ne te manque que {points}.",
            "La presa vale troppo: devi fare solo {points}.",
        ],
    }
}
