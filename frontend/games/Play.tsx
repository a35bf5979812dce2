// A game in progress on a shared screen, with its hint, undo and menu buttons.
import { useState } from "preact/hooks";
import { Button } from "../components/controls";
import { FullScreenButton } from "../components/Frame";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { GameViewState, SeatViewState } from "../protocol";
import { ChallengeButton } from "./Challenge";
import type { Sorting } from "./HandArea";
import { Menu } from "./Menu";
import { useClock } from "./motion";
import { PlayArea } from "./PlayArea";
import { Seats } from "./Seats";
import { useTurn } from "./useTurn";

interface PlayProps {
  game: SeatViewState;
  viewState: GameViewState;
  sorting: Sorting;
}

export function Play({ game, viewState, sorting }: PlayProps) {
  const { settings, curtain, challenge } = viewState;
  const { t } = useStaticData();
  const { ask } = useHost();
  const [menuOpen, setMenuOpen] = useState(false);
  const turn = useTurn(game, settings);
  useClock(game, settings.pace, menuOpen);

  const { revision } = game;
  const winner = game.results?.winner;
  const afterwards = (
    <>
      <Button
        action="replay"
        icon="bulb"
        label={t("replay")}
        onPress={() => ask("review", { deal: game.deal })}
      />
      {challenge !== "on" && (
        <Button
          action={winner ? "new-game" : "next-deal"}
          look={challenge ? undefined : "primary"}
          label={t(winner ? "new_match" : "next_deal")}
          onPress={() => (winner ? ask("leave", {}) : ask("next_deal", { revision }))}
        />
      )}
      {challenge === "on" && <ChallengeButton challenge="on" look="primary" />}
    </>
  );

  return (
    <PlayArea
      game={game}
      turn={turn}
      curtain={curtain}
      sorting={sorting}
      afterwards={afterwards}
      menu={
        menuOpen ? (onClose) => <Menu game={game} viewState={viewState} onClose={onClose} /> : null
      }
      onMenuClosed={() => setMenuOpen(false)}
    >
      <div class="fg-top">
        <Seats game={game} />
        <div class="fg-tools">
          <Button
            action="hint"
            look="icon"
            icon="bulb"
            label={t("hint")}
            disabled={!turn.isMine}
            onPress={turn.askForHint}
          />
          <Button
            action="undo"
            look="icon"
            icon="undo"
            label={t("undo")}
            disabled={!game.canUndo}
            onPress={() => ask("undo", { revision })}
          />
          <Button
            action="menu"
            look="icon"
            icon="menu"
            label={t("menu")}
            onPress={() => setMenuOpen(true)}
          />
          <FullScreenButton label="full_screen" look="icon" />
        </div>
      </div>
    </PlayArea>
  );
}
