// Any set in a class's history, as the mark sheet opens it.
import { AnswerSet } from "./AnswerSet";
import type { TeacherViewState } from "./protocol";
import { useFetched } from "./useFetched";

interface EarlierSetProps {
  viewState: TeacherViewState;
  poll: number;
  onBack: () => void;
}

export function EarlierSet({ viewState, poll, onBack }: EarlierSetProps) {
  const latest = viewState.poll;
  // Reopening a set, or another after it, changes it without changing any result.
  const version = `${viewState.resultsVersion} ${latest?.number} ${latest?.isOpen}`;
  const fetched = useFetched("room_grid", { poll }, version);
  const grid = latest?.number === poll ? latest : fetched;
  return grid && <AnswerSet key={poll} viewState={viewState} grid={grid} onBack={onBack} />;
}
