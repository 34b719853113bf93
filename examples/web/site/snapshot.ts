// The fields of the library's snapshot that the page reads. docs/table.md describes them all.

export interface Card {
  code: string;
}

export interface Trick {
  index: number;
  plays: { player: number; card: Card }[];
  winner: number | null;
}

export interface Action {
  type: string;
  card?: Card;
  cards?: Card[];
}

export interface GameEvent {
  type: string;
  player?: number;
  winner?: number;
  card?: Card;
}

export interface Snapshot {
  game: string;
  revision: number;
  turn: number;
  phase: string;
  next_player: number | null;
  players: {
    hand_size: number;
    card_points: number;
    declared_weis: number | null;
    has_predicted: boolean;
    prediction: number | null;
  }[];
  hand: Card[];
  actions: Action[];
  pushes: number[];
  king: number | null;
  table_cards: Card[];
  chooser: number | null;
  trick: Trick | null;
  last_trick: Trick | null;
  sheet: { turn: number; item: string; player?: number; points: number }[];
  events: GameEvent[];
}
