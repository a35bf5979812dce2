// The periodic table as it was known in a year. Its elements come with the view state.
import { useMemo, useState } from "preact/hooks";
import { BoardView } from "../components/BoardView";
import { Frame, FullScreenButton } from "../components/Frame";
import { ColoringLegend } from "../components/Legend";
import { prepareStaticData, StaticDataContext, useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import type { Board, Coloring, ElementRun } from "../protocol";
import type { ActivityProps } from "./ActivityView";
import { YearSlider } from "./pickers";

export interface DiscoveriesViewState {
  /** One that is not yet known has no name, and a stand-in for its symbol. */
  elements: ElementRun[];
  gaps: string[];
  labels: Record<string, string>;
  coloring: Coloring;
  values: { year: number };
}

const UNMARKED: Board = {
  kind: "table",
  supernova: false,
  field: [],
  marks: "n".repeat(118),
  headline: "",
  advice: "",
};

export function Discoveries({
  viewState: { elements, gaps, labels, coloring },
  values: { year },
  set,
}: ActivityProps<DiscoveriesViewState, DiscoveriesViewState["values"]>) {
  const shared = useStaticData();
  const { t } = shared;
  const known = useMemo(() => prepareStaticData({ ...shared, elements }), [shared, elements]);
  // By number, so that a gap that was tapped stays chosen as it fills.
  const [number, setNumber] = useState(0);
  const chosen = known.elements[number - 1];
  const value = coloring.cells[number - 1]?.[3] ?? t("no_reading");
  const reading = chosen?.name ? t("reading", { name: chosen.name, value }) : value;
  return (
    <Frame kind="demo">
      <div class="fg-toolbar">
        <YearSlider value={year} onChange={(to) => set({ year: to })} />
        <FullScreenButton label="projector" look="tool" />
      </div>
      <ColoringLegend coloring={coloring} />
      <div class="fg-stage" data-compare="false">
        <div class="fg-pane fg-fill fg-discoveries">
          <StaticDataContext.Provider value={known}>
            <BoardView
              board={UNMARKED}
              withFBlock
              colorBy="category"
              paints={coloring.cells}
              caption={coloring}
              hide={gaps}
              labels={labels}
              selected={chosen ? [chosen.symbol] : []}
              onTap={(element) => setNumber(element.number)}
              onVisit={(element) => setNumber(element.number)}
            />
          </StaticDataContext.Provider>
          <VerdictLine said={{ ok: null, text: reading }} />
        </div>
      </div>
    </Frame>
  );
}
