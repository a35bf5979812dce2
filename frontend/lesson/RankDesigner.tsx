// The rank designer's menus, and below them a map of the elements shaded by counter-examples.
import { FormView, type FormViewState } from "./FormView";
import { Prose } from "./Prose";

interface MapCell {
  symbol: string;
  value: string;
  misses: number;
  /** None where the element has no value. */
  colors: [fill: string, ink: string] | null;
}

export interface RankDesignerViewState extends FormViewState {
  results: {
    map: { caption: string; groups: number[]; rows: [period: number, (MapCell | null)[]][] };
    html: string;
  } | null;
}

export function RankDesigner({ viewState }: { viewState: RankDesignerViewState }) {
  const { results } = viewState;
  return (
    <>
      <FormView viewState={viewState} />
      {results && (
        <table class="fg-misses">
          <caption>{results.map.caption}</caption>
          <tbody>
            <tr>
              <td />
              {results.map.groups.map((group) => (
                <th key={group} scope="col">
                  {group}
                </th>
              ))}
            </tr>
            {results.map.rows.map(([period, cells]) => (
              <tr key={period}>
                <th scope="row">{period}</th>
                {cells.map((cell, at) => (cell ? <Cell key={at} {...cell} /> : <td key={at} />))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {results && <Prose html={results.html} />}
    </>
  );
}

function Cell({ symbol, value, misses, colors }: MapCell) {
  const style = colors ? { background: colors[0], color: colors[1] } : { borderStyle: "dashed" };
  return (
    <td data-symbol={symbol} style={style}>
      <b>{symbol}</b>
      <small>{value}</small>
      <small>{misses ? `✗${misses}` : "\u00a0"}</small>
    </td>
  );
}
