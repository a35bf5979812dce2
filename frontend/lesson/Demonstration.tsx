// The teacher's table.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardView } from "../components/BoardView";
import { Burst } from "../components/Burst";
import { Button, LanguageButton, Segmented } from "../components/controls";
import { DetailsHeading, Facts } from "../components/DetailsView";
import { Frame, FullScreenButton } from "../components/Frame";
import { CategoryLegend, ColoringLegend, MarkLegend } from "../components/Legend";
import { marksAgainst } from "../components/marks";
import { words } from "../components/selection";
import { type Element, useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import { useHost } from "../hosts/host";
import type { Board, Said, TableViewState } from "../protocol";
import type { ActivityProps } from "./ActivityView";
import { ExploreBar, type ExploreValues } from "./ExploreBar";

export interface TableValues extends ExploreValues {
  field: string;
  selected: string;
  supernova: boolean;
  compare: boolean;
  show_marks: boolean;
}

type Mode = "field" | "combine" | "why";
const MODES: Mode[] = ["field", "combine", "why"];

export function Demonstration({
  viewState,
  values,
  set,
}: ActivityProps<TableViewState, TableValues>) {
  const staticData = useStaticData();
  const { t } = staticData;
  const { ask } = useHost();
  const [mode, setMode] = useState<Mode>("field");
  const [draft, setDraft] = useState<string[]>([]);
  const [draftVerdict, setDraftVerdict] = useState<Said | null>(null);
  const combining = useRef(0);
  const { coloring } = viewState;
  // With a colouring and no field, the table is about chemistry and says nothing of the game.
  const caption = coloring && !values.field ? coloring : undefined;
  const orders = values.compare ? [false, true] : [values.supernova];
  const symbols = (text: string) => words(text).map((card) => card.replace("*=", ""));

  function boardFor(supernova: boolean): Board {
    const sent = viewState.boards[supernova ? 1 : 0];
    if (caption) return { ...sent, marks: "n".repeat(sent.marks.length) };
    const single = staticData.faceOf(values.field);
    const isCurrent = viewState.field === values.field && viewState.showMarks === values.show_marks;
    if (isCurrent || !single) return sent;
    const marks = marksAgainst(staticData, single.number, supernova, values.show_marks);
    return { ...sent, marks, field: [values.field], headline: "", advice: "" };
  }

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
    const inDeck = staticData.ranks[0][number - 1] !== 0;
    set(mode === "field" && inDeck ? { field: symbol, selected: symbol } : { selected: symbol });
    if (mode !== "combine") return;
    combine(draft.includes(symbol) ? draft.filter((s) => s !== symbol) : [...draft, symbol]);
  }

  function startOver(next: Mode) {
    setMode(next);
    if (draft.length > 0) setDraft([]);
    setDraftVerdict(null);
  }

  function said(supernova: boolean): Said {
    if (caption && mode === "why") {
      const element = staticData.faceOf(symbols(values.selected).at(-1) ?? "");
      const value = element && caption.cells[element.number - 1]?.[3];
      return {
        ok: null,
        text: value ? t("reading", { name: element.name, value }) : t("no_reading"),
      };
    }
    const mayTell = !caption && (values.show_marks || mode === "why");
    const why =
      mode === "combine" ? draftVerdict : mayTell ? viewState.why[supernova ? 1 : 0] : null;
    return why ?? { ok: null, text: t(`help_${mode}`) };
  }

  const boards = orders.map(boardFor);
  return (
    <Frame kind="demo" supernova={values.supernova && !values.compare}>
      <div class="fg-toolbar">
        <Segmented
          name="tap"
          label={t("tap_to")}
          value={mode}
          options={MODES.filter(
            (option) => option !== "combine" || viewState.allows.combinations,
          ).map((option) => [option, t(`tap_${option}`)])}
          onChange={startOver}
        />
        <Button
          action="clear"
          label={t("clear_field")}
          onPress={() => {
            startOver(mode);
            set({ field: "", selected: "" });
          }}
        />
        <span class="fg-spacer" />
        <Button
          action="supernova"
          icon="burst"
          label={t("supernova")}
          disabled={values.compare || !(viewState.allows.supernova || values.supernova)}
          aria-pressed={values.supernova}
          onPress={() => set({ supernova: !values.supernova })}
        />
        <Button
          action="compare"
          look="tool"
          icon="columns"
          label={t("compare")}
          aria-pressed={values.compare}
          onPress={() => set({ compare: !values.compare })}
        />
        <Button
          action="hide-marks"
          look="tool"
          icon="eye"
          label={t("hide_marks")}
          aria-pressed={!values.show_marks}
          onPress={() => set({ show_marks: !values.show_marks })}
        />
        <LanguageButton onChange={(lang) => set({ lang })} />
        <FullScreenButton label="projector" look="tool" />
      </div>
      <ExploreBar colorings={viewState.colorings} values={values} set={set} />
      {coloring && <ColoringLegend coloring={coloring} titled={!caption} />}
      <div class="fg-stage" data-compare={values.compare}>
        {boards.map((board, index) => (
          <div key={index} class={`fg-pane ${values.compare && board.supernova ? "fg-nova" : ""}`}>
            <BoardView
              nameOrder={values.compare}
              board={board}
              withFBlock
              colorBy="category"
              paints={coloring?.cells}
              caption={caption}
              selected={mode === "combine" ? draft : symbols(values.selected)}
              onTap={tap}
              onVisit={({ symbol }) => set({ selected: symbol })}
            />
            <VerdictLine said={said(board.supernova)} />
          </div>
        ))}
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <div class="fg-side" role="group" aria-label={t("details")} tabIndex={0}>
          {viewState.details ? (
            <>
              <DetailsHeading details={viewState.details} />
              <Facts details={viewState.details} />
            </>
          ) : (
            <p class="fg-quiet">{t("no_details")}</p>
          )}
        </div>
      </div>
      {!caption && (
        <MarkLegend marks={boards.map((board) => board.marks).join("")} painted={coloring !== null}>
          <li class="fg-legend-note">{t("rank_is_a_rule")}</li>
        </MarkLegend>
      )}
      {!coloring && <CategoryLegend />}
      <Burst supernova={values.supernova} />
    </Frame>
  );
}
