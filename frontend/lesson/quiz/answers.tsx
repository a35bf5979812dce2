// The inputs for answers that are chosen or typed, rather than tapped on the table.

import { useStaticData } from "../../components/staticData";
import type { Question } from "./protocol";
import { Status } from "./ResultView";

interface OptionsProps {
  question: Question;
  picked: string[];
  onPick: (number: string) => void;
}

export function Choices({ question: { options, prompt, result }, picked, onPick }: OptionsProps) {
  return (
    <div class="fg-quiz-options" role="group" aria-label={prompt}>
      {options.map((text, index) => {
        const number = String(index + 1);
        const isRight = result?.rightOption === index;
        const isChosen = result ? result.response === number : picked.includes(number);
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
            {result ? <Status ok={isRight} /> : <i aria-hidden="true">{isChosen && "●"}</i>}
            {text}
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

interface TypingProps {
  label: string;
  longest: number;
  text: string;
  onType: (text: string) => void;
  onEnter: () => void;
}

export function Typing({ label, longest, text, onType, onEnter }: TypingProps) {
  function onKeyDown(event: KeyboardEvent) {
    // Safari ends a conversion before it reports the Enter that ended it, but with this code.
    const isConverting = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || isConverting) return;
    event.preventDefault();
    onEnter();
  }

  return (
    <label class="fg-quiz-typing">
      <span class="fg-quiet">{label}</span>
      <input
        type="text"
        value={text}
        maxLength={longest}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="done"
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
    </label>
  );
}
