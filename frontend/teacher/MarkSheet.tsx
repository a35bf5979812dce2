// A class's marks over the term: the sheet, its downloads, and the ways into a set or a student.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { download } from "../components/files";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { EarlierSet } from "./EarlierSet";
import { ClassMisconceptions } from "./MarkSheetMisconceptions";
import { StudentMarks } from "./MarkSheetStudent";
import { MarkTable } from "./MarkSheetTable";
import type { MarkColumn, TeacherViewState } from "./protocol";
import { fetchPrepared } from "./transfer";
import { useFetched } from "./useFetched";

export function MarkSheet({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const sheet = useFetched("room_marks", {}, viewState.resultsVersion);
  const [poll, openSet] = useState<number | null>(null);
  const [chosenId, choose] = useState<number | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const focus = (what: string) => root.current?.querySelector<HTMLElement>(what)?.focus();

  // Coming back from a set, the teacher is at its column again.
  const lastSet = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (poll === null) focus(`[data-poll="${lastSet.current}"]`);
    lastSet.current = poll;
  }, [poll]);

  if (poll !== null)
    return <EarlierSet viewState={viewState} poll={poll} onBack={() => openSet(null)} />;
  const chosen = sheet?.rows.find(({ id }) => id === chosenId);
  return (
    <div ref={root} class="fg-stack fg-mark-sheet">
      <Downloads viewState={viewState} />
      {!sheet ? (
        <p class="fg-quiet">{t("marks_loading")}</p>
      ) : sheet.columns.length === 0 ? (
        <p class="fg-panel">{t("marks_empty")}</p>
      ) : (
        <>
          {!viewState.archived && <ToMark columns={sheet.columns} onOpen={openSet} />}
          <MarkTable sheet={sheet} chosen={chosenId} onStudent={choose} onSet={openSet} />
          {chosen && (
            <StudentMarks
              key={chosen.id}
              sheet={sheet}
              row={chosen}
              mayChange={!viewState.archived}
              onDone={() => {
                focus(`[data-row="${chosen.id}"] button`);
                choose(null);
              }}
            />
          )}
          <ClassMisconceptions rows={sheet.rows} />
        </>
      )}
    </div>
  );
}

function Downloads({ viewState: { hasResults, hasLastClass } }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [isPreparing, setPreparing] = useState(false);

  async function saveWorkbook() {
    if (isPreparing) return;
    setPreparing(true);
    await fetchPrepared(ask, await ask("room_workbook", {}));
    setPreparing(false);
  }

  async function saveCsv(lastClass: boolean) {
    const file = await ask("room_results", { lastClass });
    if (file) download(file.name, file.text, "text/csv");
  }

  return (
    <div class="fg-toolbar">
      <strong>{t("marks_title")}</strong>
      <Button
        action="download-workbook"
        look="primary"
        icon="download"
        label={t(isPreparing ? "marks_preparing" : "marks_workbook")}
        disabled={!hasResults}
        onPress={saveWorkbook}
      />
      <Button
        action="download"
        icon="download"
        label={t("marks_csv")}
        disabled={!hasResults}
        onPress={() => saveCsv(false)}
      />
      {hasLastClass && (
        <Button
          action="download-last"
          icon="download"
          label={t("marks_csv_last")}
          onPress={() => saveCsv(true)}
        />
      )}
    </div>
  );
}

/** Written answers may wait in a column that has long scrolled out of view. */
function ToMark({
  columns,
  onOpen,
}: {
  columns: MarkColumn[];
  onOpen: (poll: number | null) => void;
}) {
  const { t } = useStaticData();
  const newest = columns.findLast((column) => column.unmarked > 0);
  if (!newest) return null;
  return (
    <p class="fg-banner" data-banner="unmarked">
      <span>
        {t("marks_unmarked", { count: columns.reduce((sum, { unmarked }) => sum + unmarked, 0) })}
      </span>
      <Button action="mark-written" label={t("marks_mark")} onPress={() => onOpen(newest.poll)} />
    </p>
  );
}
