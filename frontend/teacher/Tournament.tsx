// A tournament's parts of the deal bar: its rules, where it has got to, and the ways to end it.
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import type { Setup, TeacherViewState } from "./protocol";
import { Trophy } from "./Trophy";
import { tableFacts } from "./tableFacts";

/** The server does the scoring. This only puts its rule into numbers for a table of this size. */
export function Scoring({ setup, isTournament }: { setup: Setup; isTournament: boolean }) {
  const { t } = useStaticData();
  const { size, rules } = setup;
  if (!isTournament && "target" in rules) return <>{t("standings_by_matches")}</>;
  const scores = Array.from({ length: size }, (_, above) => 2 * (size - above));
  const values = { scores: scores.join(t("desk_list_comma")), middle: size + 1 };
  return <>{t(isTournament ? "cup_scoring" : "standings_scoring", values)}</>;
}

export function TournamentRules({ setup }: { setup: Setup }) {
  const { t } = useStaticData();
  return (
    <div class="fg-cup-rules">
      <Trophy />
      <ul>
        <li>{t("cup_rounds")}</li>
        <li>
          <Scoring setup={setup} isTournament />
          {"target" in setup.rules && <p>{t("cup_places_by_points")}</p>}
        </li>
        <li>{t("cup_moving")}</li>
        <li>{t("cup_finish", { count: setup.size })}</li>
      </ul>
    </div>
  );
}

export function TournamentStage({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { stage, playing } = tableFacts(viewState);
  const round = viewState.tournament?.rounds ?? 0;
  const words = playing.length > 0 ? "cup_round_playing" : "cup_round_over";
  return (
    <strong class="fg-cup-stage" role="status" data-stage={stage} data-round={round}>
      <Trophy />
      {t(stage === "final" ? "cup_final_playing" : words, { round, count: playing.length })}
    </strong>
  );
}

export function TournamentEndings({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  if (tableFacts(viewState).playing.length > 0) return null;
  return (
    <>
      <Confirm
        isHarmless
        action="tournament-final"
        label={t("cup_final")}
        question={t("cup_final_question", { count: viewState.setup.size })}
        onConfirm={() => ask("room_tournament", { step: "final" })}
      />
      <Confirm
        action="tournament-end"
        label={t("cup_end")}
        question={t("cup_end_question")}
        onConfirm={() => ask("room_tournament", { step: "end" })}
      />
    </>
  );
}
