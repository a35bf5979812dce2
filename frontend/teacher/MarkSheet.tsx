// A class's marks over the term.
import type { TeacherViewState } from "./protocol";
import { DownloadButton } from "./Records";

export function MarkSheet({ viewState }: { viewState: TeacherViewState }) {
  return <DownloadButton disabled={!viewState.hasResults} />;
}
