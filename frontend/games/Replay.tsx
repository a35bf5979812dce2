// A finished deal with every hand open, and a coach.
import { useEffect, useState } from "preact/hooks";
import { PackContext, usePack } from "../components/Card";
import { Button } from "../components/controls";
import { FullScreenButton } from "../components/Frame";
import { Select } from "../components/fields";
import { select, slotsOf } from "../components/selection";
import { useSliding } from "../components/sliding";
import { useStaticData } from "../components/staticData";
import { VerdictLine } from "../components/VerdictLine";
import { useHost } from "../hosts/host";
import type { Review } from "../protocol";
import { gameOf } from "./registry";
import { HowToPlay } from "./stage";

export function Replay({ review }: { review: Review }) {
  const { t } = useStaticData();
  const { board, step, turn } = review;
  const { pack, ReplayBoard, ReplaySide } = gameOf(board);
  const moment = review.moments.find((found) => found.step === step);
  const hand = (turn !== null && review.hands[turn]) || [];
  const handLabel = turn === null ? null : t("in_hand_of", { name: review.names[turn] ?? "" });
  const caption = moment ? `${review.caption} ${moment.why}` : review.caption;
  return (
    <PackContext.Provider value={pack}>
      <div class="fg-play fg-replay" data-step={step}>
        <Controls review={review} />
        <div class="fg-pane">
          <ReplayBoard review={review} board={board} hand={hand} handLabel={handLabel} />
        </div>
        <VerdictLine said={{ ok: null, text: caption }} />
        <OpenHands review={review} better={moment?.better ?? []} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <div class="fg-side" role="group" aria-label={t("coach")} tabIndex={0}>
          <Coach review={review} />
          {ReplaySide && <ReplaySide review={review} board={board} />}
          <HowToPlay />
        </div>
      </div>
    </PackContext.Provider>
  );
}

function Controls({ review }: { review: Review }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { steps } = review;
  // Quick taps count from the step last asked for, which may be ahead of the one on show.
  const [wanted, setWanted] = useState<number | null>(null);
  const [dragged, slide] = useSliding(go);
  const step = dragged ?? wanted ?? review.step;
  async function go(to: number) {
    const target = Math.max(0, Math.min(to, steps));
    setWanted(target);
    await ask("review_go", { step: target });
    setWanted((latest) => (latest === target ? null : latest));
  }
  const deals = Array.from({ length: review.deals }, (_, index) => index + 1);
  return (
    <div class="fg-toolbar">
      <Button
        action="close-replay"
        look="icon"
        icon="close"
        label={t("close_replay")}
        onPress={() => ask("return", {})}
      />
      <Select
        name="deal"
        label={t("replay_deal")}
        value={String(review.deal)}
        options={deals.map((deal) => [String(deal), t("deal", { deal })])}
        onChange={(deal) => ask("review", { deal: Number(deal) })}
      />
      <div class="fg-stepper">
        <Button
          action="previous"
          look="icon"
          icon="previous"
          label={t("previous_move")}
          onPress={() => go(step - 1)}
        />
        <input
          type="range"
          max={steps}
          value={step}
          aria-label={t("move_slider")}
          onInput={(event) => slide(event.currentTarget.valueAsNumber)}
        />
        <Button
          action="next"
          look="icon"
          icon="next"
          label={t("next_move")}
          data-home=""
          onPress={() => go(step + 1)}
        />
        <span>
          {step} / {steps}
        </span>
      </div>
      <Button
        action="play-on"
        look="primary"
        label={t("play_on")}
        disabled={review.turn === null}
        onPress={() => ask("review_play", {})}
      />
      <FullScreenButton label="full_screen" look="icon" />
    </div>
  );
}

function Coach({ review }: { review: Review }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { judged, coached, deal } = review;
  // Python has no clock or thread, so the coach thinks a little on each request.
  useEffect(() => {
    if (judged < 1) ask("review_think", {});
  }, [ask, judged, coached, deal]);
  return (
    <div class="fg-coach" data-judged={judged}>
      <strong>{t("coach")}</strong>
      <Select
        name="coached"
        label={t("coached_seat")}
        value={String(coached)}
        options={review.names.map((name, seat) => [String(seat), name])}
        onChange={(seat) => ask("review_coach", { seat: Number(seat) })}
      />
      {judged < 1 && <progress value={judged} aria-label={t("thinking")} />}
      {review.moments.map(({ step, played }) => (
        <Button
          key={step}
          action="moment"
          icon="bulb"
          label={played}
          aria-pressed={step === review.step}
          onPress={() => ask("review_go", { step })}
        />
      ))}
      <small>
        {t(judged < 1 ? "thinking" : review.moments.length > 0 ? "coach_basis" : "no_moments")}
      </small>
    </div>
  );
}

function OpenHands({ review, better }: { review: Review; better: string[] }) {
  const staticData = useStaticData();
  const pack = usePack();
  return (
    <div class="fg-open-hands" role="group" aria-label={staticData.t("open_hands")}>
      {review.hands.map((hand, seat) => {
        const among = (cards: string[]) => select(hand, seat === review.turn ? cards : []);
        const [next, advised] = [among(review.nextCards), among(better)];
        return (
          <div key={seat} data-open-hand={seat} aria-current={seat === review.turn}>
            <strong>{review.names[seat]}</strong>
            <span>
              {slotsOf(hand).map(({ slot, card }) => (
                <span
                  key={slot}
                  role="img"
                  aria-label={pack.name(staticData, card)}
                  data-token={card}
                  data-next={next.has(slot)}
                  data-better={advised.has(slot)}
                >
                  <pack.Token card={card} />
                </span>
              ))}
            </span>
          </div>
        );
      })}
      <ul class="fg-legend">
        <li>
          <i data-next="true" />
          {staticData.t("key_played")}
        </li>
        <li>
          <i data-better="true" />
          {staticData.t("key_better")}
        </li>
      </ul>
    </div>
  );
}
