// The teacher's game settings. The game and its rules are fixed once dealt; help and pace are not.
import { useState } from "preact/hooks";
import { Segmented } from "../components/controls";
import { Check, Labelled, Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { GAME_NAMES, type GameName, gameNamed, type Rules } from "../games/registry";
import { MarksField, PaceField } from "../games/SettingsForm";
import { useHost } from "../hosts/host";
import { EndGames } from "./DealBar";
import type { PlayOptions, Setup, TeacherViewState } from "./protocol";
import { tableFacts } from "./tableFacts";

const BOTS = ["easy", "normal", "hard"] as const;
const TIMERS = [0, 15, 30, 45, 60, 120];

export function GameOptions({ viewState }: { viewState: TeacherViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const { setup, games } = viewState;
  const { fewest, most } = games[setup.game];
  const sizes = Array.from({ length: most - fewest + 1 }, (_, index) => fewest + index);
  const change = (changes: Partial<Setup>) => ask("room_setup", { changes });
  const { isDealt: isFixed, stage } = tableFacts(viewState);

  function switchTo(game: GameName) {
    if (game !== setup.game) change({ game, rules: games[game].rules, size: games[game].best });
  }

  return (
    <div class="fg-panels">
      {isFixed && (
        <div class="fg-desk-bar">
          <p>
            {t(stage ? "cup_fixed" : "desk_fixed")}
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
          options={GAME_NAMES.map((game) => [game, t(`title_${game}`)])}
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
      <RulesPanel key={setup.game} setup={setup} isFixed={isFixed} />
      <HelpAndPace play={viewState.play} hasTitles={gameNamed(setup.game).hasTitles} />
    </div>
  );
}

/** A typed rule is sent once it is typed in full, since half of it would be refused. */
function RulesPanel({ setup, isFixed }: { setup: Setup; isFixed: boolean }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [typed, setTyped] = useState<Partial<Rules>>({});
  const { RulesFields } = gameNamed(setup.game);
  const rules = { ...setup.rules, ...typed };
  const send = (changes: Partial<Rules>) =>
    ask("room_setup", { changes: { rules: { ...rules, ...changes } } });
  async function sendTyped({ target }: Event) {
    if (!(target instanceof HTMLInputElement && target.type === "text")) return;
    await send({ [target.name]: target.value });
    setTyped({});
  }
  return (
    <fieldset class="fg-panel" disabled={isFixed} onChange={sendTyped}>
      <legend>{t("rules")}</legend>
      <RulesFields rules={rules} onChange={send} onType={setTyped} />
    </fieldset>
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
      <MarksField label={t("desk_hints")} value={play.marks} onChange={change} />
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
      <PaceField value={play.pace} onChange={change} />
      {check("auto_pass", t("desk_auto_pass"))}
      {check("may_deal", t("desk_may_deal"))}
      {hasTitles && check("neutral_titles", t("neutral_titles"))}
    </fieldset>
  );
}
