import { useEffect, useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Messages } from "../protocol";

/** The reply to a message, asked again when `version`, the language or the connection changes. */
export function useFetched<K extends keyof Messages>(
  type: K,
  content: Messages[K][0],
  version = 0,
): Messages[K][1] | null {
  const { ask } = useHost();
  const { lang } = useStaticData();
  const request = JSON.stringify(content);
  const [got, setGot] = useState<{ request: string; reply: Messages[K][1] } | null>(null);
  useEffect(() => {
    // Replies come in order, so the last to arrive is the newest.
    ask(type, JSON.parse(request)).then((reply) => reply && setGot({ request, reply }));
  }, [ask, type, request, version, lang]);
  return got?.request === request ? got.reply : null;
}
