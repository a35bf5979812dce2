// The first tab: choosing what the class does, writing a set, or watching its work arrive.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { countUnmarked } from "./AnswerCells";
import type { Tab } from "./Desk";
import { isToday, shortDate } from "./dates";
import { InvitationPanel, type Place } from "./Invitation";
import { LessonShelf } from "./LessonShelf";
import { openWork } from "./lessonFacts";
import type { AnswerGrid, ClassLink, TeacherViewState } from "./protocol";
import { SentWork } from "./SentWork";
import { SetEditor } from "./SetEditor";
import { type Pick, Starters } from "./Starters";

interface NowProps {
  viewState: TeacherViewState;
  place: Place;
  isShown: boolean;
  onTab: (tab: Tab) => void;
  onOpenClass: (link: ClassLink) => void;
}

export function Now({ viewState, place, isShown, onTab, onOpenClass }: NowProps) {
  const { t } = useStaticData();
  const { poll, lesson } = viewState;
  const [pick, setPick] = useState<Pick | null>(null);
  const [editing, setEditing] = useState<{ set?: number } | null>(null);
  const open = openWork(viewState);
  const current = open ? { poll: open.number, isLesson: open === lesson } : null;
  // What was left open at the last period is not what the class is doing now, until they are back in it.
  const isUnderWay = lesson?.rows.some(({ isOnline }) => isOnline) || isToday(open?.date ?? null);
  const [watched, watch] = useState(isUnderWay ? current : null);
  const [opened, setOpened] = useState(open?.number);
  if (open?.number !== opened) {
    setOpened(open?.number);
    if (current) watch(current);
  }
  // A closed set leaves the view state while cards are played, and at a reset it goes for good.
  if (watched && !poll && !lesson && !viewState.hasResults) watch(null);
  const isWatching = watched !== null && !editing;
  const classes = viewState.classes.filter((entry) => !entry.archived);

  return (
    <>
      {isWatching && isShown && (
        <SentWork viewState={viewState} place={place} {...watched} onBack={() => watch(null)} />
      )}
      {editing && (
        <SetEditor
          viewState={viewState}
          room={place.room}
          set={editing.set}
          onDone={(saved) => {
            setEditing(null);
            watch(null);
            if (saved !== undefined) setPick({ kind: "set", id: saved });
          }}
        />
      )}
      <div class="fg-home" hidden={isWatching || editing !== null}>
        <div class="fg-stack">
          <div class="fg-home-top fg-nova">
            <h2>{t("desk_what_now")}</h2>
            {classes.length > 1 && (
              <div class="fg-toolbar" role="group" aria-label={t("desk_your_classes")}>
                {classes.map((entry) => (
                  <Button
                    key={entry.id}
                    action="switch"
                    data-class={entry.id}
                    label={entry.name || t("desk_title")}
                    aria-pressed={entry.id === viewState.id}
                    onPress={() => entry.id !== viewState.id && onOpenClass(entry)}
                  />
                ))}
              </div>
            )}
          </div>
          {poll && (
            <LastSet poll={poll} onSee={() => watch({ poll: poll.number, isLesson: false })} />
          )}
          <LessonShelf
            viewState={viewState}
            isShown={isShown && !isWatching}
            onWatch={(number) => watch({ poll: number, isLesson: true })}
          />
          <Starters
            viewState={viewState}
            room={place.room}
            pick={pick}
            onPick={setPick}
            onEdit={(set) => setEditing({ set })}
            onTables={() => onTab("tables")}
          />
        </div>
        <InvitationPanel viewState={viewState} place={place} onStudents={() => onTab("students")} />
      </div>
    </>
  );
}

function LastSet({ poll, onSee }: { poll: AnswerGrid; onSee: () => void }) {
  const { t, lang } = useStaticData();
  const count = countUnmarked(poll);
  const facts = [
    poll.date && !isToday(poll.date) && shortDate(poll.date, lang),
    count > 0 && t("live_to_mark", { count }),
  ];
  return (
    <div class="fg-last-set" data-open={poll.isOpen}>
      <p>
        <b>{t(poll.isOpen ? "desk_still_open" : "desk_last_set")}</b> <bdi>{poll.title}</bdi>{" "}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </p>
      <Button action="see-answers" label={t("desk_see_answers")} onPress={onSee} />
    </div>
  );
}
