// A set by its number: the latest from the view state, and any other on request.
import { AnswerSet } from "./AnswerSet";
import type { TeacherViewState } from "./protocol";
import { useFetched } from "./useFetched";

interface EarlierSetProps {
  viewState: TeacherViewState;
  poll: number;
  onBack: () => void;
}

export function EarlierSet(props: EarlierSetProps) {
  const { viewState, poll, onBack } = props;
  if (viewState.poll?.number !== poll) return <FetchedSet key={poll} {...props} />;
  return <AnswerSet key={poll} viewState={viewState} grid={viewState.poll} onBack={onBack} />;
}

function FetchedSet({ viewState, poll, onBack }: EarlierSetProps) {
  const grid = useFetched("room_grid", { poll }, viewState.resultsVersion);
  return grid && <AnswerSet viewState={viewState} grid={grid} onBack={onBack} />;
}
