// How a set of own questions was read, with whatever could not be carried over.
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import type { Preview } from "./protocol";

export function SetPreview({
  preview,
  isCurrent,
}: {
  preview: Preview | null;
  isCurrent: boolean;
}) {
  const { t } = useStaticData();
  const count = preview?.questions.length ?? 0;
  return (
    <div class="fg-panel fg-set-preview" data-current={isCurrent}>
      <strong role="status">
        {!preview
          ? t("desk_preview")
          : t(isCurrent ? "desk_questions" : "desk_preview_old", { count })}
      </strong>
      {!preview && <p class="fg-quiet">{t("desk_preview_help")}</p>}
      {preview && preview.notes.length > 0 && (
        <div class="fg-import-notes" role="alert">
          <b>{t("desk_own_notes")}</b>
          {preview.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      {preview && (
        <ol class="fg-prompts">
          {preview.questions.map(
            ({ question: { kind, prompt, picture, options }, answer }, index) => (
              <li key={index}>
                <b>{prompt}</b> <small>{t(`desk_kind_${kind}`)}</small>
                {picture?.uri && <img src={picture.uri} alt={picture.description} />}
                {kind !== "tap" && options.length > 0 && (
                  <p class="fg-set-options">
                    {options.map((option) => (
                      <bdi key={option}>{option}</bdi>
                    ))}
                  </p>
                )}
                {answer && (
                  <p class="fg-set-answer">
                    <Icon name="check" />
                    <span class="fg-unseen">{t("tally_right")}</span>
                    <bdi>{answer}</bdi>
                  </p>
                )}
              </li>
            ),
          )}
        </ol>
      )}
    </div>
  );
}
