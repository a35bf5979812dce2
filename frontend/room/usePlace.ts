// Starts each screen at its top, and after a reload goes back to where the student had scrolled.
import { useLayoutEffect } from "preact/hooks";
import { recall, rememberInTab } from "./memory";

/** Safari allows a page few changes to its history. */
const SETTLE_MS = 500;

export function usePlace(screen: string) {
  useLayoutEffect(() => {
    history.scrollRestoration = "manual"; // the browser would try before there is anything drawn
    const [was, top] = (recall("place") ?? "").split("@");
    scrollTo(0, was === screen ? Number(top) : 0);
    const save = () => rememberInTab("place", `${screen}@${Math.round(scrollY)}`);
    let timer: number | undefined;
    function saveSoon() {
      clearTimeout(timer);
      timer = setTimeout(save, SETTLE_MS);
    }
    save();
    addEventListener("scroll", saveSoon);
    return () => {
      clearTimeout(timer);
      removeEventListener("scroll", saveSoon);
    };
  }, [screen]);
}
