// Undoes fugo_edu/widgets/_long_names.py.
import type { GameViewState } from "../protocol";

export function withLongNames(viewState: GameViewState, names: string[]): GameViewState {
  if (names.length === 0) return viewState;
  const restored = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\t(\d)/g, (_, index) => names[index] ?? "") : value;
  return { ...viewState, game: JSON.parse(JSON.stringify(viewState.game), restored) };
}
