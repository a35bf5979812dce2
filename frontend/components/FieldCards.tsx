import { usePack } from "./Card";
import { useStaticData } from "./staticData";

export interface FieldProps {
  field: string[];
  /** Cards that have just left the field, to be seen going. */
  spent?: string[];
  /** Changes with each play, so that its cards are new ones. */
  playKey?: number;
}

export function FieldCards({ field, spent, playKey }: FieldProps) {
  const staticData = useStaticData();
  const pack = usePack();
  const cards = field.length > 0 ? field : (spent ?? []);
  return (
    <div
      class="fg-field"
      role="img"
      style={`--count:${Math.max(cards.length, 1)}`}
      data-field={field.join(" ")}
      aria-label={`${staticData.t("field")}: ${field.map((card) => pack.name(staticData, card)).join("; ")}`}
    >
      {cards.map((card) => (
        <span key={`${playKey} ${card}`} class="fg-card" data-played={card}>
          <pack.Face card={card} />
        </span>
      ))}
    </div>
  );
}
