// What the crate sends. docs/table.md describes the snapshot, and src/ makes the rest.

export interface Card {
  code: string;
}

export interface Trick {
  index: number;
  plays: { player: number; card: Card }[];
  winner: number | null;
}

export interface Action {
  type: "call" | "push" | "play" | "weis" | "collect" | "predict";
  text: string;
  card?: Card;
  points?: number;
}

export interface GameEvent {
  type: string;
  turn?: number;
  player?: number;
  winner?: number;
  card?: Card;
  item?: string;
  cards?: Card[];
  points?: number;
}

export interface Snapshot {
  game: "schieber" | "coiffeur" | "differenzler";
  revision: number;
  turn: number;
  phase: "calling" | "predicting" | "playing" | "collecting" | "over";
  next_player: number | null;
  players: { hand_size: number; card_points: number; prediction: number | null }[];
  hand: Card[];
  actions: Action[];
  trick: Trick | null;
  last_trick: Trick | null;
  sides: { total: number }[];
  events: GameEvent[];
}

/** A button of the call panel. It makes a call, or leads to further buttons. */
export interface Choice {
  label: string;
  sign: string | null;
  note: string;
  action: string | null;
  choices: Choice[];
}

/** All that the page shows of the game, in the player's language. */
export interface Scene {
  snapshot: Snapshot;
  record: string;
  title: string;
  names: string[];
  says: (string | null)[];
  sides: { name: string; note: string }[];
  contract: { sign: string; name: string; note: string } | null;
  progress: string[];
  request: string | null;
  choices: Choice[];
  weis: string | null;
  /** One for each event of the snapshot. */
  sentences: (string | null)[];
  /** The turn so far, latest first. */
  story: string[];
  /** The points of a trick that has just been collected, and the seat that they go to. */
  gain: { player: number; points: number } | null;
  /** Who took the last trick. */
  last_trick: string | null;
  slate: string;
  outcome: string | null;
  may_undo: boolean;
}

export interface Picture {
  name: string;
  svg: string;
}

export interface Option {
  value: string;
  label: string;
}

export interface HouseRule {
  key: string;
  label: string;
  /** Each value is some rule lines of a record. */
  options: Option[];
}

/** What changes with the language and the suits, and not with the game. */
export interface Look {
  labels: Record<string, string>;
  /** By code, in the order of a sorted hand. */
  cards: [string, Picture][];
  back: string;
  signs: Record<string, string>;
  games: (Option & { house_rules: HouseRule[] })[];
  preferences: { key: "level" | "suits" | "language" | "pace"; label: string; options: Option[] }[];
  largest_record: number;
}

export interface Judged {
  title: string;
  cards: string[];
  own: string;
  verdict: string;
  judgement: string;
  sentence: string | null;
}

/** Each request's name, with what it takes and what it gives. */
export interface Requests {
  speak: [{ language: string; suits: string }, null];
  look: [object, Look];
  start: [{ rules: string; seed: number }, Scene];
  open: [{ record: string }, Scene];
  scene: [object, Scene];
  act: [{ player: number; action: string }, Scene];
  undo: [object, Scene];
  result: [{ turn: number }, { table: string[][]; has_cards: boolean }];
  rules: [object, string[]];
  choose: [{ level: string }, string];
  hint: [object, { action: string; card: string | null; sentence: string }];
  review: [{ turn: number }, Judged[]];
}

export type Ask = <Name extends keyof Requests>(name: Name, details: Requests[Name][0]) => Requests[Name][1];

export interface Settings {
  language: string;
  suits: string;
  level: string;
  pace: string;
  game: string;
  houseRules: Record<string, string>;
}

export interface SavedGame {
  record: string;
  /** A finished turn whose result the player has yet to put away. */
  unread: number | null;
}
