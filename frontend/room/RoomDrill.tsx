// A drill that the teacher has sent, on a student's page.
import { DrillPanes, RoundBar } from "../lesson/drill/DrillPanes";
import type { DrillViewState } from "../lesson/drill/protocol";

export function RoomDrill({ drill }: { drill: DrillViewState }) {
  const { rest, hasWork } = drill;
  // The mark is out of the whole set, so the first round is never a part of it.
  const offered = rest && !hasWork ? { ...rest, toPractise: rest.size } : rest;
  return (
    <>
      <div class="fg-toolbar fg-drill-bar">
        <RoundBar viewState={drill} />
      </div>
      <DrillPanes viewState={{ ...drill, rest: offered }} />
    </>
  );
}
