// An optional list of numbers and names. The server reads it, and this shows what it read.
import { useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { asBase64 } from "../components/files";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { ClassLink, TeacherViewState } from "./protocol";

interface ClassListProps {
  viewState: TeacherViewState;
  onOpenClass: (link: ClassLink) => void;
}

export function ClassList({ viewState: { roster, limits } }: ClassListProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const picker = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [trouble, setTrouble] = useState<string | null>(null);

  function fits({ size }: Blob) {
    const isSmall = size <= limits.chunk;
    setTrouble(isSmall ? null : t("desk_list_too_big", { limit: limits.chunk / 1000 }));
    return isSmall;
  }

  async function upload(input: HTMLInputElement) {
    const file = input.files?.[0];
    try {
      if (file && fits(file))
        await ask("room_roster", { data: await asBase64(file, limits.chunk) });
    } catch {
      setTrouble(t("desk_list_unreadable"));
    }
    input.value = ""; // so that the same file, once corrected, can be chosen again
  }

  return (
    <fieldset class="fg-panel">
      <legend>{t("desk_list")}</legend>
      <p>{t("desk_list_help")}</p>
      <p class="fg-banner">{t("desk_list_warning")}</p>
      <textarea
        name="roster"
        aria-label={t("desk_list")}
        placeholder={t("desk_list_placeholder")}
        rows={4}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="fg-toolbar">
        <Button
          action="use-list"
          look="primary"
          label={t("desk_list_use")}
          disabled={text.trim() === ""}
          onPress={() => fits(new Blob([text])) && ask("room_roster", { text })}
        />
        <Button
          action="upload-list"
          label={t("desk_list_upload")}
          onPress={() => picker.current?.click()}
        />
        <Button
          action="clear-list"
          label={t("desk_list_clear")}
          disabled={roster.length === 0}
          onPress={() => ask("room_roster", { text: "" })}
        />
        <input ref={picker} type="file" hidden onChange={(event) => upload(event.currentTarget)} />
      </div>
      {trouble && (
        <p class="fg-banner" role="alert" data-banner="list">
          {trouble}
        </p>
      )}
      <strong role="status">
        {roster.length > 0 && t("desk_list_read", { count: roster.length })}
      </strong>
      <ul class="fg-roster">
        {roster.map(([number, name]) => (
          <li key={number}>
            <small>{number}</small> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
