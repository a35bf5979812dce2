// A lesson's bar, a part that is still closed, or the menus of an activity.
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Frame } from "../components/Frame";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { HandInBar, type HandInState, WorkOwner } from "./HandIn";

export interface FormViewState {
  heading: string;
  text: string;
  steps: [label: string, state: "closed" | "open" | "done"][];
  menus: {
    name: string;
    label: string;
    value: string;
    options: [value: string, label: string][];
  }[];
  code: string;
  buttons: [action: string, label: string, isPrimary: boolean][];
  notice: string | null;
  /** On a lesson's bar. */
  handIn?: HandInState;
}

/** Run All leaves a notebook at its last cell, so a closed part leads back to where the student is. */
function showPlace(from: HTMLElement) {
  const notebook = from.closest(".jp-Notebook");
  const steps = notebook?.querySelector(".fg-bar-steps");
  const open = [...(steps?.children ?? [])].findIndex((step) =>
    step.matches('[data-state="open"]'),
  );
  if (open > 0) notebook?.querySelectorAll(".fg-part")[open]?.scrollIntoView();
  // Voilà opens at the top, where the title is.
  else if (!document.body.dataset.voila) steps?.scrollIntoView({ block: "center" });
}

export function FormView({ viewState }: { viewState: FormViewState }) {
  const { labels } = useStaticData();
  const { ask } = useHost();

  const [isBusy, setBusy] = useState(false);
  const toolbar = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (toolbar.current?.querySelector('[data-action="skip"]')) showPlace(toolbar.current);
  }, []);

  async function press(action: string) {
    if (isBusy) return; // a simulation takes seconds, and a second tap would queue another
    setBusy(true);
    await ask("press", { action });
    setBusy(false);
  }

  const { handIn } = viewState;
  const status = <p role="status">{viewState.text}</p>;
  const buttons = viewState.buttons.map(([action, label, isPrimary]) => (
    <Button
      key={action}
      action={action}
      label={label}
      aria-busy={isBusy}
      look={isPrimary ? "primary" : undefined}
      onPress={() => press(action)}
    />
  ));

  return (
    <Frame kind="bar" notice={viewState.notice}>
      {viewState.heading && <strong>{viewState.heading}</strong>}
      {viewState.steps.length > 0 && (
        <ol class="fg-bar-steps">
          {viewState.steps.map(([label, state], index) => (
            <li key={label} data-state={state}>
              <i>{state === "done" ? <Icon name="check" /> : index + 1}</i>
              {label}
              <span class="fg-unseen">: {labels[`step_${state}`]}</span>
            </li>
          ))}
        </ol>
      )}
      {viewState.menus.map(({ name, label, value, options }) => (
        <label key={name} class="fg-bar-menu">
          {label}
          <select
            name={name}
            value={value}
            onChange={(event) => ask("choose", { name, value: event.currentTarget.value })}
          >
            {options.map(([option, words]) => (
              <option key={option} value={option}>
                {words}
              </option>
            ))}
          </select>
        </label>
      ))}
      {viewState.code && <pre class="fg-bar-code">{viewState.code}</pre>}
      {handIn ? (
        <HandInBar state={handIn}>
          {status}
          <WorkOwner state={handIn} />
          {buttons}
        </HandInBar>
      ) : (
        <div ref={toolbar} class="fg-toolbar">
          {status}
          {buttons}
        </div>
      )}
    </Frame>
  );
}
