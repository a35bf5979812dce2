// Above a lesson's grid: what holds the class back, and the one or two tasks that need the teacher.
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Flag } from "./AnswerCells";
import { lessonState } from "./LessonGrid";
import { StateCounts } from "./LiveGrid";
import { type NumberedTask, taskAtHand, tasksOf } from "./lessonFacts";
import type { LessonOverview } from "./lessonProtocol";
import type { TeacherViewState } from "./protocol";

const MOST_NAMED = 2;

interface GlanceProps {
  viewState: TeacherViewState;
  lesson: LessonOverview;
  onTask: (task: number) => void;
}

export function LessonGlance({ viewState, lesson, onTask }: GlanceProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { rows, isOpen, hold } = lesson;
  const tasks = tasksOf(lesson);
  const states = rows.map((row) => lessonState(row, isOpen));
  const atHand = rows.map((row, at) => states[at] === "stuck" && taskAtHand(tasks, row));
  const stuckOn = (task: NumberedTask) => atHand.filter((one) => one === task).length;
  // A later task is the fresher trouble.
  const troubles = tasks
    .filter((task) => stuckOn(task) > 0 || task.isFailing)
    .sort((a, b) => stuckOn(b) - stuckOn(a) || b.index - a.index);
  const toMark = viewState.archived === null ? tasks.filter((task) => task.unmarked > 0) : [];
  const [firstUnmarked] = toMark;

  return (
    <>
      <div class="fg-glance">
        {isOpen && viewState.paused && <strong role="status">{t("desk_state_paused")}</strong>}
        <StateCounts isHomework={lesson.isHomework} states={states} />
        <i class="fg-spacer" />
        {isOpen && hold !== null && (
          <Button
            action="release"
            label={t("teach_release")}
            onPress={() => ask("room_hold", { part: null })}
          />
        )}
      </div>
      <div class="fg-troubles">
        {troubles.slice(0, MOST_NAMED).map((task) => (
          <button
            key={task.index}
            type="button"
            data-action={stuckOn(task) ? "stuck-on" : "failing"}
            onClick={() => onTask(task.index)}
          >
            {stuckOn(task) > 0 && <Flag name="stuck" />}
            <b>
              {stuckOn(task)
                ? t("teach_stuck_on", { count: stuckOn(task), label: task.label })
                : t("teach_failing", { label: task.label })}
            </b>{" "}
            {stuckOn(task) > 0 && (
              <bdi class="fg-stuck-names">
                {rows
                  .filter((_, at) => atHand[at] === task)
                  .map(({ name }) => name)
                  .join(t("desk_list_comma"))}
              </bdi>
            )}{" "}
            <bdi>{task.prompt}</bdi>
          </button>
        ))}
        {troubles.length === 0 && <p class="fg-quiet">{t(isOpen ? "teach_calm" : "teach_kept")}</p>}
        {firstUnmarked && (
          <Button
            action="mark"
            label={t("live_mark", { count: toMark.reduce((sum, task) => sum + task.unmarked, 0) })}
            onPress={() => onTask(firstUnmarked.index)}
          />
        )}
      </div>
    </>
  );
}
