// Labelled controls for exploring.
import { useSliding } from "../components/sliding";
import { useStaticData } from "../components/staticData";
import type { Curriculum } from "../protocol";

interface PickerProps<T> {
  name: string;
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function Picker<T extends string>(props: PickerProps<T> & { options: [T, string][] }) {
  return (
    <label class="fg-pick">
      <span>{props.label}</span>
      <select
        data-action={props.name}
        value={props.value}
        onChange={(event) => props.onChange(event.currentTarget.value as T)}
      >
        {props.options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

const CURRICULA: Curriculum[] = ["iupac", "gcse", "japanese"];

export function CurriculumPicker({ onChange }: { onChange: (curriculum: Curriculum) => void }) {
  const { t, curriculum } = useStaticData();
  return (
    <Picker
      name="curriculum"
      label={t("curriculum")}
      value={curriculum}
      options={CURRICULA.map((name) => [name, t(`curriculum_${name}`)])}
      onChange={onChange}
    />
  );
}

export const range = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

const YEARS = [...range(1200, 1600, 50), ...range(1650, 2025, 1)];

export function YearSlider(props: Pick<PickerProps<number>, "value" | "onChange">) {
  const { t } = useStaticData();
  return <Slider name="year" label={t("year")} stops={YEARS} {...props} />;
}

/** Slides over `stops`, which may be uneven. Any whole number between them can be typed. */
export function Slider({
  name,
  label,
  value,
  stops,
  onChange,
}: PickerProps<number> & { stops: number[] }) {
  const [dragged, slide] = useSliding(onChange);

  function typed(input: HTMLInputElement) {
    const wanted = Number.isNaN(input.valueAsNumber) ? value : Math.round(input.valueAsNumber);
    const within = Math.min(Math.max(wanted, Math.min(...stops)), Math.max(...stops));
    input.value = String(within);
    onChange(within);
  }

  const shown = dragged ?? value;
  return (
    <div class="fg-pick fg-slider">
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        data-action={name}
        aria-label={label}
        aria-valuetext={String(shown)}
        max={stops.length - 1}
        value={Math.max(
          0,
          stops.findLastIndex((stop) => stop <= shown),
        )}
        onInput={(event) => slide(stops[event.currentTarget.valueAsNumber] ?? value)}
      />
      <input
        type="number"
        data-action={`${name}-typed`}
        aria-label={label}
        value={shown}
        onChange={(event) => typed(event.currentTarget)}
      />
    </div>
  );
}
