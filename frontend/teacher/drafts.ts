// What has been typed into a set and not saved: one draft for each saved set, and one for a new set.
import { keep, readKept } from "./kept";

export interface Typed {
  name: string;
  /** Null while the questions are those of a file, or of the saved set. */
  text: string | null;
  fileName?: string;
}

const drafts = (room: string) => readKept<Record<string, Typed>>(room, "drafts") ?? {};

export const readDraft = (room: string, set?: number): Typed | undefined =>
  drafts(room)[set ?? "new"];

export function keepDraft(room: string, set: number | undefined, typed: Typed | null) {
  keep(room, "drafts", { ...drafts(room), [set ?? "new"]: typed ?? undefined });
}
