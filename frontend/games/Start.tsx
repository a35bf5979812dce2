// The start page: choosing a game, its players and its rules.
import { useState } from "preact/hooks";
import { Button, LanguageButton, Segmented } from "../components/controls";
import { FullScreenButton } from "../components/Frame";
import { NumberField } from "../components/fields";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Form, Settings, StartPage } from "../protocol";
import { GAME_NAMES, type GameName, gameNamed, type Rules } from "./registry";
import { SavedGames } from "./SavedGames";
import { SeatsForm } from "./SeatsForm";
import { SettingsForm } from "./SettingsForm";

/** Keeps the people; bots leave or join to make the number that suits the game. */
function switched(form: Form, game: GameName, page: StartPage): Form {
  const { rules, best } = page.games[game];
  const seats = [...form.seats];
  while (seats.length < best) seats.push({ player: page.defaultBot, name: "" });
  while (seats.length > best) {
    const bot = seats.findLastIndex((seat) => seat.player !== "human");
    if (bot < 0) break;
    seats.splice(bot, 1);
  }
  return { ...form, game, rules, seats } as Form;
}

export function Start({ page, settings }: { page: StartPage; settings: Settings }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const [form, setForm] = useState(page.form);
  const { pack, emblem, hasTitles, RulesFields } = gameNamed(form.game);
  const changeRules = (changes: Partial<Rules>) =>
    setForm({ ...form, rules: { ...form.rules, ...changes } } as Form);
  return (
    <>
      <div class="fg-hero fg-nova">
        <div class="fg-emblem">
          {emblem.map((card, index) => (
            <span key={card} class="fg-card" style={`--place:${index - 1.5}`}>
              <pack.Face card={card} />
            </span>
          ))}
        </div>
        <div class="fg-hero-words">
          <strong>{t(`title_${form.game}`)}</strong>
          <span>{t(`tagline_${form.game}`)}</span>
        </div>
        <div class="fg-hero-actions">
          <FullScreenButton label="full_screen" look="icon" />
          <LanguageButton onChange={(lang) => ask("settings", { changes: { lang } })} />
          {page.canReturn && (
            <Button action="return" label={t("back_to_game")} onPress={() => ask("return", {})} />
          )}
          <Button
            action="start"
            look="primary"
            label={t("start")}
            data-home=""
            onPress={() => ask("start", { form })}
          />
        </div>
      </div>
      <div class="fg-shelf">
        <Segmented
          name="game"
          label={t("game")}
          value={form.game}
          options={GAME_NAMES.map((game) => [game, t(`title_${game}`)])}
          onChange={(game) => game !== form.game && setForm(switched(form, game, page))}
        />
        <SavedGames page={page} />
      </div>
      <div class="fg-panels">
        <SeatsForm page={page} form={form} onChange={(seats) => setForm({ ...form, seats })} />
        <fieldset class="fg-panel">
          <legend>{t("rules")}</legend>
          <RulesFields rules={form.rules} onChange={changeRules} onType={changeRules} />
          <NumberField
            name="seed"
            label={t("seed")}
            placeholder={t("seed_placeholder")}
            value={form.seed}
            onChange={(seed) => setForm({ ...form, seed })}
          />
        </fieldset>
        <SettingsForm settings={settings} hasTitles={hasTitles} />
      </div>
    </>
  );
}
