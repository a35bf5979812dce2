// Whose turn it is, and how long they have.
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { RoomGame } from "./protocol";

const HURRY_SECONDS = 5;

interface TurnRibbonProps {
  game: RoomGame;
  paused: boolean;
  caption: string | undefined;
}

export function TurnRibbon({ game, paused, caption }: TurnRibbonProps) {
  const { t } = useStaticData();
  const { status } = useHost();
  const { turn, seat, seats, revision } = game.snapshot;
  const state = paused ? "paused" : turn === null ? "over" : turn === seat ? "mine" : "theirs";
  const name = seats[turn ?? 0]?.name ?? "";
  const isAway = state === "theirs" && game.away[turn ?? 0];
  return (
    <div class="fg-ribbon" data-turn={state}>
      {paused && <Icon name="pause" />}
      <span class="fg-ribbon-words">
        {/* Other people's moves are already read out from the log. */}
        <strong role="status" aria-live={state === "theirs" ? "off" : "polite"}>
          {t(isAway ? "room_turn_away" : `room_turn_${state}`, { name })}
        </strong>
        {caption && <span>{caption}</span>}
      </span>
      {game.secondsLeft !== null && status === "live" && (
        <Countdown key={`${revision} ${game.secondsLeft}`} seconds={game.secondsLeft} />
      )}
    </div>
  );
}

function Countdown({ seconds }: { seconds: number }) {
  const { t } = useStaticData();
  const [left, setLeft] = useState(Math.ceil(seconds));
  useEffect(() => {
    const end = Date.now() + seconds * 1000;
    const timer = setInterval(
      () => setLeft(Math.max(0, Math.ceil((end - Date.now()) / 1000))),
      200,
    );
    return () => clearInterval(timer);
  }, [seconds]);
  return (
    <b class="fg-countdown" role="timer" data-hurry={left <= HURRY_SECONDS}>
      <Icon name="clock" />
      {t("room_seconds", { seconds: left })}
    </b>
  );
}
