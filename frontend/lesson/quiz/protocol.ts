// What Python sends a quiz and accepts from it.
import type {} from "../../protocol";

export type Found = "hit" | "miss" | "wrong";

export interface Result {
  ok: boolean;
  response: string;
  given: string;
  answer: string;
  rightOption: number | null;
  feedback: string;
  why: string;
  /** For a question answered on the table: the mistakes, then the hits. */
  cells: { symbol: string; found: Found; why: string }[];
}

export interface Question {
  kind: "tap" | "choice" | "order" | "type";
  prompt: string;
  options: string[];
  longest: number;
  /** One letter for each element, as the grid reads them. */
  marks: string;
  /** Null until the student has answered. */
  result: Result | null;
}

export interface Summary {
  score: string;
  advice: string;
  prompts: string[];
}

export interface QuizViewState {
  /** All but the first are parts of a lesson, which has its own language and its own restart. */
  purpose: "quiz" | "prediction" | "practice" | "exit";
  withTable: boolean;
  attempt: number;
  /** The question on show; one past the last is the summary. */
  at: number;
  progress: (boolean | null)[];
  notice: string | null;
  question: Question | null;
  summary: Summary | null;
}

type Empty = Record<string, never>;

declare module "../../protocol" {
  interface Messages {
    quiz_go: [{ index: number }, Empty];
    quiz_answer: [{ attempt: number; index: number; response: string }, Empty];
    quiz_again: [{ attempt: number }, Empty];
    quiz_download: [{ everyone: boolean }, { name: string; text: string }];
  }
}
