import { Segmented } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { MarkLevel, Settings } from "../protocol";
import { Check, Labelled } from "./fields";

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
      <Labelled label={t("marks")}>
        <Segmented
          name="marks"
          label={t("marks")}
          value={settings.marks}
          options={MARK_LEVELS.map((level) => [level, t(`marks_${level}`)])}
          onChange={(marks) => change({ marks })}
        />
      </Labelled>
      <Labelled label={t("pace")}>
        <Segmented<number>
          name="pace"
          label={t("pace")}
          value={settings.pace}
          options={PACES.map(([seconds, name]) => [seconds, t(`pace_${name}`)])}
          onChange={(pace) => change({ pace })}
        />
      </Labelled>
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
