// The buttons that seat, deal, pause and stop every table. The likeliest next step is the largest.
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import type { TeacherViewState } from "./protocol";

export const hasGames = (viewState: TeacherViewState) =>
  viewState.tables.some((table) => table.state !== "waiting");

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

export function DealBar({
  viewState,
  onOptions,
}: {
  viewState: TeacherViewState;
  onOptions: () => void;
}) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { students, setup, paused } = viewState;
  const isDealt = hasGames(viewState);
  const isPlaying = viewState.tables.some((table) => table.state === "playing");
  const idle = viewState.tables.filter(
    (table) => table.state !== "playing" && table.seats.some((seat) => seat.student !== null),
  );
  const unseated = students.filter((student) => student.table === null).length;
  const seatsFirst = !isDealt && (unseated > 0 || students.length === 0);
  const isAgain = idle.length > 0 && idle.every((table) => table.state === "over");

  async function deal() {
    const dealAll = () => ask("room_deal", { table: null });
    // Seating before a deal would shuffle those placed by hand. After it, it only fills the gaps.
    const hasGaps = seatsFirst && viewState.tables.length > 0;
    if ((await dealAll()) && hasGaps && (await ask("room_seat", {}))) await dealAll();
  }

  return (
    <div class="fg-desk-bar">
      <div class="fg-toolbar">
        <Button
          action="deal"
          look="primary"
          label={t(seatsFirst ? "desk_seat_and_deal" : isAgain ? "desk_deal_again" : "desk_deal")}
          disabled={seatsFirst ? students.length === 0 : idle.length === 0}
          onPress={deal}
        />
        {(isDealt ? unseated > 0 : students.length > 0) && (
          <Button
            action="seat"
            look={isDealt ? "primary" : undefined}
            label={t(isDealt ? "desk_seat_late" : "desk_shuffle", { count: unseated })}
            onPress={() => ask("room_seat", {})}
          />
        )}
        {(isDealt || paused) && (
          <Button
            action="pause"
            look={paused ? "primary" : undefined}
            label={t(paused ? "desk_resume" : "desk_pause")}
            onPress={() => ask("room_pause", { on: !paused })}
          />
        )}
        {isPlaying && (
          <Confirm
            action="stop"
            label={t("desk_stop_all")}
            question={t("desk_stop_question")}
            onConfirm={() => ask("room_stop", { table: null })}
          />
        )}
        {isDealt && <EndGames />}
      </div>
      {viewState.poll?.isOpen ? (
        <p>
          <b>{t("desk_poll_holds_games")}</b>
          <Button action="resume" label={t("desk_close")} onPress={() => ask("room_close", {})} />
        </p>
      ) : (
        <p>
          {[
            t(`title_${setup.game}`),
            ...("deck" in setup.rules ? [t(`deck_${setup.rules.deck}`)] : []),
            t("desk_tables_of", { count: setup.size }),
          ].join(" · ")}
          <Button action="options" label={t("desk_change")} onPress={onOptions} />
        </p>
      )}
    </div>
  );
}
