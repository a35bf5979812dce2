// Turns a tap or a drag across a sketch's columns into a height for each column that it met.
import { useRef, useState } from "preact/hooks";

/** By column, from 0 at the foot of the graph to 1 at its top. */
export type Stroke = Map<number, number>;

type Pointing = PointerEvent & { currentTarget: HTMLElement };

interface Drag {
  /** `x` counts columns, and is whole at the middle of one. */
  last: { x: number; y: number };
  /** In each column, the point that passed nearest its middle. */
  nearest: Map<number, { y: number; miss: number }>;
}

/** Within this much of a column's middle, its point is wherever the pointer is now. */
const ON_THE_POINT = 0.15;

/** `onDrawn` is called once, when the pointer lifts, with the column in which it did. */
export function useStroke(columns: number, onDrawn: (stroke: Stroke, column: number) => void) {
  const [stroke, setStroke] = useState<Stroke | null>(null);
  const drag = useRef<Drag | null>(null);

  function pointOf({ currentTarget, clientX, clientY }: Pointing) {
    const box = currentTarget.getBoundingClientRect();
    const x = (columns * (clientX - box.left)) / box.width - 0.5;
    return {
      x: Math.max(-0.5, Math.min(x, columns - 0.51)),
      y: (box.bottom - clientY) / box.height,
    };
  }

  function extend(event: Pointing): Stroke | null {
    if (!drag.current || !event.isPrimary) return null;
    const { last: from, nearest } = drag.current;
    const to = pointOf(event);
    // A quick finger crosses whole columns between two events.
    for (let at = Math.ceil(Math.min(from.x, to.x)); at < Math.max(from.x, to.x); at++)
      nearest.set(at, { y: from.y + ((to.y - from.y) * (at - from.x)) / (to.x - from.x), miss: 0 });
    const column = Math.round(to.x);
    const miss = Math.abs(to.x - column);
    if (miss <= (nearest.get(column)?.miss ?? 1)) nearest.set(column, { y: to.y, miss });
    drag.current.last = to;
    const drawn = new Map([...nearest].map(([at, { y }]) => [at, y]));
    // A drag that stays in one column is moving that one point.
    if (nearest.size === 1 || miss <= ON_THE_POINT) drawn.set(column, to.y);
    setStroke(drawn);
    return drawn;
  }

  function end({ isPrimary }: Pointing) {
    if (!isPrimary) return;
    drag.current = null;
    setStroke(null);
  }

  const listeners = {
    onPointerDown(event: Pointing) {
      if (!event.isPrimary || event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      drag.current = { last: pointOf(event), nearest: new Map() };
      extend(event);
    },
    onPointerMove: extend,
    // Or Chrome takes a quick stroke for a fling, and spends the next tap on stopping it.
    onTouchMove(event: TouchEvent) {
      if (event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    onPointerUp(event: Pointing) {
      const drawn = extend(event);
      if (drawn) onDrawn(drawn, Math.round(pointOf(event).x));
      end(event);
    },
    // The browser has taken the touch for a pinch.
    onPointerCancel: end,
  };
  return [stroke, listeners] as const;
}
