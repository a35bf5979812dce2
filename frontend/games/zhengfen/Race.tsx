// Each seat's progress to the target score: points from earlier deals, then from this one.
import { useStaticData } from "../../components/staticData";
import type { Ladder } from "./protocol";

export function Race({ board, names }: { board: Ladder; names: string[] }) {
  const { t } = useStaticData();
  const share = (points: number) => `width:${(100 * points) / board.target}%`;
  return (
    <div class="fg-race">
      <strong>{t("race", { target: board.target })}</strong>
      <small>{t("race_key")}</small>
      <ol>
        {names.map((name, seat) => {
          const [total, captured] = [board.totals[seat] ?? 0, board.captured[seat] ?? 0];
          return (
            <li key={seat} style={`--seat:${seat}`} data-captured={captured}>
              <span>{name}</span>
              <b>
                {total} {captured > 0 && <em>+{captured}</em>}
              </b>
              <span class="fg-track">
                <i style={share(total)} />
                <i style={share(captured)} />
              </span>
            </li>
          );
        })}
      </ol>
      {board.forfeit && <p class="fg-forfeit">{board.forfeit}</p>}
    </div>
  );
}
