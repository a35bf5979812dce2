// The files of an own lesson while it is being added. After a mistake only the mended one is needed.
import { useState } from "preact/hooks";
import { useHost } from "../hosts/host";
import type { TeacherViewState } from "./protocol";
import { useUploads } from "./transfer";
import { useBusy } from "./useBusy";

const isLesson = ({ name }: File) => /\.toml$/i.test(name);
const replaces = (newer: File, older: File) =>
  newer.name === older.name || (isLesson(newer) && isLesson(older));

export function useLessonFiles(viewState: TeacherViewState, onAdded: (set: number) => void) {
  const { ask } = useHost();
  const { isBusy, trouble, run } = useBusy();
  const uploaded = useUploads(viewState.limits.chunk);
  const [isOpen, setOpen] = useState(false);
  const [kept, keep] = useState<File[]>([]);

  async function add(chosen: File[]) {
    const all = [...kept.filter((old) => !chosen.some((one) => replaces(one, old))), ...chosen];
    const files: number[] = [];
    for (const file of all) {
      // Left out until it has arrived, or every later attempt would fail for the same reason.
      keep(all.filter((other) => other !== file));
      const number = await uploaded(file);
      if (number === null) return;
      files.push(number);
    }
    keep(all);
    const reply = await ask("library_lesson", { files });
    if (!reply) return;
    keep([]);
    setOpen(false);
    onAdded(reply.set);
  }

  return {
    isOpen,
    isBusy,
    trouble,
    names: isBusy ? [] : kept.map(({ name }) => name),
    add: (chosen: File[]) => run(() => add(chosen)),
    toggle() {
      keep([]);
      setOpen(!isOpen);
    },
  };
}
