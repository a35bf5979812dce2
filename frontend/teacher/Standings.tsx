// The class's ranking on the teacher's page: of the tournament, or else of today's deals.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { NamesCheck, ProjectButton } from "./ProjectorControls";
import type { TeacherViewState } from "./protocol";
import { Scoring } from "./Tournament";
import { Medal } from "./Trophy";

const MOST_AT_FIRST = 8;

export function Standings({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const [showsAll, setShowsAll] = useState(false);
  const { standings, tournament, setup } = viewState;
  if (standings.length === 0 && !tournament) return null;
  const title = tournament?.title ?? t("standings_today");
  // This page may be mirrored to the class, so the lower half waits until it is asked for.
  const top = Math.min(MOST_AT_FIRST, Math.ceil(standings.length / 2));
  return (
    <section class="fg-panel fg-ranking" aria-label={title}>
      <strong>{title}</strong>
      <ProjectButton viewState={viewState} what={{ show: "leaderboard", index: 0 }} />
      {viewState.projected.show === "leaderboard" && (
        <NamesCheck viewState={viewState} name="leaderboard-names" />
      )}
      {standings.length === 0 && <p>{t("standings_none")}</p>}
      <ol>
        {standings.slice(0, showsAll ? undefined : top).map((row) => (
          <li key={row.student} data-standing={row.student}>
            <Medal rank={row.rank} />
            <span>
              <bdi>{row.name}</bdi>
              <small>
                {[
                  showsAll && t("standings_played", { count: row.played }),
                  row.missed > 0 && t("standings_missed", { count: row.missed }),
                  row.matchesWon > 0 && t("standings_matches", { count: row.matchesWon }),
                ]
                  .filter(Boolean)
                  .join(" · ")}
              </small>
            </span>
            <b data-points="">{t("points_short", { count: row.points })}</b>
          </li>
        ))}
      </ol>
      {standings.length > top && (
        <Button
          action="all-standings"
          label={t(showsAll ? "standings_top" : "standings_all", { count: standings.length })}
          onPress={() => setShowsAll(!showsAll)}
        />
      )}
      <p class="fg-quiet">
        <Scoring setup={setup} isTournament={tournament !== null} />
      </p>
    </section>
  );
}
