// The actions for the selected student.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Student, TeacherViewState } from "../room/protocol";
import { Confirm } from "./Confirm";

interface StudentBarProps {
  viewState: TeacherViewState;
  student: Student;
  onDone: () => void;
}

export function StudentBar({ viewState, student, onDone }: StudentBarProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  // A student with a number is shown as the number and the name, of which only the name changes.
  const listed = viewState.roster.find(([number]) => number === student.number)?.[1] ?? "";
  const [name, setName] = useState(student.number === null ? student.name : listed);
  const who = { student: student.id };
  const finish = async (reply: Promise<unknown>) => (await reply) && onDone();
  const rename = () => finish(ask("room_rename", { ...who, name }));
  return (
    <div class="fg-desk-bar" role="group" aria-label={student.name} data-chosen="">
      <div class="fg-toolbar">
        <input
          name="student-name"
          aria-label={t("desk_name")}
          placeholder={student.name}
          autocomplete="off"
          maxLength={viewState.limits.name}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && !event.isComposing && rename()}
        />
        <Button action="rename" label={t("desk_rename")} onPress={rename} />
        <Button
          action="unseat"
          label={t("desk_unseat")}
          disabled={student.table === null}
          onPress={() => finish(ask("room_place", { ...who, table: null }))}
        />
        <Confirm
          action="release"
          label={t("desk_release")}
          question={t("desk_release_question", { name: student.name })}
          onConfirm={() => finish(ask("room_release", who))}
        />
        <Confirm
          action="remove"
          label={t("desk_remove")}
          question={t("desk_remove_question", { name: student.name })}
          onConfirm={() => finish(ask("room_remove", who))}
        />
      </div>
      <p>
        <span>{t("desk_choose_table", { name: student.name })}</span>
        <Button action="done" label={t("close")} onPress={onDone} />
      </p>
    </div>
  );
}
