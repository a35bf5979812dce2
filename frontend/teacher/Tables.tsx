// The playing side of the teacher's page.
import { useState } from "preact/hooks";
import { DealBar } from "./DealBar";
import { GameOptions } from "./GameOptions";
import type { TeacherViewState } from "./protocol";
import { Seating } from "./Seating";
import { Standings } from "./Standings";
import { StudentBar } from "./StudentBar";
import { Champions } from "./Trophy";

export function Tables({ viewState }: { viewState: TeacherViewState }) {
  const [showsOptions, setShowsOptions] = useState(false);
  const [chosenId, choose] = useState<number | null>(null);
  const chosen = viewState.students.find((student) => student.id === chosenId);
  return (
    <div class="fg-stack fg-playing">
      {chosen ? (
        <StudentBar
          key={chosen.id}
          viewState={viewState}
          student={chosen}
          onDone={() => choose(null)}
        />
      ) : (
        <DealBar viewState={viewState} showsOptions={showsOptions} onOptions={setShowsOptions} />
      )}
      {showsOptions && <GameOptions viewState={viewState} />}
      <Champions names={viewState.tournament?.champions ?? []} />
      <div class="fg-playing-floor">
        <Seating viewState={viewState} chosen={chosen} choose={choose} />
        <Standings viewState={viewState} />
      </div>
    </div>
  );
}
