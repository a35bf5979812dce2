// The seating plan. To move a student, press their name and then a table.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import { Confirm } from "./Confirm";
import { DealBar } from "./DealBar";
import { ProjectButton } from "./ProjectorControls";
import type { Student, TableOverview, TeacherViewState } from "./protocol";
import { StudentBar } from "./StudentBar";

interface Choosing {
  chosen: Student | undefined;
  choose: (id: number | null) => void;
}

export function Seating({
  viewState,
  onOptions,
}: {
  viewState: TeacherViewState;
  onOptions: () => void;
}) {
  const { t } = useStaticData();
  const [chosenId, choose] = useState<number | null>(null);
  const { students, tables } = viewState;
  const chosen = students.find((student) => student.id === chosenId);
  const choosing = { chosen, choose };
  const unseated = students.filter((student) => student.table === null);
  const away = students.filter((student) => !student.isOnline).length;
  return (
    <div class="fg-stack">
      {chosen ? (
        <StudentBar
          key={chosen.id}
          viewState={viewState}
          student={chosen}
          onDone={() => choose(null)}
        />
      ) : (
        <DealBar viewState={viewState} onOptions={onOptions} />
      )}
      <p class="fg-roll">
        <strong role="status" data-joined={students.length}>
          {t("desk_joined", { count: students.length })}
        </strong>
        {away > 0 && <b>{t("desk_away_count", { count: away })}</b>}
        <span class="fg-quiet">{t(students.length ? "desk_press_a_name" : "desk_nobody")}</span>
      </p>
      {unseated.length > 0 && (
        <ul class="fg-unseated" aria-label={t("desk_unseated")}>
          {unseated.map((student) => (
            <li key={student.id}>
              <Name student={student} {...choosing} />
            </li>
          ))}
        </ul>
      )}
      <div class="fg-tables">
        {tables.map((table, index) => (
          <TableCard
            key={index}
            viewState={viewState}
            table={table}
            number={index + 1}
            {...choosing}
          />
        ))}
        {chosen && <MoveButton label={t("desk_new_table")} to={tables.length + 1} {...choosing} />}
      </div>
    </div>
  );
}

function Name({ student, chosen, choose }: Choosing & { student: Student }) {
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

function MoveButton(props: Choosing & { label: string; to: number; disabled?: boolean }) {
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

interface TableProps extends Choosing {
  viewState: TeacherViewState;
  table: TableOverview;
  number: number;
}

function TableCard({ viewState, table, number, ...choosing }: TableProps) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const title = t("desk_table", { number });
  const isPlaying = table.state === "playing";
  const isFull = table.seats.every((seat) => seat.student !== null);
  const state = isPlaying && viewState.paused ? "paused" : table.state;
  return (
    <div
      class="fg-table-card"
      role="group"
      aria-label={title}
      data-table={number}
      data-state={state}
    >
      <p>
        <strong>{title}</strong>
        <small>{t(`desk_state_${state}`, { deal: table.deal })}</small>
      </p>
      <ul>
        {table.seats.map((seat, index) => {
          const student = viewState.students.find(({ id }) => id === seat.student);
          const isOnTurn = isPlaying && table.turn === index;
          return (
            <li key={index} aria-current={isOnTurn}>
              {student ? (
                <Name student={student} {...choosing} />
              ) : (
                <span class="fg-quiet">
                  <Icon name="bot" /> {t("desk_bot")}
                </span>
              )}
              <small>
                {seat.place
                  ? t("desk_place", { place: seat.place })
                  : seat.cards !== null && t("cards", { count: seat.cards })}
              </small>
            </li>
          );
        })}
      </ul>
      <div class="fg-toolbar">
        {choosing.chosen ? (
          <MoveButton
            label={t(isFull ? "desk_full" : "desk_move_here")}
            to={number}
            disabled={isFull || choosing.chosen.table === number}
            {...choosing}
          />
        ) : (
          <>
            {isPlaying ? (
              <Confirm
                action="stop-table"
                label={t("desk_stop")}
                question={t("desk_stop_table_question", { number })}
                onConfirm={() => ask("room_stop", { table: number })}
              />
            ) : (
              <Button
                action="deal-table"
                label={t(table.deal ? "desk_deal_again" : "desk_deal")}
                disabled={table.seats.every((seat) => seat.student === null)}
                onPress={() => ask("room_deal", { table: number })}
              />
            )}
            <ProjectButton
              viewState={viewState}
              what={{ show: "table", index: number - 1 }}
              look="icon"
            />
          </>
        )}
      </div>
    </div>
  );
}
