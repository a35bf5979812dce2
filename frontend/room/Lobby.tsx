// The screen where a student waits for a game.
import { useStaticData } from "../components/staticData";
import { Avatar } from "../games/Seats";
import type { StudentViewState } from "./protocol";
import { Dots } from "./Welcome";

export function Lobby({ viewState: { name, table, company } }: { viewState: StudentViewState }) {
  const { t, howToPlay } = useStaticData();
  return (
    <>
      <h1 tabIndex={-1} data-home="">
        {t("room_welcome", { name })}
      </h1>
      <div class="fg-lobby" role="status">
        {table !== null && (
          <div class="fg-lobby-table">
            <strong>{t("room_table", { number: table })}</strong>
            {company.length > 0 ? (
              <ul aria-label={t("room_company")}>
                {company.map((other, index) => (
                  <li key={index}>
                    <Avatar seat={index} isBot={false} />
                    <bdi>{other}</bdi>
                  </li>
                ))}
              </ul>
            ) : (
              <p>{t("room_only_bots")}</p>
            )}
          </div>
        )}
        <p>{t(table === null ? "room_wait_seat" : "room_wait_deal")}</p>
        <Dots />
      </div>
      <details class="fg-lobby-guide">
        <summary>{t("how_to_play")}</summary>
        {howToPlay.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </>
  );
}
