// A chart drawn as SVG. The whole area takes taps, since its points are too small for a finger.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Plot } from "../protocol";
import { PlotDrawing } from "./PlotDrawing";
import { layOutPlot } from "./plotLayout";

interface PlotViewProps {
  plot: Plot;
  selected: string | undefined;
  /** What a screen reader says of the selected point. */
  said: string;
  onPick: (symbol: string) => void;
}

/** Drawn at its real size in pixels, so that its text is as large as the text around it. */
function useBox() {
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState({ width: 600, height: 200, em: 13 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const em = Number.parseFloat(getComputedStyle(element).fontSize);
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0) setBox({ width, height, em });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { ref, box };
}

export function PlotView({ plot, selected, said, onPick }: PlotViewProps) {
  const { ref, box } = useBox();
  const layout = useMemo(() => layOutPlot(plot, selected, box), [plot, selected, box]);
  const { dots } = layout;
  const at = dots.findIndex((dot) => dot.symbol === selected);

  function pickNearest(event: MouseEvent & { currentTarget: HTMLElement }) {
    const box = event.currentTarget.getBoundingClientRect();
    const away = ({ x, y }: { x: number; y: number }) =>
      Math.hypot(x - (event.clientX - box.left), y - (event.clientY - box.top));
    const [nearest] = [...dots].sort((a, b) => away(a) - away(b));
    if (nearest) onPick(nearest.symbol);
  }

  function onKeyDown(event: KeyboardEvent) {
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowDown: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at + 1,
      Home: 0,
      End: dots.length - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const dot = dots[Math.max(target, 0)];
    if (dot) onPick(dot.symbol);
  }

  return (
    <div
      ref={ref}
      class="fg-plot"
      role="slider"
      tabIndex={0}
      aria-label={plot.title}
      aria-valuemin={0}
      aria-valuemax={dots.length}
      aria-valuenow={at + 1}
      aria-valuetext={said}
      onClick={pickNearest}
      onKeyDown={onKeyDown}
    >
      <svg aria-hidden="true">
        <PlotDrawing plot={plot} layout={layout} />
      </svg>
    </div>
  );
}
