// The class's work on one task of a lesson: as a whole, and student by student.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Check } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { TaskFacts } from "./LessonParts";
import { WorkLine } from "./LessonWork";
import { isGuess, isProjectable, tasksOf } from "./lessonFacts";
import type { LessonOverview } from "./lessonProtocol";
import { isProjected, ProjectButton, useProjector } from "./ProjectorControls";
import type { TeacherViewState } from "./protocol";
import { SketchOverlay } from "./SketchOverlay";
import { KeyView, Prompt, Responses } from "./TallyView";
import { useArrivalOrder } from "./useArrivalOrder";
import { useFetched } from "./useFetched";

// What fits on a wall of 1024 by 768, in letters of the smallest size that the back row can read.
const WALL_LETTERS = 1500;
const FRAME_LETTERS = 100;

/** A Japanese character is twice as wide as a letter. */
const wallSize = (words?: string | null) =>
  FRAME_LETTERS + (words ?? "").replace(/[\u2e80-\uffff]/g, "  ").length;

interface TaskWorkProps {
  viewState: TeacherViewState;
  lesson: LessonOverview;
  index: number;
  onBack: () => void;
}

export function TaskWork({ viewState, lesson, index, onBack }: TaskWorkProps) {
  const { t } = useStaticData();
  const project = useProjector(viewState);
  const inOrder = useArrivalOrder();
  const [isPeeking, setPeeking] = useState(false);
  const poll = lesson.number;
  const summary = useFetched("room_task", { poll, task: index }, viewState.resultsVersion);
  const top = useRef<HTMLDivElement>(null);
  // On a narrow screen the button that led here is elsewhere on the page.
  useLayoutEffect(() => {
    const y = top.current?.getBoundingClientRect().top ?? 0;
    if (y < 0 || y > innerHeight / 2) top.current?.scrollIntoView();
  }, [summary === null]);
  const task = tasksOf(lesson)[index];
  if (!task) return null;

  const what = { show: "task", index } as const;
  const mayProject = viewState.lesson === lesson && isProjectable(task);
  const onWall = mayProject && isProjected(viewState, what) ? viewState.projected : null;
  const chosen = onWall?.chosen ?? [];
  // This page may be mirrored to the class, so a prediction's outcome waits to be asked for.
  const mayPeek = isGuess(task) && !onWall?.revealed;
  const isHidden = mayPeek && !isPeeking;
  const { tally, sketches, work = [] } = summary ?? {};
  const lines = lesson.rows.flatMap((row) =>
    work.filter(({ student }) => student === row.id).map(({ rows }) => ({ row, rows })),
  );
  const behind = lesson.rows.filter((row) => row.state !== "absent" && row.cells[index] === "-");

  const sizeOf = (id: number) =>
    wallSize(work.find(({ student }) => student === id)?.rows[0]?.given);
  const roomLeft = chosen.reduce((left, id) => left - sizeOf(id), WALL_LETTERS);
  function tick(id: number) {
    const isOn = chosen.includes(id);
    const fits = isOn || chosen.length === 0 || sizeOf(id) <= roomLeft;
    const toggled = isOn ? chosen.filter((other) => other !== id) : [...chosen, id];
    return (
      <fieldset disabled={!fits}>
        <Check
          name="on-wall"
          label={t(fits ? "desk_project" : "teach_wall_full")}
          checked={isOn}
          onChange={() => project({ ...what, chosen: toggled })}
        />
      </fieldset>
    );
  }

  return (
    <div class="fg-panel fg-tally fg-task-work" data-task={task.label}>
      <div ref={top} class="fg-toolbar">
        <Button action="everyone" icon="previous" label={t("teach_grid")} onPress={onBack} />
        <strong>
          {task.label} <TaskFacts task={task} />
        </strong>
        <span class="fg-spacer" />
        {mayPeek && (
          <Button
            action="peek"
            label={t("teach_peek")}
            aria-pressed={isPeeking}
            onPress={() => setPeeking(!isPeeking)}
          />
        )}
        {mayProject && <ProjectButton viewState={viewState} what={what} />}
      </div>
      {tally ? <Prompt question={tally.question} /> : <p class="fg-tally-prompt">{task.prompt}</p>}
      {sketches && <SketchOverlay sketches={isHidden ? { ...sketches, real: null } : sketches} />}
      {tally && tally.question.kind !== "write" && (
        <Responses
          tally={isHidden ? { ...tally, key: null } : tally}
          isPrediction={isGuess(task)}
        />
      )}
      {/* No count for a written answer: its line would move the buttons under a marking finger. */}
      {tally?.question.kind === "write"
        ? tally.key?.answer &&
          !isHidden && (
            <p class="fg-tally-answer">{t("tally_model", { answer: tally.key.answer })}</p>
          )
        : tally && !isHidden && <KeyView tally={tally} isPrediction={isGuess(task)} />}
      {task.isWritten && mayProject && <p class="fg-quiet">{t("teach_tick_help")}</p>}
      {!sketches && (
        <ul class="fg-givens">
          {inOrder(lines, ({ row }) => String(row.id)).map(({ row, rows }) => (
            <WorkLine
              key={row.id}
              viewState={viewState}
              poll={poll}
              task={task}
              student={row}
              work={rows}
              extra={task.isWritten && mayProject && tick(row.id)}
            >
              <b>
                <bdi>{row.name}</bdi>
              </b>
            </WorkLine>
          ))}
        </ul>
      )}
      {behind.length > 0 && (
        <p class="fg-quiet" data-behind={behind.length}>
          <b>{t("teach_not_yet", { count: behind.length })}</b>{" "}
          {behind.map(({ id, name }, at) => (
            <span key={id}>
              {at > 0 && t("desk_list_comma")}
              <bdi>{name}</bdi>
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
