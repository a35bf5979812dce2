import { useEffect, useRef, useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Messages } from "../protocol";

/** The reply to a message, asked again when `version`, the language or the connection changes. */
export function useFetched<K extends keyof Messages>(
  type: K,
  content: Messages[K][0],
  version: number | string = 0,
): Messages[K][1] | null {
  const { ask } = useHost();
  const { lang } = useStaticData();
  const request = JSON.stringify(content);
  const [got, setGot] = useState<{ request: string; reply: Messages[K][1] } | null>(null);
  const asking = useRef(Promise.resolve());
  useEffect(() => {
    // One at a time, and only the newest: a class can answer faster than a slow network replies.
    let isWanted = true;
    asking.current = asking.current.then(async () => {
      const reply = isWanted && (await ask(type, JSON.parse(request)));
      if (reply) setGot({ request, reply });
    });
    return () => {
      isWanted = false;
    };
  }, [ask, type, request, version, lang]);
  return got?.request === request ? got.reply : null;
}
