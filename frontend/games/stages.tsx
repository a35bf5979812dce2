// What each game lays out around the hand.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BoardView } from "../components/BoardView";
import { Button } from "../components/controls";
import { MarkLegend } from "../components/Legend";
import { replace, slotsOf, toggle } from "../components/selection";
import { type Element, useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Board, Ladder, SeatViewState } from "../protocol";
import { Inspector } from "./Inspector";
import { Side } from "./Side";
import type { Turn } from "./useTurn";
import { LadderView } from "./zhengfen/LadderView";
import { Race } from "./zhengfen/Race";

interface StageProps<B> {
  game: SeatViewState;
  board: B;
  turn: Turn;
  /** The hand and its buttons. */
  children: ComponentChildren;
}

export function GensoStage({ game, board, turn, children }: StageProps<Board>) {
  const { t, faceOf } = useStaticData();
  const { selection } = turn;
  const symbols = (cards: Iterable<string>) => [...cards].flatMap((c) => faceOf(c)?.symbol ?? []);
  const picked = symbols(selection.values()).at(-1);
  // Forgotten at each move: on a shared device it would hint at the last person's hand.
  const [looking, setLooking] = useState<{ revision: number; symbol: string } | null>(null);
  useEffect(() => setLooking(null), [picked]);
  const look = ({ symbol }: Element) => setLooking({ revision: game.revision, symbol });
  const onField = turn.isMine ? symbols(board.field).at(-1) : undefined;
  const inspected = looking?.revision === game.revision ? looking.symbol : (picked ?? onField);

  function tap(element: Element) {
    const { symbol } = element;
    look(element);
    const undeclared = replace(selection, `*=${symbol}`, "*");
    const declared = game.giving > 0 ? null : replace(selection, "*", `*=${symbol}`);
    const held = slotsOf(game.hand).find(({ card }) => card === symbol);
    const toggled = held && toggle(selection, held);
    const isPicked = held && selection.has(held.slot);
    turn.choose(undeclared ?? (isPicked ? toggled : (declared ?? toggled)) ?? selection);
  }

  return (
    <>
      <div class="fg-pane">
        <BoardView
          board={board}
          spent={game.lastPlay?.cards}
          playKey={game.lastPlay?.number}
          withFBlock={false}
          enlarge={game.giving === 0 && [...selection.values()].includes("*")}
          colorBy="category"
          selected={symbols(selection.values())}
          inHand={game.hand}
          declarable={symbols(turn.probe?.options?.declarations ?? [])}
          onTap={tap}
          onVisit={look}
        >
          {game.canReveal && turn.isMine && <Reveal game={game} />}
        </BoardView>
        <MarkLegend marks={board.marks}>
          {game.seat !== null && (
            <li>
              <i class="fg-held" />
              {t("in_hand")}
            </li>
          )}
        </MarkLegend>
      </div>
      {children}
      <Side game={game}>{inspected && <Inspector game={game} symbol={inspected} />}</Side>
    </>
  );
}

export function ZhengfenStage({ game, board, turn, children }: StageProps<Ladder>) {
  return (
    <>
      <div class="fg-pane">
        <LadderView
          board={board}
          hand={game.hand}
          spent={game.lastPlay?.cards}
          playKey={game.lastPlay?.number}
        >
          {game.canReveal && turn.isMine && <Reveal game={game} />}
        </LadderView>
      </div>
      {children}
      <Side game={game}>
        <Race board={board} names={game.seats.map((seat) => seat.name)} />
      </Side>
    </>
  );
}

function Reveal({ game }: { game: SeatViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const reveal = () => ask("reveal", { revision: game.revision });
  return <Button action="reveal" icon="eye" label={t("reveal")} onPress={reveal} />;
}
