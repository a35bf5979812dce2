// What the teacher's page works out from a lesson's overview.
import { type Cell, cellOf, countOf } from "./AnswerCells";
import type { LessonOverview, LessonRow, LessonTask } from "./lessonProtocol";
import type { TeacherViewState } from "./protocol";

/** The lesson or the set that is on the students' devices. */
export const openWork = ({ lesson, poll }: TeacherViewState) =>
  [lesson, poll].find((one) => one?.isOpen);

export interface NumberedTask extends LessonTask {
  index: number;
  /** Answers that are right or wrong, and those that wait for the teacher. */
  marked: number;
  unmarked: number;
}

export const tasksOf = ({ tasks, rows }: LessonOverview): NumberedTask[] =>
  tasks.map((task, index) => {
    const column = rows.map(({ cells }) => cells[index]).join("");
    const marked = task.right + countOf(column, "w");
    return { ...task, index, marked, unmarked: countOf(column, "u") };
  });

export const isGuess = ({ kind }: Pick<LessonTask, "kind">) =>
  kind === "prediction" || kind === "sketch";

export const kindLabel = ({ kind }: Pick<LessonTask, "kind">) =>
  `teach_kind_${kind === "sketch" ? "prediction" : kind}` as const;

/** Other activities have no one picture of the class's work. */
export const isProjectable = ({ kind }: LessonTask) => kind !== "activity";

export function lessonCell(task: LessonTask, letter = "-"): Cell {
  if (letter === "-") return "none";
  return isGuess(task) ? "predicted" : cellOf(letter);
}

/** The last of three wrong answers running, or else what comes next in the part on their screen. */
export function taskAtHand(tasks: NumberedTask[], { at, cells }: LessonRow) {
  if (cells.replace(/[^rw]/g, "").endsWith("www")) return tasks[cells.lastIndexOf("w")];
  const here = tasks.filter(({ part }) => part === at);
  return here[here.findLastIndex(({ index }) => cells[index] !== "-") + 1] ?? here.at(-1);
}
