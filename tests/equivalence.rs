//! The packed layer and the object layer give the same answers, and both give those of the plain model.
//!
//! An object wraps a packed function, so the two would agree on a bug in that function. The model in `tests/model`
//! shares no code with either, and is the third voice. The cases are seeded, and a failing one shrinks to a few cards.

mod model;

use jass::options::{UndenufeEleven, Undertrump};
use jass::packed::{card, card_set, score, trick};
use jass::{
    Card, CardSet, Color, Contract, Deal, Overtrump, PlayerId, Position, Score, TeamId, Trick,
    TurnState,
};
use model::AllTrumps;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

/// Fails unless the packed layer, the object layer and the model say the same.
macro_rules! agree {
    ($packed:expr, $object:expr, $model:expr) => {
        let expected = $model;
        prop_assert_eq!(
            $packed,
            expected.clone(),
            "packed against the model: {}",
            stringify!($packed)
        );
        prop_assert_eq!(
            $object,
            expected,
            "object against the model: {}",
            stringify!($object)
        );
    };
}

#[path = "jass/score_of.rs"]
mod score_of;
use score_of::score_of;

fn cards() -> impl Strategy<Value = model::Card> {
    select(model::deck())
}

fn sets() -> impl Strategy<Value = Vec<model::Card>> {
    subsequence(model::deck(), 0..=36)
}

/// Different cards in any order. Half the lists are of two colours only, so that they meet in a trick.
fn distinct_cards(most: usize) -> impl Strategy<Value = Vec<model::Card>> {
    let of_two_colors = model::deck()[..18].to_vec();
    prop_oneof![
        subsequence(of_two_colors, 0..=most),
        subsequence(model::deck(), 0..=most)
    ]
    .prop_shuffle()
}

fn contracts() -> impl Strategy<Value = model::Contract> {
    select(model::ALL_CONTRACTS.to_vec())
}

/// All that an empty trick knows.
#[derive(Clone, Copy, Debug)]
struct Setting {
    contract: model::Contract,
    undertrumping: AllTrumps,
    ace_keeps_eleven: bool,
    index: usize,
    leader: usize,
}

fn settings() -> impl Strategy<Value = Setting> {
    // The rules on trumps have the most corners, so spades, which most lists of cards hold, are trump more often.
    let contracts = prop_oneof![Just(model::Contract::Trump(0)), contracts()];
    (
        contracts,
        select(model::ALL_VARIANTS.to_vec()),
        any::<bool>(),
        0..9usize,
        0..4usize,
    )
        .prop_map(
            |(contract, undertrumping, ace_keeps_eleven, index, leader)| Setting {
                contract,
                undertrumping,
                ace_keeps_eleven,
                index,
                leader,
            },
        )
}

impl Setting {
    /// The trick with these cards, built in each layer.
    fn trick(self, cards: &[model::Card]) -> (u64, Trick) {
        let overtrump = if self.undertrumping == AllTrumps::MustOvertrump {
            Overtrump::Required
        } else {
            Overtrump::Optional
        };
        let undertrump = match self.undertrumping {
            AllTrumps::AnyTrump | AllTrumps::MustOvertrump => Undertrump::OnlyTrumps,
            AllTrumps::AnyVoidHand => Undertrump::WhenVoid,
            AllTrumps::AnyHand => Undertrump::Always,
        };
        let eleven = if self.ace_keeps_eleven {
            UndenufeEleven::Ace
        } else {
            UndenufeEleven::Six
        };
        let (contract, leader) = (contract_of(self.contract), PlayerId::ALL[self.leader]);
        let packed = trick::with_overtrump(trick::empty(contract, self.index, leader), overtrump);
        let packed =
            trick::with_undenufe_eleven(trick::with_undertrump(packed, undertrump), eleven);
        let object = Trick::empty(contract, self.index, leader).unwrap();
        let object = object
            .with_overtrump(overtrump)
            .with_undertrump(undertrump)
            .with_undenufe_eleven(eleven);
        cards
            .iter()
            .fold((packed, object), |(packed, object), &card| {
                (
                    trick::with_added_card(packed, card.number()),
                    object.with_added_card(card_of(card)).unwrap(),
                )
            })
    }

    /// The number that the page of `packed::trick` describes.
    fn layout(self, cards: &[model::Card]) -> u64 {
        let slots = (0..4).map(|place| {
            (
                cards.get(place).map_or(63, |card| card.number().into()),
                6 * place,
            )
        });
        let fields = [
            (self.index, 24),
            (self.leader, 28),
            (self.contract.index(), 30),
            ((self.undertrumping == AllTrumps::MustOvertrump).into(), 38),
            ((self.undertrumping == AllTrumps::AnyVoidHand).into(), 39),
            (self.ace_keeps_eleven.into(), 40),
            ((self.undertrumping == AllTrumps::AnyHand).into(), 41),
        ];
        slots
            .chain(fields)
            .map(|(value, shift)| (value as u64) << shift)
            .sum()
    }

    fn winner(self, cards: &[model::Card]) -> usize {
        (self.leader + self.contract.in_trick(self.index).best(cards)) % 4
    }

    fn points(self, cards: &[model::Card]) -> u32 {
        self.contract
            .valued_as(self.ace_keeps_eleven)
            .trick_points(cards, self.index)
    }
}

fn card_of(card: model::Card) -> Card {
    card.code().parse().unwrap()
}

fn set_of(cards: &[model::Card]) -> CardSet {
    cards.iter().map(|&card| card_of(card)).collect()
}

fn contract_of(contract: model::Contract) -> Contract {
    contract.code().parse().unwrap()
}

fn cards_where(test: impl Fn(&model::Card) -> bool) -> Vec<model::Card> {
    model::deck().into_iter().filter(test).collect()
}

/// Sets are compared as lists of cards, so that a failure shows cards and not bits.
fn listed(set: u64) -> Vec<model::Card> {
    assert!(card_set::is_valid(set));
    model::cards_of_bits(set)
}

/// Each team's tricks, points of this turn and earlier points.
type PlainScore = [(u32, u32, u32); 2];

fn score_layout(plain: PlainScore) -> u128 {
    let [low, high] = plain.map(|(tricks, turn, game)| {
        u128::from(tricks) + (u128::from(turn) << 8) + (u128::from(game) << 32)
    });
    low + (high << 64)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(2019), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_card(plain in cards(), other in cards(), contract in contracts()) {
        let (packed, object, real) = (plain.number(), card_of(plain), contract_of(contract));
        agree!(card::pack(object.color(), object.rank()), object.packed(), packed);
        agree!(card::color(packed).index(), object.color().index(), plain.color);
        agree!(card::rank(packed).index(), object.rank().index(), plain.rank);
        agree!(card::to_string(packed), object.to_string(), plain.symbol());
        agree!(card::points(real, packed), object.points(real), contract.valued_as(false).points(plain));
        let is_better = contract.in_trick(0).is_better(plain, other);
        agree!(card::is_better(real, packed, other.number()), object.is_better(real, card_of(other)), is_better);
        let above = cards_where(|&other| model::Contract::Trump(plain.color).is_better(other, plain));
        agree!(listed(card_set::trump_above(packed)), listed(CardSet::trump_above(object).packed()), above);
    }

    #[test]
    fn a_set_and_a_card(plain in sets(), one in cards()) {
        let (packed, object, number, card) = (model::bits(&plain), set_of(&plain), one.number(), card_of(one));
        agree!(card_set::size(packed), object.size(), plain.len());
        agree!(card_set::is_empty(packed), object.is_empty(), plain.is_empty());
        agree!(card_set::contains(packed, number), object.contains(card), plain.contains(&one));
        agree!(listed(card_set::singleton(number)), listed(CardSet::from(card).packed()), vec![one]);
        let added = cards_where(|card| plain.contains(card) || *card == one);
        agree!(listed(card_set::add(packed, number)), listed(object.add(card).packed()), added);
        let removed = cards_where(|card| plain.contains(card) && *card != one);
        agree!(listed(card_set::remove(packed, number)), listed(object.remove(card).packed()), removed);
        let others = cards_where(|card| !plain.contains(card));
        agree!(listed(card_set::complement(packed)), listed(object.complement().packed()), others);
        let (color, of_color) = (card.color(), cards_where(|card| plain.contains(card) && card.color == one.color));
        agree!(listed(card_set::subset_of_color(packed, color)), listed(object.subset_of_color(color).packed()), of_color);
        for (index, card) in plain.iter().enumerate() {
            agree!(card_set::get(packed, index), object.get(index).unwrap().packed(), card.number());
        }
        let symbols: Vec<String> = plain.iter().map(|card| card.symbol()).collect();
        agree!(card_set::to_string(packed), object.to_string(), format!("{{{}}}", symbols.join(",")));
    }

    #[test]
    fn two_sets(left in sets(), right in sets()) {
        let ((a, b), (x, y)) = ((model::bits(&left), model::bits(&right)), (set_of(&left), set_of(&right)));
        let keep = |test: fn(bool, bool) -> bool| cards_where(|card| test(left.contains(card), right.contains(card)));
        agree!(listed(card_set::union(a, b)), listed(x.union(y).packed()), keep(|a, b| a || b));
        agree!(listed(card_set::intersection(a, b)), listed(x.intersection(y).packed()), keep(|a, b| a && b));
        agree!(listed(card_set::difference(a, b)), listed(x.difference(y).packed()), keep(|a, b| a && !b));
    }

    #[test]
    fn the_parts_of_a_trick(setting in settings(), played in distinct_cards(4)) {
        let ((packed, object), size) = (setting.trick(&played), played.len());
        agree!(packed, object.packed(), setting.layout(&played));
        agree!(trick::is_valid(packed), Trick::of_packed(packed) == Ok(object), true);
        agree!(trick::size(packed), object.size(), size);
        agree!(trick::is_empty(packed), object.is_empty(), size == 0);
        agree!(trick::is_full(packed), object.is_full(), size == 4);
        agree!(trick::is_last(packed), object.is_last(), setting.index == 8);
        agree!(trick::index(packed), object.index(), setting.index);
        agree!(trick::contract(packed), object.contract(), contract_of(setting.contract));
        agree!(trick::trump(packed), object.trump(), Color::ALL.get(setting.contract.index()).copied());
        let rules = (setting.undertrumping == AllTrumps::MustOvertrump, setting.undertrumping == AllTrumps::AnyVoidHand);
        agree!(trick::overtrump(packed) == Overtrump::Required, object.overtrump() == Overtrump::Required, rules.0);
        agree!(trick::undertrump(packed) == Undertrump::WhenVoid, object.undertrump() == Undertrump::WhenVoid, rules.1);
        let always = Undertrump::Always;
        agree!(trick::undertrump(packed) == always, object.undertrump() == always, setting.undertrumping == AllTrumps::AnyHand);
        let ace = UndenufeEleven::Ace;
        agree!(trick::undenufe_eleven(packed) == ace, object.undenufe_eleven() == ace, setting.ace_keeps_eleven);
        agree!(listed(trick::cards(packed)), listed(object.cards().packed()), cards_where(|card| played.contains(card)));
        for (place, card) in played.iter().enumerate() {
            agree!(trick::card(packed, place), object.card(place).unwrap().packed(), card.number());
            agree!(trick::player(packed, place).index(), object.player(place).index(), (setting.leader + place) % 4);
        }
        prop_assert_eq!([object.to_string().parse(), format!("{object:#}").parse()], [Ok(object), Ok(object)]);
    }

    #[test]
    fn who_takes_a_trick_and_for_how_much(setting in settings(), played in distinct_cards(4)) {
        let (packed, object) = setting.trick(&played);
        agree!(trick::points(packed), object.points(), setting.points(&played));
        if let Some(lead) = played.first() {
            agree!(trick::base_color(packed).index(), object.base_color().unwrap().index(), lead.color);
            agree!(trick::winning_player(packed).index(), object.winning_player().unwrap().index(), setting.winner(&played));
        }
        if played.len() == 4 {
            let next = Setting { index: setting.index + 1, leader: setting.winner(&played), ..setting };
            let expected = if setting.index == 8 { trick::END_OF_TURN } else { next.layout(&[]) };
            agree!(trick::next_empty(packed), object.next_empty().map_or(trick::END_OF_TURN, Trick::packed), expected);
        }
    }

    #[test]
    fn legal_cards(setting in settings(), cards in distinct_cards(9), size in 0..4usize) {
        let (played, hand) = cards.split_at(size.min(cards.len()));
        let (packed, object) = setting.trick(played);
        let mut legal = model::legal(setting.contract.in_trick(setting.index), setting.undertrumping, played, hand);
        legal.sort();
        agree!(listed(trick::playable_cards(packed, model::bits(hand))), listed(object.playable_cards(set_of(hand)).packed()), legal);
    }

    #[test]
    fn a_score(earlier in [0..9_000_000u32, 0..3000u32], tricks in prop::collection::vec((prop::bool::weighted(0.2), 0..100_000u32), 0..=9)) {
        let mut plain: PlainScore = earlier.map(|points| (0, 0, points));
        let (mut packed, mut object) = (score::pack(plain[0], plain[1]), score_of(plain[0], plain[1]).unwrap());
        for (is_team_2, points) in tricks {
            let (team, taker) = (TeamId::ALL[usize::from(is_team_2)], &mut plain[usize::from(is_team_2)]);
            taker.0 += 1;
            taker.1 += points + if taker.0 == 9 { 100 } else { 0 };
            packed = score::with_additional_trick(packed, team, points);
            object = object.with_additional_trick(team, points).unwrap();
        }
        agree!(packed, object.packed(), score_layout(plain));
        agree!(score::is_valid(packed), Score::of_packed(packed) == Ok(object), true);
        for (team, (tricks, turn, game)) in TeamId::ALL.into_iter().zip(plain) {
            agree!(score::turn_tricks(packed, team), object.turn_tricks(team), tricks);
            agree!(score::turn_points(packed, team), object.turn_points(team), turn);
            agree!(score::game_points(packed, team), object.game_points(team), game);
            agree!(score::total_points(packed, team), object.total_points(team), turn + game);
        }
        agree!(score::to_string(packed), object.to_string(), format!("{:?}/{:?}", plain[0], plain[1]).replace(' ', ""));
        prop_assert_eq!(object.to_string().parse(), Ok(object));
        let next_turn = score_layout(plain.map(|(_, turn, game)| (0, 0, turn + game)));
        agree!(score::next_turn(packed), object.next_turn().packed(), next_turn);
    }

    #[test]
    fn a_whole_turn(first in settings(), deck in Just(model::deck()).prop_shuffle(), choices in any::<[[Index; 4]; 9]>()) {
        let (mut setting, mut hands) = (Setting { index: 0, ..first }, deck.chunks(9).map(<[_]>::to_vec).collect::<Vec<_>>());
        let (mut packed, empty) = setting.trick(&[]);
        let deal = Deal::new([0, 1, 2, 3].map(|seat| set_of(&hands[seat]))).unwrap();
        let mut position = Position::new(deal.hands(), empty).unwrap();
        let mut state = TurnState::new(Score::INITIAL, CardSet::ALL_CARDS, empty).unwrap();
        let mut plain: PlainScore = [(0, 0, 0); 2];
        for choices in choices {
            let mut played = Vec::new();
            for choice in choices {
                let hand = &mut hands[(setting.leader + played.len()) % 4];
                let mut legal = model::legal(setting.contract.in_trick(setting.index), setting.undertrumping, &played, hand);
                legal.sort();
                agree!(listed(trick::playable_cards(packed, model::bits(hand))), listed(position.playable_cards().packed()), legal.clone());
                let card = *choice.get(&legal);
                hand.retain(|&held| held != card);
                played.push(card);
                packed = trick::with_added_card(packed, card.number());
                position = position.with_card_played(card_of(card)).unwrap();
                state = state.with_new_card_played(card_of(card)).unwrap();
                agree!(packed, state.packed_trick(), setting.layout(&played));
            }
            let winner = setting.winner(&played);
            let scorer = (winner + usize::from(setting.contract == model::Contract::Misere)) % 2;
            plain[winner % 2].0 += 1;
            plain[scorer].1 += setting.points(&played) + if plain[winner % 2].0 == 9 { 100 } else { 0 };
            (packed, state) = (trick::next_empty(packed), state.with_trick_collected().unwrap());
            prop_assert_eq!(Ok(state.score()), score_of(plain[0], plain[1]));
            setting = Setting { index: setting.index + 1, leader: winner, ..setting };
        }
        prop_assert!(packed == trick::END_OF_TURN && state.is_terminal() && position.is_over());
        prop_assert_eq!(plain[0].1 + plain[1].1, if plain[0].0.is_multiple_of(9) { 257 } else { 157 });
    }
}
