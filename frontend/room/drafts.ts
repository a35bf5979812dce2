// Answers that are typed but not sent. They last through a reload, in this tab only.
import { useState } from "preact/hooks";

const KEY = "fugo_edu:drafts";
const VERSION = 1;

/** By the question's index. */
type Texts = Record<number, string>;

// For a browser that allows no storage.
let kept: string | null = null;

function read(owner: string): Texts {
  try {
    const stored = JSON.parse(kept ?? sessionStorage.getItem(KEY) ?? "{}");
    return stored.version === VERSION && stored.owner === owner ? { ...stored.texts } : {};
  } catch {
    return {};
  }
}

function write(owner: string, texts: Texts) {
  kept = JSON.stringify({ version: VERSION, owner, texts });
  try {
    sessionStorage.setItem(KEY, kept);
  } catch {
    // The page still has them.
  }
}

export const forgetDrafts = () => write("", {});

/** `owner` names the student and the set, so that nobody else is given these words. */
export function useDrafts(owner: string) {
  const [texts, setTexts] = useState(() => read(owner));
  function type(index: number, text: string) {
    const typed = { ...read(owner), [index]: text };
    write(owner, typed);
    setTexts(typed);
  }
  return [texts, type] as const;
}
