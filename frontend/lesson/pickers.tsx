// Labelled controls for exploring.
import { useEffect, useRef, useState } from "preact/hooks";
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

const SEND_EVERY_MS = 120;

/** Slides over `stops`, which may be uneven. Any whole number between them can be typed. */
export function Slider({
  name,
  label,
  value,
  stops,
  onChange,
}: PickerProps<number> & { stops: number[] }) {
  // A drag would otherwise queue more messages than a slow network can carry.
  const [dragged, setDragged] = useState<number | null>(null);
  const waiting = useRef({ value, timer: 0 });
  useEffect(() => () => clearTimeout(waiting.current.timer), []);
  function slide(to: number) {
    setDragged(to);
    waiting.current.value = to;
    waiting.current.timer ||= setTimeout(() => {
      waiting.current.timer = 0;
      onChange(waiting.current.value);
      setDragged(null);
    }, SEND_EVERY_MS);
  }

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
