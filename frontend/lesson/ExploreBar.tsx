// What the table is coloured by, and the slider that some colourings have.

import { useStaticData } from "../components/staticData";
import type { Curriculum, TableViewState } from "../protocol";
import { CurriculumPicker, Picker, Slider } from "./pickers";

export interface ExploreValues {
  color_by: string | null;
  temperature: number;
  year: number;
}

interface ExploreBarProps {
  colorings: TableViewState["colorings"];
  values: ExploreValues;
  set: (changes: Partial<ExploreValues & { curriculum: Curriculum }>) => void;
}

const range = (from: number, to: number, step: number) =>
  Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);

// Finest around room temperature, where Br, Hg, Cs and Ga change state.
const TEMPERATURES = [
  -273,
  ...range(-270, -50, 10),
  ...range(-45, 50, 5),
  ...range(75, 500, 25),
  ...range(600, 6000, 100),
];
const YEARS = [...range(1200, 1600, 50), ...range(1650, 2025, 1)];

export function ExploreBar({ colorings, values, set }: ExploreBarProps) {
  const { t } = useStaticData();
  return (
    <div class="fg-toolbar">
      <Picker
        name="color-by"
        label={t("color_by")}
        value={values.color_by ?? ""}
        options={[["", t("color_by_marks")], ...colorings]}
        onChange={(name) => set({ color_by: name || null })}
      />
      {values.color_by === "state" && (
        <Slider
          name="temperature"
          label={t("temperature")}
          value={values.temperature}
          stops={TEMPERATURES}
          onChange={(temperature) => set({ temperature })}
        />
      )}
      {values.color_by === "discovery" && (
        <Slider
          name="year"
          label={t("year")}
          value={values.year}
          stops={YEARS}
          onChange={(year) => set({ year })}
        />
      )}
      <span class="fg-spacer" />
      <CurriculumPicker onChange={(curriculum) => set({ curriculum })} />
    </div>
  );
}
