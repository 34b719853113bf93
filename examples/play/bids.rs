//! What a person is told before a bid, and before the King's choice whether to play a turn.

use crate::calls::numbered_list;
use crate::canvas::{BOLD, styled};
use crate::look::Look;
use crate::phrases::Phrase;
use jass::options::GameEnd;
use jass::words::Term;
use jass::{Action, Bid, View};

const TARGET_ADVICE: Phrase = [
    "Bid the total that you will reach as King, in tens from {}",
    "Biete das Total, das du als König erreichst, in Zehnern ab {}",
    "Annonce le total que tu feras comme roi, par dizaines dès {}",
    "Offri il totale che farai come re, a decine da {}",
];
const FARMERS_NEED: Phrase = [
    "The two Farmers need {}.",
    "Die beiden Bauern brauchen {}.",
    "Les deux paysans doivent faire {}.",
    "I due contadini devono fare {}.",
];
const CONTRACT_ADVICE: Phrase = [
    "Bid points and a contract, as in `{}`",
    "Biete Punkte und Ansage, etwa `{}`",
    "Annonce les points et le jeu, comme `{}`",
    "Offri i punti e il gioco, come `{}`",
];
const OR: Phrase = ["or", "oder", "ou", "o"];
const COST_OF_GIVING_UP: Phrase = [
    "If you give this turn up, the Farmers score {}.",
    "Gibst du diese Runde auf, schreiben die Bauern {}.",
    "Si tu cèdes cette donne, les paysans marquent {}.",
    "Se cedi questa mano, i contadini segnano {}.",
];
const CARD_POINTS: u32 = 157;

/// The bids of points that the seat may make, from the lowest.
pub fn open(view: &View) -> impl Iterator<Item = Bid> + use<> {
    view.actions().filter_map(|action| match action {
        Action::Bid(bid) => bid.points().map(|_| bid),
        _ => None,
    })
}

/// How to bid, and what is still open.
pub fn briefing(look: &Look, view: &View) -> String {
    let allowed = [Bid::Pass, Bid::Double]
        .into_iter()
        .filter(|&bid| view.check(bid).is_ok());
    let words = allowed.map(|bid| format!("`{}`", look.words.call(bid).to_lowercase()));
    let or = format!(" {} ", look.say(OR));
    let words = Vec::from_iter(words).join(&or);
    let (advice, note) = match (open(view).next(), view.rules().end()) {
        (None, _) => return format!("{words}."),
        (Some(Bid::Target(lowest)), GameEnd::Target(farmers)) => (
            look.fill(TARGET_ADVICE, styled(BOLD, lowest)),
            look.fill(FARMERS_NEED, farmers),
        ),
        (Some(lowest), _) => {
            let mut heights =
                Vec::from_iter(open(view).filter_map(Bid::points).map(|it| it.to_string()));
            heights.dedup();
            let (title, heights) = (look.words.term(Term::Points), heights.join(" "));
            (
                look.fill(CONTRACT_ADVICE, look.words.call(lowest)),
                format!("{title}: {}", styled(BOLD, heights)),
            )
        }
    };
    format!("{advice},{or}{words}.\n{note}")
}

/// What giving up costs, and the King's two choices.
pub fn decision_briefing(look: &Look, view: &View) -> String {
    let cost = look.fill(COST_OF_GIVING_UP, CARD_POINTS + view.rules().match_bonus());
    let choices = view.actions().map(|action| look.words.call(action));
    format!("{cost}\n{}", numbered_list((1..).zip(choices)))
}
