// The teacher's questions, on a student's page.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { QuestionView } from "../lesson/quiz/QuestionView";
import { Status } from "../lesson/quiz/ResultView";
import type { PollQuestion, StudentViewState } from "./protocol";

interface PollViewProps {
  poll: NonNullable<StudentViewState["poll"]>;
  name: string;
  /** Tools, beside the title. */
  children: ComponentChildren;
}

export function PollView({ poll, name, children }: PollViewProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { questions, isRevealed } = poll;
  const left = questions.flatMap(({ given }, index) => (isRevealed || !given ? [index] : []));
  const [at, setAt] = useState(left[0] ?? 0);
  const question = questions[at];
  const next = left.find((index) => index > at) ?? (isRevealed ? undefined : left[0]);
  return (
    <div class="fg-quiz fg-poll" data-purpose={poll.isPrediction ? "prediction" : "exit"}>
      <div class="fg-poll-top">
        <div>
          <h1>{poll.title}</h1>
          <small>{name}</small>
        </div>
        {children}
      </div>
      {questions.length > 1 && (
        <div class="fg-toolbar">
          <div class="fg-quiz-steps" role="group" aria-label={t("quiz_questions")}>
            {questions.map(({ given, result }, index) => (
              <button
                key={index}
                type="button"
                class="fg-button"
                data-action={`question-${index + 1}`}
                data-sent={given !== null && !result}
                aria-current={index === at && "step"}
                onClick={() => setAt(index)}
              >
                {index + 1}
                {given !== null && !result ? (
                  <span class="fg-unseen"> {t("room_sent")}</span>
                ) : (
                  <Status ok={result?.ok ?? null} />
                )}
              </button>
            ))}
          </div>
        </div>
      )}
      {question && (
        <QuestionView
          key={at}
          question={question}
          number={at + 1}
          instead={
            !question.result && (question.given ?? question.key) && <Unmarked {...{ question }} />
          }
          onAnswer={(response) => ask("answer", { poll: poll.number, index: at, response })}
          onNext={next === undefined ? null : () => setAt(next)}
          withTable={poll.withTable}
        />
      )}
    </div>
  );
}

/** An answer that waits for the teacher, or the key to a question that was left unanswered. */
function Unmarked({ question: { given, key } }: { question: PollQuestion }) {
  const { t } = useStaticData();
  return (
    <div class="fg-quiz-result">
      {key ? (
        <p class="fg-verdict">{t("room_missed")}</p>
      ) : (
        // No tick and no green, which would read as "right".
        <p class="fg-verdict fg-sent">
          <Icon name="clock" />
          <span>
            <b>{t("room_sent")}</b> {t("room_sent_wait")}
          </span>
        </p>
      )}
      <dl>
        <div>
          <dt>{t(key ? "quiz_answer" : "quiz_given")}</dt>
          <dd>{key?.answer ?? given}</dd>
        </div>
      </dl>
      {key?.why && <p>{key.why}</p>}
    </div>
  );
}
