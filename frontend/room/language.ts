// The language of a room's page.
import type { Lang } from "../protocol";
import { recall, remember } from "./memory";

/** From `?lang=`, else the last choice on this device, else the browser's. */
export function currentLanguage(): Lang {
  const wishes = [
    new URLSearchParams(location.search).get("lang"),
    recall("lang"),
    ...navigator.languages.map((tag) => tag.split("-")[0]),
  ];
  return wishes.find((wish): wish is Lang => wish === "en" || wish === "ja") ?? "en";
}

/** Keeps a choice for the next connection. An open one needs the `language` message too. */
export function rememberLanguage(lang: Lang) {
  remember("lang", lang);
  const url = new URL(location.href);
  url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}
