// The teacher's page and the projector's, on their own outside Jupyter.

import { mountRoom } from "../hosts/socket";
import type { Lang } from "../protocol";
import { currentLanguage, rememberLanguage } from "../room/language";
import type { ProjectorViewState, TeacherViewState } from "../room/protocol";
import { Unconnected } from "../room/Unconnected";
import { Desk } from "../teacher/Desk";
import { Projector } from "../teacher/Projector";

/** Moves the key from the address bar, which a class may see, to the tab's own history entry. */
function takeKey(): string {
  const key: string = location.hash.slice(1) || history.state?.key || "";
  history.replaceState({ key }, "", location.pathname + location.search);
  return key;
}

const el = document.getElementById("room") as HTMLElement;
const link = new URL(el.dataset.room ?? "", location.href).href;
const role = el.dataset.role === "projector" ? "projector" : "teacher";
const key = takeKey();
let lang = currentLanguage();
document.documentElement.lang = lang;

// Opening the whole link again in this tab changes only the hash, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());

function speak(chosen: Lang) {
  lang = document.documentElement.lang = chosen;
  rememberLanguage(chosen);
}

const page = {
  link,
  hello: () => ({ role, lang, key, link }) as const,
  waiting: (dismissed: string | null) => <Unconnected dismissed={dismissed} />,
};
if (role === "projector") {
  mountRoom<ProjectorViewState>(el, {
    ...page,
    view: (viewState) => <Projector viewState={viewState} />,
  });
} else {
  const place = { room: link, inNotebook: false };
  mountRoom<TeacherViewState>(el, {
    ...page,
    view: (viewState) => <Desk viewState={viewState} place={place} onLanguage={speak} />,
  });
}
