// The questions about homework files, each with one menu to answer it.
import { useId, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { FileButton } from "../components/FileButton";
import { useStaticData } from "../components/staticData";
import type { HomeworkDoubt, HomeworkFile } from "./homeworkProtocol";
import type { Named } from "./protocol";

interface DoubtsProps {
  doubts: HomeworkDoubt[];
  students: Named[];
  isBusy: boolean;
  onDecide: (choices: Record<string, string>) => void;
  /** With the files of a lesson or a set for the library, or with none. */
  onRetry: (doubt: HomeworkDoubt, files: File[]) => void;
}

export function Doubts({ doubts, ...shared }: DoubtsProps) {
  const { t } = useStaticData();
  // By its options too, since settling whose a file is can raise a second question about it.
  const keyOf = ({ doubt, options }: HomeworkDoubt) =>
    `${doubt} ${options.map(([value]) => value)}`;
  const [picked, setPicked] = useState<Record<string, string>>({});
  const choiceOf = (doubt: HomeworkDoubt) => picked[keyOf(doubt)] ?? doubt.likeliest ?? "";
  const ready = doubts.filter(choiceOf);
  return (
    <>
      <h2>{t("homework_to_decide")}</h2>
      <ul class="fg-homework-doubts">
        {doubts.map((doubt) => (
          <Doubt
            key={keyOf(doubt)}
            doubt={doubt}
            choice={choiceOf(doubt)}
            onPick={(choice) => setPicked({ ...picked, [keyOf(doubt)]: choice })}
            {...shared}
          />
        ))}
      </ul>
      {/* A whole class may have typed their names in kana. */}
      {ready.length > 1 && (
        <Button
          action="homework-decide-all"
          look="primary"
          label={t("homework_confirm_all", { count: ready.length })}
          onPress={() =>
            shared.onDecide(Object.fromEntries(ready.map((d) => [d.doubt, choiceOf(d)])))
          }
        />
      )}
    </>
  );
}

interface DoubtProps extends Omit<DoubtsProps, "doubts"> {
  doubt: HomeworkDoubt;
  choice: string;
  onPick: (choice: string) => void;
}

function Doubt({ doubt, choice, students, isBusy, onPick, onDecide, onRetry }: DoubtProps) {
  const { t } = useStaticData();
  const { files, needs } = doubt;
  const decide = (value: string) => onDecide({ [doubt.doubt]: value });
  const id = useId();
  return (
    <li>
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
              onFiles={(chosen) => onRetry(doubt, chosen)}
            />
          )}
          <Button
            action="homework-retry"
            label={t("homework_retry")}
            onPress={() => onRetry(doubt, [])}
          />
          {doubt.options.map(([value, label]) => (
            <Button key={value} action={value} label={label} onPress={() => decide(value)} />
          ))}
        </div>
      ) : (
        // Arrow keys change a closed menu at once, so nothing is decided until the button.
        <div class="fg-homework-choice">
          <select
            aria-labelledby={id}
            value={choice}
            onChange={(event) => onPick(event.currentTarget.value)}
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
            onPress={() => decide(choice)}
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
