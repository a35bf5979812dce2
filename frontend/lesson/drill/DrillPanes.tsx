// A drill: a question or the student's standing, beside the table that they are filling.
import { useRef } from "preact/hooks";
import { Button } from "../../components/controls";
import { useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
import { Asking } from "./Asking";
import { DrillTable } from "./DrillTable";
import type { Cell, DrillViewState } from "./protocol";
import { Resting } from "./Resting";

export function DrillPanes({ viewState }: { viewState: DrillViewState }) {
  const { ask } = useHost();
  const { kind, step, question, rest, menus } = viewState;
  const input = useRef<HTMLInputElement>(null);

  async function start(whole: boolean) {
    await ask("drill_start", { step, whole });
    input.current?.focus();
  }

  function pick({ row, column }: Cell) {
    input.current?.focus({ preventScroll: true });
    ask("drill_cell", { step, row, column });
  }

  return (
    <div class="fg-drill-panes" data-long={viewState.table.groups.length > 8}>
      {question && <Asking kind={kind} step={step} question={question} input={input} />}
      {rest && (
        <Resting kind={kind} rest={rest} holdsUp={!menus && !viewState.isDone} onStart={start} />
      )}
      <DrillTable
        table={viewState.table}
        onPick={question && kind === "table" ? pick : undefined}
      />
    </div>
  );
}

/** While a round is under way: how far it has got, and the way out. */
export function RoundBar({ viewState: { step, question } }: { viewState: DrillViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  return (
    question && (
      <>
        <Button action="stop" label={t("drill_stop")} onPress={() => ask("drill_stop", { step })} />
        <label class="fg-drill-progress">
          <progress value={question.solved} max={question.size} />
          {t("drill_progress", { solved: question.solved, size: question.size })}
        </label>
      </>
    )
  );
}
