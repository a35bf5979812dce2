// The playing side of the teacher's page.
import { useState } from "preact/hooks";
import { GameOptions } from "./GameOptions";
import type { TeacherViewState } from "./protocol";
import { Seating } from "./Seating";

export function Tables({ viewState }: { viewState: TeacherViewState }) {
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <div class="fg-stack">
      <div class="fg-panels" hidden={!showsOptions}>
        <GameOptions viewState={viewState} />
      </div>
      <Seating viewState={viewState} onOptions={() => setShowsOptions(!showsOptions)} />
    </div>
  );
}
