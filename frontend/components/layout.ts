// Where each element sits in the drawn table, and where the arrow keys lead.
import type { Element } from "./staticData";

/** Rows 8 and 9 are the lanthanoids and actinoids. */
export const rowOf = (element: Element) => element.period + (element.group ? 0 : 2);

export const columnOf = (element: Element) =>
  element.group || 3 + element.number - (element.period === 6 ? 57 : 89);

export function neighbour(drawn: Element[], from: Element, key: string): Element | undefined {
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
