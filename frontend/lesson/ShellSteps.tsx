// From H to Ca, with the shells beside the position that they explain.

import { AtomView } from "../components/AtomView";
import { Button, LanguageButton } from "../components/controls";
import { Frame, FullScreenButton } from "../components/Frame";
import { Grid } from "../components/Grid";
import { useStaticData } from "../components/staticData";
import type { ShellsViewState } from "../protocol";
import type { ActivityProps } from "./ActivityView";
import { CurriculumPicker } from "./pickers";

export function ShellSteps({
  viewState: { steps },
  values: { number },
  set,
}: ActivityProps<ShellsViewState, { number: number }>) {
  const { t, elements } = useStaticData();
  const [step, element] = [steps[number - 1], elements[number - 1]];
  if (!step || !element) return null;
  const go = (to: { number: number }) => set({ number: to.number });
  return (
    <Frame kind="shells">
      <div class="fg-toolbar">
        <Button
          action="back"
          label={t("step_back")}
          disabled={number === 1}
          data-home={number > 1 || undefined}
          onPress={() => go({ number: number - 1 })}
        />
        <Button
          action="next"
          look="primary"
          label={t("step_on")}
          disabled={number === steps.length}
          data-home={number < steps.length || undefined}
          onPress={() => go({ number: number + 1 })}
        />
        <label class="fg-pick fg-slider">
          <span>{t("atomic_number")}</span>
          <input
            type="range"
            data-action="number"
            min={1}
            max={steps.length}
            value={number}
            onInput={(event) => go({ number: event.currentTarget.valueAsNumber })}
          />
        </label>
        <CurriculumPicker onChange={(curriculum) => set({ curriculum })} />
        <LanguageButton onChange={(lang) => set({ lang })} />
        <FullScreenButton label="projector" look="tool" />
      </div>
      <div class="fg-shell-stage">
        <div class="fg-shell-atom">
          <AtomView atom={step.atom} rings={4} />
          <strong>{step.written}</strong>
          <small>
            {step.facts.map(([name, value]) => t("reading", { name, value })).join(" · ")}
          </small>
        </div>
        <div class="fg-pane">
          <Grid
            marks={"n".repeat(steps.length)}
            label={t("table")}
            withFBlock={false}
            upTo={steps.length}
            colorBy="category"
            selected={[element.symbol]}
            lit={elements
              .filter((e) => e.group === element.group || e.period === element.period)
              .map((e) => e.symbol)}
            onTap={go}
            onVisit={go}
          />
          <div class="fg-shell-words" role="status">
            <strong>{t("cell", { number, symbol: element.symbol, name: element.name })}</strong>
            {step.lines.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
        </div>
      </div>
    </Frame>
  );
}
