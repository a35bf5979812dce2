// One student's answers to a set, over the grid.
import { useStaticData } from "../components/staticData";
import { Dialog } from "./Dialog";
import { GivenLine } from "./GivenLine";
import type { AnswerGrid, GridRow, TeacherViewState } from "./protocol";
import { useFetched } from "./useFetched";

interface StudentAnswersProps {
  viewState: TeacherViewState;
  grid: AnswerGrid;
  row: GridRow;
  /** The question whose cell was pressed. */
  index: number | null;
  onClose: () => void;
}

export function StudentAnswers({ viewState, grid, row, index, onClose }: StudentAnswersProps) {
  const { t } = useStaticData();
  const poll = grid.number;
  const answers = useFetched(
    "room_answers",
    { poll, student: row.id },
    viewState.resultsVersion,
  )?.answers;
  return (
    <Dialog name="answers" title={row.name} isLoaded={answers !== undefined} onClose={onClose}>
      <ol class="fg-givens">
        {answers &&
          grid.columns.map(({ label, prompt, answer: right, isWritten }, at) => {
            const answer = answers.find((one) => one.index === at);
            const asked = (
              <p data-pressed={at === index}>
                <b>{label}</b> {prompt}
              </p>
            );
            return answer ? (
              <GivenLine
                key={label}
                poll={poll}
                answer={answer}
                solution={
                  !answer.correct &&
                  right &&
                  t(isWritten ? "tally_model" : "live_solution", { answer: right })
                }
                isReadOnly={viewState.archived !== null}
              >
                {asked}
              </GivenLine>
            ) : (
              <li key={label} class="fg-given fg-quiet">
                <div>{asked}</div>
                {t("live_none")}
              </li>
            );
          })}
      </ol>
    </Dialog>
  );
}
