// The marks in a grid of answers. Each has a shape of its own as well as a colour.
import { useStaticData } from "../components/staticData";
import type { AnswerGrid } from "./protocol";

const CELLS = { r: "right", m: "mended", w: "wrong", u: "unmarked", "-": "none" } as const;
export type Cell = (typeof CELLS)[keyof typeof CELLS];

export const cellOf = (letter = "-"): Cell => CELLS[letter as keyof typeof CELLS];

export const countOf = (cells: string, letter: string) => cells.split(letter).length - 1;

export const countUnmarked = (grid: AnswerGrid) =>
  countOf(grid.rows.map((row) => row.cells).join(""), "u");

export function CellKey({ grid }: { grid: AnswerGrid }) {
  const { t } = useStaticData();
  const isWritten = grid.columns.some((column) => column.isWritten);
  const shown: Cell[] = ["right", "wrong"];
  if (grid.isDrill) shown.push("mended");
  if (isWritten) shown.push("unmarked");
  return (
    <p class="fg-cell-key">
      {shown.map((cell) => (
        <span key={cell}>
          <i class="fg-answer" data-cell={cell} /> {t(`live_${cell}`)}
        </span>
      ))}
      <span>{t("live_press")}</span>
    </p>
  );
}
