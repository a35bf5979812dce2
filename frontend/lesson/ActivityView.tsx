// Gives an activity's component its static data, and values that change as soon as they are set.
import type { ComponentType } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { prepareStaticData, StaticDataContext } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Curriculum, Lang, StaticData } from "../protocol";

export interface ActivityProps<ViewState, Values = unknown> {
  viewState: ViewState;
  /** The options that the page sets, such as the field. */
  values: Values;
  set(changes: Partial<Values & { lang: Lang; curriculum: Curriculum }>): void;
}

// biome-ignore lint/suspicious/noExplicitAny: fixtures/messages.ts checks each one's view state
export type ActivityComponent = ComponentType<ActivityProps<any, any>>;

interface ActivityViewProps {
  Component: ActivityComponent;
  staticData: StaticData;
  viewState: object;
  values: object | undefined;
}

export function ActivityView({ Component, staticData, viewState, values }: ActivityViewProps) {
  const { ask, status } = useHost();
  const prepared = useMemo(() => prepareStaticData(staticData), [staticData]);
  // Changes stand until Python has answered the last of them. Otherwise its tidied form of one
  // tap would overwrite the taps that came after it.
  const [unanswered, setUnanswered] = useState({});
  const waiting = useRef(0);
  const isCutOff = useRef(false);
  isCutOff.current = status === "slow";

  async function set(changes: object) {
    setUnanswered((earlier) => ({ ...earlier, ...changes }));
    waiting.current++;
    await ask("set", { changes });
    if (--waiting.current === 0 && !isCutOff.current) setUnanswered({});
  }

  // What was set while the connection was down stands too, and is sent when it is back.
  useEffect(() => {
    const isUnsent = waiting.current === 0 && Object.keys(unanswered).length > 0;
    if (status === "live" && isUnsent) set(unanswered);
  }, [status]);

  return (
    <StaticDataContext.Provider value={prepared}>
      <Component viewState={viewState} values={{ ...values, ...unanswered }} set={set} />
    </StaticDataContext.Provider>
  );
}
