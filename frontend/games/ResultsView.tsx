// The results of a deal: the podium and the standings.
import type { ComponentChildren } from "preact";
import { useStaticData } from "../components/staticData";
import type { Results, SeatViewState } from "../protocol";
import { Avatar } from "./Seats";

interface ResultsViewProps {
  game: SeatViewState;
  results: Results;
  /** Below the standings. */
  children: ComponentChildren;
}

export function ResultsView({ game, results, children }: ResultsViewProps) {
  const { t } = useStaticData();
  const count = results.places.length;
  return (
    <div class="fg-results">
      <div class="fg-podium">
        <strong class="fg-heading" tabIndex={-1} data-home="">
          {t("results", { deal: game.deal })}
        </strong>
        <small>{results.note ?? game.log.at(-1)}</small>
        {results.winner && <p class="fg-winner">{results.winner}</p>}
        <ol>
          {results.places.map(({ seat, place, title, height, forfeit }, index) => (
            <li key={seat} data-place={place} style={`--height:${height};--order:${count - index}`}>
              <Avatar seat={seat} isBot={game.seats[seat]?.isBot ?? false} />
              <strong>{game.seats[seat]?.name}</strong>
              <span class="fg-step">
                <b>{place}</b>
                <span data-title>{title}</span>
                {forfeit && <span class="fg-moved">{forfeit}</span>}
              </span>
            </li>
          ))}
        </ol>
      </div>
      <div class="fg-standings">
        <strong class="fg-heading">{t("standings")}</strong>
        <small>{results.standingsNote}</small>
        <ol>
          {results.standings.map(({ seat, place, total }) => (
            <li key={seat}>
              <span>{place}</span>
              <span>{game.seats[seat]?.name}</span>
              <b>{total}</b>
              {results.target && (
                <span class="fg-track">
                  <i style={`width:${(100 * total) / results.target}%`} />
                </span>
              )}
            </li>
          ))}
        </ol>
        {children}
      </div>
    </div>
  );
}
