// One student of the mark sheet: their misconceptions, and moving or erasing their work.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Labelled, Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import { shortDate } from "./dates";
import { shown } from "./MarkSheetTable";
import type { MarkRow, MarkSheet } from "./protocol";
import { BarTop } from "./StudentBar";

const ALL = "*";

interface StudentMarksProps {
  sheet: MarkSheet;
  row: MarkRow;
  mayChange: boolean;
  onDone: () => void;
}

export function StudentMarks({ mayChange, ...props }: StudentMarksProps) {
  const { t } = useStaticData();
  const { onDone } = props;
  // Work set aside by a removal has the same name as the student who is still on the list.
  const row = props.row.isGone
    ? { ...props.row, name: `${props.row.name} ${t("marks_gone")}` }
    : props.row;
  return (
    <div class="fg-student-bar fg-student-marks" role="group" aria-label={row.name}>
      <BarTop title={row.name} takesFocus onDone={onDone} />
      {row.misconceptions.length > 0 ? (
        <ul aria-label={t("marks_recurring")}>
          {row.misconceptions.map(([words, count]) => (
            <li key={words}>
              <bdi>{words}</bdi> <small>{t("marks_times", { count })}</small>
            </li>
          ))}
        </ul>
      ) : (
        <p class="fg-quiet">{t("marks_none_recurring")}</p>
      )}
      {mayChange && (row.unfinished.length > 0 || row.cells.some((cell) => cell !== null)) && (
        <details>
          <summary data-action="correct">{t("marks_correct")}</summary>
          <Correction {...props} row={row} />
        </details>
      )}
    </div>
  );
}

function Correction({ sheet, row, onDone }: Omit<StudentMarksProps, "mayChange">) {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const done = sheet.columns
    .flatMap(({ activity, date, title, unit }, index) => {
      const [value, day] = [
        row.cells[index] ?? null,
        date ? shortDate(date, lang) : t("marks_undated"),
      ];
      if (row.unfinished.includes(index))
        return { activity, words: t("marks_unfinished", { date: day, title }) };
      if (value === null) return [];
      return { activity, words: t("marks_work", { date: day, title, value: shown(value), unit }) };
    })
    .reverse();
  // Neither choice may slip to another thing when the sheet changes under it.
  const [which, setWhich] = useState(done[0]?.activity ?? ALL);
  const [toId, setTo] = useState("");
  const others = sheet.rows.filter(({ id, isGone }) => id !== row.id && !isGone);
  const to = others.find(({ id }) => String(id) === toId);
  const work = done.find(({ activity }) => activity === which);
  const what = { student: row.id, activity: work?.activity ?? null };
  const said = { name: row.name, to: to?.name ?? "", work: work?.words ?? "", count: done.length };
  const finish = async (reply: Promise<unknown>) => (await reply) && onDone();
  return (
    <div class="fg-correction">
      <Labelled label={t("marks_which")}>
        <Select
          name="work"
          label={t("marks_which")}
          value={which}
          options={[
            ...done.map(({ activity, words }): [string, string] => [activity, words]),
            [ALL, t("marks_all_work")],
          ]}
          onChange={setWhich}
        />
      </Labelled>
      <Labelled label={t("marks_whose")}>
        <Select
          name="to"
          label={t("marks_whose")}
          value={toId}
          options={[
            ["", t("marks_choose_student")],
            ...others.map(({ id, name, number }): [string, string] => [
              String(id),
              `${number ?? ""} ${name}`.trim(),
            ]),
          ]}
          onChange={setTo}
        />
      </Labelled>
      {(work || which === ALL) && (
        <div class="fg-toolbar">
          {to ? (
            <Confirm
              action="reassign"
              label={t("marks_move")}
              question={t(work ? "marks_move_question" : "marks_move_all_question", said)}
              onConfirm={() => finish(ask("room_reassign", { ...what, to: to.id }))}
            />
          ) : (
            <Button action="reassign" label={t("marks_move")} disabled onPress={() => {}} />
          )}
          <Confirm
            action="clear"
            label={t("marks_erase")}
            question={t(work ? "marks_erase_question" : "marks_erase_all_question", said)}
            onConfirm={() => finish(ask("room_clear", what))}
          />
        </div>
      )}
    </div>
  );
}
