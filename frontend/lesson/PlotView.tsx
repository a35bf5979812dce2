// A chart drawn as SVG. The whole area takes taps, since its points are too small for a finger.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";
import type { Plot } from "../protocol";

interface PlotViewProps {
  plot: Plot;
  selected: string | undefined;
  /** What a screen reader says of the selected point. */
  said: string;
  onPick: (symbol: string) => void;
}

const MOST_LABELS = 36;

/** Drawn at its real size in pixels, so that its text is as large as the text around it. */
function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 600, height: 200, em: 13 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) setBox({ width, height, em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, ...box };
}

function linear(values: number[], from: number, to: number) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return (value: number) => from + (to - from) * (high > low ? (value - low) / (high - low) : 0.5);
}

export function PlotView({ plot, selected, said, onPick }: PlotViewProps) {
  const { faceOf } = useStaticData();
  const { ref, width, height, em } = useBox();
  const [left, right, top, bottom] = [3.2 * em, width - 4, 3 * em, height - 3 * em];
  const xOf = linear(
    [...plot.points.map((p) => p[1]), ...plot.xTicks.map((tick) => tick[0])],
    left + em,
    right - em,
  );
  const yOf = linear(
    plot.yTicks.map((tick) => tick[0]),
    bottom,
    top,
  );
  const dots = plot.points.flatMap(([symbol, x, y, against], index) =>
    y === null
      ? []
      : [
          {
            symbol,
            against,
            x: xOf(x),
            y: yOf(y),
            follows: typeof plot.points[index - 1]?.[2] === "number",
          },
        ],
  );
  const at = dots.findIndex((dot) => dot.symbol === selected);
  const chosen = dots[at];
  const crowded = dots.length > Math.min(MOST_LABELS, width / (1.3 * em));
  const size = (crowded ? Math.min(0.26, width / em / 150) : 0.34) * em;
  const isNamed = (symbol: string) =>
    !crowded || (plot.joined && [1, 18].includes(faceOf(symbol)?.group ?? 0));

  function pickNearest(event: MouseEvent & { currentTarget: HTMLElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const away = ({ x, y }: { x: number; y: number }) =>
      Math.hypot(x - (event.clientX - box.left), y - (event.clientY - box.top));
    const [nearest] = [...dots].sort((a, b) => away(a) - away(b));
    if (nearest) onPick(nearest.symbol);
  }

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      Home: 0,
      End: dots.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const dot = dots[Math.max(target, 0)];
    if (dot) onPick(dot.symbol);
  }

  return (
    <div
      ref={ref}
      class="fg-plot"
      role="slider"
      tabIndex={0}
      aria-label={plot.title}
      aria-valuemin={0}
      aria-valuemax={dots.length}
      aria-valuenow={at + 1}
      aria-valuetext={said}
      onClick={pickNearest}
      onKeyDown={onKeyDown}
    >
      <svg aria-hidden="true">
        <text class="fg-axis-title" x={0} y={em}>
          {plot.yTitle}
        </text>
        {plot.yTicks.map(([value, label]) => (
          <g key={value}>
            <path class="fg-rule" d={`M${left} ${yOf(value)}H${right}`} />
            <text class="fg-y-tick" x={left - 0.4 * em} y={yOf(value)}>
              {label}
            </text>
          </g>
        ))}
        {plot.xTicks.map(([value, label]) => (
          <text key={value} x={xOf(value)} y={bottom + 1.2 * em}>
            {label}
          </text>
        ))}
        <text x={(left + right) / 2} y={height - 0.4 * em}>
          {plot.xTitle}
        </text>
        {plot.joined && (
          <path
            class="fg-trend"
            d={dots.map(({ x, y, follows }) => `${follows ? "L" : "M"}${x} ${y}`).join("")}
          />
        )}
        {dots.map(({ symbol, x, y, against }) => (
          <g key={symbol} transform={`translate(${x} ${y})`}>
            {against ? (
              <rect
                class="fg-against"
                data-point={symbol}
                x={-size}
                y={-size}
                width={2 * size}
                height={2 * size}
                transform="rotate(45)"
              />
            ) : (
              <circle class="fg-dot" data-point={symbol} r={size} />
            )}
            {symbol !== selected && isNamed(symbol) && (
              <text
                class="fg-dot-name"
                y={crowded && faceOf(symbol)?.group === 1 ? 1.2 * em : -0.65 * em}
              >
                {symbol}
              </text>
            )}
          </g>
        ))}
        {chosen && (
          <g
            class="fg-chosen"
            data-chosen={selected}
            transform={`translate(${chosen.x} ${chosen.y})`}
          >
            <circle r={0.65 * em} />
            <text class="fg-dot-name" y={-em}>
              {selected}
            </text>
          </g>
        )}
      </svg>
    </div>
  );
}
