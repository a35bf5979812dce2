// A chart's shapes and words. The colours here are a saved picture's; on screen, CSS replaces them.
import { render } from "preact";
import type { Plot } from "../protocol";
import { type DotLabel, ems, LEADING, layOutPlot, type PlotLayout } from "./plotLayout";

const [INK, QUIET, RULE, BLUE, RED] = ["#171a33", "#54586b", "#dcdde5", "#2649b8", "#d55e00"];
const SLIDE = { width: 960, height: 540, em: 16, margin: 24 };

export function PlotDrawing({ plot, layout }: { plot: Plot; layout: PlotLayout }) {
  const { left, right, bottom, height, em, xOf, yOf, dots, chosen, radius, labels } = layout;
  const diamond = (r: number) => `m0 ${-r}l${r} ${r}l${-r} ${r}l${-r} ${-r}z`;
  const fitted = (text: string) => Math.min(em, right / (0.85 * ems(text)));
  return (
    <g font-size={em} text-anchor="middle">
      <g class="fg-axes" fill={QUIET}>
        <text y={em} text-anchor="start" font-size={fitted(plot.yTitle)}>
          {plot.yTitle}
        </text>
        {plot.yTicks.map(([at, label]) => (
          <g key={at}>
            <path
              class={label === "0" ? "fg-zero" : "fg-rule"}
              stroke={label === "0" ? QUIET : RULE}
              d={`M${left} ${yOf(at)}H${right}`}
            />
            <text x={left - 0.4 * em} y={yOf(at) + 0.35 * em} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {layout.xTicks.map(([at, label]) => (
          <text key={at} x={xOf(at)} y={bottom + 1.25 * em}>
            {label}
          </text>
        ))}
        <text x={(left + right) / 2} y={height - 0.4 * em}>
          {plot.xTitle}
        </text>
      </g>
      <path
        class="fg-trend"
        fill="none"
        stroke={BLUE}
        stroke-width={em / 9}
        stroke-linejoin="round"
        d={dots.map(({ x, y, follows }) => `${follows ? "L" : "M"}${x} ${y}`).join("")}
      />
      {dots.map(({ symbol, x, y, against }) =>
        against ? (
          <path
            key={symbol}
            data-point={symbol}
            fill={RED}
            d={`M${x} ${y}${diamond(1.4 * radius)}`}
          />
        ) : (
          <circle
            key={symbol}
            class="fg-dot"
            data-point={symbol}
            fill={BLUE}
            cx={x}
            cy={y}
            r={radius}
          />
        ),
      )}
      {chosen && (
        <circle
          class="fg-chosen"
          data-chosen={chosen.symbol}
          fill="none"
          stroke={INK}
          stroke-width={em / 6}
          cx={chosen.x}
          cy={chosen.y}
          r={0.6 * em}
        />
      )}
      {labels.map((label) => (
        <Label key={label.dot.symbol} label={label} isChosen={label.dot === chosen} />
      ))}
    </g>
  );
}

function Label({ label, isChosen }: { label: DotLabel; isChosen: boolean }) {
  const { dot, lines, size, x, y, width, height } = label;
  const within = (at: number, centre: number, span: number) =>
    Math.min(Math.max(at, centre - span / 2), centre + span / 2);
  return (
    <g class="fg-dot-name" data-label={dot.symbol} fill={INK} font-size={size}>
      {label.hasLeader && (
        <path
          stroke={QUIET}
          stroke-dasharray="2 3"
          d={`M${dot.x} ${dot.y}L${within(dot.x, x, width)} ${within(dot.y, y, height)}`}
        />
      )}
      {lines.map((line, index) => (
        <text
          key={index}
          x={x}
          y={y - height / 2 + (index * LEADING + 0.9) * size}
          font-weight={isChosen || line === dot.symbol ? 700 : 400}
        >
          {line}
        </text>
      ))}
    </g>
  );
}

/** The chart as an SVG file in the shape of a slide, whatever the screen's size and theme. */
export function plotSvg(plot: Plot, selected: string | undefined, lang: string) {
  const { width, height, em, margin } = SLIDE;
  const inner = width - 2 * margin;
  const note = wrapped(`${plot.joined ? "" : "◆ "}${plot.note}`, inner / (0.8 * em), lang);
  const [top, foot] = [3 * em, (note.length + 0.6) * em];
  const layout = layOutPlot(plot, selected, { width: inner, height: height - top - foot, em });
  const holder = document.createElement("div");
  render(
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="sans-serif"
      lang={lang}
    >
      <title>{plot.title}</title>
      <rect width={width} height={height} fill="#fff" />
      <text
        x={margin}
        y={2.2 * em}
        fill={INK}
        font-size={Math.min(1.4 * em, inner / ems(plot.title))}
        font-weight={700}
      >
        {plot.title}
      </text>
      <g transform={`translate(${margin} ${top})`}>
        <PlotDrawing plot={plot} layout={layout} />
      </g>
      {note.map((line, index) => (
        <text
          key={index}
          x={margin}
          y={height - foot + (index + 0.9) * em}
          fill={QUIET}
          font-size={0.8 * em}
        >
          {line}
        </text>
      ))}
    </svg>,
    holder,
  );
  return new XMLSerializer().serializeToString(holder.firstChild as Node);
}

function wrapped(text: string, most: number, lang: string) {
  const lines = [""];
  for (const { segment, isWordLike } of new Intl.Segmenter(lang, { granularity: "word" }).segment(
    text,
  )) {
    const line = lines.pop() ?? "";
    lines.push(...(isWordLike && ems(line + segment) > most ? [line, segment] : [line + segment]));
  }
  return lines.filter(Boolean);
}
