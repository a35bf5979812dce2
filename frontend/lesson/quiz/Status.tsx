import { Icon } from "../../components/Icon";
import { useStaticData } from "../../components/staticData";

/** A tick or a cross, with words for a screen reader. */
export function Status({ ok }: { ok: boolean | null }) {
  const { t } = useStaticData();
  const label = ok === null ? "quiz_unanswered" : ok ? "quiz_right" : "quiz_not_right";
  return (
    <>
      {ok !== null && (
        <span class="fg-quiz-status" data-ok={ok}>
          <Icon name={ok ? "check" : "close"} />
        </span>
      )}
      <span class="fg-unseen"> {t(label)}</span>
    </>
  );
}
