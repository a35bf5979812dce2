import { useState } from "preact/hooks";

/** Sorts answers by when they were first seen, so that nothing moves under a finger that is marking. */
export function useArrivalOrder() {
  const [places] = useState(() => new Map<string, number>());
  return <T>(lines: T[], keyOf: (line: T) => string): T[] => {
    for (const key of lines.map(keyOf)) if (!places.has(key)) places.set(key, places.size);
    const place = (line: T) => places.get(keyOf(line)) ?? 0;
    return lines.toSorted((a, b) => place(a) - place(b));
  };
}
