// The legends for the table's marks, categories and colourings.
import type { ComponentChildren } from "preact";
import type { Coloring } from "../protocol";
import { type Element, useStaticData } from "./staticData";

const MARKS = ["stronger", "top", "helper", "weaker", "field", "absent"] as const;

/** Explains only the marks that are on show. */
export function MarkLegend({
  marks,
  painted,
  children,
}: {
  marks: string;
  painted?: boolean;
  children: ComponentChildren;
}) {
  const { t } = useStaticData();
  return (
    <ul class="fg-legend">
      {MARKS.filter((mark) => marks.includes(mark.charAt(0))).map((mark) => (
        <li key={mark}>
          <i
            class="fg-cell"
            data-swatch={mark}
            data-paint={painted ? "value" : undefined}
            data-color={mark === "top" ? "hydrogen" : "d"}
          />
          {/* The short words lean on "Beats the field" before them. */}
          {t(mark === "weaker" && !marks.includes("s") ? "mark_weaker_long" : `mark_${mark}`)}
        </li>
      ))}
      {children}
    </ul>
  );
}

/** Names the categories of the elements that show their colour. */
export function CategoryLegend({ tinted }: { tinted: Element[] }) {
  const { colors } = useStaticData();
  const prefix = "category_";
  return (
    <ul class="fg-legend fg-colors">
      {Object.entries(colors)
        .filter(([key]) => tinted.some(({ category }) => key === prefix + category))
        .map(([key, label]) => (
          <li key={key}>
            <i data-color={key.slice(prefix.length)} />
            {label}
          </li>
        ))}
    </ul>
  );
}

export function ColoringLegend({ coloring, titled }: { coloring: Coloring; titled?: boolean }) {
  const { title, scale, classes, missing } = coloring;
  return (
    <ul class="fg-legend fg-key">
      {titled && (
        <li>
          <strong>{title}</strong>
        </li>
      )}
      {scale && (
        <li>
          {scale.ends[0]}
          <i class="fg-scale" style={{ background: `linear-gradient(90deg,${scale.colors})` }}>
            {scale.middle}
          </i>
          {scale.ends[1]}
        </li>
      )}
      {scale?.note && <li class="fg-quiet">{scale.note}</li>}
      {classes.map(([fill, label]) => (
        <li key={label}>
          <i style={{ background: fill }} />
          {label}
        </li>
      ))}
      {missing && (
        <li>
          <i data-paint="missing" />
          {missing}
        </li>
      )}
    </ul>
  );
}
