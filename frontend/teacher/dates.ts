// The server's dates, such as 2026-12-29, which are days where the teacher is.
const midnight = (date: string) => new Date(`${date}T00:00`);

export const isToday = (date: string | null) =>
  date !== null && midnight(date).toDateString() === new Date().toDateString();

/** With the year only if it is not this one. */
export function shortDate(date: string, lang: string): string {
  const day = midnight(date);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(lang, { year, month: "short", day: "numeric" });
}
