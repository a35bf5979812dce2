// The forms for sending a question to the class.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Check, Labelled, Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Messages } from "../protocol";
import type { LessonAsks } from "../room/protocol";

// Far past the server's limit, which it words itself, but short of what would close the socket.
const LONGEST_SENT = 50_000;

export function Asking() {
  return (
    <>
      <FromLesson />
      <WhatBeats />
      <OwnQuestions />
    </>
  );
}

function Send(props: { kind: string; content: Messages["room_ask"][0]; disabled?: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  return (
    <Button
      action={`ask-${props.kind}`}
      look="primary"
      label={t("desk_send")}
      disabled={props.disabled}
      onPress={() => ask("room_ask", props.content)}
    />
  );
}

function FromLesson() {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const [lessons, setLessons] = useState<LessonAsks[]>([]);
  const [chosen, choose] = useState({ lesson: 1, index: 0 });
  // The titles come in the page's language.
  useEffect(() => {
    ask("room_catalog", {}).then((reply) => reply && setLessons(reply.lessons));
  }, [lang, ask]);
  const asks = lessons.find(({ number }) => number === chosen.lesson)?.asks ?? [];
  return (
    <fieldset class="fg-panel">
      <legend>{t("desk_from_lesson")}</legend>
      <Select
        name="lesson"
        label={t("desk_lesson")}
        value={String(chosen.lesson)}
        options={lessons.map(({ number, title }) => [String(number), title])}
        onChange={(number) => choose({ lesson: Number(number), index: 0 })}
      />
      <Select
        name="part"
        label={t("desk_part")}
        value={String(chosen.index)}
        options={asks.map(({ label }, index) => [String(index), label])}
        onChange={(index) => choose({ ...chosen, index: Number(index) })}
      />
      <ol class="fg-prompts">
        {asks[chosen.index]?.prompts.map((prompt, index) => (
          <li key={index}>{prompt}</li>
        ))}
      </ol>
      <Send kind="lesson" content={chosen} disabled={asks.length === 0} />
    </fieldset>
  );
}

function WhatBeats() {
  const { t, elements } = useStaticData();
  const [asked, setAsked] = useState({ field: "S", supernova: false, first20: true });
  return (
    <fieldset class="fg-panel">
      <legend>{t("desk_what_beats", { field: asked.field })}</legend>
      <p class="fg-quiet">{t("desk_what_beats_help")}</p>
      <Labelled label={t("mark_field")}>
        <Select
          name="field"
          label={t("mark_field")}
          value={asked.field}
          options={elements
            .filter((element) => element.group)
            .map(({ number, symbol, name }) => [symbol, `${number} ${symbol} ${name}`])}
          onChange={(field) => setAsked({ ...asked, field })}
        />
      </Labelled>
      <Check
        name="first20"
        label={t("desk_first20")}
        checked={asked.first20}
        onChange={(first20) => setAsked({ ...asked, first20 })}
      />
      <Check
        name="reversed"
        label={t("desk_after_supernova")}
        checked={asked.supernova}
        onChange={(supernova) => setAsked({ ...asked, supernova })}
      />
      <Send kind="beats" content={asked} />
    </fieldset>
  );
}

function OwnQuestions() {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const [typed, setTyped] = useState<string | null>(null);
  const [checked, setChecked] = useState({ text: "", lang, notes: [] as string[] });
  const shown = typed ?? t("desk_own_example");
  const text = shown.slice(0, LONGEST_SENT);
  const notes = checked.text === text && checked.lang === lang ? checked.notes : [];
  // Questions that would lose something wait for a second press.
  const send = async () => {
    const reply = notes.length ? { notes: [] } : await ask("room_check", { text });
    if (!reply) return;
    setChecked({ text, lang, notes: reply.notes });
    if (reply.notes.length === 0) await ask("room_ask", { text });
  };
  return (
    <fieldset class="fg-panel">
      <legend>{t("desk_own")}</legend>
      <p class="fg-quiet">{t("desk_own_help")}</p>
      <textarea
        name="questions"
        aria-label={t("desk_own")}
        rows={9}
        value={shown}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <div class="fg-import-notes" role="status">
        {notes.length > 0 && <b>{t("desk_own_notes")}</b>}
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <Button
        action="ask-own"
        look="primary"
        label={t(notes.length ? "desk_send_anyway" : "desk_send")}
        disabled={text.trim() === ""}
        onPress={send}
      />
    </fieldset>
  );
}
