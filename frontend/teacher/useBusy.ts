import { useState } from "preact/hooks";
import { useStaticData } from "../components/staticData";

/** Runs one task of several messages at a time. `trouble` says if a chosen file could not be read. */
export function useBusy() {
  const { t } = useStaticData();
  const [state, setState] = useState<"idle" | "busy" | "unreadable">("idle");
  async function run(task: () => Promise<unknown>) {
    if (state === "busy") return;
    setState("busy");
    try {
      await task();
      setState("idle");
    } catch (error) {
      // A browser will not read a file that has changed since it was chosen.
      setState(error instanceof DOMException ? "unreadable" : "idle");
      if (!(error instanceof DOMException)) throw error;
    }
  }
  return { isBusy: state === "busy", trouble: state === "unreadable" && t("desk_unreadable"), run };
}
