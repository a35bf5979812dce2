// A graph that the student draws, by a drag or by a tap for each element. Every column is a slider.

import { useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { Frame } from "../components/Frame";
import { useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import { useHost } from "../hosts/host";
import type { ActivityProps } from "./ActivityView";
import { type Stroke, useStroke } from "./useStroke";

export type Heights = (number | null)[];

export interface SketchViewState {
  title: string;
  unit: string;
  symbols: string[];
  top: number;
  step: number;
  ticks: number[];
  /** Only the first, until the sketch is locked in. */
  real: number[];
  locked: boolean;
  said: string;
  notice: string | null;
  /** The heights are of every element but the first. */
  values: { heights: Heights };
}

export function Sketch({
  viewState,
  values: { heights },
  set,
}: ActivityProps<SketchViewState, SketchViewState["values"]>) {
  const { labels } = useStaticData();
  const { ask } = useHost();
  const { symbols, top, step, real, locked, unit } = viewState;
  const area = useRef<HTMLDivElement>(null);
  const [stroke, strokeListeners] = useStroke(symbols.length, (finished, column) => {
    if ([...finished.keys()].some((index) => index > 0)) set({ heights: withStroke(finished) });
    area.current
      ?.querySelectorAll<HTMLElement>(":scope > div")
      [column]?.focus({ preventScroll: true });
  });
  const drawn = [real[0] ?? 0, ...(stroke ? withStroke(stroke) : heights)];
  const xOf = (index: number) => `${(100 * (index + 0.5)) / symbols.length}%`;
  const yOf = (value: number) => `${100 * (1 - value / top)}%`;

  function withStroke(shares: Stroke): Heights {
    return heights.map((old, at) => {
      const share = shares.get(at + 1);
      if (share === undefined) return old;
      return Math.max(0, Math.min(top, Math.round((share * top) / step) * step));
    });
  }

  function place(index: number, value: number) {
    if (!locked) set({ heights: withStroke(new Map([[index, value / top]])) });
  }

  function onKey(index: number, event: KeyboardEvent & { currentTarget: HTMLElement }) {
    // A new point starts level with the one before it.
    const from = drawn.slice(0, index + 1).findLast((value) => value !== null) ?? 0;
    const heightFor: Record<string, number> = {
      ArrowUp: from + step,
      ArrowDown: from - step,
      PageUp: from + 5 * step,
      PageDown: from - 5 * step,
      Home: 0,
      End: top,
    };
    const columnFor: Record<string, Element | null> = {
      ArrowLeft: event.currentTarget.previousElementSibling,
      ArrowRight: event.currentTarget.nextElementSibling,
    };
    const [height, column] = [heightFor[event.key], columnFor[event.key]];
    if (height === undefined && column === undefined) return;
    event.preventDefault();
    if (height !== undefined) place(index, height);
    if (column instanceof HTMLElement) column.focus();
  }

  function spoken(index: number) {
    const mine = drawn[index] === null ? labels.sketch_unset : `${drawn[index]} ${unit}`;
    return locked ? `${mine}; ${labels.sketch_real}: ${real[index]} ${unit}` : mine;
  }

  /** Each number goes on the side away from the other line. */
  const isAbove = (value: number, other: number | null | undefined) => value >= (other ?? 0);

  const line = (name: string, values: Heights, others: Heights, from: number) => (
    <g class={`fg-sketch-${name}`}>
      {values.map((value, index) => {
        if (value === null) return null;
        const [x, y, next] = [xOf(index), yOf(value), values[index + 1]];
        const isOver = isAbove(value, others[index]) && (name === "real" || value !== real[index]);
        return (
          <g key={symbols[index]} style={{ "--order": index }}>
            {typeof next === "number" && <line x1={x} y1={y} x2={xOf(index + 1)} y2={yOf(next)} />}
            {index >= from && <circle cx={x} cy={y} r="0.42em" />}
            {index >= from && (
              <text x={x} y={y} dy={isOver ? "-0.85em" : "1.55em"}>
                {value}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );

  return (
    <Frame kind="linked" notice={viewState.notice}>
      <div class="fg-sketch" data-locked={locked}>
        <div class="fg-sketch-head">
          <strong>{viewState.title}</strong>
          <span class="fg-sketch-yours">{labels.sketch_yours}</span>
          <span class="fg-sketch-real">{labels.sketch_real}</span>
        </div>
        <div ref={area} class="fg-sketch-area" {...(locked ? {} : strokeListeners)}>
          {symbols.map((symbol, index) =>
            index === 0 ? (
              <div key={symbol}>
                <b>{symbol}</b>
                <span class="fg-unseen">{`${real[0]} ${unit}`}</span>
              </div>
            ) : (
              <div
                key={symbol}
                role="slider"
                tabIndex={0}
                data-sketch={symbol}
                data-empty={drawn[index] === null}
                aria-label={symbol}
                aria-orientation="vertical"
                aria-readonly={locked}
                aria-valuemin={0}
                aria-valuemax={top}
                aria-valuenow={drawn[index] ?? 0}
                aria-valuetext={spoken(index)}
                onKeyDown={(event) => onKey(index, event)}
              >
                <b>{symbol}</b>
              </div>
            ),
          )}
          <svg aria-hidden="true">
            {viewState.ticks.map((tick) => (
              <g key={tick} class="fg-sketch-tick">
                <line x1={0} x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
                <text x="-0.4em" y={yOf(tick)}>
                  {tick}
                </text>
              </g>
            ))}
            {line("yours", drawn, real, 1)}
            {line("real", real, drawn, 0)}
          </svg>
        </div>
        <small class="fg-sketch-rank">
          {labels.sketch_weaker}
          <i />
          {labels.sketch_stronger}
        </small>
      </div>
      <div class="fg-sketch-foot">
        <VerdictLine said={{ ok: null, text: viewState.said }} />
        {!locked && (
          <Button
            action="lock"
            look="primary"
            label={labels.sketch_lock ?? ""}
            disabled={heights.includes(null)}
            onPress={() => ask("press", { action: "lock" })}
          />
        )}
      </div>
    </Frame>
  );
}
