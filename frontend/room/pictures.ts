// A question's picture, which a room's server names relative to the students' link.
import type { Question } from "../lesson/quiz/protocol";

export function withPictureAt<Q extends Question>(link: string, question: Q): Q {
  const { picture } = question;
  if (!picture?.uri) return question;
  return { ...question, picture: { ...picture, uri: new URL(picture.uri, `${link}/`).href } };
}
