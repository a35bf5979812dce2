// Every student's sketch on one graph, and the real values over them once they are revealed.
import { useStaticData } from "../components/staticData";
import type { Sketches } from "./lessonProtocol";

export function SketchOverlay({ sketches }: { sketches: Sketches }) {
  const { t } = useStaticData();
  const { title, symbols, top, ticks, lines, real } = sketches;
  const x = (index: number) => (100 * (index + 0.5)) / symbols.length;
  const y = (value: number) => 100 * (1 - value / top);
  const points = (values: number[]) => values.map((value, at) => `${x(at)},${y(value)}`).join(" ");
  const graph = (name: string, all: number[][]) => (
    <svg class={name} viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {all.map((line, index) => (
        <polyline key={index} points={points(line)} />
      ))}
    </svg>
  );
  // Fainter as the class grows, so that where many agree is darkest.
  const ink = Math.max(0.42, 1 / Math.sqrt(lines.length || 1));
  return (
    <figure
      class="fg-overlay"
      aria-label={title}
      data-revealed={real !== null}
      style={`--pen:${ink};--count:${symbols.length}`}
    >
      <figcaption>
        <span data-line="class">{t("teach_sketches", { count: lines.length })}</span>
        {real && <span data-line="real">{t("teach_real")}</span>}
      </figcaption>
      <div class="fg-overlay-area">
        {ticks.map((tick) => (
          <p key={tick} class="fg-overlay-tick" style={`top:${y(tick)}%`}>
            <span>{tick}</span>
          </p>
        ))}
        {graph("fg-overlay-class", lines)}
        {real && graph("fg-overlay-real", [real, real])}
        {symbols.map((symbol, at) => (
          <p key={symbol} class="fg-overlay-column" style={`left:${x(at)}%;--at:${x(at) / 100}`}>
            <b>{symbol}</b>{" "}
            {real && (
              <span style={`top:${y(real[at] ?? 0)}%`}>
                <b>{real[at]}</b>
              </span>
            )}
          </p>
        ))}
      </div>
    </figure>
  );
}
