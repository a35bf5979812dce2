// One student's answers to a set, over the grid.
import { useEffect, useId, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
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
  const { problem } = useHost();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const poll = grid.number;
  const answers = useFetched(
    "room_answers",
    { poll, student: row.id },
    viewState.resultsVersion,
  )?.answers;
  const isLoaded = answers !== undefined;
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (isLoaded)
      dialog.current
        ?.querySelector('[data-pressed="true"]')
        ?.closest("li")
        ?.scrollIntoView({ block: "nearest" });
  }, [isLoaded]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a press outside closes it, as Escape does
    <dialog
      ref={dialog}
      class="fg-confirm fg-student-answers"
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target, currentTarget }) => target === currentTarget && currentTarget.close()}
    >
      <div class="fg-set-top">
        <h2 id={id}>
          <bdi>{row.name}</bdi>
        </h2>
        <Button
          action="close-answers"
          icon="close"
          label={t("close")}
          onPress={() => dialog.current?.close()}
        />
        {problem && <p class="fg-banner">{problem}</p>}
      </div>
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
    </dialog>
  );
}
