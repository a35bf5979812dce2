// Choosing a drill's kind and set, and who is practising.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Segmented } from "../../components/controls";
import { Select, whenEntered } from "../../components/fields";
import { download } from "../../components/files";
import { useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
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

export function Students(props: { step: string; menus: Menus; hasWork: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { step, menus, hasWork } = props;
  if (!hasWork && menus.students.length === 1) return null;
  return (
    <div class="fg-toolbar fg-drill-bar">
      <Select
        name="student"
        label={t("drill_who")}
        value={String(menus.student)}
        options={menus.students.map((number) => [String(number), t("drill_student", { number })])}
        onChange={(number) => ask("drill_student", { step, number: Number(number) })}
      />
      <Button
        action="next-student"
        icon="person"
        label={t("drill_next_student")}
        disabled={!hasWork}
        onPress={() => ask("drill_student", { step, number: null })}
      />
      <span class="fg-drill-tools">{hasWork && <Download />}</span>
    </div>
  );
}

export function Download() {
  const { t } = useStaticData();
  const { ask } = useHost();

  async function save() {
    const file = await ask("drill_download", {});
    if (file) download(file.name, file.text, "text/csv");
  }

  return (
    <Button
      action="download"
      look="tool"
      icon="download"
      label={t("drill_download")}
      onPress={save}
    />
  );
}
