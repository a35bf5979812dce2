// What the page around a lesson's part needs to know about its blocks.
import type { HeldBlock } from "../hosts/socket";
import type { QuizViewState } from "../lesson/quiz/protocol";
import type { GameViewState } from "../protocol";
import type { LessonTable } from "./lessonProtocol";

/** The table at which the student is in the middle of a deal. */
export function dealUnderWay(blocks: HeldBlock[]) {
  for (const { id, component, viewState } of blocks) {
    const snapshot = component === "table" ? (viewState as LessonTable).game?.snapshot : null;
    if (snapshot && !snapshot.results) return { id, isMyTurn: snapshot.turn === snapshot.seat };
  }
  return null;
}

/** A part counts as done before its last game is played, or the exit check's score is seen. */
export function hasMoreToShow(blocks: HeldBlock[]) {
  const { component, viewState } = blocks.findLast((block) => block.component !== "prose") ?? {};
  if (component === "table") return !(viewState as LessonTable).game?.snapshot.results;
  if (component === "game") return (viewState as GameViewState).game?.results === null;
  const quiz = viewState as QuizViewState;
  return component === "questions" && quiz.purpose === "exit" && !quiz.summary;
}
