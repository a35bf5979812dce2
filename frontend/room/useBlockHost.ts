// The host as a lesson's blocks see it in a room, and whether one of them is waiting on it.
import { useCallback, useEffect, useState } from "preact/hooks";
import { type Host, useHost } from "../hosts/host";

/** A press that takes longer than this is a simulation, and the student is told so. */
const PATIENCE_MS = 600;

/** A pause is to a block as an outage is: it sends nothing, and takes up again afterwards. */
export function useBlockHost(paused: boolean): [host: Host, isWorking: boolean] {
  const host = useHost();
  const [slowPresses, setSlowPresses] = useState(0);
  const ask: Host["ask"] = useCallback(
    async (type, content) => {
      if (paused) return null;
      if (type !== "press") return host.ask(type, content);
      let counted = 0;
      const timer = setTimeout(() => {
        counted = 1;
        setSlowPresses((count) => count + 1);
      }, PATIENCE_MS);
      const reply = await host.ask(type, content);
      clearTimeout(timer);
      setSlowPresses((count) => count - counted);
      return reply;
    },
    [host.ask, paused],
  );
  // A press that crossed with the pause was refused for it. Dismissing draws the page, so it waits.
  useEffect(() => {
    if (!paused && host.problem) queueMicrotask(host.dismiss);
  }, [paused]);
  return [{ ...host, ask, status: paused ? "slow" : host.status }, slowPresses > 0];
}
