// The start page's saved games, and its button to open a file.
import { useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { asBase64 } from "../components/files";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { StartPage } from "../protocol";

export function SavedGames({ page }: { page: StartPage }) {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const picker = useRef<HTMLInputElement>(null);
  const when = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

  async function open(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    const data = await asBase64(file, page.fileLimit);
    input.value = ""; // so that the same file can be chosen again once it is mended
    ask("open", { data });
  }

  return (
    <div class="fg-saves" role="group" aria-label={t("saved_games")}>
      <div class="fg-saves-label">
        <strong>{t("saved_games")}</strong>
        <Button action="open" label={t("open_record")} onPress={() => picker.current?.click()} />
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
      {page.saves.map(({ file, title, summary, copy, savedAt }) => (
        <button
          key={file}
          type="button"
          class="fg-button fg-save"
          data-action="resume"
          onClick={() => ask("resume", { file })}
        >
          <strong>{savedAt === null ? title : t("resume", { title })}</strong>
          {copy && <em>{copy}</em>}
          <small>{summary}</small>
          {savedAt !== null && <small>{when.format(savedAt * 1000)}</small>}
        </button>
      ))}
    </div>
  );
}
