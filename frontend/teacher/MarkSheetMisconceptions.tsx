// The misconceptions that keep coming back, and who holds each.
import { useStaticData } from "../components/staticData";
import type { MarkRow } from "./protocol";

export function ClassMisconceptions({ rows }: { rows: MarkRow[] }) {
  const { t } = useStaticData();
  const holders = new Map<string, [row: MarkRow, count: number][]>();
  for (const row of rows.filter(({ isGone }) => !isGone))
    for (const [words, count] of row.misconceptions)
      holders.set(words, [...(holders.get(words) ?? []), [row, count]]);
  if (holders.size === 0) return null;
  const commonestFirst = [...holders].sort(([, a], [, b]) => b.length - a.length);
  return (
    <div class="fg-panel fg-recurring">
      <strong>{t("marks_recurring")}</strong>
      <dl>
        {commonestFirst.map(([words, students]) => (
          <div key={words}>
            <dt>
              <bdi>{words}</bdi> <small>{t("marks_students", { count: students.length })}</small>
            </dt>
            {students.map(([{ id, name }, count]) => (
              <dd key={id}>
                <bdi>{name}</bdi> <small>{t("marks_times", { count })}</small>
              </dd>
            ))}
          </div>
        ))}
      </dl>
    </div>
  );
}
