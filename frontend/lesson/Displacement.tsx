// A rack of test tubes: one halogen a row, one solution a column.

import { Button } from "../components/controls";
import { Frame } from "../components/Frame";
import { useHost } from "../hosts/host";

interface Tube {
  name: string;
  label: string;
  color: string;
  /** The halogen that colours the tube; none until something is added. */
  halogen: string | null;
  isChosen: boolean;
}

export interface DisplacementViewState {
  words: Record<"title" | "explain" | "rinse", string>;
  columns: [formula: string, label: string][];
  rows: { formula: string; label: string; tubes: Tube[] }[];
  said: string[];
  canExplain: boolean;
  notice: string | null;
}

export function Displacement({ viewState }: { viewState: DisplacementViewState }) {
  const { ask } = useHost();
  const press = (action: string) => ask("press", { action });
  return (
    <Frame kind="bar" notice={viewState.notice}>
      <div class="fg-displacement">
        <table class="fg-rack" aria-label={viewState.words.title}>
          <thead>
            <tr>
              <td />
              {viewState.columns.map(([formula, label]) => (
                <th key={formula} scope="col">
                  {formula} <small>{label}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {viewState.rows.map(({ formula, label, tubes }) => (
              <tr key={formula}>
                <th scope="row">
                  + {formula} <small>{label}</small>
                </th>
                {tubes.map((tube) => (
                  <td key={tube.name}>
                    <TestTube tube={tube} onPress={() => press(tube.name)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <div class="fg-displacement-notes">
          <strong>{viewState.words.title}</strong>
          <div role="status">
            {viewState.said.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          <div class="fg-toolbar">
            <Button
              action="explain"
              look="primary"
              label={viewState.words.explain}
              disabled={!viewState.canExplain}
              onPress={() => press("explain")}
            />
            <Button action="rinse" label={viewState.words.rinse} onPress={() => press("rinse")} />
          </div>
        </div>
      </div>
    </Frame>
  );
}

function TestTube({ tube, onPress }: { tube: Tube; onPress: () => void }) {
  return (
    <button
      type="button"
      class="fg-tube"
      data-action={tube.name}
      data-halogen={tube.halogen ?? undefined}
      data-home={tube.isChosen || undefined}
      aria-current={tube.isChosen}
      aria-label={tube.label}
      onClick={onPress}
    >
      <svg viewBox="0 0 40 80" aria-hidden="true">
        <path class="fg-tube-liquid" d="M10 36v30a10 10 0 0 0 20 0V36q-10 4-20 0z" />
        <path class="fg-tube-drop" d="M20 8q7 10 0 11q-7-1 0-11z" />
        <path class="fg-tube-shine" d="M14.5 43v22" />
        <path class="fg-tube-glass" d="M7 5l3 3v58a10 10 0 0 0 20 0V8l3-3z" />
      </svg>
      <span>{tube.color}</span>
    </button>
  );
}
