// What the server sends. `overview.py`, `agent_list.py` and `catalog/hosting.py` define it.

export type Value = boolean | number | string | null;
export type Child = Node | string | false | null | undefined | Child[];
export type Order = { do: string } & Record<string, unknown>;

export interface Terms {
  offer: string;
  rules?: string;
  seats?: number;
  switches?: Record<string, Value>;
}

export interface FormField {
  key: string;
  title: string;
  about: string;
  value: Value;
  choices: [Value, string][];
  allowed: string;
}

export interface Offer {
  name: string;
  game: string;
  title: string;
  summary: string;
  rules: [string, string][];
  seats: number[];
}

export interface GameLine {
  name: string;
  title: string;
  points_title: string;
  learner_form: FormField[];
}

export interface Menu {
  offers: Offer[];
  games: GameLine[];
}

export interface Queue {
  terms: Required<Terms>;
  title: string;
  changes: string[];
  waiting: { name: string; agent: string | null }[];
}

export interface Overview {
  guests: { name: string; here: boolean; table: number | null; is_host: boolean }[];
  queues: Queue[];
  tables: { number: number; title: string; names: string[] }[];
  allows_learners: boolean;
}

export interface Robot {
  name: string;
  level: string;
  head: string;
  colour: number;
}

export interface Agent {
  game: string;
  name: string;
  robot: Robot;
  about: string;
  rules: string[];
  games: number;
  points: number | null;
  rating: number | null;
  owner: string | null;
  requeues: boolean;
}

export interface Sitter {
  name: string;
  robot: Robot | null;
  result: number | null;
  away: boolean;
  stood_in_for: boolean;
  may_be_replaced: boolean;
  ready: boolean;
  held_at: number | null;
  figure: string;
}

export interface Seen<Position = unknown> {
  number: number;
  title: string;
  changes: string[];
  seat: number | null;
  sitters: Sitter[];
  turn: number | null;
  move_number: number;
  moves: unknown[];
  resting: boolean;
  finished: boolean;
  seconds_left: number | null;
  starts_in: number;
  status: string;
  folder: string;
  position: Position;
}

export interface Lesson {
  title: string;
  paragraphs: string[];
  terms: [string, string][];
}

export interface News {
  welcome?: { name: string; token: string; menu: Menu };
  lobby?: Overview;
  agents?: Agent[];
  table?: Seen | null;
  is_due?: boolean;
  switches?: { terms: Required<Terms>; form: FormField[] };
  help?: Lesson[];
  refused?: string;
  paused?: string;
  dismissed?: string;
  replaced?: string;
}

export interface Face {
  rank: string;
  suit: number;
  name: string;
}

export interface Choice {
  label: string;
  move: unknown;
  /** It is shown, and has to be agreed to, before the move is made. */
  warning: string;
}

/** What a game's `table.js` exports. */
export interface GameScreen<Position = unknown> {
  draw(seen: Seen<Position>): Child;
  /** An arrow key. */
  step?(seen: Seen<Position>, across: number, down: number): void;
  /** The table has changed. Gives what a screen reader should say, apart from the status. */
  follow(seen: Seen<Position>, before: Seen<Position> | null): string;
}

export interface Language {
  code: string;
  /** Each language's code, and its own name. */
  offered: [string, string][];
  /** By their English, the forms of the page's messages. */
  messages: Record<string, string[]>;
  /** By count, which form is used. */
  forms: number[];
  letters: Record<string, string>;
}
