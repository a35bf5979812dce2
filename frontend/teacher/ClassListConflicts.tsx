// A new list has other names at numbers with marks: it is another class's, or it corrects names.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Check, Labelled, whenEntered } from "../components/fields";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import type { ListConflict } from "./protocol";

interface ConflictsProps {
  conflicts: ListConflict[];
  suggestedName: string;
  onNewClass: (name: string) => void;
  onUse: (same: number[]) => void;
  onBack: () => void;
}

export function ClassListConflicts(props: ConflictsProps) {
  const { conflicts, onNewClass, onUse, onBack } = props;
  const { t } = useStaticData();
  const [name, setName] = useState(props.suggestedName);
  const [isThisClass, setThisClass] = useState(false);
  const [same, setSame] = useState<number[]>([]);
  const question = useRef<HTMLParagraphElement>(null);
  useEffect(() => question.current?.focus(), [isThisClass]);
  const create = () => name.trim() && onNewClass(name);

  return (
    <div class="fg-list-conflicts">
      <p ref={question} class="fg-banner" data-banner="conflicts" tabIndex={-1}>
        {isThisClass ? t("list_which_same") : t("list_conflicts", { count: conflicts.length })}
      </p>
      {isThisClass && conflicts.length > 1 && (
        <Check
          name="list-all-same"
          label={t("list_all_same")}
          checked={same.length === conflicts.length}
          onChange={(on) => setSame(on ? conflicts.map(({ number }) => number) : [])}
        />
      )}
      <ul>
        {(isThisClass ? conflicts : conflicts.slice(0, 4)).map(({ number, was, now }) => {
          const change = (
            <>
              <i>{number}</i> <bdi>{was || t("list_no_name")}</bdi> <Icon name="next" />
              <span class="fg-unseen">{t("list_becomes")}</span>{" "}
              <bdi>{now || t("list_no_name")}</bdi>
            </>
          );
          return (
            <li key={number}>
              {isThisClass ? (
                <label class="fg-check">
                  <input
                    type="checkbox"
                    name={`list-same-${number}`}
                    checked={same.includes(number)}
                    onChange={({ currentTarget: { checked } }) =>
                      setSame(checked ? [...same, number] : same.filter((n) => n !== number))
                    }
                  />
                  {change}
                </label>
              ) : (
                <span>{change}</span>
              )}
            </li>
          );
        })}
      </ul>
      {isThisClass ? (
        <div class="fg-toolbar">
          <Button
            action="use-list-here"
            look="primary"
            label={t("list_use")}
            onPress={() => onUse(same)}
          />
          <Button action="list-back" label={t("list_back")} onPress={() => setThisClass(false)} />
        </div>
      ) : (
        <>
          {conflicts.length > 4 && <small>{t("list_more", { count: conflicts.length - 4 })}</small>}
          <div class="fg-list-options">
            <Labelled label={t("list_class_name")}>
              <input
                name="list-class-name"
                aria-label={t("list_class_name")}
                autocomplete="off"
                value={name}
                onInput={(event) => setName(event.currentTarget.value)}
                onKeyDown={whenEntered(create)}
              />
            </Labelled>
            <Button
              action="list-new-class"
              look="primary"
              icon="plus"
              label={t("list_new_class")}
              disabled={!name.trim()}
              onPress={create}
            />
          </div>
          <div class="fg-toolbar">
            <Button
              action="list-this-class"
              label={t("list_this_class")}
              onPress={() => setThisClass(true)}
            />
            <Button action="list-back" label={t("list_back")} onPress={onBack} />
          </div>
        </>
      )}
    </div>
  );
}
