// Hooks that keep the focus in place, and ignore stray double taps, when the page changes.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

const HAND_OVER_MS = 5000;
const SAME_SPOT_PX = 16;

/** When the focused control is removed, hidden or disabled, focus moves to data-home. */
export function useFocusKeeper(root: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const element = root.current;
    if (!element) return;
    let focused: HTMLElement | null = null;
    let part: Element | null = null;
    const track = ({ target }: Event) => {
      if (!(target instanceof HTMLElement)) return;
      if (!element.contains(target)) focused = null;
      else if (target === document.activeElement) focused = target;
      if (focused) part = element.closest(".fg-part");
    };
    const observer = new MutationObserver(() => {
      const parked = focused?.matches(".fg-app") && focused === document.activeElement;
      if (!focused || (focused.isConnected && !focused.matches(":disabled, [hidden] *") && !parked))
        return;
      const homes = [...element.querySelectorAll<HTMLElement>("[data-home]")];
      const app = element.firstElementChild as HTMLElement;
      app.tabIndex = -1;
      (homes.findLast((home) => !home.closest("[inert], [hidden]")) ?? app).focus({
        preventScroll: true,
      });
    });
    observer.observe(element, {
      subtree: true,
      childList: true,
      attributeFilter: ["disabled", "hidden"],
    });
    document.addEventListener("focusin", track);
    document.addEventListener("pointerdown", track);
    return () => {
      observer.disconnect();
      if (focused && part) handOver(part, element);
      document.removeEventListener("focusin", track);
      document.removeEventListener("pointerdown", track);
    };
  }, [root]);
}

/** In a lesson, a whole widget can give way to others, which are drawn a moment later. */
function handOver(part: Element, from: Element) {
  const observer = new MutationObserver(() => {
    const next = [...part.querySelectorAll<HTMLElement>(".fg")].find((each) => each !== from);
    if (!next) return;
    observer.disconnect();
    if (document.activeElement === document.body) next.focus({ preventScroll: true });
  });
  observer.observe(part, { subtree: true, childList: true });
  setTimeout(() => observer.disconnect(), HAND_OVER_MS);
}

/** The second half of a double tap must not press a button that the first half put there. */
export function useDoubleTapGuard() {
  const first = useRef<{ action?: string; at: number[] } | null>(null);
  return (event: MouseEvent) => {
    if (!(event.target instanceof Element)) return;
    const action = event.target.closest<HTMLElement>("[data-action]")?.dataset.action;
    const [x = 0, y = 0] = first.current?.at ?? [];
    // A touch screen also counts quick taps on two neighbours as a double tap.
    const isSameSpot = Math.hypot(event.clientX - x, event.clientY - y) < SAME_SPOT_PX;
    if (event.detail === 2 && isSameSpot && action && action !== first.current?.action) {
      event.preventDefault();
      event.stopPropagation();
    }
    first.current = { action, at: [event.clientX, event.clientY] };
  };
}
