// The marking of one answer: right or wrong, the hits and misses, and why.

import { Icon } from "../../components/Icon";
import { useStaticData } from "../../components/staticData";
import type { Question, Result } from "./protocol";

const FOUND = [
  ["hit", "stronger"],
  ["miss", "helper"],
  ["wrong", "weaker"],
] as const;

interface ResultViewProps {
  kind: Question["kind"];
  result: Result;
  explained: Result["cells"][number] | undefined;
}

export function ResultView({ kind, result, explained }: ResultViewProps) {
  const { t } = useStaticData();
  const reason = (explained ?? result.cells[0])?.why;
  return (
    <div class="fg-quiz-result">
      <p class="fg-verdict" data-verdict={String(result.ok)}>
        <Icon name={result.ok ? "check" : "close"} />
        <span>
          <b>{t(result.ok ? "quiz_right" : "quiz_not_right")}</b> {result.feedback}
        </span>
      </p>
      {kind !== "choice" && (
        <dl>{kind === "tap" ? <Tally cells={result.cells} /> : <Comparison result={result} />}</dl>
      )}
      {reason && (
        <p class="fg-quiz-reason">
          {reason} {result.cells.length > 1 && <small>{t("quiz_ask_why")}</small>}
        </p>
      )}
      {result.why && <p>{result.why}</p>}
    </div>
  );
}

function Tally({ cells }: { cells: Result["cells"] }) {
  const { t } = useStaticData();
  return (
    <>
      {FOUND.map(([found, mark]) => {
        const symbols = cells.filter((cell) => cell.found === found).map((cell) => cell.symbol);
        return (
          symbols.length > 0 && (
            <div key={found} data-found={found}>
              <dt>
                <span class="fg-quiz-key" data-key={mark} aria-hidden="true" />
                {t(`quiz_${found}`)}
              </dt>
              <dd>{symbols.join(" ")}</dd>
            </div>
          )
        );
      })}
    </>
  );
}

function Comparison({ result }: { result: Result }) {
  const { t } = useStaticData();
  return (
    <>
      <div>
        <dt>{t("quiz_given")}</dt>
        <dd>{result.given}</dd>
      </div>
      {!result.ok && (
        <div>
          <dt>{t("quiz_answer")}</dt>
          <dd>{result.answer}</dd>
        </div>
      )}
    </>
  );
}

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
