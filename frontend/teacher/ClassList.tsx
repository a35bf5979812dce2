// An optional list of numbers and names: pasted or opened, checked, and then used.
import { useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { FileButton } from "../components/FileButton";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { ClassListConflicts } from "./ClassListConflicts";
import { Confirm } from "./Confirm";
import { ListReader } from "./ListReader";
import { asText } from "./ListReader.preview";
import type { ListedStudents, ListPreview } from "./ListReader.protocol";
import type { ClassLink, ListConflict, TeacherViewState } from "./protocol";

interface ClassListProps {
  viewState: TeacherViewState;
  onOpenClass: (link: ClassLink) => void;
}

interface Pending {
  students: ListedStudents;
  conflicts: ListConflict[];
}

/** A list that was begun for one class must not be used for the next. */
export function ClassList(props: ClassListProps) {
  return <OneClassList key={props.viewState.id} {...props} />;
}

function OneClassList({ viewState, onOpenClass }: ClassListProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { roster, isTemporary } = viewState;
  const title = useRef<HTMLLegendElement>(null);
  /** Null while the box is closed. */
  const [text, setText] = useState<string | null>(null);
  const [source, setSource] = useState<File | string | null>(null);
  const [pending, setPending] = useState<Pending | null>(null);
  const isTyping = text !== null || roster.length === 0;
  const withHeadings = (students: ListedStudents) =>
    asText([[t("list_role_numbers"), t("list_role_names")], ...students]);

  function returnTo(typed: string | null) {
    setText(typed);
    setSource(null);
    setPending(null);
    title.current?.focus();
  }

  function edit({ students, rows, doubts }: ListPreview) {
    // While anything is unsettled, `students` may lack someone.
    returnTo(doubts.length > 0 ? asText(rows.map((row) => row.cells)) : withHeadings(students));
  }

  async function use(students: ListedStudents, same: number[]) {
    if (await ask("room_roster", { students, same })) returnTo(null);
  }

  async function check(students: ListedStudents) {
    const reply = await ask("room_list_conflicts", { students });
    if (reply?.conflicts.length) setPending({ students, conflicts: reply.conflicts });
    else if (reply) await use(students, []);
  }

  async function makeClass(name: string, students: ListedStudents) {
    const link = await ask("class_new", { name, students });
    if (!link) return;
    returnTo(null);
    onOpenClass(link);
  }

  return (
    <fieldset class="fg-panel fg-list">
      <legend ref={title} tabIndex={-1}>
        {t("list_title")}
      </legend>
      {isTemporary && (isTyping || source !== null) && (
        <p class="fg-banner">{t("list_shared_host")}</p>
      )}
      {pending && (
        <ClassListConflicts
          conflicts={pending.conflicts}
          suggestedName={source instanceof File ? source.name.replace(/\.\w+$/, "") : ""}
          onNewClass={(name) => makeClass(name, pending.students)}
          onUse={(same) => use(pending.students, same)}
          onBack={() => setPending(null)}
        />
      )}
      {source === null ? (
        <>
          <p role="status" data-listed={roster.length}>
            {roster.length > 0 ? t("list_in_use", { count: roster.length }) : t("list_help")}
          </p>
          {isTyping && (
            <>
              <textarea
                name="roster"
                aria-label={t("list_title")}
                placeholder={t("list_placeholder")}
                rows={Math.min(12, Math.max(4, (text ?? "").split("\n").length))}
                value={text ?? ""}
                onInput={(event) => setText(event.currentTarget.value)}
              />
              <small>{t("list_privacy")}</small>
            </>
          )}
          <div class="fg-toolbar">
            {isTyping ? (
              <Button
                action="read-list"
                look="primary"
                label={t("list_read")}
                disabled={!text?.trim()}
                onPress={() => setSource(text)}
              />
            ) : (
              <Button
                action="edit-list"
                label={t("list_edit")}
                onPress={() => setText(withHeadings(roster))}
              />
            )}
            <FileButton
              action="upload-list"
              label={t("list_open")}
              onFiles={([file]) => setSource(file)}
            />
            {roster.length > 0 &&
              (isTyping ? (
                <Button
                  action="list-back"
                  label={t("desk_cancel")}
                  onPress={() => returnTo(null)}
                />
              ) : (
                <Confirm
                  action="clear-list"
                  label={t("list_clear")}
                  question={t("list_clear_question")}
                  onConfirm={() => use([], [])}
                />
              ))}
          </div>
        </>
      ) : (
        // Hidden rather than removed, so that going back finds the same choices.
        <div hidden={!!pending}>
          <ListReader
            viewState={viewState}
            source={source}
            onUse={check}
            onEdit={edit}
            onBack={() => returnTo(text)}
          />
        </div>
      )}
    </fieldset>
  );
}
