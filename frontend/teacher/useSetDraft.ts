// A set of own questions while it is being written: its text or file, its pictures and its preview.
import { useEffect, useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { keepDraft, readDraft } from "./drafts";
import type { Draft, Preview, TeacherViewState } from "./protocol";
import { useUploads } from "./transfer";

export interface Source {
  /** Null until the teacher types. The questions are then the file's, or else the saved set's. */
  text: string | null;
  file: File | null;
  /** Of the file that the text came from. It tells whether commas separate cells. */
  fileName?: string;
  /** Empty to have it recognized. */
  encoding: string;
  pictures: File[];
}

export function useSetDraft(viewState: TeacherViewState, room: string, set?: number) {
  const { ask } = useHost();
  const { lang } = useStaticData();
  const savedName = viewState.sets.find(({ id }) => id === set)?.name ?? "";
  const [kept] = useState(() => readDraft(room, set));
  const [name, setName] = useState(kept?.name ?? savedName);
  const [source, setSource] = useState<Source>({
    text: kept?.text ?? null,
    file: null,
    fileName: kept?.fileName,
    encoding: "",
    pictures: [],
  });
  const [checked, setChecked] = useState<(Preview & { source: Source }) | null>(null);
  const uploaded = useUploads(viewState.limits.chunk);
  const isUnread = source.text === null && checked?.source.file !== source.file;
  const text = source.text ?? (isUnread ? "" : (checked?.text ?? null));
  const isEmpty = source.text === null ? !source.file && set === undefined : !source.text.trim();

  const toKeep = source.text ?? (source.file && text);
  const fileName = source.file?.name ?? source.fileName;
  const isChanged = Boolean(toKeep?.trim()) || name !== savedName;
  useEffect(() => {
    keepDraft(room, set, isChanged ? { name, text: toKeep || null, fileName } : null);
  }, [room, set, name, toKeep, fileName, isChanged]);

  async function asDraft(from: Source): Promise<Draft | null> {
    const pictures: number[] = [];
    for (const picture of from.pictures) {
      const number = await uploaded(picture);
      if (number === null) {
        // Or every later attempt would be refused for the same reason.
        setSource((now) => ({ ...now, pictures: now.pictures.filter((one) => one !== picture) }));
        return null;
      }
      pictures.push(number);
    }
    const edited = from.text !== null && from.fileName && new File([from.text], from.fileName);
    const chosen = edited || from.file;
    if (!chosen) return { set, pictures, text: from.text ?? undefined };
    const file = await uploaded(chosen);
    const encoding = edited ? "utf-8" : from.encoding || undefined;
    return file === null ? null : { set, pictures, file, encoding };
  }

  async function check() {
    const draft = await asDraft(source);
    const preview = draft && (await ask("room_check", draft));
    if (preview) setChecked({ ...preview, source });
  }

  // A saved set's text comes with its preview, and a preview is in the page's language.
  useEffect(() => {
    if (checked ? checked.source === source : set !== undefined && !isEmpty) check();
  }, [lang]);

  return {
    name,
    setName,
    source,
    /** Null for a workbook, which has no text to edit. */
    text,
    isEmpty,
    isChanged: isChanged || source.file !== null || source.pictures.length > 0,
    preview: checked,
    isChecked: checked?.source === source,
    check,
    change: (changes: Partial<Source>) => setSource((now) => ({ ...now, ...changes })),
    /** The set's number, or null if it was refused. */
    async save(named: string): Promise<number | null> {
      const draft = await asDraft(source);
      const reply = draft && (await ask("library_save", { ...draft, name: named }));
      return reply?.set ?? null;
    },
  };
}
