// The buttons that download the results and clear the room.
import { Button } from "../components/controls";
import { download } from "../components/files";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { TeacherViewState } from "../room/protocol";
import { Confirm } from "./Confirm";

export function DownloadButton(props: { lastClass?: boolean; disabled?: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { lastClass = false, disabled } = props;
  return (
    <Button
      action={lastClass ? "download-last" : "download"}
      icon="download"
      label={t(lastClass ? "desk_download_last" : "desk_download")}
      disabled={disabled}
      onPress={async () => {
        const file = await ask("room_results", { lastClass });
        if (file) download(file.name, file.text);
      }}
    />
  );
}

export function Records({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const current = <DownloadButton disabled={!viewState.hasResults} />;
  const last = viewState.hasLastClass && <DownloadButton lastClass />;
  return (
    <div class="fg-stack">
      <div class="fg-panel" data-results="">
        <strong>{t("desk_results")}</strong>
        <p>{t("desk_results_help")}</p>
        <div class="fg-toolbar">
          {current}
          {last}
        </div>
      </div>
      <div class="fg-panel">
        <strong>{t("desk_afterwards")}</strong>
        <p>{t("desk_afterwards_help")}</p>
        <div class="fg-toolbar">
          <Confirm
            action="reset"
            label={t("desk_reset")}
            question={t("desk_reset_question")}
            onConfirm={() => ask("room_reset", {})}
          >
            {current}
            {last}
          </Confirm>
          <Confirm
            action="delete"
            label={t("desk_delete")}
            question={t("desk_delete_question")}
            onConfirm={() => ask("room_delete", {})}
          >
            {current}
            {last}
          </Confirm>
        </div>
      </div>
    </div>
  );
}
