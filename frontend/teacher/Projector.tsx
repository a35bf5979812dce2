// The page that the whole class sees: the invitation, one table with no hands, or the answers.
import { Frame, FullScreenButton } from "../components/Frame";
import { useStaticData } from "../components/staticData";
import type { ProjectorViewState, Tally } from "../room/protocol";
import { RoomPlay } from "../room/RoomPlay";
import { isLoopback, LinkText, QrCode } from "./Invitation";
import { KeyView, Responses } from "./TallyView";

export function Projector({ viewState }: { viewState: ProjectorViewState }) {
  const { t } = useStaticData();
  const { game, poll, index, joined } = viewState;
  const tally = poll?.tallies[index] ?? poll?.tallies[0];
  const fullScreen = <FullScreenButton label="full_screen" look="icon" />;
  if (game) {
    const caption = t("desk_table", { number: index + 1 });
    return (
      <Frame kind="game" supernova={game.snapshot.inverted}>
        <h1 class="fg-unseen">{caption}</h1>
        <RoomPlay key={index} game={game} paused={viewState.paused} caption={caption}>
          {fullScreen}
        </RoomPlay>
      </Frame>
    );
  }
  return (
    <Frame kind="wall">
      <div class="fg-wall-top">
        <h1>{poll?.title ?? t("wall_join")}</h1>
        {tally && <b>{t("desk_answered", { count: tally.answered, total: joined })}</b>}
        {fullScreen}
      </div>
      {tally ? <ClassAnswers tally={tally} /> : <Poster viewState={viewState} />}
    </Frame>
  );
}

function Poster({ viewState: { invitation, joined } }: { viewState: ProjectorViewState }) {
  const { t } = useStaticData();
  return (
    <div class="fg-poster">
      <QrCode invitation={invitation} />
      <div class="fg-stack">
        <p>{t("wall_scan")}</p>
        <LinkText link={invitation.link} />
        <strong role="status">{t("desk_joined", { count: joined })}</strong>
        {isLoopback(invitation.link) && <p class="fg-banner">{t("wall_loopback")}</p>}
      </div>
    </div>
  );
}

function ClassAnswers({ tally }: { tally: Tally }) {
  return (
    <div class="fg-tally" data-revealed={tally.key !== null}>
      <p class="fg-tally-prompt">{tally.question.prompt}</p>
      <Responses tally={tally} />
      <KeyView tally={tally} />
    </div>
  );
}
