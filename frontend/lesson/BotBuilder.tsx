// The bot builder's menus, and below them each test's mean and interval in both games.
import { FormView, type FormViewState } from "./FormView";
import { Prose } from "./Prose";

interface Chart {
  title: string;
  note: string;
  axis: string;
  range: [low: number, high: number];
  ticks: number[];
  par: [at: number, label: string];
  dots: [label: string, mean: number, margin: number, written: string][];
}

export interface BotBuilderViewState extends FormViewState {
  results: { charts: Chart[]; html: string } | null;
}

export function BotBuilder({ viewState }: { viewState: BotBuilderViewState }) {
  const { results } = viewState;
  return (
    <>
      <FormView viewState={viewState} />
      {results && (
        <div class="fg-means">
          {results.charts.map((chart) => (
            <MeansChart key={chart.title} {...chart} />
          ))}
        </div>
      )}
      {results && <Prose html={results.html} />}
    </>
  );
}

const ROW_EM = 3.2;

/** Placed in percentages and ems, so that its text keeps its size at any width. */
function MeansChart({ title, note, axis, range: [low, high], ticks, par, dots }: Chart) {
  const xOf = (value: number) =>
    `${(100 * (Math.min(high, Math.max(low, value)) - low)) / (high - low)}%`;
  const yOf = (row: number) => `${ROW_EM * (row + 0.65)}em`;
  const height = ROW_EM * (dots.length + 0.2);
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>
        <small>{note}</small>
      </figcaption>
      {/* The table below has the same numbers. */}
      <svg aria-hidden="true" style={{ height: `${height}em` }}>
        <line class="fg-means-par" x1={xOf(par[0])} x2={xOf(par[0])} y1={0} y2="100%" />
        <text x={xOf(par[0])} y="-0.4em">
          {par[1]}
        </text>
        <line x1={0} x2="100%" y1="100%" y2="100%" />
        {ticks.map((tick) => (
          <g key={tick}>
            <line x1={xOf(tick)} x2={xOf(tick)} y1="100%" y2={`${height + 0.35}em`} />
            <text x={xOf(tick)} y="100%" dy="1.4em">
              {tick}
            </text>
          </g>
        ))}
        {dots.map(([label, mean, margin, written], row) => (
          <g key={label} class="fg-means-dot">
            <text class="fg-means-name" x="-0.7em" y={yOf(row)} dy="0.35em">
              {label}
            </text>
            <line x1={xOf(mean - margin)} x2={xOf(mean + margin)} y1={yOf(row)} y2={yOf(row)} />
            {[mean - margin, mean + margin].map((end, side) => (
              <line
                key={side}
                x1={xOf(end)}
                x2={xOf(end)}
                y1={yOf(row - 0.1)}
                y2={yOf(row + 0.1)}
              />
            ))}
            <circle cx={xOf(mean)} cy={yOf(row)} r="0.4em" />
            <text x={xOf(mean)} y={yOf(row)} dy="-0.8em">
              {written}
            </text>
          </g>
        ))}
      </svg>
      <p>{axis}</p>
    </figure>
  );
}
