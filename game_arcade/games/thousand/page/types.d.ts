// What `describing.py` gives.

import type { Choice, Face, Seen } from "../../../web/static/types.js";

export interface Play {
  seat: number;
  card: Face;
}

export interface Held {
  card: Face;
  choices: Choice[];
  why_not: string;
  is_new: boolean;
}

export interface SheetRow {
  headline: string;
  scores: { score: string; change: string; note: string; reasons: string[] }[];
}

export interface Position {
  dealing: number;
  dealer: number;
  in_play: boolean;
  trump: number;
  terms: string[];
  news: string;
  marriage: Face[];
  hand: Held[];
  calls: Choice[];
  numbers: Choice[];
  may_claim: boolean;
  seats: { cards: number; doing: string; facts: string[]; taken: Face[]; card_points: number }[];
  talons: { caption: string; cards: (Face | null)[] }[];
  trick: Play[];
  last_trick: Play[];
  last_taker: number;
  took: string;
  story: [string, string][];
  sheet: SheetRow[];
  summary: { hand: Face[]; facts: string[] }[] | null;
}

export type Table = Seen<Position>;
