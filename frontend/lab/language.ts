// Remembers the language that a link or a language button chose. Voilà's template does the same.
import type { NotebookActions } from "./jupyter";

// A cookie, because Voilà reads it on the server, and because it outlasts a change of port.
const COOKIE = "fugo_edu_lang";
const VERSION = 1;
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** What `widgets/_language.py` chooses from. `entries/loader.tsx` sends it with every widget. */
const languages = {
  chosen: document.cookie.match(`(?:^| )${COOKIE}=${VERSION}\\.([a-z]+)`)?.[1] ?? "",
  browser: navigator.languages.join(),
};

function choose(asked: string | null | undefined) {
  const lang = asked?.toLowerCase().match(/^[a-z]{2,3}(?![a-z])/)?.[0];
  if (!lang) return;
  languages.chosen = lang;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${COOKIE}=${VERSION}.${lang};path=/;max-age=${YEAR_SECONDS};samesite=lax`;
}

export function rememberLanguage() {
  Object.assign(globalThis, { fugoEduLanguages: languages });
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) {
    choose(address.searchParams.get("lang"));
    address.searchParams.delete("lang"); // or a reload would undo a later press of the button
    history.replaceState(history.state, "", address);
  }
  const notePress = ({ target }: Event) =>
    choose((target as Element).closest?.('.fg [data-action="language"]')?.getAttribute("lang"));
  addEventListener("click", notePress, true);
}

/** Ahead of a cell that imports our widgets, so that even the first is made in that language. */
export function tellKernelsTheLanguage(actions: NotebookActions) {
  actions.executionScheduled.connect((_, { notebook, cell }) => {
    if (!/^from fugo_edu\.widgets\b/m.test(cell.model.sharedModel.getSource())) return;
    const module = '__import__("importlib").import_module("fugo_edu.widgets._language")';
    const code = `${module}.follow_page(${JSON.stringify(languages)})`;
    notebook.parent?.sessionContext?.session?.kernel?.requestExecute({ code, silent: true });
  });
}
