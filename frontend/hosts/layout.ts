// Applies a widget's `layout`. Python sends it on first use, which anywidget's view misses.
import type { RenderProps } from "@anywidget/types";

interface Layout {
  attributes: Record<string, string | null>;
  on(event: "change", listener: () => void): void;
  off(event: "change", listener: () => void): void;
}

/** Keeps the widget's element styled by its layout. Returns a way to stop. */
export function followLayout({ model, el }: RenderProps) {
  let layout: Layout | undefined;

  function apply() {
    const traits = Object.entries(layout?.attributes ?? {}).filter(([name]) => name[0] !== "_");
    const styles = traits.map(([name, value]) => [name.replaceAll("_", "-"), value] as const);
    // In two passes, or an empty `grid-row` would undo a `grid-area`.
    for (const [name] of styles) el.style.removeProperty(name);
    for (const [name, value] of styles) if (value) el.style.setProperty(name, value);
  }
  const stop = () => layout?.off("change", apply);
  function follow() {
    stop();
    layout = model.get("layout");
    layout?.on("change", apply);
    apply();
  }

  model.on("change:layout", follow);
  follow();
  return stop;
}
