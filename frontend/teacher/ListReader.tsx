// Shows how a list was read, asks what is in doubt, and gives the students once nothing is.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Labelled, Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { usePreview } from "./ListReader.preview";
import type { ListChoices, ListDoubt, ListedStudents, ListPreview } from "./ListReader.protocol";
import { ListReaderGrid } from "./ListReaderGrid";
import type { TeacherViewState } from "./protocol";

const LAYOUTS = ["columns", "lines", "cells"] as const;
// biome-ignore format: a table
const ENCODINGS = [
  "auto", "utf_8", "shift_jis", "euc_jp", "cp1252", "mac_roman", "cp850", "cp1250", "cp1251",
  "gb18030", "big5", "cp949",
] as const;

interface ListReaderProps {
  viewState: TeacherViewState;
  source: File | string;
  onUse: (students: ListedStudents) => void;
  onEdit: (preview: ListPreview) => void;
  onBack: () => void;
}

export function ListReader({ viewState, source, onUse, onEdit, onBack }: ListReaderProps) {
  const { t } = useStaticData();
  const [choices, setChoices] = useState<ListChoices>({});
  const { preview, isCurrent, hasFailed } = usePreview(source, choices, viewState.limits.chunk);
  const root = useRef<HTMLDivElement>(null);
  // It opens below the class's people, who may fill the screen.
  useLayoutEffect(() => {
    root.current?.scrollIntoView({ block: "nearest" });
  }, [preview === null]);
  // An answered question takes its button away, and the keyboard's place with it.
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    const next = '[data-doubt] .fg-primary-look, [data-action="use-list"]:enabled';
    root.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [preview]);

  const { sheet, encoding, take = [], leave = [] } = choices;
  const columns = choices.columns ?? preview?.columns ?? { numbers: [], names: [] };
  const choose = (changes: ListChoices) => setChoices({ ...choices, ...changes });
  const isStudent = (row: number) =>
    take.includes(row) || (!leave.includes(row) && !!preview?.rows[row]?.isStudent);
  function decide(rows: number[], areStudents: boolean) {
    const others = (decided: number[]) => decided.filter((row) => !rows.includes(row));
    choose({
      take: others(take).concat(areStudents ? rows : []),
      leave: others(leave).concat(areStudents ? [] : rows),
    });
  }

  function answers({ about, rows }: ListDoubt) {
    if (about === "fault") return null;
    if (about !== "rows") {
      const shown = about === "sheet" ? { sheet: preview?.sheet ?? "" } : { columns };
      return (
        <Button
          action="list-keep"
          look="primary"
          label={t("list_keep")}
          onPress={() => choose(shown)}
        />
      );
    }
    return (["take", "leave"] as const).map((answer) => (
      <Button
        key={answer}
        action={`list-${answer}`}
        label={t(`list_${answer}`)}
        {...(rows.some(isStudent) === (answer === "take") && { look: "primary" })}
        onPress={() => decide(rows, answer === "take")}
      />
    ));
  }

  const isFile = typeof source !== "string";
  const isText = isFile && !preview?.sheets.length && !/\.xls.?$/i.test(source.name);
  // One question at a time: its answer often settles the next.
  const doubt = preview?.doubts[0];
  return (
    <div ref={root} class="fg-list-reader" aria-busy={!isCurrent && !hasFailed}>
      <p>
        {isFile && <bdi class="fg-list-file">{source.name}</bdi>}{" "}
        {preview ? preview.rows.length > 0 && t("list_check") : !hasFailed && t("list_reading")}
      </p>
      <div aria-live="polite">
        {hasFailed ? (
          <div class="fg-banner" data-banner="list">
            <p>{t("list_failed")}</p>
            <Button action="list-retry" label={t("list_retry")} onPress={() => choose({})} />
          </div>
        ) : (
          doubt && (
            <div key={doubt.words} class="fg-banner" data-doubt={doubt.about}>
              <p>{doubt.words}</p>
              <div class="fg-toolbar">{answers(doubt)}</div>
            </div>
          )
        )}
      </div>
      {preview && preview.sheets.length > 1 && (
        <Labelled label={t("list_sheet")}>
          <Select
            name="list-sheet"
            label={t("list_sheet")}
            value={sheet ?? preview.sheet}
            options={preview.sheets.map((name) => [name, name])}
            onChange={(name) => setChoices({ sheet: name })}
          />
        </Labelled>
      )}
      {preview && preview.rows.length > 0 && (
        <div class="fg-list-sides">
          <ListReaderGrid
            preview={preview}
            columns={columns}
            isStudent={isStudent}
            onColumns={(changed) => choose({ columns: changed })}
            onRows={decide}
          />
          <Result students={preview.students} present={viewState.roster} />
        </div>
      )}
      {preview && (isText || preview.rows.length > 0) && (
        <details open={preview.rows.length < 2 || undefined}>
          <summary>{t("list_looks_wrong")}</summary>
          <div class="fg-list-options">
            {isText && (
              <Labelled label={t("list_encoding")}>
                <Select
                  name="list-encoding"
                  label={t("list_encoding")}
                  value={encoding ?? "auto"}
                  options={ENCODINGS.map((name) => [name, t(`list_encoding_${name}`)])}
                  onChange={(name) => setChoices(name === "auto" ? {} : { encoding: name })}
                />
              </Labelled>
            )}
            {preview.rows.length > 0 && (
              <Labelled label={t("list_layout")}>
                <Select
                  name="list-layout"
                  label={t("list_layout")}
                  value={choices.layout ?? preview.layout}
                  options={LAYOUTS.map((name) => [name, t(`list_layout_${name}`)])}
                  onChange={(layout) =>
                    setChoices({ ...(sheet && { sheet }), ...(encoding && { encoding }), layout })
                  }
                />
              </Labelled>
            )}
            {columns.names.length > 1 && (
              <Button
                action="list-swap"
                label={t("list_swap")}
                onPress={() =>
                  choose({ columns: { ...columns, names: [...columns.names].reverse() } })
                }
              />
            )}
          </div>
        </details>
      )}
      <div class="fg-toolbar">
        <Button
          action="use-list"
          look="primary"
          label={t("list_use")}
          disabled={!isCurrent || !!doubt}
          onPress={() => preview && onUse(preview.students)}
        />
        {isFile && preview && preview.rows.length > 0 && (
          <Button action="list-as-text" label={t("list_as_text")} onPress={() => onEdit(preview)} />
        )}
        <Button action="list-back" label={t("list_back")} onPress={onBack} />
      </div>
    </div>
  );
}

function Result({ students, present }: { students: ListedStudents; present: ListedStudents }) {
  const { t } = useStaticData();
  const numbers = new Set(students.map(([number]) => number));
  const dropped = present.filter(([number]) => !numbers.has(number)).length;
  return (
    <div class="fg-list-result">
      <strong role="status">{t("list_count", { count: students.length })}</strong>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <ul tabIndex={0} aria-label={t("list_title")}>
        {students.map(([number, name]) => (
          <li key={number}>
            <i>{number}</i> <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {students.some(([, name]) => name.includes("〓")) && <small>{t("list_own_kanji")}</small>}
      {present.length > 0 && (
        <small>
          {t("list_replaces")} {dropped > 0 && t("list_drops", { count: dropped })}
        </small>
      )}
    </div>
  );
}
