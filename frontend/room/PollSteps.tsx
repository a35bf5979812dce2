// The way to each question of a set. A long set keeps its numbers folded away.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { Status } from "../lesson/quiz/ResultView";
import type { PollQuestion } from "./protocol";

/** Two rows on a phone. */
const MOST_UNFOLDED = 12;

interface PollStepsProps {
  questions: PollQuestion[];
  at: number;
  onGo: (index: number) => void;
}

export function PollSteps({ questions, at, onGo }: PollStepsProps) {
  const { t } = useStaticData();
  const [isOpen, setOpen] = useState(false);
  const isLong = questions.length > MOST_UNFOLDED;
  return (
    <>
      {isLong && (
        <div class="fg-toolbar">
          <Button
            action="earlier"
            look="icon"
            icon="previous"
            label={t("room_earlier")}
            disabled={at === 0}
            onPress={() => onGo(at - 1)}
          />
          <Button
            action="all-questions"
            icon="menu"
            label={t("room_all_questions", { total: questions.length })}
            aria-expanded={isOpen}
            onPress={() => setOpen(!isOpen)}
          />
          <Button
            action="later"
            look="icon"
            icon="next"
            label={t("room_later")}
            disabled={at === questions.length - 1}
            onPress={() => onGo(at + 1)}
          />
        </div>
      )}
      {(isOpen || !isLong) && (
        <div class="fg-quiz-steps" role="group" aria-label={t("quiz_questions")}>
          {questions.map(({ given, result }, index) => (
            <button
              key={index}
              type="button"
              class="fg-button"
              data-action={`question-${index + 1}`}
              data-sent={given !== null && !result}
              aria-current={index === at && "step"}
              onClick={() => {
                setOpen(false);
                onGo(index);
              }}
            >
              {index + 1}
              {given !== null && !result ? (
                <span class="fg-unseen"> {t("room_sent")}</span>
              ) : (
                <Status ok={result && (result.ok ?? "written")} />
              )}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
