// Below a finished part: the button to the next one, or a word on why to wait.
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { HeldBlock } from "../hosts/socket";
import { dealUnderWay, hasMoreToShow } from "./lessonBlocks";
import type { StudentLesson } from "./lessonProtocol";

interface WayOnProps {
  lesson: StudentLesson;
  blocks: HeldBlock[];
  onGo: (part: number) => void;
  onFinish: () => void;
}

export function WayOn({ lesson: { parts, at }, blocks, onGo, onFinish }: WayOnProps) {
  const { t } = useStaticData();
  const { status } = useHost();
  const next = parts[at + 1];
  const isPlaying = dealUnderWay(blocks) !== null;
  if (next?.state === "held") {
    return (
      <p class="fg-lesson-note" data-note="held">
        <Icon name="pause" />
        <span>
          <b>{t("room_held")}</b> {t("room_held_help")}
        </span>
      </p>
    );
  }
  return (
    <div class="fg-way-on">
      <Button
        action={next ? "next-part" : "finish"}
        look={isPlaying || hasMoreToShow(blocks) ? undefined : "primary"}
        icon={next ? "next" : "flag"}
        label={next ? t("room_next_part", { heading: next.heading }) : t("room_finish")}
        disabled={status !== "live"}
        onPress={next ? () => onGo(at + 1) : onFinish}
      />
      {isPlaying && next && <small>{t("room_next_leaves")}</small>}
    </div>
  );
}
