// The periodic table's cells. They are one tab stop, and the arrow keys move between them.
import { useState } from "preact/hooks";
import type { Paint } from "../protocol";
import { markAt } from "./marks";
import { type Element, useStaticData } from "./staticData";

export interface GridProps {
  marks: string;
  label: string;
  withFBlock: boolean;
  colorBy: "category" | "block";
  /** A colour and a value for each element, which the marks then leave alone. */
  paints?: Paint[];
  /** Draws the table only as far as this atomic number. */
  upTo?: number;
  /** Elements to pick out, such as those on a chart. */
  lit?: string[];
  selected: string[];
  inHand?: string[];
  declarable?: string[];
  onTap: (element: Element) => void;
  onVisit?: (element: Element) => void;
}

const GROUPS = Array.from({ length: 18 }, (_, index) => index + 1);
const F_BLOCK = ["57–71", "89–103"];

/** Only a cell after a gap is told its column: cells with no style of their own share one. */
const placed = (column: number, before: number | undefined) =>
  before === column - 1 ? "" : `grid-column:${column + 1};`;

export function Grid(props: GridProps) {
  const { t, elements, groups, faceOf } = useStaticData();
  const drawn = elements
    .slice(0, props.upTo)
    .filter((element) => props.withFBlock || element.group);
  const [cursor, setCursor] = useState<string | null>(null);
  const tabStop =
    drawn.find((element) => element.symbol === cursor) ??
    drawn.find((element) => markAt(props.marks, element.number) === "field") ??
    drawn.find((element) => props.selected.includes(element.symbol)) ??
    drawn[0];

  /** The grid listens for all its cells, which is quicker to draw. */
  function onCell<E extends Event>(act: (element: Element, event: E) => void) {
    return (event: E) => {
      const cell = (event.target as HTMLElement).closest<HTMLElement>("[data-symbol]");
      const element = faceOf(cell?.dataset.symbol ?? "");
      if (element) act(element, event);
    };
  }

  function onKeyDown(from: Element, event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if ((event.key === "Enter" && !event.shiftKey) || event.key === " ") {
      event.preventDefault();
      return props.onTap(from);
    }
    const to = neighbour(drawn, from, event.key);
    if (!to) return;
    event.preventDefault();
    event.currentTarget.querySelector<HTMLElement>(`[data-symbol="${to.symbol}"]`)?.focus();
    props.onVisit?.(to);
  }

  function cell(element: Element, index: number, row: Element[]) {
    const { symbol, name, number } = element;
    const mark = markAt(props.marks, number);
    const [held, declarable] = [props.inHand, props.declarable].map((of) => of?.includes(symbol));
    const paint = props.paints?.[number - 1];
    const colors = paint?.[0] ? `--fill:${paint[0]};--on-fill:${paint[1]}` : "";
    const before = row[index - 1];
    const spoken = [
      // It begins with what the cell shows, so that voice control can find it.
      t("cell", { name, symbol: paint ? `${symbol} ${paint[2]}` : symbol, number }),
      paint?.[3] !== paint?.[2] && paint?.[3],
      mark !== "none" && t(mark === "weaker" ? "mark_weaker_long" : `mark_${mark}`),
      held && t("in_hand"),
      declarable && t("can_declare"),
    ];
    return (
      <div
        key={symbol}
        class="fg-cell"
        role="gridcell"
        style={placed(columnOf(element), before && columnOf(before)) + colors || undefined}
        data-symbol={symbol}
        data-mark={mark}
        data-color={element[props.colorBy]}
        data-paint={paint && (paint[0] ? "value" : "missing")}
        data-lit={props.lit?.includes(symbol) || undefined}
        data-held={held || undefined}
        data-declarable={declarable || undefined}
        tabIndex={element === tabStop ? 0 : -1}
        aria-colindex={columnOf(element) + 1}
        aria-selected={props.selected.includes(symbol)}
        aria-label={spoken.filter(Boolean).join(". ")}
      >
        <small>{`${number} `}</small>
        <b>{symbol}</b>
        {paint && " "}
        {paint && <span data-word={/\p{L}/u.test(paint[2]) || undefined}>{paint[2]}</span>}
      </div>
    );
  }

  function row(index: number) {
    const series = index === 8 ? t("lanthanoids") : t("actinoids");
    const range = F_BLOCK[index - 6];
    const cells = drawn.filter((element) => rowOf(element) === index).map(cell);
    if (range) {
      const gap = (
        <div key="gap" class="fg-gap" aria-hidden="true">
          {range}
        </div>
      );
      cells.splice(2, 0, gap);
    }
    return (
      <div key={index} class="fg-row" role="row" data-row={index}>
        <div role="rowheader" aria-label={index > 7 ? series : t("period", { period: index })}>
          {index > 7 ? series : index}
        </div>
        {cells}
      </div>
    );
  }

  return (
    <div
      class="fg-grid"
      role="grid"
      aria-label={props.label}
      aria-multiselectable="true"
      onFocusIn={onCell(({ symbol }) => setCursor(symbol))}
      onClick={onCell((element) => props.onTap(element))}
      onKeyDown={onCell(onKeyDown)}
    >
      <div class="fg-row" role="row" data-row="0">
        {GROUPS.filter((group) => drawn.some((element) => element.group === group)).map(
          (group, index, shown) => (
            <div
              key={group}
              role="columnheader"
              style={placed(group, shown[index - 1]) || undefined}
              aria-colindex={group + 1}
              aria-label={groups[group - 1]?.[1]}
            >
              {groups[group - 1]?.[0] || "·"}
            </div>
          ),
        )}
      </div>
      {GROUPS.slice(0, Math.max(...drawn.map(rowOf))).map(row)}
    </div>
  );
}

/** Rows 8 and 9 are the lanthanoids and actinoids. */
const rowOf = (element: Element) => element.period + (element.group ? 0 : 2);

const columnOf = (element: Element) =>
  element.group || 3 + element.number - (element.period === 6 ? 57 : 89);

/** Where an arrow key leads. */
function neighbour(drawn: Element[], from: Element, key: string): Element | undefined {
  const row = drawn.filter((element) => rowOf(element) === rowOf(from));
  const column = drawn
    .filter((element) => columnOf(element) === columnOf(from))
    .sort((a, b) => rowOf(a) - rowOf(b));
  const targets: Record<string, Element | undefined> = {
    ArrowLeft: row[row.indexOf(from) - 1],
    ArrowRight: row[row.indexOf(from) + 1],
    ArrowUp: column[column.indexOf(from) - 1],
    ArrowDown: column[column.indexOf(from) + 1],
    Home: row[0],
    End: row.at(-1),
  };
  return key in targets ? (targets[key] ?? from) : undefined;
}
