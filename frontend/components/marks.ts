// The marks on a board's cells, which say what beats the field.
import type { ReadyStaticData } from "./staticData";

const MARKS = {
  f: "field",
  s: "stronger",
  w: "weaker",
  t: "top",
  h: "helper",
  a: "absent",
  n: "none",
} as const;

export type Mark = (typeof MARKS)[keyof typeof MARKS];

export function markAt(marks: string, number: number): Mark {
  return MARKS[marks[number - 1] as keyof typeof MARKS];
}

/** Marks against a single card, read from Python's rank table so that a tap repaints at once. */
export function marksAgainst(
  staticData: ReadyStaticData,
  number: number,
  supernova: boolean,
  shown: boolean,
) {
  const ranks = staticData.ranks[supernova ? 1 : 0];
  const toBeat = ranks[number - 1] ?? 0;
  const letter = (rank: number, index: number) => {
    if (rank === 0) return "a";
    if (index === number - 1) return "f";
    if (!shown) return "n";
    if (rank <= toBeat) return "w";
    return rank === staticData.topRank ? "t" : "s";
  };
  return ranks.map(letter).join("");
}
