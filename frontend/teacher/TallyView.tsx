// A class's answers to one question, for the teacher and for the projector.
import { Grid } from "../components/Grid";
import { Icon } from "../components/Icon";
import { markAt } from "../components/marks";
import { StaticDataContext, useStaticData } from "../components/staticData";
import type { Label } from "../fixtures/messages";
import type { Question } from "../lesson/quiz/protocol";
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

export function Prompt({ question: { prompt, picture } }: { question: Question }) {
  return (
    <div class="fg-tally-question">
      <p class="fg-tally-prompt">{prompt}</p>
      {picture?.uri && <img src={picture.uri} alt={picture.description} />}
      {picture && !picture.uri && <p class="fg-quiet">{picture.description}</p>}
    </div>
  );
}

interface TallyProps {
  tally: Tally;
  /** In a lesson. Its outcome is shown, but nobody is counted right or wrong. */
  isPrediction?: boolean;
}

export function ClassAnswers(props: TallyProps) {
  return (
    <div class="fg-tally" data-revealed={props.tally.key !== null}>
      <Prompt question={props.tally.question} />
      <Responses {...props} />
      <KeyView {...props} />
    </div>
  );
}

export function Responses(props: TallyProps) {
  const { tally } = props;
  const { kind, keyboard, withTable } = tally.question;
  // The table would give away what is to be recalled, and cannot tell CO from Co.
  const isRecall = withTable === false || keyboard !== "words";
  const isOnTable = kind === "tap" || (!isRecall && Object.keys(tally.heat).length > 0);
  return (
    <div
      class="fg-stack fg-responses"
      data-on-table={isOnTable}
      data-prediction={props.isPrediction}
    >
      {isOnTable ? <HeatMap {...props} /> : <Listed {...props} />}
    </div>
  );
}

function Listed({ tally: { question, responses, answered, key }, isPrediction }: TallyProps) {
  const { t } = useStaticData();
  const { kind, options } = question;
  // The teacher is always sent the marking, and hides it by leaving out the key.
  const marking = (isRight: boolean | null) => key && (isPrediction ? isRight || null : isRight);
  const rows = responses.map(([words, count, isRight]): Bar => [words, count, marking(isRight)]);
  const unlisted = answered - rows.reduce((sum, [, count]) => sum + count, 0);
  if (rows.length > 0 && unlisted > 0 && kind !== "several")
    rows.push([t("tally_others"), unlisted, null]);
  return (
    <>
      {kind === "several" && <p class="fg-quiet">{t("tally_several")}</p>}
      {kind === "order" && !key && (
        <ul class="fg-tally-items">
          {options.map((option, index) => (
            <li key={index}>{option}</li>
          ))}
        </ul>
      )}
      {rows.length > 0 ? (
        <Bars name="responses" rows={rows} total={answered} />
      ) : (
        <p class="fg-tally-count">
          <b>{answered}</b>
          {t(kind === "write" ? "tally_written" : "tally_sent", { count: answered })}
        </p>
      )}
    </>
  );
}

function HeatMap({ tally: { question, heat, answered, key }, isPrediction }: TallyProps) {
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
        {right.length > 0 && <b>▲ {t(isPrediction ? "tally_outcome_mark" : "tally_right")}</b>}
      </p>
    </>
  );
}

type Bar = [words: string, count: number, isRight: boolean | null];

function Bars({ name, rows, total }: { name: string; rows: Bar[]; total: number }) {
  const { t } = useStaticData();
  return (
    <ul class="fg-bars" data-bars={name}>
      {rows.map(([words, count, isRight], index) => (
        <li key={index} style={`--share:${count / (total || 1)}`} data-right={isRight}>
          {isRight && <Icon name="check" />}
          <bdi>{words}</bdi>
          {isRight && <span class="fg-unseen">{t("tally_right")}</span>}
          <b>{count}</b>
        </li>
      ))}
    </ul>
  );
}

export function KeyView({ tally: { key, answered, question }, isPrediction }: TallyProps) {
  const { t } = useStaticData();
  if (!key) return null;
  // A long list of elements is easier to read from the marks on the table.
  const isListed = question.kind !== "tap" || key.answer.split(" ").length <= LONGEST_LIST;
  const isWritten = question.kind === "write";
  const score = { count: key.right, total: answered };
  return (
    <div class="fg-stack fg-tally-key">
      {/* A written answer that is not yet marked is not a wrong one. */}
      {!isPrediction && (isWritten ? key.right : answered) > 0 && (
        <strong>{t(isWritten ? "tally_marked_right" : "tally_got_it", score)}</strong>
      )}
      {isListed && key.answer && (
        <p class="fg-tally-answer">
          {t(isWritten ? "tally_model" : isPrediction ? "tally_outcome" : "tally_answer", {
            answer: key.answer,
          })}
        </p>
      )}
      {key.why && <p>{key.why}</p>}
      {!isPrediction && key.misconceptions.length > 0 && (
        <>
          <strong>{t("tally_misconceptions")}</strong>
          <Bars
            name="misconceptions"
            rows={key.misconceptions.map((row) => [...row, false])}
            total={answered}
          />
        </>
      )}
    </div>
  );
}
