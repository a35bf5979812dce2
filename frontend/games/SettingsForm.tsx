// The form for the marks, the bots' pace and the other settings that can change during a game.
import { Segmented } from "../components/controls";
import { Check, Labelled } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { MarkLevel, Settings } from "../protocol";

const MARK_LEVELS: MarkLevel[] = ["shown", "predict", "off"];
const SWITCHES = ["auto_pass", "neutral_titles"] as const;
const PACES = [
  [2, "slow"],
  [1, "normal"],
  [0.4, "fast"],
  [0, "instant"],
] as const;

export function SettingsForm({ settings, hasTitles }: { settings: Settings; hasTitles: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const change = (changes: Partial<Settings>) => ask("settings", { changes });
  return (
    <fieldset class="fg-panel">
      <legend>{t("display")}</legend>
      <MarksField label={t("marks")} value={settings.marks} onChange={change} />
      <PaceField value={settings.pace} onChange={change} />
      {SWITCHES.slice(0, hasTitles ? 2 : 1).map((name) => (
        <Check
          key={name}
          name={name}
          label={t(name)}
          checked={settings[name]}
          onChange={(checked) => change({ [name]: checked })}
        />
      ))}
    </fieldset>
  );
}

interface FieldProps<K extends keyof Settings> {
  value: Settings[K];
  onChange: (changes: Pick<Settings, K>) => void;
}

export function MarksField({ label, value, onChange }: FieldProps<"marks"> & { label: string }) {
  const { t } = useStaticData();
  return (
    <Labelled label={label}>
      <Segmented
        name="marks"
        label={label}
        value={value}
        options={MARK_LEVELS.map((level) => [level, t(`marks_${level}`)])}
        onChange={(marks) => onChange({ marks })}
      />
    </Labelled>
  );
}

export function PaceField({ value, onChange }: FieldProps<"pace">) {
  const { t } = useStaticData();
  return (
    <Labelled label={t("pace")}>
      <Segmented<number>
        name="pace"
        label={t("pace")}
        value={value}
        options={PACES.map(([seconds, name]) => [seconds, t(`pace_${name}`)])}
        onChange={(pace) => onChange({ pace })}
      />
    </Labelled>
  );
}
