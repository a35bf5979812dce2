// The inputs for answers that are chosen or put in order.

import { Icon } from "../../components/Icon";
import { useStaticData } from "../../components/staticData";
import type { Question } from "./protocol";
import { Status } from "./ResultView";

interface OptionsProps {
  question: Question;
  picked: string[];
  onPick: (number: string) => void;
}

export function Choices({ question, picked, onPick }: OptionsProps) {
  const { options, prompt, result, isSingle } = question;
  const { t } = useStaticData();
  return (
    <div class="fg-quiz-options" role="group" aria-label={prompt} data-single={isSingle}>
      {!isSingle && !result && <p class="fg-quiet">{t("quiz_help_several")}</p>}
      {options.map((text, index) => {
        const number = String(index + 1);
        const isRight = result?.rightOptions.includes(index) ?? false;
        const isChosen = result ? result.chosenOptions.includes(index) : picked.includes(number);
        if (result && !isRight && !isChosen) return null;
        return (
          <button
            key={number}
            type="button"
            class="fg-quiz-option"
            data-option={number}
            aria-pressed={isChosen}
            disabled={result !== null}
            onClick={() => onPick(number)}
          >
            {result ? (
              <Status ok={isRight} />
            ) : (
              <i aria-hidden="true">{isChosen && (isSingle ? "●" : <Icon name="check" />)}</i>
            )}
            {text}
            {result && !isSingle && !isChosen && <small>{t("quiz_miss")}</small>}
          </button>
        );
      })}
    </div>
  );
}

export function Ordering({ question: { options, prompt }, picked, onPick }: OptionsProps) {
  const { t } = useStaticData();
  return (
    <div class="fg-quiz-options" role="group" aria-label={prompt}>
      <p class="fg-quiet">{t("quiz_help_order")}</p>
      {options.map((text, index) => {
        const number = String(index + 1);
        const place = picked.indexOf(number) + 1;
        return (
          <button
            key={number}
            type="button"
            class="fg-quiz-option"
            data-option={number}
            aria-pressed={place > 0}
            onClick={() => onPick(number)}
          >
            <i aria-hidden="true">{place || ""}</i>
            {text}
            {place > 0 && <span class="fg-unseen">, {t("quiz_place", { number: place })}</span>}
          </button>
        );
      })}
    </div>
  );
}
