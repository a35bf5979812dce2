// How far the class is through a drill. The dots are sorted, so none of them is any one student.
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";

const STATES = ["finished", "working", "waiting"] as const;

export function DrillProgress(props: { joined: number; started: number; finished: number }) {
  const { t } = useStaticData();
  const { started, finished } = props;
  const total = Math.max(props.joined, started);
  const counts = { finished, working: started - finished, waiting: total - started };
  const columns = total > 60 ? 20 : Math.min(10, total || 1);
  return (
    <div class="fg-drill-wall">
      <strong role="status">{t("wall_finished_of", { count: finished, total })}</strong>
      <div
        class="fg-drill-dots"
        style={`--columns:${columns};--rows:${Math.ceil(total / columns) || 1}`}
      >
        {STATES.flatMap((state) =>
          Array.from({ length: counts[state] }, (_, at) => <Dot key={state + at} state={state} />),
        )}
      </div>
      <ul>
        {STATES.map((state) => (
          <li key={state}>
            <Dot state={state} />
            {t(`wall_${state}`, { count: counts[state] })}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Dot({ state }: { state: (typeof STATES)[number] }) {
  return (
    <i class="fg-drill-dot" data-state={state}>
      {state === "finished" && <Icon name="check" />}
    </i>
  );
}
