// The top of the class, on the projector. It is a list and no podium, since many may share a rank.
import { useStaticData } from "../components/staticData";
import type { Leaderboard } from "../room/protocol";
import { Fitted } from "./Fitted";
import { Champions, Medal, Trophy } from "./Trophy";

export function LeaderboardView({ leaderboard }: { leaderboard: Leaderboard }) {
  const { t } = useStaticData();
  const { rows, moreTied, champions } = leaderboard;
  const most = Math.max(1, ...rows.map((row) => row.points));
  const last = rows.at(-1);
  return (
    <Fitted>
      <div class="fg-leaderboard">
        {champions.length > 0 ? <Champions names={champions} /> : <Trophy />}
        {last ? (
          <ol>
            {rows.map(({ rank, name, points, matchesWon }, index) => (
              <li key={index} data-rank={rank} style={`--share:${points / most};--order:${index}`}>
                <Medal rank={rank} />
                <span>
                  <bdi>{name}</bdi>{" "}
                  {matchesWon > 0 && <em>{t("standings_matches", { count: matchesWon })}</em>}
                </span>
                <b data-points="">{t("points_short", { count: points })}</b>
              </li>
            ))}
            {moreTied > 0 && (
              <li data-more="">{t("wall_more_tied", { count: moreTied, rank: last.rank })}</li>
            )}
          </ol>
        ) : (
          champions.length === 0 && <p>{t("wall_no_leaders")}</p>
        )}
      </div>
    </Fitted>
  );
}
