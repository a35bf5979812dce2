import { useMemo } from "preact/hooks";
import { Game } from "../games/Game";
import { activityWidget } from "../hosts/widget";
import type { ActivityProps } from "../lesson/ActivityView";
import type { GameViewState } from "../protocol";

function GameTable({ viewState, values }: ActivityProps<GameViewState, { _long_names: string[] }>) {
  const names = values._long_names;
  return <Game viewState={useMemo(() => withLongNames(viewState, names), [viewState, names])} />;
}

/** Puts back the long names that Python sends apart, to keep each move's message small. */
function withLongNames(viewState: GameViewState, names: string[]): GameViewState {
  if (names.length === 0) return viewState;
  const restored = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\t(\d)/g, (_, index) => names[index] ?? "") : value;
  return { ...viewState, game: JSON.parse(JSON.stringify(viewState.game), restored) };
}

export default activityWidget(GameTable, ["_long_names"]);
