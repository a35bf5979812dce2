// Keeps a list's preview in step with the teacher's choices, and turns a list back into text.
import { useEffect, useRef, useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";
import { type Host, useHost } from "../hosts/host";
import type { ListChoices, ListPreview } from "./ListReader.protocol";
import { upload } from "./transfer";

interface Answered {
  choices: ListChoices;
  preview: ListPreview | null;
  hasFailed: boolean;
}

/** The last preview stays on show until the next one comes. */
export function usePreview(source: File | string, choices: ListChoices, chunk: number) {
  const { ask } = useHost();
  const { t } = useStaticData(); // a new one means a new language, for the doubts too
  const [answered, setAnswered] = useState<Answered | null>(null);
  // An upload lasts as long as its socket, and each socket has its own `ask`.
  const sent = useRef<{ ask: Host["ask"]; file: Promise<number | null> } | null>(null);

  async function fetchPreview() {
    // Escaped as JSON, text can double in size.
    if (typeof source === "string" && new Blob([source]).size < chunk / 2)
      return ask("room_list", { text: source, ...choices });
    const whole = typeof source === "string" ? new File(["\ufeff", source], "list.txt") : source;
    if (sent.current?.ask !== ask)
      sent.current = { ask, file: upload(ask, whole, chunk).catch(() => null) };
    const file = await sent.current.file;
    return file === null ? null : ask("room_list", { file, ...choices });
  }

  useEffect(() => {
    let isLatest = true;
    fetchPreview().then((preview) => {
      if (!isLatest) return;
      if (!preview) sent.current = null;
      setAnswered((last) => ({
        choices,
        preview: preview ?? last?.preview ?? null,
        hasFailed: !preview,
      }));
    });
    return () => {
      isLatest = false;
    };
  }, [ask, choices, t]);

  const isAnswered = answered?.choices === choices;
  return {
    preview: answered?.preview ?? null,
    isCurrent: isAnswered && !answered.hasFailed,
    hasFailed: isAnswered && answered.hasFailed,
  };
}

/** With commas, since a tab cannot be typed into a text box. */
export function asText(rows: (string | number)[][]): string {
  const quoted = (cell: string) =>
    /[",;|，、；\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return rows.map((cells) => `${cells.map(String).map(quoted).join(", ")}\n`).join("");
}
