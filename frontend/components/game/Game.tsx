import { useMemo, useState } from "preact/hooks";
import type { GameScene } from "../../protocol";
import { elementCards, PackContext } from "../Card";
import { Frame } from "../Frame";
import type { SortBy } from "../HandRow";
import { playingCards } from "../zhengfen/PlayingCard";
import { withLongNames } from "./longNames";
import { Play } from "./Play";
import { Replay } from "./Replay";
import { Start } from "./Start";

export function Game({ sent, longNames }: { sent: GameScene; longNames: string[] }) {
  const scene = useMemo(() => withLongNames(sent, longNames), [sent, longNames]);
  const { start, game, review, settings } = scene;
  const sorting = useState<SortBy>("rank");
  const shown = game ?? review;
  return (
    <Frame
      kind="game"
      supernova={shown?.inverted}
      notice={scene.notice}
      whenGone="kernel_gone_game"
    >
      <PackContext.Provider value={shown?.board.kind === "ladder" ? playingCards : elementCards}>
        {start && <Start page={start} settings={settings} />}
        {review && <Replay review={review} />}
        {game && <Play game={game} scene={scene} sorting={sorting} />}
      </PackContext.Provider>
    </Frame>
  );
}
