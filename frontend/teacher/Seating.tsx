// The seating plan. To move a student, press their name and then a table.
import { useStaticData } from "../components/staticData";
import type { TableOverview } from "./protocol";
import { MoveButton, Name, type PlanProps, TableCard } from "./TableCard";
import { tableFacts } from "./tableFacts";

export function Seating({ viewState, dealsAlone, ...choosing }: PlanProps) {
  const { t } = useStaticData();
  const { tables } = viewState;
  const { here, unseated } = tableFacts(viewState);
  const away = here.filter((student) => !student.isOnline).length;
  // A table of absent students shows only when someone could be moved to it.
  const isInUse = (table: TableOverview, number: number) =>
    table.state === "playing" ||
    choosing.chosen !== undefined ||
    here.some(({ id, table: at }) => at === number || table.seats.some((s) => s.student === id));
  return (
    <div class="fg-stack">
      <p class="fg-roll">
        <strong role="status">{t("desk_joined", { count: here.length })}</strong>
        {away > 0 && <b>{t("desk_away_count", { count: away })}</b>}
        <span class="fg-quiet">{t(here.length ? "desk_press_a_name" : "desk_nobody")}</span>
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
        {tables.map(
          (table, index) =>
            isInUse(table, index + 1) && (
              <TableCard
                key={index}
                viewState={viewState}
                dealsAlone={dealsAlone}
                table={table}
                number={index + 1}
                {...choosing}
              />
            ),
        )}
        {choosing.chosen && (
          <MoveButton label={t("desk_new_table")} to={tables.length + 1} {...choosing} />
        )}
      </div>
    </div>
  );
}
