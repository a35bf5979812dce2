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
  useLayoutEffect(() => top.current?.scrollIntoView({ block: "nearest" }), []);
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
      {tally && !isHidden && <KeyView tally={tally} isPrediction={isGuess(task)} />}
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
              extra={
                task.isWritten &&
                mayProject && (
                  <Check
                    name="on-wall"
                    label={t("desk_project")}
                    checked={chosen.includes(row.id)}
                    onChange={(isOn) =>
                      project({
                        ...what,
                        chosen: isOn ? [...chosen, row.id] : chosen.filter((id) => id !== row.id),
                      })
                    }
                  />
                )
              }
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
