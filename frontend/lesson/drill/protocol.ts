// What fugo_edu/_lessons/activities/_drill.py sends and takes.
import type { Said } from "../../protocol";
import type { HandInState } from "../HandIn";

export const KINDS = ["symbols", "names", "numbers", "table"] as const;
export type Kind = (typeof KINDS)[number];

/** As much of an element as the student may see. */
export interface Face {
  number?: number;
  symbol?: string;
  name?: string;
  color?: string;
}

export interface Cell extends Face {
  row: number;
  column: number;
  /** "idle" is in the set but not in this round, and "shown" has just been missed. */
  state: "outside" | "idle" | "new" | "missed" | "due" | "known" | "mended" | "shown";
  isAsked?: boolean;
}

export interface Table {
  groups: number[];
  periods: (number | null)[];
  cells: Cell[];
}

export interface Question {
  card: Face;
  place: string | null;
  /** The response whose feedback is on show. It is empty after "I don't know". */
  wrong: string | null;
  verdict: Said | null;
  isAgain: boolean;
  solved: number;
  size: number;
  longest: number;
}

export interface Rest {
  size: number;
  known: number;
  due: number;
  toPractise: number;
  daysToWait: number | null;
  best: { right: number; time: string } | null;
  result: { right: number; size: number; time: string; isBest: boolean; missed: Face[] } | null;
}

export interface Menus {
  set: string;
  sets: [name: string, label: string][];
  student: number;
  students: number[];
  /** Of those who have given one, by their number here. */
  names: Record<string, string>;
}

export interface DrillViewState {
  kind: Kind;
  table: Table;
  /** There is one of these two: a round is under way, or it is not. */
  question: Question | null;
  rest: Rest | null;
  /** Messages quote it, so that one from a page that is behind is refused. */
  step: string;
  hasWork: boolean;
  isDone: boolean;
  notice: string | null;
  /** A lesson's drill has none. */
  menus: Menus | null;
  handIn: HandInState | null;
}

type Empty = Record<string, never>;
type Step = { step: string };

declare module "../../protocol" {
  interface Messages {
    drill_today: [Empty, Empty];
    drill_download: [Empty, { name: string; text: string }];
    drill_start: [Step & { whole: boolean }, Empty];
    drill_answer: [Step & { response: string | null }, Empty];
    drill_next: [Step, Empty];
    drill_cell: [Step & { row: number; column: number }, Empty];
    drill_stop: [Step, Empty];
    drill_choose: [Step & { kind?: Kind; set?: string; among?: string }, Empty];
    drill_student: [Step & { number: number | null }, Empty];
  }
}
