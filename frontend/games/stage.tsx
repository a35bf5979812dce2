// The parts that every game's stage uses.
import type { ComponentChildren } from "preact";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { SeatViewState } from "../protocol";

/** Beside the board: whatever the game puts there, the latest moves, then how to play. */
export function Side({ game, children }: { game: SeatViewState; children: ComponentChildren }) {
  const { t } = useStaticData();
  const first = game.moves - game.log.length;
  const lines = game.log.map((line, index) => <li key={first + index}>{line}</li>);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <div class="fg-side" role="group" aria-label={t("log")} tabIndex={0}>
      {children}
      {lines.length > 0 && (
        <div class="fg-log">
          <small>
            {t("deal", { deal: game.deal })} · {t("log")}
          </small>
          <ol>{lines.reverse()}</ol>
        </div>
      )}
      <HowToPlay />
    </div>
  );
}

/** The rules, in whatever room a side panel has left. */
export function HowToPlay() {
  const { t, howToPlay } = useStaticData();
  return (
    <div class="fg-how">
      <small>{t("how_to_play")}</small>
      {howToPlay.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

/** The legend's line for the sign on a card that is held. */
export function HeldKey({ label }: { label: string | null }) {
  if (label === null) return null;
  return (
    <li>
      <i class="fg-held" />
      {label}
    </li>
  );
}

/** Shows the marks to a player who was asked to predict them. */
export function RevealButton({ game }: { game: SeatViewState }) {
  const { t } = useStaticData();
  const { ask } = useHost();
  const reveal = () => ask("reveal", { revision: game.revision });
  return <Button action="reveal" icon="eye" label={t("reveal")} onPress={reveal} />;
}
