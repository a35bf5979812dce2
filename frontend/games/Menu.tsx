// The menu of a game on a shared screen.
import { Button, LanguageButton } from "../components/controls";
import { download } from "../components/files";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { GameViewState, SeatViewState } from "../protocol";
import { ChallengeButton } from "./Challenge";
import { MenuSheet } from "./MenuSheet";
import { gameOf } from "./registry";
import { SettingsForm } from "./SettingsForm";

interface MenuProps {
  game: SeatViewState;
  viewState: GameViewState;
  onClose: () => void;
}

export function Menu({ game, viewState, onClose }: MenuProps) {
  const { settings, seed } = viewState;
  const { t } = useStaticData();
  const { ask } = useHost();
  const finished = game.results ? game.deal : game.deal - 1;

  async function save() {
    const file = await ask("download", {});
    if (file) download(file.name, file.text);
  }

  return (
    <MenuSheet
      game={game}
      caption={`${t("deal", { deal: game.deal })} · ${t("seed_is", { seed: seed ?? "" })}`}
      settings={<SettingsForm settings={settings} hasTitles={gameOf(game.board).hasTitles} />}
      onClose={onClose}
    >
      {viewState.challenge === "on" && <ChallengeButton challenge="on" onDealt={onClose} />}
      <Button
        action="stop"
        icon="flag"
        label={t("stop")}
        disabled={game.turn === null}
        onPress={() => ask("stop", { revision: game.revision }).then(onClose)}
      />
      <Button
        action="replay-last"
        icon="bulb"
        label={t("replay")}
        disabled={finished === 0}
        onPress={() => ask("review", { deal: finished })}
      />
      <Button action="download" icon="download" label={t("download")} onPress={save} />
      <Button action="leave" icon="plus" label={t("new_game")} onPress={() => ask("leave", {})} />
      {viewState.isBranch && (
        <Button
          action="original"
          icon="undo"
          label={t("original")}
          onPress={() => ask("original", {}).then(onClose)}
        />
      )}
      <span class="fg-spacer" />
      <LanguageButton onChange={(lang) => ask("settings", { changes: { lang } })} />
    </MenuSheet>
  );
}
