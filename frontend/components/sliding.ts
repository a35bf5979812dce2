// A slider's value while it is dragged, which would otherwise send a message at every step.
import { useEffect, useRef, useState } from "preact/hooks";

const SEND_EVERY_MS = 120;

/** Gives the value that is waiting to be sent, if any, and what to call as the slider moves. */
export function useSliding(send: (value: number) => void) {
  const [dragged, setDragged] = useState<number | null>(null);
  const waiting = useRef({ value: 0, timer: 0 });
  useEffect(() => () => clearTimeout(waiting.current.timer), []);
  function slide(to: number) {
    setDragged(to);
    waiting.current.value = to;
    waiting.current.timer ||= setTimeout(() => {
      waiting.current.timer = 0;
      send(waiting.current.value);
      setDragged(null);
    }, SEND_EVERY_MS);
  }
  return [dragged, slide] as const;
}
