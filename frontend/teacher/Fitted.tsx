// Makes the projector's words as large as they can be without scrolling: nobody can scroll a wall.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const FITS = [1, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];

export function Fitted({ children }: { children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  function fit() {
    const wall = box.current?.parentElement;
    for (const step of wall ? FITS : []) {
      box.current?.style.setProperty("--fit", String(step));
      if ((wall?.offsetHeight ?? 0) <= innerHeight) break;
    }
  }
  useLayoutEffect(() => {
    fit();
    addEventListener("resize", fit);
    return () => removeEventListener("resize", fit);
  });
  return (
    // A picture's width, and so the wrapping beside it, is known only once it has loaded.
    <div ref={box} class="fg-fitted" onLoadCapture={fit}>
      {children}
    </div>
  );
}
