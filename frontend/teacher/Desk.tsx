// The teacher's page.
import { useState } from "preact/hooks";
import { LanguageButton, Segmented } from "../components/controls";
import { Frame } from "../components/Frame";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Lang } from "../protocol";
import type { TeacherViewState } from "../room/protocol";
import { Answers } from "./Answers";
import { Asking } from "./Asking";
import { ClassList } from "./ClassList";
import { GameOptions } from "./GameOptions";
import { InvitationPanel, isLoopback, type Place } from "./Invitation";
import { ProjectorChoice, ProjectorLink } from "./ProjectorControls";
import { Records } from "./Records";
import { Seating } from "./Seating";

const TABS = ["class", "game", "questions", "records"] as const;

interface DeskProps {
  viewState: TeacherViewState;
  place: Place;
  onLanguage: (lang: Lang) => void;
}

export function Desk({ viewState, place, onLanguage }: DeskProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [tab, setTab] = useState<(typeof TABS)[number]>("class");
  const loopback = t(place.inNotebook ? "desk_loopback_notebook" : "desk_loopback");
  return (
    <Frame kind="desk" notice={isLoopback(viewState.invitation.link) ? loopback : null}>
      <div class="fg-desk-top">
        <h1>{viewState.name || t("desk_title")}</h1>
        <Segmented
          name="tab"
          label={t("desk_title")}
          value={tab}
          options={TABS.map((name) => [name, t(`desk_tab_${name}`)])}
          onChange={setTab}
        />
        <span class="fg-spacer" />
        <ProjectorChoice viewState={viewState} />
        <ProjectorLink viewState={viewState} place={place} label={t("desk_open_projector")} />
        <LanguageButton
          onChange={(lang) => {
            onLanguage(lang);
            ask("language", { lang });
          }}
        />
      </div>
      {/* Hidden rather than removed, so that half-typed questions and lists are kept. */}
      <div class="fg-desk-class" hidden={tab !== "class"}>
        <InvitationPanel viewState={viewState} place={place} />
        <Seating viewState={viewState} onOptions={() => setTab("game")} />
      </div>
      <div class="fg-panels" hidden={tab !== "game"}>
        <GameOptions viewState={viewState} />
      </div>
      <div class="fg-stack" hidden={tab !== "questions"}>
        <div class="fg-panels" hidden={viewState.poll?.isOpen}>
          <Asking />
        </div>
        {viewState.poll && (
          <Answers key={viewState.poll.number} viewState={viewState} poll={viewState.poll} />
        )}
      </div>
      <div class="fg-panels" hidden={tab !== "records"}>
        <ClassList viewState={viewState} />
        <Records viewState={viewState} />
      </div>
    </Frame>
  );
}
