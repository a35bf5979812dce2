// A lesson on the projector: where the class is, or its work on one task.
import type { ComponentChildren } from "preact";
import { Frame } from "../components/Frame";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import type { ProjectorViewState } from "../room/protocol";
import { Fitted } from "./Fitted";
import { LinkText, QrCode } from "./Invitation";
import { isGuess, kindLabel } from "./lessonFacts";
import type { ProjectedLesson } from "./lessonProtocol";
import { SketchOverlay } from "./SketchOverlay";
import { ClassAnswers, KeyView, Prompt } from "./TallyView";

const MOST_IN_A_COLUMN = 10;
const MOST_TILES = 5;

interface WallProps {
  viewState: ProjectorViewState;
  lesson: ProjectedLesson;
  /** The button for full screen. */
  children: ComponentChildren;
}

export function LessonWall({ viewState, lesson, children }: WallProps) {
  const { t } = useStaticData();
  const { task } = lesson;
  const { joined, paused } = viewState;
  return (
    <Frame kind="wall" supernova={!task}>
      <div class="fg-wall-top">
        <h1>{task ? `${task.label} ${t(kindLabel(task))}` : lesson.title}</h1>
        {task && paused && <Paused />}
        {task && (
          <b>
            {t("desk_answered", { count: task.answered, total: Math.max(joined, task.answered) })}
          </b>
        )}
        {children}
      </div>
      {task ? (
        <Task key={task.label} task={task} />
      ) : (
        <Route viewState={viewState} lesson={lesson} />
      )}
    </Frame>
  );
}

function Paused() {
  const { t } = useStaticData();
  return (
    <strong class="fg-wall-paused" role="status">
      <Icon name="pause" />
      {t("desk_state_paused")}
    </strong>
  );
}

function Route({ viewState, lesson: { parts, hold } }: Omit<WallProps, "children">) {
  const { t } = useStaticData();
  const { invitation, index, paused } = viewState;
  const columns = Math.ceil(parts.length / MOST_IN_A_COLUMN);
  return (
    <Fitted>
      <div class="fg-route">
        <ol style={`--rows:${Math.ceil(parts.length / columns)}`}>
          {parts.map(({ heading, here }, at) => (
            <li key={at}>
              <div
                class="fg-stop"
                aria-current={at === index ? "step" : undefined}
                data-beyond={hold !== null && at > hold}
              >
                <b>{at + 1}</b>
                <div>
                  <bdi>{heading}</bdi>
                  <p aria-hidden="true">
                    {Array.from({ length: here }, (_, dot) => (
                      <i key={dot} />
                    ))}
                  </p>
                </div>
                {here > 0 && (
                  <strong data-here={here}>
                    <Icon name="person" />
                    {here}
                  </strong>
                )}
              </div>
              {at === hold && <em>{t("teach_wall_hold")}</em>}
            </li>
          ))}
        </ol>
        <div class="fg-route-side">
          {paused && <Paused />}
          <p>{t("teach_wall_late")}</p>
          <QrCode invitation={invitation} />
        </div>
        <LinkText link={invitation.link} />
      </div>
    </Fitted>
  );
}

function Task({ task }: { task: NonNullable<ProjectedLesson["task"]> }) {
  const { tally, sketches, written } = task;
  if (sketches)
    return (
      <div class="fg-wall-sketches">
        <p class="fg-tally-prompt">{sketches.title}</p>
        <SketchOverlay sketches={sketches} />
      </div>
    );
  if (!tally) return null;
  return (
    <Fitted>
      {written.length === 0 ? (
        <div class="fg-wall-tally">
          <ClassAnswers tally={tally} isPrediction={isGuess(task)} />
          {tally.question.kind === "tap" && tally.question.isSingle && (
            <MostChosen heat={tally.heat} />
          )}
        </div>
      ) : (
        <div class="fg-stack fg-wall-written">
          <Prompt question={tally.question} />
          <ol>
            {written.map((words, at) => (
              <li key={at}>
                <b>{at + 1}</b>
                <bdi>{words}</bdi>
              </li>
            ))}
          </ol>
          <KeyView tally={tally} isPrediction={isGuess(task)} />
        </div>
      )}
    </Fitted>
  );
}

/** A cell of the heat map is small from the back of the room. */
function MostChosen({ heat }: { heat: Record<string, number> }) {
  const { t, faceOf } = useStaticData();
  const chosen = Object.entries(heat).sort(([, a], [, b]) => b - a);
  return (
    <ol class="fg-most-chosen">
      {chosen.slice(0, MOST_TILES).map(([symbol, count]) => (
        <li key={symbol}>
          <b data-color={faceOf(symbol)?.category}>{symbol}</b>
          <span aria-hidden="true">
            <Icon name="person" />
            {count}
          </span>
          <span class="fg-unseen">{t("tally_chosen_by", { count })}</span>
        </li>
      ))}
    </ol>
  );
}
