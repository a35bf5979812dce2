// The marking of one answer: right or wrong, the hits and misses, and why.

import { Icon } from "../../components/Icon";
import { useStaticData } from "../../components/staticData";
import type { Progress, Question, Result } from "./protocol";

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
  // A wrong answer's feedback has already given the first reason.
  const reason = (explained ?? (result.ok ? result.cells[0] : undefined))?.why;
  const hasMore = result.cells.length > 1;
  const { icon, label } = verdictOf(result.ok ?? "written");
  return (
    <div class="fg-quiz-result">
      <p class="fg-verdict" data-verdict={String(result.ok ?? "written")}>
        <Icon name={icon} />
        <span>
          <b>{t(label)}</b> {result.ok === null ? t("quiz_compare") : result.feedback}
        </span>
      </p>
      {kind !== "choice" && kind !== "several" && (
        <dl>
          {kind === "tap" ? <Tally cells={result.cells} /> : <Comparison {...{ kind, result }} />}
        </dl>
      )}
      {(reason || hasMore) && (
        <p class="fg-quiz-reason">
          {reason} {hasMore && <small>{t("quiz_ask_why")}</small>}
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

function Comparison({ kind, result }: Pick<ResultViewProps, "kind" | "result">) {
  const { t } = useStaticData();
  const isWritten = kind === "write";
  return (
    <>
      <div>
        <dt>{t("quiz_given")}</dt>
        <dd>{result.given}</dd>
      </div>
      {(isWritten || !result.ok) && (
        <div>
          <dt>{t(isWritten ? "quiz_model" : "quiz_answer")}</dt>
          <dd>{result.answer}</dd>
        </div>
      )}
    </>
  );
}

function verdictOf(ok: boolean | "written") {
  if (ok === "written") return { icon: "book", label: "quiz_written" } as const;
  if (ok) return { icon: "check", label: "quiz_right" } as const;
  return { icon: "close", label: "quiz_not_right" } as const;
}

/** A tick, a cross or a book, with words for a screen reader. */
export function Status({ ok }: { ok: Progress }) {
  const { t } = useStaticData();
  const verdict = ok === null ? null : verdictOf(ok);
  return (
    <>
      {verdict && (
        <span class="fg-quiz-status" data-ok={ok}>
          <Icon name={verdict.icon} />
        </span>
      )}
      <span class="fg-unseen"> {t(verdict?.label ?? "quiz_unanswered")}</span>
    </>
  );
}
