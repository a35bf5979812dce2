// A game on a shared screen: the start page, the game in progress, or a replay.
import { useMemo, useState } from "preact/hooks";
import { Frame } from "../components/Frame";
import type { SortBy } from "../components/HandRow";
import type { GameViewState } from "../protocol";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Start } from "./Start";

export function Game({ sent, longNames }: { sent: GameViewState; longNames: string[] }) {
  const viewState = useMemo(() => withLongNames(sent, longNames), [sent, longNames]);
  const { start, game, review, settings } = viewState;
  const sorting = useState<SortBy>("rank");
  return (
    <Frame
      kind="game"
      supernova={(game ?? review)?.inverted}
      notice={viewState.notice}
      whenGone="kernel_gone_game"
    >
      {start && <Start page={start} settings={settings} />}
      {review && <Replay review={review} />}
      {game && <Play game={game} viewState={viewState} sorting={sorting} />}
    </Frame>
  );
}

/** Puts back the long names that Python sends apart, to keep each move's message small. */
function withLongNames(viewState: GameViewState, names: string[]): GameViewState {
  if (names.length === 0) return viewState;
  const restored = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\t(\d)/g, (_, index) => names[index] ?? "") : value;
  return { ...viewState, game: JSON.parse(JSON.stringify(viewState.game), restored) };
}
