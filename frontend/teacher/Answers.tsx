// The class's answers to the latest questions, on the teacher's page.
import { useState } from "preact/hooks";
import { Button, Segmented } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { TeacherViewState } from "../room/protocol";
import { ProjectButton } from "./ProjectorControls";
import { DownloadButton } from "./Records";
import { KeyView, Responses } from "./TallyView";

interface AnswersProps {
  viewState: TeacherViewState;
  poll: NonNullable<TeacherViewState["poll"]>;
}

export function Answers({ viewState, poll }: AnswersProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [index, setIndex] = useState(0);
  const [isPeeking, setPeeking] = useState(false);
  const tally = poll.tallies[index];
  if (!tally) return null;
  const working = viewState.students.filter((student) => student.answered < poll.tallies.length);
  // This page may be mirrored to the class, so the answer stays hidden until it is asked for.
  const shown = poll.isRevealed || isPeeking ? tally : { ...tally, key: null };

  function goTo(next: number) {
    setIndex(next);
    if (viewState.projected.show === "answers")
      ask("room_project", { show: "answers", index: next });
  }

  return (
    <div class="fg-panel fg-tally" data-open={poll.isOpen}>
      <div class="fg-toolbar">
        <strong>{poll.title}</strong>
        {poll.tallies.length > 1 && (
          <Segmented
            name="question"
            label={t("desk_tab_questions")}
            value={index}
            options={poll.tallies.map((_, at) => [at, String(at + 1)])}
            onChange={goTo}
          />
        )}
        <span class="fg-spacer" />
        <ProjectButton viewState={viewState} what={{ show: "answers", index }} />
        <Button
          action="reveal"
          look="primary"
          label={t(poll.isRevealed ? "desk_revealed" : "desk_reveal")}
          disabled={poll.isRevealed}
          onPress={() => ask("room_reveal", {})}
        />
        {poll.isOpen ? (
          <Button
            action="close-poll"
            look={poll.isRevealed ? "primary" : undefined}
            label={t("desk_close")}
            onPress={() => ask("room_close", {})}
          />
        ) : (
          <DownloadButton disabled={!viewState.hasResults} />
        )}
      </div>
      <p class="fg-tally-prompt">{tally.question.prompt}</p>
      <Responses tally={shown} />
      <div class="fg-stack">
        <strong data-answered={tally.answered}>
          {t("desk_answered", { count: tally.answered, total: viewState.students.length })}
        </strong>
        {!poll.isRevealed && (
          <Button
            action="peek"
            label={t("desk_peek")}
            aria-pressed={isPeeking}
            onPress={() => setPeeking(!isPeeking)}
          />
        )}
        <KeyView tally={shown} />
        {poll.isOpen && working.length > 0 && (
          <details>
            <summary>{t("desk_working", { count: working.length })}</summary>
            {working.map((student) => student.name).join(" · ")}
          </details>
        )}
      </div>
    </div>
  );
}
