// The periodic table above the hand. Tapping an element picks its card, or declares a wild.

import { useEffect, useRef, useState } from "preact/hooks";
import { BoardView } from "../../components/BoardView";
import { DetailsHeading, Facts } from "../../components/DetailsView";
import { MarkLegend } from "../../components/Legend";
import { replace, slotsOf, toggle } from "../../components/selection";
import { type Element, useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
import type { Board, Messages, SeatViewState } from "../../protocol";
import type { StageProps } from "../registry";
import { HeldKey, RevealButton, Side } from "../stage";

export function Stage({ game, board, turn, children }: StageProps<Board>) {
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

  const pane = useRef<HTMLDivElement>(null);
  const wildWaits = game.giving === 0 && [...selection.values()].includes("*");
  const declarable = symbols(turn.probe?.options?.declarations ?? []);
  // Not while planning ahead in someone else's turn, when there is nothing to choose from yet.
  const choices = wildWaits && turn.probe ? declarable.join() : null;
  useEffect(() => {
    if (choices !== null && pane.current) showChoices(pane.current);
  }, [choices]);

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
      <div ref={pane} class="fg-pane">
        <BoardView
          board={board}
          spent={game.lastPlay?.cards}
          playKey={game.lastPlay?.number}
          withFBlock={false}
          enlarge={wildWaits}
          colorBy="category"
          selected={symbols(selection.values())}
          inHand={game.hand}
          declarable={declarable}
          onTap={tap}
          onVisit={look}
        >
          {game.canReveal && turn.isMine && <RevealButton game={game} />}
        </BoardView>
        <MarkLegend marks={board.marks}>
          <HeldKey label={game.seat === null ? null : t("in_hand")} />
        </MarkLegend>
      </div>
      {children}
      <Side game={game}>{inspected && <Inspector game={game} symbol={inspected} />}</Side>
    </>
  );
}

/** Brings the table on screen and, where it is enlarged, the middle one of a wild's choices. */
function showChoices(pane: HTMLElement) {
  const scroller = pane.querySelector(".fg-scroller");
  if (!scroller) return;
  scroller.scrollIntoView({ block: "nearest" });
  const centre = (box: globalThis.Element) => box.getBoundingClientRect().x + box.clientWidth / 2;
  const centres = [...scroller.querySelectorAll("[data-declarable]")].map(centre);
  const middle = centres.sort((a, b) => a - b)[centres.length >> 1];
  if (middle !== undefined) scroller.scrollLeft += middle - centre(scroller);
}

/** The details of the element last tapped. */
function Inspector({ game, symbol }: { game: SeatViewState; symbol: string }) {
  const { t, lang, groups } = useStaticData();
  const { ask } = useHost();
  const [about, setAbout] = useState<Messages["inspect"][1] | null>(null);
  useEffect(() => {
    let wanted = true;
    ask("inspect", { symbol }).then((reply) => wanted && setAbout(reply));
    return () => {
      wanted = false;
    };
  }, [ask, symbol, game.board.marks, lang, groups]);

  if (!about) return null;
  return (
    <div class="fg-inspected">
      <DetailsHeading details={about.details} />
      {about.why && !game.hand.includes(about.details.symbol) && <p>{about.why.text}</p>}
      <details>
        <summary>{t("details")}</summary>
        <Facts details={about.details} />
      </details>
    </div>
  );
}
