// A drill: a question or the student's standing, beside the table that they are filling.
import { useEffect, useRef } from "preact/hooks";
import { Button, LanguageButton } from "../../components/controls";
import { Frame, FullScreenButton } from "../../components/Frame";
import { useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
import type { ActivityProps } from "../ActivityView";
import { Asking } from "./Asking";
import { Choosing, Download, Students } from "./DrillMenus";
import { DrillTable } from "./DrillTable";
import type { Cell, DrillViewState } from "./protocol";
import { Resting } from "./Resting";

export function DrillView({ viewState, set }: ActivityProps<DrillViewState>) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { kind, step, question, rest, menus, hasWork } = viewState;
  const input = useRef<HTMLInputElement>(null);

  // Python learns the date only from a message, and a tablet may sleep on this page for days.
  useEffect(() => {
    if (!hasWork) return;
    const wake = () => document.hidden || ask("drill_today", {});
    wake();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [hasWork]);

  async function start(whole: boolean) {
    await ask("drill_start", { step, whole });
    input.current?.focus();
  }

  function pick({ row, column }: Cell) {
    input.current?.focus({ preventScroll: true });
    ask("drill_cell", { step, row, column });
  }

  return (
    <Frame kind="drill" notice={viewState.notice}>
      <div class="fg-toolbar fg-drill-bar">
        {menus && <Choosing kind={kind} step={step} menus={menus} />}
        {question && (
          <>
            <Button
              action="stop"
              label={t("drill_stop")}
              onPress={() => ask("drill_stop", { step })}
            />
            <label class="fg-drill-progress">
              <progress value={question.solved} max={question.size} />
              {t("drill_progress", { solved: question.solved, size: question.size })}
            </label>
          </>
        )}
        <span class="fg-drill-tools">
          {menus && <LanguageButton onChange={(lang) => set({ lang })} />}
          {rest && !menus && hasWork && <Download />}
          <FullScreenButton label="full_screen" look="icon" />
        </span>
      </div>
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
      {menus && <Students step={step} menus={menus} hasWork={hasWork} />}
    </Frame>
  );
}
