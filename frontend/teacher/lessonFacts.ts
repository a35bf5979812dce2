// What the teacher's page works out from a lesson's overview.
import { type Cell, cellOf, countOf } from "./AnswerCells";
import type { LessonOverview, LessonRow, LessonTask } from "./lessonProtocol";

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

/** In the part on their screen: the task that they just got wrong, or else the one that comes next. */
export function taskAtHand(tasks: NumberedTask[], { at, cells }: LessonRow) {
  const here = tasks.filter(({ part }) => part === at);
  const last = here.findLastIndex(({ index }) => cells[index] !== "-");
  const latest = here[last];
  return latest && cells[latest.index] === "w" ? latest : (here[last + 1] ?? latest);
}
