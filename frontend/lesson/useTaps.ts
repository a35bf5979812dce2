// What a tap on the teacher's table does: set the field, build a combination, ask why, or select.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { words } from "../components/selection";
import { type Element, useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Said } from "../protocol";
import type { TableProps } from "./Demonstration";

export type Mode = "field" | "combine" | "why";

const symbols = (text: string) => words(text).map((card) => card.replace("*=", ""));
const toggled = (list: string[], symbol: string) =>
  list.includes(symbol) ? list.filter((other) => other !== symbol) : [...list, symbol];

export function useTaps({ viewState, values, set }: TableProps) {
  const { ranks } = useStaticData();
  const { ask } = useHost();
  const [mode, setMode] = useState<Mode>("field");
  const [draft, setDraft] = useState<string[]>([]);
  const [draftVerdict, setDraftVerdict] = useState<Said | null>(null);
  const combining = useRef(0);
  const selected = symbols(values.selected);

  async function combine(cards: string[]) {
    setDraft(cards);
    if (cards.length === 0) set({ field: "" });
    combining.current++;
    setDraftVerdict(cards.length > 0 ? await ask("combine", { cards: cards.join(" ") }) : null);
    combining.current--;
  }

  // A field that was set from elsewhere is the one to build on.
  useLayoutEffect(() => {
    if (combining.current > 0 || draft.length === 0) return;
    setDraft(symbols(values.field));
    setDraftVerdict(null);
  }, [values.field]);

  // Someone who turns to a colouring wants to read elements, not to play them.
  const isExploring = values.color_by !== null;
  useLayoutEffect(() => {
    if (!values.field) startOver(isExploring ? "why" : "field");
  }, [isExploring]);

  function tap({ symbol, number }: Element) {
    if (!viewState.showGame) return set({ selected: toggled(selected, symbol).join(" ") });
    // On the field, a hidden element's card would give it away.
    if (viewState.cells.hide.includes(symbol)) return set({ selected: symbol });
    const inDeck = ranks[0][number - 1] !== 0;
    set(mode === "field" && inDeck ? { field: symbol, selected: symbol } : { selected: symbol });
    if (mode === "combine") combine(toggled(draft, symbol));
  }

  function startOver(next: Mode) {
    setMode(next);
    if (draft.length > 0) setDraft([]);
    setDraftVerdict(null);
  }

  return { mode, draft, draftVerdict, selected, tap, startOver };
}
