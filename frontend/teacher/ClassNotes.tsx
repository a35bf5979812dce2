// What stands above every tab: that a class is archived, or that its host will not keep it.
import { useEffect } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { DownloadClass, OpenClassFile } from "./ClassFile";
import { shortDate } from "./dates";
import type { ClassLink, TeacherViewState } from "./protocol";

export function ArchivedNote({ viewState }: { viewState: TeacherViewState }) {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  return (
    <div class="fg-banner fg-desk-note" data-banner="archived">
      <span>{t("desk_archived_on", { date: shortDate(viewState.archived ?? "", lang) })}</span>
      <Button
        action="restore"
        label={t("desk_restore")}
        onPress={() => ask("class_archive", { on: false })}
      />
    </div>
  );
}

interface ReminderProps {
  viewState: TeacherViewState;
  onOpenClass: (link: ClassLink) => void;
}

export function DownloadReminder({ viewState, onOpenClass }: ReminderProps) {
  const { t } = useStaticData();
  const { id, classes, needsDownload } = viewState;
  const other = classes.find((entry) => entry.id !== id && entry.needsDownload);
  const isAtRisk = needsDownload || other !== undefined;
  useEffect(() => {
    if (!isAtRisk) return;
    const hold = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", hold);
    return () => removeEventListener("beforeunload", hold);
  }, [isAtRisk]);

  if (!isAtRisk && classes.some((entry) => entry.students > 0)) return null;
  const name = other?.name || t("desk_title");
  const [words, button] = needsDownload
    ? [t("desk_binder_download"), <DownloadClass key="download" />]
    : other
      ? [
          t("desk_binder_other", { name }),
          <Button
            key="other"
            action="open-unsaved"
            label={t("desk_binder_go")}
            onPress={() => onOpenClass(other)}
          />,
        ]
      : [
          t("desk_binder_open"),
          <OpenClassFile key="open" viewState={viewState} onOpenClass={onOpenClass} />,
        ];
  return (
    <div class="fg-banner fg-desk-note" data-banner="binder">
      <span role="status">{words}</span>
      {button}
    </div>
  );
}
