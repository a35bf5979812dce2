// A drill in a notebook or a lesson, with its menus and its hand-in.
import { useEffect } from "preact/hooks";
import { LanguageButton } from "../../components/controls";
import { Frame, FullScreenButton } from "../../components/Frame";
import { useHost } from "../../hosts/host";
import type { ActivityProps } from "../ActivityView";
import { Choosing, Students } from "./DrillMenus";
import { DrillPanes, RoundBar } from "./DrillPanes";
import type { DrillViewState } from "./protocol";

export function DrillView({ viewState, set }: ActivityProps<DrillViewState>) {
  const { ask } = useHost();
  const { kind, step, menus, hasWork, handIn } = viewState;

  // Python learns the date only from a message, and a tablet may sleep on this page for days.
  useEffect(() => {
    if (!hasWork) return;
    const wake = () => document.hidden || ask("drill_today", {});
    wake();
    document.addEventListener("visibilitychange", wake);
    return () => document.removeEventListener("visibilitychange", wake);
  }, [hasWork]);

  return (
    <Frame kind="drill" notice={viewState.notice}>
      <div class="fg-toolbar fg-drill-bar">
        {menus && <Choosing kind={kind} step={step} menus={menus} />}
        <RoundBar viewState={viewState} />
        <span class="fg-drill-tools">
          {menus && <LanguageButton onChange={(lang) => set({ lang })} />}
          <FullScreenButton label="full_screen" look="icon" />
        </span>
      </div>
      <DrillPanes viewState={viewState} />
      {menus && handIn && <Students step={step} menus={menus} handIn={handIn} />}
    </Frame>
  );
}
