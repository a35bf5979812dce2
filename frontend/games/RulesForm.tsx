import { useStaticData } from "../components/staticData";
import type { Form, GensoRules, ZhengfenRules } from "../protocol";
import { Check, Labelled, NumberField, Select } from "./fields";

const DECKS: GensoRules["deck"][] = ["official", "extended", "main_group", "first_20"];
const RANKINGS: GensoRules["rank_by"][] = [
  "position",
  "number",
  "electronegativity",
  "ionization_energy",
  "covalent_radius",
  "melting_point",
];

interface OptionsProps<R> {
  rules: R;
  onChange: (rules: R) => void;
}

export function RulesForm({ form, onChange }: { form: Form; onChange: (form: Form) => void }) {
  const { t } = useStaticData();
  return (
    <fieldset class="fg-panel">
      <legend>{t("rules")}</legend>
      {form.game === "genso" ? (
        <GensoOptions rules={form.rules} onChange={(rules) => onChange({ ...form, rules })} />
      ) : (
        <ZhengfenOptions rules={form.rules} onChange={(rules) => onChange({ ...form, rules })} />
      )}
      <NumberField
        name="seed"
        label={t("seed")}
        placeholder={t("seed_placeholder")}
        value={form.seed}
        onChange={(seed) => onChange({ ...form, seed })}
      />
    </fieldset>
  );
}

export function GensoOptions({ rules, onChange }: OptionsProps<GensoRules>) {
  const { t } = useStaticData();
  return (
    <>
      <Labelled label={t("deck")}>
        <Select
          name="deck"
          label={t("deck")}
          value={rules.deck}
          options={DECKS.map((deck) => [deck, t(`deck_${deck}`)])}
          onChange={(deck) => onChange({ ...rules, deck })}
        />
      </Labelled>
      <Labelled label={t("rank_by")}>
        <Select
          name="rank_by"
          label={t("rank_by")}
          value={rules.rank_by}
          options={RANKINGS.map((ranking) => [ranking, t(`rank_by_${ranking}`)])}
          onChange={(rank_by) => onChange({ ...rules, rank_by })}
        />
      </Labelled>
      <Switches
        names={["combinations", "supernova", "exchange"]}
        rules={rules}
        onChange={onChange}
      />
    </>
  );
}

export function ZhengfenOptions({ rules, onChange }: OptionsProps<ZhengfenRules>) {
  const { t } = useStaticData();
  return (
    <>
      <NumberField
        name="target"
        label={t("target")}
        value={rules.target}
        onChange={(target) => onChange({ ...rules, target })}
      />
      <Switches
        names={["jokers_in_specials", "twos_in_sequences"]}
        rules={rules}
        onChange={onChange}
      />
    </>
  );
}

type Switch = Exclude<keyof GensoRules | keyof ZhengfenRules, "deck" | "rank_by" | "target">;

function Switches<N extends Switch, R extends Record<N, boolean>>(
  props: OptionsProps<R> & { names: N[] },
) {
  const { t } = useStaticData();
  return (
    <div class="fg-checks">
      {props.names.map((name) => (
        <Check
          key={name}
          name={name}
          label={t(name)}
          checked={props.rules[name]}
          onChange={(checked) => props.onChange({ ...props.rules, [name]: checked })}
        />
      ))}
    </div>
  );
}
