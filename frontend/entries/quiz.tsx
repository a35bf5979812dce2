import { widget } from "../hosts/widget";
import type { QuizViewState } from "../lesson/quiz/protocol";
import { QuizView } from "../lesson/quiz/QuizView";
import type { Lang } from "../protocol";

export default widget<{ _view_state: QuizViewState; lang: Lang }>(({ get, set }) => (
  <QuizView viewState={get("_view_state")} onLanguage={(lang) => set({ lang })} />
));
