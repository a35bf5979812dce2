// A class as one file, to keep or to take to another host.
import { Button } from "../components/controls";
import { FileButton } from "../components/FileButton";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { ClassLink, TeacherViewState } from "./protocol";
import { fetchPrepared, upload } from "./transfer";
import { useBusy } from "./useBusy";

export function DownloadClass() {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { isBusy, run } = useBusy();
  return (
    <Button
      action="download-class"
      icon="download"
      label={t(isBusy ? "desk_wait" : "desk_download_class")}
      onPress={() => run(async () => fetchPrepared(ask, await ask("class_download", {})))}
    />
  );
}

interface OpenProps {
  viewState: TeacherViewState;
  onOpenClass: (link: ClassLink) => void;
}

export function OpenClassFile({ viewState, onOpenClass }: OpenProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { isBusy, trouble, run } = useBusy();
  async function open(chosen: File) {
    const file = await upload(ask, chosen, viewState.limits.chunk);
    const link = file !== null && (await ask("class_open", { file }));
    if (link) onOpenClass(link);
  }
  // No `accept`: an iPad greys out every file when it does not know the extension.
  return (
    <>
      <FileButton
        action="open-class"
        label={t(isBusy ? "desk_wait" : "desk_open_class")}
        disabled={isBusy}
        onFiles={([file]) => run(() => open(file))}
      />
      {trouble && <p role="alert">{trouble}</p>}
    </>
  );
}
