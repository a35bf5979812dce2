// Hooks for the bots' clock, and for animating cards as they are played.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { BURST_MS } from "../components/Burst";
import { heldCard } from "../components/selection";
import { useHost } from "../hosts/host";
import type { SeatViewState } from "../protocol";

const RETRY_MS = 3000;
const FLIGHT_MS = 420;

/** Python has no clock. Two views both tick, but the second tick is stale and does nothing. */
export function useClock(game: SeatViewState, pace: number, paused: boolean) {
  const { ask } = useHost();
  const { revision, movesItself } = game;
  const supernova = game.inverted;
  const before = useRef(supernova);
  useEffect(() => {
    const watching = before.current !== supernova && pace > 0 ? BURST_MS : 0;
    before.current = supernova;
    if (!movesItself || paused) return;
    let due = true;
    const tick = async () => {
      if (!(await ask("tick", { revision })) && due) timer = setTimeout(tick, RETRY_MS);
    };
    let timer = setTimeout(tick, pace * 1000 + watching);
    return () => {
      due = false;
      clearTimeout(timer);
    };
  }, [ask, revision, movesItself, supernova, pace, paused]);
}

/** Returns a function to call just before a play, while its cards are still in the hand. */
export function useFlight(root: RefObject<HTMLElement | null>, game: SeatViewState) {
  const takeOff = useRef(new Map<string, DOMRect>());
  const seen = useRef(game.moves);
  const { lastPlay, moves } = game;
  const all = (selector: string) => [
    ...(root.current?.querySelectorAll<HTMLElement>(selector) ?? []),
  ];

  useLayoutEffect(() => {
    const isNew = lastPlay !== null && lastPlay.number > seen.current;
    seen.current = moves;
    if (!isNew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const seat = all(`[data-seat="${lastPlay.seat}"]`)[0]?.getBoundingClientRect();
    all("[data-played]").forEach((card, index) => {
      const from = takeOff.current.get(heldCard(card.dataset.played ?? "")) ?? seat;
      if (from) fly(card, from, index);
    });
    takeOff.current.clear();
  });

  return () => {
    for (const card of all('[data-card][aria-pressed="true"]')) {
      takeOff.current.set(card.dataset.card ?? "", card.getBoundingClientRect());
    }
  };
}

function fly(card: HTMLElement, from: DOMRect, index: number) {
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px,${y}px) scale(${from.height / to.height}) rotate(-10deg)`;
  card.animate([{ transform: start }, { transform: "none" }], {
    duration: FLIGHT_MS,
    delay: index * 50,
    easing: "cubic-bezier(.2,.8,.3,1)",
    fill: "backwards",
  });
}
