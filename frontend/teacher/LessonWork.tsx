// What one student did for one task, and all of one student's work over the grid.
import type { ComponentChildren } from "preact";
import { useStaticData } from "../components/staticData";
import { Dialog } from "./Dialog";
import { MarkButtons } from "./GivenLine";
import { isGuess, lessonCell, type NumberedTask, tasksOf } from "./lessonFacts";
import type { LessonOverview, LessonRow, WorkRow } from "./lessonProtocol";
import type { TeacherViewState } from "./protocol";
import { useFetched } from "./useFetched";

interface WorkLineProps {
  viewState: TeacherViewState;
  poll: number;
  task: NumberedTask;
  student: LessonRow;
  work: WorkRow[];
  /** Say what would have been right, which the page does not already. */
  withSolution?: boolean;
  /** Goes under the answer. */
  extra?: ComponentChildren;
  /** Who did it, or what was asked. */
  children: ComponentChildren;
}

export function WorkLine(props: WorkLineProps) {
  const { viewState, poll, task, student, work, withSolution, extra, children } = props;
  const { t } = useStaticData();
  const done = work.filter(({ given }) => given !== null);
  const [first] = done;
  const cell = lessonCell(task, student.cells[task.index]);
  const isMarkable = first !== undefined && task.markIndex !== null;
  return (
    <li
      class="fg-given"
      data-work={`${student.id}-${task.label}`}
      data-correct={isMarkable ? String(first.correct) : undefined}
    >
      <div>
        {children}
        {done.map(({ task: asked, given, correct, answer, misconception }, at) => (
          <div key={at}>
            {task.kind === "activity" && <small>{asked}</small>}
            <p class="fg-given-words">
              <bdi>{given || t("live_gave_up")}</bdi>
            </p>
            {withSolution && !isGuess(task) && !correct && answer && (
              <small>{t(correct === null ? "tally_model" : "live_solution", { answer })}</small>
            )}
            {misconception && !isGuess(task) && <small>{misconception}</small>}
          </div>
        ))}
        {!first && <small>{t(task.kind === "activity" ? "teach_not_done" : "live_none")}</small>}
        {extra}
      </div>
      {isMarkable ? (
        <MarkButtons
          poll={poll}
          answer={{ student: student.id, index: task.markIndex ?? 0, correct: first.correct }}
          isReadOnly={viewState.archived !== null}
        />
      ) : (
        cell !== "none" && (
          <i class="fg-answer" data-cell={cell} role="img" aria-label={t(`live_${cell}`)} />
        )
      )}
    </li>
  );
}

interface StudentWorkProps {
  viewState: TeacherViewState;
  lesson: LessonOverview;
  row: LessonRow;
  /** The task to bring into view. */
  index: number | null;
  onClose: () => void;
}

export function StudentWork({ viewState, lesson, row, index, onClose }: StudentWorkProps) {
  const poll = lesson.number;
  const work = useFetched("room_work", { poll, student: row.id }, viewState.resultsVersion)?.tasks;
  return (
    <Dialog name="answers" title={row.name} isLoaded={work !== undefined} onClose={onClose}>
      <ol class="fg-givens">
        {work &&
          tasksOf(lesson).map((task) => (
            <WorkLine
              key={task.index}
              viewState={viewState}
              poll={poll}
              task={task}
              student={row}
              work={work[task.index] ?? []}
              withSolution
            >
              <p data-pressed={task.index === index}>
                <b>{task.label}</b> {task.prompt}
              </p>
            </WorkLine>
          ))}
      </ol>
    </Dialog>
  );
}
