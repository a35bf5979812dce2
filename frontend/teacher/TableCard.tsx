// One table of the seating plan: who plays or played there, and who waits for its next deal.
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import { ProjectButton } from "./ProjectorControls";
import type { Student, TableOverview, TeacherViewState } from "./protocol";
import { Medal, Trophy } from "./Trophy";
import { tableFacts } from "./tableFacts";

interface Choosing {
  chosen: Student | undefined;
  choose: (id: number | null) => void;
}

export interface PlanProps extends Choosing {
  viewState: TeacherViewState;
  /** Whether one table may be dealt without the others, which in a tournament it may not. */
  dealsAlone: boolean;
}

interface TableProps extends PlanProps {
  table: TableOverview;
  number: number;
}

export function TableCard(props: TableProps) {
  const { viewState, table, number, chosen, choose } = props;
  const choosing = { chosen, choose };
  const { t } = useStaticData();
  const title = t("desk_table", { number });
  const state = table.state === "playing" && viewState.paused ? "paused" : table.state;
  const isFinal = number === 1 && viewState.tournament?.stage === "final";
  // Each round is a new game, so its deal would always be the first.
  const isRound = state === "playing" && viewState.tournament !== null;
  const winner = table.winner === null ? undefined : table.seats[table.winner];
  const waiting = viewState.students.filter(
    ({ id, isHere }) => isHere && table.waiting.includes(id),
  );
  const seats = table.seats.map((seat, index) => ({ ...seat, index }));
  if (state === "over") seats.sort((a, b) => (a.place ?? 0) - (b.place ?? 0));
  return (
    <div
      class="fg-table-card"
      role="group"
      aria-label={title}
      data-table={number}
      data-state={state}
      data-final={isFinal}
    >
      <p>
        <strong>{isFinal ? t("cup_final_table") : title}</strong>
        <small>
          {t(isRound ? "cup_table_playing" : `desk_state_${state}`, { deal: table.deal })}
        </small>
      </p>
      <ul>
        {seats.map((seat) => (
          <li key={seat.index} aria-current={state !== "over" && table.turn === seat.index}>
            {state === "over" && seat.place && (
              <Medal rank={seat.place} isPlain={seat.student === null} />
            )}
            <Occupant seat={seat} {...props} />
            <small>
              {state !== "over" &&
                (seat.place
                  ? t("desk_place", { place: seat.place })
                  : seat.cards !== null && t("cards", { count: seat.cards }))}
              {seat.total !== null && (
                <b data-total={seat.total}>{t("points_short", { count: seat.total })}</b>
              )}
            </small>
          </li>
        ))}
      </ul>
      {winner && (
        <p class="fg-match-winner">
          {winner.student !== null && <Trophy />}
          <span>
            {t(winner.student === null ? "desk_bot_won" : "desk_match_winner")}{" "}
            {winner.student !== null && <bdi>{winner.name}</bdi>}
          </span>
        </p>
      )}
      {waiting.length > 0 && (
        <div class="fg-table-waiting">
          <small>{t("desk_waiting")}</small>
          {waiting.map((student) => (
            <Name key={student.id} student={student} {...choosing} />
          ))}
        </div>
      )}
      <div class="fg-toolbar">
        {choosing.chosen ? (
          <MoveButton
            label={t(table.hasFreeSeat ? "desk_move_here" : "desk_full")}
            to={number}
            disabled={!table.hasFreeSeat || choosing.chosen.table === number}
            {...choosing}
          />
        ) : (
          <TableButtons {...props} />
        )}
      </div>
    </div>
  );
}

function Occupant(props: TableProps & { seat: TableOverview["seats"][number] }) {
  const { seat, viewState, table, number, chosen, choose } = props;
  const { t } = useStaticData();
  const student = viewState.students.find(({ id }) => id === seat.student);
  if (student?.isHere && student.table === number)
    return <Name student={student} chosen={chosen} choose={choose} />;
  // An absent student's seat will be dealt to a bot.
  const isBot = seat.student === null || table.state === "waiting";
  // A result stays under its player's name after they have moved or gone.
  return (
    <span class="fg-quiet">
      {isBot && <Icon name="bot" />}
      <bdi>{isBot ? t("desk_bot") : seat.name}</bdi>
    </span>
  );
}

function TableButtons({ viewState, dealsAlone, table, number }: TableProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { idle } = tableFacts(viewState);
  const again = table.startsAnew ? "new_match" : "desk_deal_again";
  return (
    <>
      {table.state === "playing" && (
        <Confirm
          isHarmless
          action="stop-table"
          label={t("desk_stop")}
          question={t("desk_stop_table_question", { number })}
          onConfirm={() => ask("room_stop", { table: number })}
        />
      )}
      {dealsAlone && idle.some((other) => other.number === number) && (
        <Button
          action="deal-table"
          label={t(table.state === "over" ? again : "desk_deal")}
          onPress={() => ask("room_deal", { table: number })}
        />
      )}
      {table.state !== "waiting" && (
        <ProjectButton
          viewState={viewState}
          what={{ show: "table", index: number - 1 }}
          look="icon"
        />
      )}
    </>
  );
}

export function Name({ student, chosen, choose }: Choosing & { student: Student }) {
  const { t } = useStaticData();
  const absence = student.isReleased ? "desk_released" : student.isOnline ? null : "desk_away";
  return (
    <button
      type="button"
      class="fg-name"
      data-student={student.id}
      title={student.name}
      aria-pressed={student === chosen}
      onClick={() => choose(student === chosen ? null : student.id)}
    >
      <bdi>{student.name}</bdi> {absence && <em>{t(absence)}</em>}
    </button>
  );
}

export function MoveButton(props: Choosing & { label: string; to: number; disabled?: boolean }) {
  const { ask } = useHost();
  const { chosen, choose, to } = props;
  return (
    <Button
      action={`move-to-${to}`}
      icon="plus"
      label={props.label}
      disabled={props.disabled}
      onPress={async () => {
        if (chosen && (await ask("room_place", { student: chosen.id, table: to }))) choose(null);
      }}
    />
  );
}
