// The buttons that seat, deal, pause and stop every table. Only the next step is large.
import { Button, Segmented } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import { useProjector } from "./ProjectorControls";
import type { TeacherViewState } from "./protocol";
import { TournamentEndings, TournamentRules, TournamentStage } from "./Tournament";
import { tableFacts } from "./tableFacts";

export function EndGames() {
  const { t } = useStaticData();
  const { ask } = useHost();
  return (
    <Confirm
      action="end"
      label={t("desk_end")}
      question={t("desk_end_question")}
      onConfirm={() => ask("room_end", {})}
    />
  );
}

interface Step {
  action: string;
  label: string;
  disabled?: boolean;
  onPress: () => void;
}

/** What the teacher can do at once, the most pressing first. */
function useSteps(viewState: TeacherViewState, plansTournament: boolean): Step[] {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { paused, poll, lesson, projected, tournament } = viewState;
  const project = useProjector(viewState);
  const { here, unseated, stage, isDealt, playing, idle } = tableFacts(viewState);
  const isPlaying = playing.length > 0;
  const steps: Step[] = [];
  const add = (action: string, label: string, onPress: () => void, disabled = false) =>
    steps.push({ action, label, onPress, disabled });
  const deal = () => ask("room_deal", { table: null });
  const seat = () => ask("room_seat", {});
  const seatAndDeal = () => ask("room_deal", { table: null, seat: true });

  if (poll?.isOpen) add("resume", t("desk_close_to_play"), () => ask("room_close", {}));
  if (lesson?.isOpen) add("resume", t("teach_aside_to_play"), () => ask("room_close", {}));
  if (paused) add("pause", t("desk_resume"), () => ask("room_pause", { on: false }));
  // The next deal takes the champions off the leaderboard.
  if (tournament?.champions.length && projected.show !== "leaderboard" && !plansTournament)
    add("project-champions", t("cup_announce"), () => project({ show: "leaderboard", index: 0 }));
  // A tournament's next round seats everyone by itself, and its final is not for latecomers.
  const takesLatecomers = stage
    ? stage === "rounds" && playing.some((table) => table.hasFreeSeat)
    : isDealt && !plansTournament;
  if (takesLatecomers && unseated.length > 0)
    add("seat", t("desk_seat_late", { count: unseated.length }), seat);

  if (plansTournament) {
    const start = () => ask("room_tournament", { step: "start" });
    add("tournament-start", t("cup_start"), start, here.length === 0);
  } else if (stage) {
    const round = (tournament?.rounds ?? 0) + 1;
    if (!isPlaying) add("deal", t("cup_next_round", { round }), deal, here.length === 0);
  } else if (!isDealt) {
    if (unseated.length === 0 && idle.length > 0) add("deal", t("desk_deal"), deal);
    else add("deal", t("desk_seat_and_deal"), seatAndDeal, here.length === 0);
    if (here.length > 0) add("seat", t("desk_shuffle"), seat);
  } else if (!isPlaying) {
    add("deal", t("desk_deal_again"), deal, idle.length === 0);
  } else if (idle.length > 0) {
    add("deal", t("desk_deal_idle", { count: idle.length }), deal);
  }

  if (isPlaying && !paused) add("pause", t("desk_pause"), () => ask("room_pause", { on: true }));
  return steps;
}

type Mode = "free" | "tournament";

interface DealBarProps {
  viewState: TeacherViewState;
  /** Null while there is no choice. */
  mode: Mode | null;
  onMode: (mode: Mode) => void;
  showsOptions: boolean;
  onOptions: (shown: boolean) => void;
}

export function DealBar({ viewState, mode, onMode, showsOptions, onOptions }: DealBarProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { setup } = viewState;
  const { stage, isDealt, playing } = tableFacts(viewState);
  const plansTournament = mode === "tournament";
  const steps = useSteps(viewState, plansTournament);
  // Pause keeps its place, or a table that finished would slide Deal under the teacher's finger.
  const pause = steps.filter(({ action }) => action === "pause");
  const inOrder = [...new Set([...pause, ...steps])];

  return (
    <div class="fg-desk-bar fg-deal-bar">
      <div class="fg-deal-game">
        {mode && (
          <Segmented<Mode>
            name="mode"
            label={t("desk_mode")}
            value={mode}
            options={[
              ["free", t("desk_mode_free")],
              ["tournament", t("cup")],
            ]}
            onChange={onMode}
          />
        )}
        {stage && <TournamentStage viewState={viewState} />}
        <p>
          {[
            t(`title_${setup.game}`),
            ...("deck" in setup.rules ? [t(`deck_${setup.rules.deck}`)] : []),
            t("desk_tables_of", { count: setup.size }),
          ].join(" · ")}
        </p>
        <Button
          action="options"
          label={t("desk_options")}
          aria-expanded={showsOptions}
          onPress={() => onOptions(!showsOptions)}
        />
      </div>
      {plansTournament && <TournamentRules setup={setup} />}
      <div class="fg-toolbar">
        {inOrder.map((step) => (
          <Button
            key={step.action}
            {...step}
            look={step === steps[0] ? "primary" : undefined}
            onPress={() => {
              onOptions(false);
              step.onPress();
            }}
          />
        ))}
        {playing.length > 0 && (
          <Confirm
            isHarmless
            action="stop"
            label={t("desk_stop_all")}
            question={t("desk_stop_question")}
            onConfirm={() => ask("room_stop", { table: null })}
          />
        )}
        {stage && <TournamentEndings viewState={viewState} />}
        {!stage && !plansTournament && isDealt && <EndGames />}
      </div>
      {!plansTournament && <BeforeDealing viewState={viewState} />}
    </div>
  );
}

/** What the teacher should know before the next press. */
function BeforeDealing({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { stage, playing, idle, unseated } = tableFacts(viewState);
  const anew = idle.filter((table) => table.state === "over" && table.startsAnew);
  if (viewState.poll?.isOpen) return <p>{t("desk_poll_holds_games")}</p>;
  if (viewState.lesson?.isOpen) return <p>{t("teach_holds_games")}</p>;
  if (stage === "final") return <p>{t("cup_final_note")}</p>;
  if (stage && playing.length === 0) return <p>{t("cup_moving")}</p>;
  if (stage) return unseated.length > 0 ? <p>{t("cup_latecomers")}</p> : null;
  if (anew.length === 0) return null;
  if (anew.length > 1 && anew.length === viewState.tables.length)
    return <p data-anew="">{t("desk_all_start_anew")}</p>;
  const tables = anew.map(({ number }) => number).join(t("desk_list_comma"));
  return <p data-anew="">{t("desk_starts_anew", { count: anew.length, tables })}</p>;
}
