// A list's cells, with a menu over each column and a check box beside each row.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import type { ListColumns, ListPreview } from "./ListReader.protocol";

const ROLES = ["numbers", "names", "unused"] as const;
type Role = (typeof ROLES)[number];

interface GridProps {
  preview: ListPreview;
  columns: ListColumns;
  isStudent: (row: number) => boolean;
  onColumns: (columns: ListColumns) => void;
  onRows: (rows: number[], areStudents: boolean) => void;
}

export function ListReaderGrid({ preview, columns, isStudent, onColumns, onRows }: GridProps) {
  const { t } = useStaticData();
  const { rows, doubts } = preview;
  const shown = [...(rows[0]?.cells.keys() ?? [])].filter((c) => rows.some((row) => row.cells[c]));
  const roleOf = (column: number): Role =>
    columns.numbers.includes(column)
      ? "numbers"
      : columns.names.includes(column)
        ? "names"
        : "unused";
  const [doubt] = doubts;
  const [doubtedRows, doubtedColumns] = [new Set(doubt?.rows), new Set(doubt?.columns)];
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => showSubject(box.current), [doubt?.words]);
  const flag = (
    <b class="fg-list-flag" role="img" aria-label={t("list_doubted")}>
      ?
    </b>
  );
  return (
    <div ref={box} class="fg-list-grid">
      <table aria-label={t("list_cells")}>
        <thead>
          <tr>
            <th scope="col">
              <label>
                <input
                  type="checkbox"
                  name="list-rows"
                  checked={rows.every((_, index) => isStudent(index))}
                  onChange={(event) => onRows([...rows.keys()], event.currentTarget.checked)}
                />
                {t("list_all_rows")}
              </label>
            </th>
            {shown.map((column) => (
              <th
                key={column}
                scope="col"
                data-role={roleOf(column)}
                data-doubted={doubtedColumns.has(column)}
              >
                <span>
                  {letters(column)} {doubtedColumns.has(column) && flag}
                </span>
                <Select
                  name={`list-column-${letters(column)}`}
                  label={t("list_column", { column: letters(column) })}
                  value={roleOf(column)}
                  options={ROLES.map((role) => [role, t(`list_role_${role}`)])}
                  onChange={(role) => onColumns(withRole(columns, column, role))}
                />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ line, cells }, index) => (
            <tr key={index} data-taken={isStudent(index)} data-doubted={doubtedRows.has(index)}>
              <th scope="row">
                <label>
                  <input
                    type="checkbox"
                    name={`list-row-${index}`}
                    aria-label={t("list_row", { line, text: cells.join(" ").trim() })}
                    checked={isStudent(index)}
                    onChange={(event) => onRows([index], event.currentTarget.checked)}
                  />
                  {line} {doubtedRows.has(index) && flag}
                </label>
              </th>
              {shown.map((column) => (
                <td key={column} data-role={roleOf(column)}>
                  <bdi>{cells[column]}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Scrolls the grid, and not the page, to what is asked about, or else to the columns in use. */
function showSubject(box: HTMLElement | null) {
  if (!box) return;
  const find = (selector: string) => box.querySelector<HTMLElement>(selector);
  const row = find('tr[data-doubted="true"]');
  if (row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  const used = [...box.querySelectorAll<HTMLElement>('th[data-role]:not([data-role="unused"])')];
  const doubted = find('th[data-doubted="true"]');
  const [first, last] = [doubted ?? used[0], doubted ?? used.at(-1)];
  if (!first || !last) return;
  const toEnd = last.offsetLeft + last.offsetWidth - box.clientWidth;
  box.scrollLeft = Math.min(toEnd, first.offsetLeft - (find("th")?.offsetWidth ?? 0));
}

/** As a spreadsheet names a column. */
function letters(column: number): string {
  const before = column >= 26 ? letters(Math.floor(column / 26) - 1) : "";
  return before + String.fromCharCode(65 + (column % 26));
}

/** A new number column replaces the old, unless names part them, as in lists side by side. */
function withRole(columns: ListColumns, column: number, role: Role): ListColumns {
  const names = columns.names.filter((other) => other !== column);
  const numbers = columns.numbers.filter((other) => other !== column);
  if (role === "unused") return { numbers, names };
  if (role === "names") return { numbers, names: [...names, column].sort((a, b) => a - b) };
  const isParted = (other: number) => names.some((name) => (name - other) * (name - column) < 0);
  return { numbers: [...numbers.filter(isParted), column], names };
}
