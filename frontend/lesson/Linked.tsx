// A chart and the table, each showing what is picked in the other.

import { BoardView } from "../components/BoardView";
import { Button, LanguageButton, Segmented } from "../components/controls";
import { Frame, FullScreenButton } from "../components/Frame";
import { ColoringLegend } from "../components/Legend";
import { SavePicture } from "../components/SavePicture";
import { words } from "../components/selection";
import { type Element, useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import type { LinkedViewState } from "../protocol";
import type { ActivityProps } from "./ActivityView";
import { plotSvg } from "./PlotDrawing";
import { PlotView } from "./PlotView";
import { CurriculumPicker, Picker } from "./pickers";

const AXES = ["number", "period", "group", "card_rank"] as const;

export interface LinkedValues {
  measure: string;
  along: (typeof AXES)[number];
  selected: string;
  show_table: boolean;
}

export function Linked({ viewState, values, set }: ActivityProps<LinkedViewState, LinkedValues>) {
  const { t, lang, elements, faceOf } = useStaticData();
  const { plot, coloring } = viewState;
  const selected = faceOf(words(values.selected).at(-1) ?? "")?.symbol;
  const pick = ({ symbol }: Element) => set({ selected: symbol });
  const isSlice = values.along === "period" || values.along === "group";
  const lit = plot.points.filter((point) => isSlice || point[3]).map((point) => point[0]);
  const marks = "n".repeat(elements.length);
  return (
    <Frame kind="linked">
      <div class="fg-toolbar">
        {viewState.measures.length > 0 && (
          <Picker
            name="measure"
            label={t("measure")}
            value={values.measure}
            options={viewState.measures}
            onChange={(measure) => set({ measure })}
          />
        )}
        <Segmented
          name="along"
          label={t("along")}
          value={values.along}
          options={AXES.map((axis) => [axis, t(`along_${axis}`)])}
          onChange={(along) => set({ along })}
        />
        <Button
          action="show-table"
          label={t("show_table")}
          aria-pressed={values.show_table}
          onPress={() => set({ show_table: !values.show_table })}
        />
        <span class="fg-spacer" />
        <CurriculumPicker onChange={(curriculum) => set({ curriculum })} />
        <SavePicture name={plot.title} look="icon" draw={() => plotSvg(plot, selected, lang)} />
        <LanguageButton onChange={(lang) => set({ lang })} />
        <FullScreenButton label="projector" look="icon" />
      </div>
      <div class="fg-linked-stage" data-along={values.along} data-alone={!values.show_table}>
        <div class="fg-plot-pane">
          <strong>{plot.title}</strong>
          <PlotView
            plot={plot}
            selected={selected}
            said={viewState.said}
            onPick={(symbol) => set({ selected: symbol })}
          />
          <small>
            {!plot.joined && <i class="fg-against-key" />}
            {plot.note}
          </small>
        </div>
        {values.show_table && (
          <div class="fg-pane fg-fill">
            <BoardView
              board={{
                kind: "table",
                supernova: false,
                field: [],
                marks,
                headline: "",
                advice: "",
              }}
              caption={{ title: coloring.title, note: "" }}
              withFBlock
              colorBy="category"
              paints={coloring.cells}
              lit={lit}
              selected={selected ? [selected] : []}
              onTap={pick}
              onVisit={pick}
            />
            <ColoringLegend coloring={coloring} />
          </div>
        )}
        <VerdictLine said={{ ok: null, text: viewState.said }} />
      </div>
    </Frame>
  );
}
