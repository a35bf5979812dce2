// Between rounds: the last result, how much is known, the personal best, and the way to start.
import { Button } from "../../components/controls";
import { Icon } from "../../components/Icon";
import { useStaticData } from "../../components/staticData";
import type { Kind, Rest } from "./protocol";

interface RestingProps {
  kind: Kind;
  rest: Rest;
  /** Whether a lesson waits for a round of the whole set. */
  holdsUp: boolean;
  onStart: (whole: boolean) => void;
}

export function Resting({ kind, rest, holdsUp, onStart }: RestingProps) {
  const { t } = useStaticData();
  const { size, known, due, toPractise, daysToWait, best, result } = rest;
  const isPart = 0 < toPractise && toPractise < size;
  const advice = [
    due > 0 && t("drill_due", { count: due }),
    daysToWait !== null && t("drill_wait", { count: daysToWait }),
    holdsUp && t("drill_to_go_on", { count: size }),
    !holdsUp && !result && known + due === 0 && t("drill_how"),
  ];
  return (
    <div class="fg-drill-pane fg-drill-resting">
      {/* Not a button, which one Enter too many would press. */}
      <p class="fg-drill-title" tabIndex={-1} data-home>
        {result
          ? t("drill_result", { right: result.right, size: result.size })
          : t(`drill_title_${kind}`)}
        {result && <small> {result.time}</small>}
      </p>
      <div class="fg-drill-ring" role="img" aria-label={t("drill_known_of", { known, size })}>
        <svg viewBox="-22 -22 44 44" aria-hidden="true">
          <circle r="19" />
          {known > 0 && <circle r="19" pathLength={size} stroke-dasharray={`${known} ${size}`} />}
        </svg>
        <span>
          <b>{known}</b>/{size}
        </span>
        <small>{t("drill_known")}</small>
      </div>
      <div class="fg-drill-standing">
        {best && (
          <p class="fg-drill-best" data-new={result?.isBest}>
            <Icon name={result?.isBest ? "burst" : "flag"} />
            <span>
              <b>{t(result?.isBest ? "drill_new_best" : "drill_best")}</b>{" "}
              {t("drill_best_is", { ...best, size })}
            </span>
          </p>
        )}
        <p>{advice.filter(Boolean).join(" ")}</p>
      </div>
      <div class="fg-drill-starts">
        {isPart && (
          <Button
            action="practise"
            look="primary"
            label={t("drill_practise", { count: toPractise })}
            onPress={() => onStart(false)}
          />
        )}
        <Button
          action="start"
          look={isPart ? undefined : "primary"}
          label={toPractise === size ? t("drill_start") : t("drill_whole", { count: size })}
          onPress={() => onStart(true)}
        />
      </div>
      {result && result.missed.length > 0 && (
        <ul class="fg-drill-missed" aria-label={t("drill_look_again")}>
          {result.missed.map(({ number, symbol, name, color }) => (
            <li key={symbol} data-color={color}>
              {number} <b>{symbol}</b> {name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
