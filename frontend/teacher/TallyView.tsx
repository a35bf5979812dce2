// A class's answers to one question, for the teacher and for the projector.
import { Grid } from "../components/Grid";
import { Icon } from "../components/Icon";
import { markAt } from "../components/marks";
import { StaticDataContext, useStaticData } from "../components/staticData";
import type { Label } from "../fixtures/messages";
import type { Paint } from "../protocol";
import type { Tally } from "../room/protocol";

// One hue from paper to ink, so that the order survives colour blindness and either theme.
const HEAT = [
  ["color-mix(in srgb, #fb8a2b 22%, var(--paper))", "var(--ink)"],
  ["color-mix(in srgb, #fb8a2b 48%, var(--paper))", "var(--ink)"],
  ["#e8701a", "var(--night)"],
  ["color-mix(in srgb, #f06a14 64%, var(--ink))", "var(--paper)"],
  ["color-mix(in srgb, #f06a14 36%, var(--ink))", "var(--paper)"],
] as const;
const LONGEST_LIST = 12;
// The grid's own words for its marks are about a game.
const MARK_LABELS: Partial<Record<Label, Label>> = {
  mark_field: "tally_asked",
  mark_absent: "tally_left_out",
  mark_stronger: "tally_right",
};

export function Responses({ tally }: { tally: Tally }) {
  return (
    <div class="fg-stack">
      {tally.question.kind === "tap" || Object.keys(tally.heat).length > 0 ? (
        <HeatMap tally={tally} />
      ) : (
        <Bars
          name="responses"
          rows={tally.responses}
          total={tally.answered}
          right={tally.key?.answer}
        />
      )}
    </div>
  );
}

function HeatMap({ tally: { question, heat, answered, key } }: { tally: Tally }) {
  const staticData = useStaticData();
  const { t, elements } = staticData;
  const right = key?.answer.split(" ") ?? [];
  const marks = elements
    .map(({ symbol, number }) => (right.includes(symbol) ? "s" : question.marks[number - 1]))
    .join("");
  const paints = elements.map(({ symbol, number }): Paint => {
    const count = heat[symbol] ?? 0;
    const colors = HEAT[Math.ceil((count / answered) * HEAT.length) - 1];
    if (colors) return [colors[0], colors[1], String(count), t("tally_chosen_by", { count })];
    const isLeftOut = markAt(marks, number) === "absent";
    return isLeftOut ? ["none", "var(--quiet)", "", ""] : ["var(--faint)", "var(--text)", "", ""];
  });
  const withFBlock = elements.some(
    ({ group, symbol, number }) =>
      !group && (heat[symbol] || ["field", "stronger"].includes(markAt(marks, number))),
  );
  const renamed: typeof t = (label, values) => t(MARK_LABELS[label] ?? label, values);
  return (
    <>
      <div class="fg-board fg-heat" data-zoomed="false" data-f-block={withFBlock}>
        <div class="fg-chart">
          <StaticDataContext.Provider value={{ ...staticData, t: renamed }}>
            <Grid
              marks={marks}
              label={t("table")}
              withFBlock={withFBlock}
              colorBy="category"
              paints={paints}
              selected={[]}
              onTap={() => {}}
            />
          </StaticDataContext.Provider>
        </div>
      </div>
      <p class="fg-heat-key">
        {t("tally_few")}
        {HEAT.map(([fill]) => (
          <i key={fill} style={`background:${fill}`} />
        ))}
        {t("tally_all")}
        {right.length > 0 && <b>▲ {t("tally_right")}</b>}
      </p>
    </>
  );
}

interface BarsProps {
  name: string;
  rows: [words: string, count: number][];
  total: number;
  right?: string;
}

function Bars({ name, rows, total, right }: BarsProps) {
  const { t } = useStaticData();
  return (
    <ul class="fg-bars" data-bars={name}>
      {rows.map(([words, count]) => (
        <li key={words} style={`--share:${count / (total || 1)}`} data-right={words === right}>
          {words === right && <Icon name="check" />}
          <span>{words}</span>
          {words === right && <span class="fg-unseen">{t("tally_right")}</span>}
          <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}

export function KeyView({ tally: { key, answered, question } }: { tally: Tally }) {
  const { t } = useStaticData();
  if (!key) return null;
  // A long list of elements is easier to read from the marks on the table.
  const isListed = question.kind !== "tap" || key.answer.split(" ").length <= LONGEST_LIST;
  return (
    <div class="fg-stack fg-tally-key">
      <strong>{t("tally_got_it", { count: key.right, total: answered })}</strong>
      {isListed && <p class="fg-tally-answer">{t("tally_answer", { answer: key.answer })}</p>}
      <p>{key.why}</p>
      {key.misconceptions.length > 0 && (
        <>
          <strong>{t("tally_misconceptions")}</strong>
          <Bars name="misconceptions" rows={key.misconceptions} total={answered} />
        </>
      )}
    </div>
  );
}
