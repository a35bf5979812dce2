// Takes a class's homework files into the mark sheet, and says what became of them.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { FileButton } from "../components/FileButton";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { shortDate } from "./dates";
import { Doubts, FileLine } from "./HomeworkDoubt";
import { droppedFiles, worthSending } from "./HomeworkFiles";
import type { HomeworkDoubt, HomeworkReport } from "./homeworkProtocol";
import type { TeacherViewState } from "./protocol";
import { upload } from "./transfer";
import { useBusy } from "./useBusy";
import { useFetched } from "./useFetched";

const LISTED_OPEN = 5; // a longer list is folded
const PICTURE = /\.(png|jpe?g|gif|webp|svg)$/i;

export function Homework({ viewState }: { viewState: TeacherViewState }) {
  return viewState.archived ? null : <Inbox key={viewState.id} viewState={viewState} />;
}

function Inbox({ viewState }: { viewState: TeacherViewState }) {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const { isBusy, trouble, run } = useBusy();
  const [steps, setSteps] = useState(0);
  const report = useFetched("homework_list", {}, viewState.resultsVersion + steps);
  const [progress, setProgress] = useState("");
  const [refusal, setRefusal] = useState("");
  const root = useRef<HTMLElement>(null);

  const step = (task: () => Promise<unknown>) =>
    run(async () => {
      setRefusal("");
      try {
        await task();
      } finally {
        setProgress("");
        setSteps((done) => done + 1);
      }
    });

  async function uploadAll(files: File[]): Promise<number[] | null> {
    const numbers: number[] = [];
    for (const file of files) {
      setProgress(t("homework_sending", { at: numbers.length + 1, count: files.length }));
      const number = await upload(ask, file, viewState.limits.chunk);
      if (number === null) return null;
      numbers.push(number);
    }
    setProgress(t("homework_marking"));
    return numbers;
  }

  async function take(chosen: File[] | Promise<File[]>, { mostFiles, fileLimit }: HomeworkReport) {
    const all = await chosen;
    if (all.length > mostFiles) return setRefusal(t("homework_too_many", { count: mostFiles }));
    const files = await uploadAll(await Promise.all(all.map((f) => worthSending(f, fileLimit))));
    if (files?.length) await ask("homework_drop", { files });
  }

  /** The library comes first, so a file that it refuses leaves its reason on screen. */
  async function retry({ needs }: HomeworkDoubt, chosen: File[]) {
    const sorted = chosen.toSorted((a, b) => +PICTURE.test(a.name) - +PICTURE.test(b.name));
    const files = await uploadAll(sorted);
    if (!files) return;
    const [file, ...pictures] = files;
    if (file !== undefined) {
      const name = (sorted[0]?.name ?? "").replace(/\.\w+$/, "").slice(0, viewState.limits.name);
      const saving =
        needs === "lesson"
          ? ask("library_lesson", { files })
          : ask("library_save", { file, pictures, name });
      if (!(await saving)) return;
    }
    await ask("homework_retry", {});
  }

  const isOver = useDropping(root, (transfer) => {
    if (report) step(() => take(droppedFiles(transfer, report.mostFiles), report));
  });
  if (!report) return null;
  const { columns, doubts, leftOut, notes } = report;
  return (
    <section ref={root} class="fg-homework" data-over={isOver} aria-label={t("homework_title")}>
      <div class="fg-homework-top">
        <p role="status">
          <b>{t("homework_title")}</b> {trouble || refusal || progress || t("homework_how")}
        </p>
        {/* No `accept`, since iPads and school systems change a file's ending. */}
        <FileButton
          action="homework"
          label={t("homework_choose")}
          multiple
          disabled={isBusy}
          onFiles={(files) => step(() => take(files, report))}
        />
      </div>
      <div class="fg-homework-columns" aria-live="polite">
        {columns.map(({ poll, title, date, count, missing }) => (
          <div key={poll}>
            <p class="fg-verdict" data-verdict="true">
              <Icon name="check" />
              <span>
                <b>{t("homework_went_in", { count })}</b> <bdi>{title}</bdi>
                {date && ` · ${shortDate(date, lang)}`}
              </span>
            </p>
            {missing.length > 0 && (
              <details data-list="missing">
                <summary>{t("homework_missing", { count: missing.length })}</summary>
                <p class="fg-homework-names">
                  {missing.map((name, index) => (
                    <bdi key={index}>{name}</bdi>
                  ))}
                </p>
              </details>
            )}
          </div>
        ))}
      </div>
      {doubts.length > 0 && (
        <Doubts
          doubts={doubts}
          students={report.students}
          isBusy={isBusy}
          onDecide={(choices) => step(() => ask("homework_decide", { choices }))}
          onRetry={(doubt, files) => step(() => retry(doubt, files))}
        />
      )}
      <Listed name="left_out" files={leftOut} />
      <Listed name="notes" files={notes} />
      {doubts.length === 0 && columns.length + leftOut.length > 0 && (
        <Button
          action="homework-close"
          label={t("homework_close")}
          onPress={() => step(() => ask("homework_close", {}))}
        />
      )}
    </section>
  );
}

function Listed({ name, files }: { name: "left_out" | "notes"; files: HomeworkReport["notes"] }) {
  const { t } = useStaticData();
  if (files.length === 0) return null;
  return (
    <details data-list={name} open={files.length <= LISTED_OPEN}>
      <summary>{t(`homework_${name}`, { count: files.length })}</summary>
      <ul>
        {files.map((file, index) => (
          <li key={index}>
            <FileLine file={file} />
            <p>{file.text}</p>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Files may land anywhere on the teacher's page: a near miss would make the browser leave it. */
function useDropping(inside: { current: HTMLElement | null }, onDrop: (t: DataTransfer) => void) {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const page = inside.current?.closest<HTMLElement>(".fg");
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      const follow = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation(); // or JupyterLab would take them
        setOver(type === "dragover");
        if (type === "drop") onDrop(event.dataTransfer);
      };
      page?.addEventListener(type, follow, { signal: listening.signal });
    }
    return () => listening.abort();
  });
  return isOver;
}
