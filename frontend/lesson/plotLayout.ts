// Where a chart's axes, points and labels go, in pixels.
import type { Plot } from "../protocol";

export interface Size {
  width: number;
  height: number;
  em: number;
}
interface Spot {
  x: number;
  y: number;
}
/** A rectangle about its centre. */
interface Box extends Spot {
  width: number;
  height: number;
}
export interface Dot extends Spot {
  symbol: string;
  value: string;
  against: boolean;
  isLandmark: boolean;
  /** Whether a line joins it to the dot before. */
  follows: boolean;
}
export interface DotLabel extends Box {
  dot: Dot;
  lines: string[];
  size: number;
  /** Whether it is so far away that a dotted line leads to its dot. */
  hasLeader: boolean;
}
export type PlotLayout = ReturnType<typeof layOutPlot>;

const MOST_LABELS = 36;
const FEW = 18;
export const LEADING = 1.1;
// Above, below, the corners, and then the sides.
const DIRECTIONS = [
  [0, -1],
  [0, 1],
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
  [1, 0],
  [-1, 0],
] as const;

/** A generous width for text, in ems, since a saved picture is drawn in its reader's font. */
export const ems = (text: string) =>
  [...text].reduce(
    (sum, c) => sum + (/[\u2e80-\uffffMWm]/.test(c) ? 1 : c === "." ? 0.35 : 0.64),
    0,
  );

function linear(values: number[], from: number, to: number) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value: number) => from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
}

export function layOutPlot(plot: Plot, selected: string | undefined, size: Size) {
  const { width, height, em } = size;
  const left = (Math.max(...plot.yTicks.map(([, label]) => ems(label))) + 0.5) * em;
  const [right, top, bottom] = [width - 2, 3.6 * em, height - 2.9 * em];
  const xs = [...plot.points.map((point) => point[1]), ...plot.xTicks.map(([at]) => at)];
  const inset = Math.min(2 * em, (right - left) / 14);
  const xOf = linear(xs, left + inset, right - inset);
  const yOf = linear(
    plot.yTicks.map(([at]) => at),
    bottom,
    top,
  );
  const dots = plot.points.flatMap(([symbol, x, y, against, value, isLandmark], index): Dot[] => {
    const follows = plot.joined && typeof plot.points[index - 1]?.[2] === "number";
    return y === null
      ? []
      : [{ symbol, value, against, isLandmark, follows, x: xOf(x), y: yOf(y) }];
  });
  const isCrowded = dots.length > MOST_LABELS;
  const radius = Math.min(0.34 * em, Math.max(0.14 * em, (0.45 * width) / dots.length));
  const chosen = dots.find((dot) => dot.symbol === selected);
  const named = dots.filter((dot) => dot !== chosen && (!isCrowded || dot.isLandmark));
  const area = { x: (left + width) / 2, width: width - left };
  const room = { ...area, y: (1.4 * em + bottom) / 2, height: bottom - 1.4 * em };
  const labels = placeLabels(dots, chosen, named, { room, radius, em });
  const xTicks = spaced(plot.xTicks, xOf, em);
  return { ...size, left, right, bottom, xOf, yOf, xTicks, dots, chosen, radius, labels };
}

/** The ticks whose numbers do not touch the one before. */
function spaced(ticks: Plot["xTicks"], xOf: (at: number) => number, em: number) {
  let end = -Infinity;
  return ticks.filter(([at, label]) => {
    const half = (ems(label) * em) / 2;
    if (xOf(at) - half < end) return false;
    end = xOf(at) + half + 0.3 * em;
    return true;
  });
}

/** Each label takes the first place that is clear of the line, the dots and the other labels. */
function placeLabels(
  dots: Dot[],
  chosen: Dot | undefined,
  named: Dot[],
  { room, radius, em }: { room: Box; radius: number; em: number },
) {
  const reach = (dot: Dot) => (dot === chosen ? 0.7 * em : radius * (dot.against ? 1.4 : 1)) + 1;
  const placed = new Map<Dot, DotLabel>();
  const isInside = (box: Box) =>
    Math.abs(box.x - room.x) <= (room.width - box.width) / 2 &&
    Math.abs(box.y - room.y) <= (room.height - box.height) / 2;
  const isClear = (label: DotLabel) =>
    ![...placed.values()].some(
      (other) =>
        other.dot !== label.dot && overlap(label, { ...other, width: other.width + 0.2 * em }),
    ) &&
    !dots.some(
      (dot, index) =>
        overlap(label, { x: dot.x, y: dot.y, width: 1.4 * reach(dot), height: 1.4 * reach(dot) }) ||
        (dot.follows && crosses(label, dots[index - 1] ?? dot, dot)),
    );

  function places(dot: Dot, size: number, gaps: number[], forms: string[][]): DotLabel[] {
    return gaps.flatMap((gap) =>
      forms.flatMap((lines) => {
        const width = Math.max(...lines.map(ems)) * size;
        const height = lines.length * LEADING * size;
        return DIRECTIONS.map(([dx, dy]) => {
          const away = (reach(dot) + gap * em) / Math.hypot(dx, dy);
          const [x, y] = [dot.x + dx * (away + width / 2), dot.y + dy * (away + height / 2)];
          return { dot, lines, size, x, y, width, height, hasLeader: gap > 0.6 };
        }).filter(isInside);
      }),
    );
  }
  /** Whether a reader would take it for its own dot's, and no other's. */
  function isPlain(label: DotLabel) {
    const own = distance(label, label.dot);
    const margin = (dot: Dot) => (dot === chosen || named.includes(dot) ? 0.25 * em : -0.1 * em);
    const others = dots.filter((dot) => dot !== label.dot);
    return !label.hasLeader && others.every((dot) => distance(label, dot) >= own + margin(dot));
  }

  function place(options: DotLabel[]) {
    const clear = options.filter(isClear);
    const label = clear.find(isPlain) ?? clear.find((option) => option.hasLeader);
    if (label) placed.set(label.dot, label);
  }
  const withValue = ({ symbol, value }: Dot) => [[symbol, value], [`${symbol} ${value}`]];

  if (chosen) {
    const options = places(chosen, 1.2 * em, [0.1, 0.6, 1.5, 2.5, 4, 6, 9], withValue(chosen));
    if (options[0]) placed.set(chosen, options[0]);
    place(options);
  }
  // Symbols first, so that one dot's value never costs another its name.
  for (const dot of named) place(places(dot, em, [0.1, 0.5, 1.1], [[dot.symbol]]));
  const gaps = named.length > FEW ? [0.1, 0.5] : [0.1, 0.5, 1.1, 2];
  for (const dot of named) place(places(dot, em, gaps, withValue(dot)));
  return [...placed.values()];
}

const distance = (box: Box, { x, y }: Spot) =>
  Math.hypot(
    Math.max(Math.abs(x - box.x) - box.width / 2, 0),
    Math.max(Math.abs(y - box.y) - box.height / 2, 0),
  );

const overlap = (a: Box, b: Box) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** Whether the segment from `a` to `b` passes through the box. */
function crosses(box: Box, a: Spot, b: Spot) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const bounds = { x: a.x + dx / 2, y: a.y + dy / 2, width: Math.abs(dx), height: Math.abs(dy) };
  const offLine = Math.abs(dx * (box.y - a.y) - dy * (box.x - a.x));
  return (
    overlap(box, bounds) && 2 * offLine < bounds.width * box.height + bounds.height * box.width
  );
}
