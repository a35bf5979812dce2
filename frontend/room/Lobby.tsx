// The screen where a student waits for questions or a game.
import type { ComponentChildren } from "preact";
import { useStaticData } from "../components/staticData";
import { Avatar } from "../games/Seats";
import type { StudentViewState } from "./protocol";
import { Standing } from "./Standing";
import { Dots } from "./Welcome";

interface LobbyProps {
  viewState: StudentViewState;
  /** Below the greeting. */
  children: ComponentChildren;
}

export function Lobby({ viewState: { name, table, company, standing }, children }: LobbyProps) {
  const { t, howToPlay } = useStaticData();
  return (
    <>
      <h1 tabIndex={-1} data-home="">
        {t("room_welcome", { name })}
      </h1>
      {children}
      <Standing standing={standing} />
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
