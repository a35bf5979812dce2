// Answers that are typed but not sent, kept in the browser's storage.
import { useState } from "preact/hooks";
import type { Drafts } from "../lesson/draft";

const VERSION = 1;

/** By the question's index, or in a lesson by its block and place. */
type Texts = Record<string, string>;

/** Holds one owner's drafts. An owner names the student and the set, so nobody else gets them. */
function draftStore(storage: () => Storage, key: string) {
  let kept: string | null = null; // for a browser that allows no storage
  return {
    read(owner: string): Texts {
      try {
        const stored = JSON.parse(kept ?? storage().getItem(key) ?? "{}");
        return stored.version === VERSION && stored.owner === owner ? { ...stored.texts } : {};
      } catch {
        return {};
      }
    },
    write(owner: string, texts: Texts) {
      kept = JSON.stringify({ version: VERSION, owner, texts });
      try {
        storage().setItem(key, kept);
      } catch {
        // The page still has them.
      }
    },
  };
}

const ofSets = draftStore(() => sessionStorage, "fugo_edu:drafts");
// A lesson may go on next period, in a new tab, after another class has had the device.
const ofLessons = draftStore(
  () => localStorage,
  `fugo_edu:lesson-drafts:${location.pathname.replace(/\/$/, "")}`,
);

export function forgetDrafts() {
  ofSets.write("", {});
  ofLessons.write("", {});
}

export function useDrafts(owner: string) {
  const [texts, setTexts] = useState(() => ofSets.read(owner));
  function type(index: number, text: string) {
    const typed = { ...ofSets.read(owner), [index]: text };
    ofSets.write(owner, typed);
    setTexts(typed);
  }
  return [texts, type] as const;
}

export const lessonDrafts = (owner: string): Drafts => ({
  read: (key) => ofLessons.read(owner)[key] ?? "",
  write: (key, text) => ofLessons.write(owner, { ...ofLessons.read(owner), [key]: text }),
});
