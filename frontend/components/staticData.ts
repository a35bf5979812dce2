// The static data from Python (labels and elements), and the hook that reads it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Label } from "../fixtures/messages";
import type { StaticData } from "../protocol";

export interface Element {
  number: number;
  symbol: string;
  name: string;
  /** 0 for lanthanoids and actinoids. */
  group: number;
  period: number;
  category: string;
  block: string;
}

export function prepareStaticData(staticData: StaticData) {
  const elements: Element[] = [];
  for (const [members, firstGroup, period, category, block] of staticData.elements) {
    for (const [place, member] of members.split("|").entries()) {
      const [symbol = "", name = ""] = member.split("=");
      const group = firstGroup && firstGroup + place;
      elements.push({ number: elements.length + 1, symbol, name, group, period, category, block });
    }
  }
  const bySymbol = new Map(elements.map((element) => [element.symbol, element]));
  return {
    ...staticData,
    elements,
    /** The element that a card counts as; none for an undeclared wild. */
    faceOf: (card: string) => bySymbol.get(card.replace("*=", "")),
    t(label: Label, values: Record<string, string | number> = {}): string {
      const text =
        (values.count === 1 && staticData.labels[`${label}_one`]) || staticData.labels[label] || "";
      return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
    },
  };
}

export type ReadyStaticData = ReturnType<typeof prepareStaticData>;

export const StaticDataContext = createContext<ReadyStaticData | null>(null);

export function useStaticData(): ReadyStaticData {
  const staticData = useContext(StaticDataContext);
  if (!staticData) throw new Error("No static data above this component");
  return staticData;
}
