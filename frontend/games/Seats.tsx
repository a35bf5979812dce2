// The row of players above the board.
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";
import type { SeatViewState } from "../protocol";

export function Avatar({ seat, isBot }: { seat: number; isBot: boolean }) {
  return (
    <span class="fg-avatar" style={`--seat:${seat}`}>
      <Icon name={isBot ? "bot" : "person"} />
    </span>
  );
}

/** A seat's note takes the place of its status. */
export function Seats({ game, notes }: { game: SeatViewState; notes?: (string | null)[] }) {
  const { t } = useStaticData();
  return (
    <ol class="fg-seats" aria-label={t("seats")} data-crowded={game.seats.length > 5}>
      {game.seats.map(({ name, cards, status, isBot }, seat) => (
        <li
          key={seat}
          data-seat={seat}
          data-noted={notes?.[seat] ? "" : undefined}
          aria-current={seat === game.turn}
        >
          <Avatar seat={seat} isBot={isBot} />
          <span class="fg-seat-words">
            <strong title={name}>{name}</strong>
            <small>{notes?.[seat] ?? (seat === game.turn ? t("to_move") : status)}</small>
          </span>
          <b class="fg-count" role="img" aria-label={t("cards", { count: cards })}>
            {cards || <Icon name="check" />}
          </b>
        </li>
      ))}
    </ol>
  );
}
