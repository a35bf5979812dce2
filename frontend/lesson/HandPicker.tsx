// A hand on its own, for a teacher's activity.

import { useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { Frame } from "../components/Frame";
import { Choices, HandRow, SortButton, type SortBy } from "../components/HandRow";
import {
  NOTHING,
  replace,
  type Selection,
  select,
  toggle,
  words,
  written,
} from "../components/selection";
import { useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import type { HandViewState } from "../protocol";
import type { ActivityProps } from "./ActivityView";

export interface HandValues {
  selected: string;
  sort_by: SortBy;
  supernova: boolean;
}

export function HandPicker({ viewState, values, set }: ActivityProps<HandViewState, HandValues>) {
  const staticData = useStaticData();
  // The trait does not say which of two wilds was tapped, so the last tap is remembered.
  const tapped = useRef(NOTHING);
  const sorted = (text: string) => words(text).sort().join(" ");
  const selection =
    sorted(written(tapped.current)) === sorted(values.selected)
      ? tapped.current
      : select(viewState.hand, words(values.selected));

  function choose(next: Selection) {
    tapped.current = next;
    set({ selected: written(next) });
  }

  const deck = staticData.elements.filter(({ number }) => staticData.ranks[0][number - 1]);
  const winning = viewState.probe?.options?.declarations ?? [];
  const declarations = winning.length > 0 ? winning : deck.map(({ symbol }) => `*=${symbol}`);
  return (
    <Frame kind="picker" supernova={values.supernova}>
      <HandRow
        hand={viewState.hand}
        sortBy={values.sort_by}
        selection={selection}
        usable={viewState.usable}
        probe={viewState.probe}
        onToggle={(slot) => choose(toggle(selection, slot))}
      />
      <div class="fg-actions">
        <VerdictLine said={viewState.probe ?? { ok: null, text: viewState.prompt }} />
        <SortButton sortBy={values.sort_by} onChange={(sort_by) => set({ sort_by })} />
      </div>
      {words(values.selected).includes("*") && viewState.probe && (
        <Choices label={staticData.t("wild")}>
          {declarations.map((card) => (
            <Button
              key={card}
              action={card}
              label={staticData.faceOf(card)?.symbol ?? card}
              onPress={() => choose(replace(selection, "*", card) ?? selection)}
            />
          ))}
        </Choices>
      )}
    </Frame>
  );
}
