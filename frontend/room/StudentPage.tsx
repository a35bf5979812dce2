// The student's page once connected: joining, the lobby, a game, or the teacher's questions.
import { useEffect } from "preact/hooks";
import { LanguageButton } from "../components/controls";
import { Frame } from "../components/Frame";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";
import type { Lang } from "../protocol";
import { Join } from "./Join";
import { Lobby } from "./Lobby";
import { currentLanguage, rememberLanguage } from "./language";
import { recall, remember } from "./memory";
import { PollView } from "./PollView";
import type { StudentViewState } from "./protocol";
import { RoomPlay } from "./RoomPlay";
import { Welcome } from "./Welcome";

interface StudentPageProps {
  viewState: StudentViewState;
  /** What this room's seat token is remembered as. */
  tokenName: string;
}

export function StudentPage({ viewState, tokenName }: StudentPageProps) {
  const { join, name, table, game, poll, paused } = viewState;
  const { t, lang } = useStaticData();
  const { ask, problem, dismiss } = useHost();
  const { seat = null, turn } = game?.snapshot ?? {};
  const isMyTurn = seat !== null && seat === turn && !paused;
  const title = t(isMyTurn ? "room_turn_mine" : "room_title");

  useEffect(() => {
    document.documentElement.lang = lang;
    document.title = `${title} · fugo_edu`;
  }, [lang, title]);
  // A language picked while a connection was opening is too late for its hello.
  useEffect(() => {
    if (currentLanguage() !== lang) ask("language", { lang: currentLanguage() });
  }, [ask]);
  // Once the token is known to be good, a new tab may use it too.
  useEffect(() => {
    if (!join) remember(tokenName, recall(tokenName) ?? "");
  }, [!join, tokenName]);
  const screen = join ? "join" : poll ? "poll" : game ? "game" : "lobby";
  useEffect(() => {
    scrollTo(0, 0);
    // A refusal belongs to its own screen. Dismissing draws the page, so it waits for this effect.
    if (problem) queueMicrotask(dismiss);
  }, [screen, game?.snapshot.deal]);

  function switchTo(other: Lang) {
    rememberLanguage(other);
    ask("language", { lang: other });
  }

  const language = <LanguageButton onChange={switchTo} />;
  const caption = table === null ? name : `${t("room_table", { number: table })} · ${name}`;
  return (
    <Frame kind="game" supernova={game?.snapshot.inverted} notice={join?.notice}>
      {poll ? (
        <PollView key={poll.number} poll={poll} name={name}>
          {language}
        </PollView>
      ) : game ? (
        <>
          <h1 class="fg-unseen">{caption}</h1>
          <RoomPlay key={`${table} ${seat}`} game={game} paused={paused} caption={caption}>
            {language}
          </RoomPlay>
        </>
      ) : (
        <Welcome language={language}>
          {join ? <Join offer={join} tokenName={tokenName} /> : <Lobby viewState={viewState} />}
        </Welcome>
      )}
    </Frame>
  );
}
