// The game and its rules, which are fixed once dealt, and the help and pace, which are not.
import { useState } from "preact/hooks";
import { Segmented } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { Check, Labelled, Select } from "../games/fields";
import { GensoOptions, ZhengfenOptions } from "../games/RulesForm";
import { useHost } from "../hosts/host";
import type { GameName, ZhengfenRules } from "../protocol";
import type { PlayOptions, Setup, TeacherViewState } from "../room/protocol";
import { EndGames, hasGames } from "./DealBar";

const BOTS = ["easy", "normal", "hard"] as const;
const MARK_LEVELS = ["shown", "predict", "off"] as const;
const PACES = { slow: 2, normal: 1, fast: 0.4, instant: 0 } as const;
const TIMERS = [0, 15, 30, 45, 60, 120];

export function GameOptions({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { setup, games } = viewState;
  const { fewest, most } = games[setup.game];
  const sizes = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const change = (changes: Partial<Setup>) => ask("room_setup", { changes });
  const isFixed = hasGames(viewState);

  function switchTo(game: GameName) {
    if (game !== setup.game) change({ game, rules: games[game].rules, size: games[game].best });
  }

  return (
    <>
      {isFixed && (
        <div class="fg-desk-bar">
          <p>
            {t("desk_fixed")}
            <EndGames />
          </p>
        </div>
      )}
      <fieldset class="fg-panel" disabled={isFixed}>
        <legend>{t("game")}</legend>
        <Segmented
          name="game"
          label={t("game")}
          value={setup.game}
          options={(Object.keys(games) as GameName[]).map((game) => [game, t(`title_${game}`)])}
          onChange={switchTo}
        />
        <p class="fg-quiet">{t(`tagline_${setup.game}`)}</p>
        <Labelled label={t("desk_size")}>
          <Segmented
            name="size"
            label={t("desk_size")}
            value={setup.size}
            options={sizes.map((size) => [size, String(size)])}
            onChange={(size) => change({ size })}
          />
        </Labelled>
        <Labelled label={t("desk_bots")}>
          <Select
            name="bot"
            label={t("desk_bots")}
            value={setup.bot}
            options={BOTS.map((bot) => [bot, t(`player_${bot}`)])}
            onChange={(bot) => change({ bot })}
          />
        </Labelled>
        <Check
          name="same_deal"
          label={t("desk_same_deal")}
          checked={setup.same_deal}
          onChange={(same_deal) => change({ same_deal })}
        />
      </fieldset>
      <fieldset class="fg-panel" disabled={isFixed}>
        <legend>{t("rules")}</legend>
        {"deck" in setup.rules ? (
          <GensoOptions rules={setup.rules} onChange={(rules) => change({ rules })} />
        ) : (
          <TypedRules rules={setup.rules} onChange={(rules) => change({ rules })} />
        )}
      </fieldset>
      <HelpAndPace play={viewState.play} hasTitles={setup.game === "genso"} />
    </>
  );
}

interface TypedRulesProps {
  rules: ZhengfenRules;
  onChange: (rules: ZhengfenRules) => Promise<unknown>;
}

/** The target is sent once it is typed in full, since half of it would be refused. */
function TypedRules({ rules, onChange }: TypedRulesProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const shown = { ...rules, target: typed ?? rules.target };
  async function send({ target }: Event) {
    if (!(target instanceof HTMLInputElement && target.name === "target")) return;
    await onChange({ ...rules, target: target.value });
    setTyped(null);
  }
  return (
    <div class="fg-stack" onChange={send}>
      <ZhengfenOptions
        rules={shown}
        onChange={(next) => (next.target === shown.target ? onChange(next) : setTyped(next.target))}
      />
    </div>
  );
}

function HelpAndPace({ play, hasTitles }: { play: PlayOptions; hasTitles: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const change = (changes: Partial<PlayOptions>) => ask("room_play", { changes });
  const check = (name: "auto_pass" | "neutral_titles" | "may_deal", label: string) => (
    <Check
      name={name}
      label={label}
      checked={play[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
  return (
    <fieldset class="fg-panel">
      <legend>{t("display")}</legend>
      <Labelled label={t("desk_hints")}>
        <Segmented
          name="marks"
          label={t("desk_hints")}
          value={play.marks}
          options={MARK_LEVELS.map((level) => [level, t(`marks_${level}`)])}
          onChange={(marks) => change({ marks })}
        />
      </Labelled>
      <p class="fg-quiet">{t(`desk_hints_${play.marks}`)}</p>
      <Labelled label={t("desk_timer")}>
        <Select
          name="timer"
          label={t("desk_timer")}
          value={String(play.timer)}
          options={[...new Set([...TIMERS, play.timer])].map((count) => [
            String(count),
            t(count ? "desk_seconds" : "desk_no_timer", { count }),
          ])}
          onChange={(seconds) => change({ timer: Number(seconds) })}
        />
      </Labelled>
      <Labelled label={t("pace")}>
        <Segmented<number>
          name="pace"
          label={t("pace")}
          value={play.pace}
          options={(Object.keys(PACES) as (keyof typeof PACES)[]).map((name) => [
            PACES[name],
            t(`pace_${name}`),
          ])}
          onChange={(pace) => change({ pace })}
        />
      </Labelled>
      {check("auto_pass", t("desk_auto_pass"))}
      {check("may_deal", t("desk_may_deal"))}
      {hasTitles && check("neutral_titles", t("neutral_titles"))}
    </fieldset>
  );
}
