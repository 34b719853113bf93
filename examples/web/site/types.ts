// `cargo test` writes this file from src/.

import type { Snapshot } from "./snapshot.js";

export type PageRequest = { "ask": "speak", language: string, suits: string, } | { "ask": "start", rules: string, seed: number, } | { "ask": "open", record: string, } | { "ask": "describe", record: string, } | { "ask": "scene", } | { "ask": "act", seat: number, action: string, } | { "ask": "undo", } | { "ask": "result", turn: number, } | { "ask": "rules", } | { "ask": "slate", record: string, } | { "ask": "entry", record: string, turn: number, } | { "ask": "form", record: string, turn: number, entry: Entry, } | { "ask": "new_slate", rules: string, names: Array<string>, after: string | null, } | { "ask": "rematch", record: string, } | { "ask": "last_game", record: string, } | { "ask": "rename", record: string, names: Array<string>, } | { "ask": "remove_turn", record: string, turn: number, };

export type PageReplies = { speak: Look, start: Scene, open: Scene, describe: Description, scene: Scene, act: Scene, undo: Scene, result: TurnResult, rules: Array<string>, slate: Slate, entry: Entry, form: Form, new_slate: string, rematch: string, last_game: string, rename: string, remove_turn: string, };

/**
 * What tells a game from others in a list.
 */
export type Description = { title: string, progress: Array<string>, };

export type TurnResult = { title: string, sides: Array<string>,
/**
 * Each is a label with a cell for each side. The total comes last.
 */
lines: Array<[string, Array<string>]>,
/**
 * Why the turn was not played, or why a declared Weis did not count.
 */
remarks: Array<string>,
/**
 * Whether the person played a card, so that there is something to review.
 */
has_cards: boolean, };

export type BotsRequest = { "ask": "sit", language: string, suits: string, record: string, } | { "ask": "choose", level: string, } | { "ask": "hint", } | { "ask": "review", turn: number, };

export type BotsReplies = { sit: null, choose: string, hint: Hint, review: Array<Judged>, };

export type Hint = { action: string,
/**
 * The action in words.
 */
name: string,
/**
 * The cards to play or to lay away.
 */
cards: Array<string>, sentence: string, };

/**
 * One of the person's cards in a review, with the trick that it was played to.
 */
export type Judged = { title: string, cards: Array<string>, own: string, verdict: string, judgement: string, sentence: string | null, };

/**
 * A button that makes an action, or leads to the several contracts of a Coiffeur row.
 */
export type Choice = { label: string, sign: string | null, note: string,
/**
 * The number that is bid or predicted. The button shows only while that number is set.
 */
points: number | null, action: string | null, choices: Array<Choice>, };

/**
 * The library's words and pictures. A pair is a key and its value.
 */
export type Look = { terms: Array<[string, string]>, levels: Array<[string, string]>, languages: Array<[string, string]>,
/**
 * In the order of a sorted hand.
 */
cards: Array<Picture>, back: string, signs: Array<[string, string]>, largest_record: number, };

export type Picture = { code: string, name: string, svg: string, };

/**
 * All that the page shows of the game, in the player's language.
 */
export type Scene = { snapshot: Snapshot, record: string, title: string, names: Array<string>,
/**
 * The turn and the trick, a line each.
 */
progress: Array<string>,
/**
 * What the person is to do, if it is their move.
 */
request: string | null, slate: string, outcome: string | null, may_undo: boolean, scores: Array<Score>, contract: Called | null, choices: Array<Choice>,
/**
 * What each player has last said in the turn's auction.
 */
bids: Array<string | null>,
/**
 * The Weis that the person may declare with their next card.
 */
weis: string | null,
/**
 * The turn so far, latest first.
 */
story: Array<string>,
/**
 * Who took the last trick.
 */
last_trick: string | null, news: News, };

export type Score = { name: string, total: number,
/**
 * Card points that are not on the sheet yet, and the target.
 */
note: string, };

/**
 * The contract, or the highest bid. In Slalom and Guschti the sign and the name say which way this trick goes, and
 * the note what was called.
 */
export type Called = { sign: string | null, name: string, note: string,
/**
 * The name of what was called.
 */
call: string, };

export type News = {
/**
 * All of it, for screen readers.
 */
sentences: Array<string>,
/**
 * The first that the cards do not show by themselves.
 */
headline: string | null,
/**
 * Weis and Stöck that count, and the cards that a King takes.
 */
shown: Array<Shown>,
/**
 * Which Weis have been beaten or have lapsed, and why.
 */
lost_weis: Array<string>, gain: Gain | null, };

export type Shown = { sentence: string, cards: Array<string>, };

/**
 * The points of a trick that has just been collected, and the seat that they go to.
 */
export type Gain = { player: number, points: number, };

/**
 * All that the page shows of an evening, in the player's language.
 */
export type Slate = {
/**
 * The records of its games, one after the other.
 */
record: string, title: string,
/**
 * Such as "Turn 3/8".
 */
turn: string, rules: Array<string>, has_teams: boolean, scores: Array<Score>, chalk: string, outcome: string | null, turns: Array<Written>, seats: Array<Seat>,
/**
 * How each of the earlier games came out.
 */
earlier: Array<string>, };

/**
 * A turn on the slate, with what each side got for it.
 */
export type Written = { title: string, points: Array<number>, };

/**
 * A player, and how their evening has gone.
 */
export type Seat = {
/**
 * As it was typed, so it may be empty.
 */
given_name: string, name: string, wins: number, strokes: number, };

export type Entry = { caller: number, bid: number | null, is_doubled: boolean,
/**
 * The contract as the action that would call it, also where it is bid or drawn.
 */
call: string | null,
/**
 * What stands in a column for the side of a seat. A tick is 1.
 */
cells: Array<[Column, number, number]>, };

export type Column = "Prediction" | "Points" | "Match" | "Weis" | "Stoeck" | "TrickWeis" | "ZeroTrick" | "GivenUp" | "First";

export type Form = {
/**
 * The seats that may have called; none where the trump is drawn or made.
 */
callers: Array<number>, bids: Array<number>, may_double: boolean, calls: Array<Choice>, columns: Array<Asked>, lines: Array<Line>,
/**
 * The evening with this turn, or why it cannot be written.
 */
record: string | null, refusal: string | null,
/**
 * The seats whose side can have been first at the target or the Berg, if saying so lifts the refusal.
 */
firsts: Array<number>, };

export type Asked = { column: Column, label: string, seats: Array<number>, };

/**
 * A side, which goes by its first seat. Once the turn can be written, it has what it took and what it gets.
 */
export type Line = { name: string, seat: number, taken: number | null, gain: number | null, };
