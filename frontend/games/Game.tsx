import { useMemo, useState } from "preact/hooks";
import { elementCards, PackContext } from "../components/Card";
import { Frame } from "../components/Frame";
import type { SortBy } from "../components/HandRow";
import type { GameViewState } from "../protocol";
import { withLongNames } from "./longNames";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Start } from "./Start";
import { playingCards } from "./zhengfen/PlayingCard";

export function Game({ sent, longNames }: { sent: GameViewState; longNames: string[] }) {
  const viewState = useMemo(() => withLongNames(sent, longNames), [sent, longNames]);
  const { start, game, review, settings } = viewState;
  const sorting = useState<SortBy>("rank");
  const shown = game ?? review;
  return (
    <Frame
      kind="game"
      supernova={shown?.inverted}
      notice={viewState.notice}
      whenGone="kernel_gone_game"
    >
      <PackContext.Provider value={shown?.board.kind === "ladder" ? playingCards : elementCards}>
        {start && <Start page={start} settings={settings} />}
        {review && <Replay review={review} />}
        {game && <Play game={game} viewState={viewState} sorting={sorting} />}
      </PackContext.Provider>
    </Frame>
  );
}
