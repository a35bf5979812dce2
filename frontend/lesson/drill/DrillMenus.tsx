// Choosing a drill's kind and set, and who is practising.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Segmented } from "../../components/controls";
import { Select, whenEntered } from "../../components/fields";
import { useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
import { HandInBar, type HandInState } from "../HandIn";
import { KINDS, type Kind, type Menus } from "./protocol";

const OTHER = "other";

export function Choosing({ kind, step, menus }: { kind: Kind; step: string; menus: Menus }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [isTyping, setTyping] = useState(false);
  const typed = useRef<HTMLInputElement>(null);
  useEffect(() => typed.current?.focus(), [isTyping]);

  function chooseSet(set: string) {
    setTyping(set === OTHER);
    if (set !== OTHER) ask("drill_choose", { step, set });
  }

  async function sendTyped() {
    if (await ask("drill_choose", { step, among: typed.current?.value ?? "" })) setTyping(false);
  }

  return (
    <>
      <Segmented
        name="kind"
        label={t("drill_kind")}
        value={kind}
        options={KINDS.map((name) => [name, t(`drill_kind_${name}`)])}
        onChange={(chosen) => ask("drill_choose", { step, kind: chosen })}
      />
      <Select
        name="set"
        label={t("drill_set")}
        value={isTyping ? OTHER : menus.set}
        options={[...menus.sets, [OTHER, t("drill_other_set")]]}
        onChange={chooseSet}
      />
      {isTyping && (
        <div class="fg-drill-own">
          <label>
            <small>{t("drill_own_set")}</small>
            <input
              ref={typed}
              name="among"
              autocomplete="off"
              autocapitalize="off"
              spellcheck={false}
              onKeyDown={whenEntered(sendTyped)}
            />
          </label>
          <Button action="use-set" look="primary" label={t("drill_use_set")} onPress={sendTyped} />
        </div>
      )}
    </>
  );
}

export function Students(props: { step: string; menus: Menus; handIn: HandInState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { step, menus, handIn } = props;
  return (
    <HandInBar state={handIn}>
      {(handIn.hasWork || menus.students.length > 1) && (
        <div class="fg-toolbar fg-drill-bar">
          <Select
            name="student"
            label={t("drill_who")}
            value={String(menus.student)}
            options={menus.students.map((number) => [
              String(number),
              [t("drill_student", { number }), menus.names[number]].filter(Boolean).join(": "),
            ])}
            onChange={(number) => ask("drill_student", { step, number: Number(number) })}
          />
          <Button
            action="next-student"
            icon="person"
            label={t("drill_next_student")}
            disabled={!handIn.hasWork}
            onPress={() => ask("drill_student", { step, number: null })}
          />
        </div>
      )}
      <span class="fg-spacer" />
    </HandInBar>
  );
}
