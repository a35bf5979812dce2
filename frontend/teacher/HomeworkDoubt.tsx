// One question about homework files, with one menu to answer it.
import { useId, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { FileButton } from "../components/FileButton";
import { useStaticData } from "../components/staticData";
import type { HomeworkDoubt, HomeworkFile } from "./homeworkProtocol";
import type { Named } from "./protocol";

interface DoubtProps {
  doubt: HomeworkDoubt;
  students: Named[];
  isBusy: boolean;
  onDecide: (choice: string) => void;
  /** With the files of a lesson or a set for the library, or with none. */
  onRetry: (files: File[]) => void;
}

export function Doubt({ doubt, students, isBusy, onDecide, onRetry }: DoubtProps) {
  const { t } = useStaticData();
  const { files, needs } = doubt;
  const [choice, setChoice] = useState(doubt.likeliest ?? "");
  const id = useId();
  return (
    <li data-doubt={doubt.doubt.split(" ")[0]}>
      <div>
        {files.length === 1 && files[0] ? (
          <FileLine file={files[0]} />
        ) : (
          <details>
            <summary>{t("homework_files", { count: files.length })}</summary>
            {files.map((file, index) => (
              <FileLine key={index} file={file} />
            ))}
          </details>
        )}
        <p id={id}>{doubt.text}</p>
      </div>
      {needs ? (
        <div class="fg-toolbar">
          {needs !== "drill" && (
            <FileButton
              action="homework-add"
              label={t(`homework_add_${needs}`)}
              multiple
              disabled={isBusy}
              onFiles={onRetry}
            />
          )}
          <Button action="homework-retry" label={t("homework_retry")} onPress={() => onRetry([])} />
          {doubt.options.map(([value, label]) => (
            <Button key={value} action={value} label={label} onPress={() => onDecide(value)} />
          ))}
        </div>
      ) : (
        // Arrow keys change a closed menu at once, so nothing is decided until the button.
        <div class="fg-homework-choice">
          <select
            aria-labelledby={id}
            value={choice}
            onChange={(event) => setChoice(event.currentTarget.value)}
          >
            <option value="" disabled>
              {t("homework_pick")}
            </option>
            {doubt.options.map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
            {doubt.offersStudents && (
              <optgroup label={t("homework_students")}>
                {students.map(({ id, number, name }) => (
                  <option key={id} value={`student ${id}`}>
                    {number} {name}
                  </option>
                ))}
              </optgroup>
            )}
          </select>
          <Button
            action="homework-decide"
            look="primary"
            label={t("homework_confirm")}
            disabled={!choice}
            onPress={() => onDecide(choice)}
          />
        </div>
      )}
    </li>
  );
}

export function FileLine({ file: { name, who } }: { file: HomeworkFile }) {
  return (
    <p>
      <b>
        <bdi>{who ?? name}</bdi>
      </b>{" "}
      {who && (
        <small>
          <bdi>{name}</bdi>
        </small>
      )}
    </p>
  );
}
