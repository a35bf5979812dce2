// The language of a room's page.
import type { Lang } from "../protocol";
import { recall, remember } from "./memory";

type Words = Record<"connecting" | "again" | "other_language" | "other_language_code", string>;

/** Each language's words for before there is a connection. The default language is first. */
const languages = (): Record<Lang, Words> =>
  JSON.parse(document.getElementById("room")?.dataset.languages ?? "");

export const unconnectedWords = (lang: Lang) => languages()[lang] as Words;

/** From `?lang=`, else the last choice on this device, else the browser's, else the default. */
export function currentLanguage(): Lang {
  const offered = Object.keys(languages());
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    recall("lang"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return wishes.find((wish) => wish && offered.includes(wish)) ?? (offered[0] as Lang);
}

/** Keeps a choice for the next connection. An open one needs the `language` message too. */
export function rememberLanguage(lang: Lang) {
  remember("lang", lang);
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}
