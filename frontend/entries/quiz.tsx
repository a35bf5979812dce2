import { QuizView } from "../components/quiz/QuizView";
import { widget } from "../hosts/widget";
import type { Lang } from "../protocol";
import type { QuizScene } from "../quiz-protocol";

export default widget<{ _view_state: QuizScene; lang: Lang }>(({ get, set }) => (
  <QuizView scene={get("_view_state")} onLanguage={(lang) => set({ lang })} />
));
