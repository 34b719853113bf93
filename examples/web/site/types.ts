// `cargo test` writes this file from src/.

import type { Snapshot } from "./snapshot.js";

export type PageRequest = { "ask": "speak", language: string, suits: string, } | { "ask": "start", rules: string, seed: number, } | { "ask": "open", record: string, } | { "ask": "describe", record: string, } | { "ask": "scene", } | { "ask": "act", player: number, action: string, } | { "ask": "undo", } | { "ask": "result", turn: number, } | { "ask": "rules", };

export type PageReplies = { speak: Look, start: Scene, open: Scene, describe: Description, scene: Scene, act: Scene, undo: Scene, result: TurnResult, rules: Array<string>, };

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
 * Which declared Weis did not count, and why.
 */
lost_weis: Array<string>,
/**
 * Whether the person played a card, so that there is something to review.
 */
has_cards: boolean, };

export type BotsRequest = { "ask": "sit", language: string, suits: string, record: string, } | { "ask": "choose", level: string, } | { "ask": "hint", } | { "ask": "review", turn: number, };

export type BotsReplies = { sit: null, choose: string, hint: Hint, review: Array<Judged>, };

export type Hint = { action: string, card: string | null, sentence: string, };

/**
 * One of the person's cards in a review, with the trick that it was played to.
 */
export type Judged = { title: string, cards: Array<string>, own: string, verdict: string, judgement: string, sentence: string | null, };

/**
 * A button that makes a call, or leads to the several contracts of a Coiffeur row.
 */
export type Choice = { label: string, sign: string | null, note: string, action: string | null, choices: Array<Choice>, };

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
request: string | null, slate: string, outcome: string | null, may_undo: boolean, sides: Array<Side>, contract: Called | null, choices: Array<Choice>,
/**
 * The Weis that the person may declare with their next card.
 */
weis: string | null,
/**
 * One for each event of the snapshot.
 */
sentences: Array<string | null>,
/**
 * Which Weis these events have beaten or let lapse, and why.
 */
lost_weis: Array<string>,
/**
 * The turn so far, latest first.
 */
story: Array<string>, gain: Gain | null,
/**
 * Who took the last trick.
 */
last_trick: string | null, };

export type Side = { name: string, note: string, };

/**
 * The contract. In Slalom and Guschti the sign and the name say which way this trick goes, and the note what was called.
 */
export type Called = { sign: string, name: string, note: string,
/**
 * The name of what was called.
 */
call: string, };

/**
 * The points of a trick that has just been collected, and the seat that they go to.
 */
export type Gain = { player: number, points: number, };
