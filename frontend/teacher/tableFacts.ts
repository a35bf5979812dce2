// What the teacher's view state says about the games as a whole.
import type { TeacherViewState } from "./protocol";

export function tableFacts({ students, tables, tournament }: TeacherViewState) {
  const here = students.filter((student) => student.isHere);
  const stage = tournament && tournament.stage !== "ended" ? tournament.stage : null;
  const numbered = tables.map((table, index) => ({ ...table, number: index + 1 }));
  return {
    here,
    unseated: here.filter((student) => student.table === null),
    /** Of a tournament that is still going on. */
    stage,
    isDealt: tables.some((table) => table.state !== "waiting"),
    playing: numbered.filter((table) => table.state === "playing"),
    /** Those that the next deal is for. */
    idle: numbered.filter(
      ({ state, number }) => state !== "playing" && here.some(({ table }) => table === number),
    ),
  };
}
