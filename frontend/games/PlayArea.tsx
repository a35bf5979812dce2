// A game in progress, as one seat sees it. A notebook and a room each add their own controls.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Burst } from "../components/Burst";
import { PackContext } from "../components/Card";
import type { SeatViewState } from "../protocol";
import { HandArea, type Sorting } from "./HandArea";
import { useFlight } from "./motion";
import { ResultsView } from "./ResultsView";
import { gameOf } from "./registry";
import type { Turn } from "./useTurn";

interface PlayAreaProps {
  game: SeatViewState;
  turn: Turn;
  curtain: number | null;
  /** Null leaves the hand out, for onlookers. */
  sorting: Sorting | null;
  /** What can be done once the deal is over. */
  afterwards: ComponentChildren;
  /** While there is one, it covers the game. */
  menu: ((onClose: () => void) => ComponentChildren) | null;
  onMenuClosed: () => void;
  /** Above the table: the seats and the tools. */
  children: ComponentChildren;
}

export function PlayArea(props: PlayAreaProps) {
  const { game, turn, curtain, sorting, menu } = props;
  const root = useRef<HTMLDivElement>(null);
  const takeOff = useFlight(root, game);

  const { revision, board, results } = game;
  const { pack, Stage } = gameOf(board);
  const hand = sorting && (
    <HandArea
      game={game}
      turn={turn}
      curtain={curtain}
      sorting={sorting}
      onPlay={() => {
        takeOff();
        turn.play();
      }}
    />
  );

  function closeMenu() {
    props.onMenuClosed();
    const button = root.current?.querySelector<HTMLElement>('[data-action="menu"]');
    requestAnimationFrame(() => button?.focus({ preventScroll: true }));
  }

  return (
    <PackContext.Provider value={pack}>
      <div class="fg-layers" data-menu={menu !== null}>
        <div ref={root} class="fg-play" data-revision={revision} inert={menu !== null}>
          {props.children}
          {results ? (
            <ResultsView game={game} results={results}>
              {props.afterwards}
            </ResultsView>
          ) : (
            <Stage game={game} board={board} turn={turn}>
              {hand}
            </Stage>
          )}
        </div>
        {menu?.(closeMenu)}
        <p class="fg-unseen" aria-live="polite">
          {game.log.at(-1)}
        </p>
        <Burst key={game.deal} supernova={game.inverted} />
      </div>
    </PackContext.Provider>
  );
}
