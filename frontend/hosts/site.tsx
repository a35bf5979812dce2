// Connects the site's page to Python in its worker.
import { render } from "preact";
import { download } from "../components/files";
import type { Block } from "../lesson/LessonView";
import type { Answer } from "../protocol";
import { rememberInTab } from "../room/memory";
import type { Frame, FromWorker, Launch, ToWorker, Unsaved } from "../site/protocol";
import { SitePage } from "../site/SitePage";
import { scriptAddress } from "../site/script";
import { HostContext } from "./host";
import { connect } from "./widget";

export function mountSite(launch: Launch) {
  const { site, root, page, files, archives } = launch;
  const el = document.getElementById("fg-site-app") as HTMLElement;
  document.head.appendChild(document.createElement("style")).textContent = new TextDecoder().decode(
    files.style,
  );

  const worker = new Worker(scriptAddress(files.worker), { type: "module" });
  const send = (request: ToWorker, moved: ArrayBuffer[] = []) => worker.postMessage(request, moved);
  let { lang } = launch;
  let blocks: Block[] = [];
  let unsaved: Unsaved = null;
  let hear = (_: Answer) => {};
  const link = connect(
    {
      send: (message) => send({ message }),
      on(event, listener) {
        if (event === "msg:custom") hear = listener;
      },
    },
    draw,
  );

  function draw() {
    // A worker that is slow to answer is only working, so no activity warns of a lost connection.
    const { status, ...host } = link.host();
    render(
      <HostContext.Provider value={{ ...host, status: "live" }}>
        <SitePage {...{ launch, lang, blocks, unsaved }} isBusy={status === "slow"} />
      </HostContext.Provider>,
      el,
    );
  }

  function show(frame: Frame) {
    if (frame.lang !== lang) noteLanguage(launch, frame.lang);
    const isFirst = blocks.length === 0;
    const before = new Map(blocks.map((block) => [block.id, block]));
    blocks = frame.blocks.map((changes) => ({ ...before.get(changes.id), ...changes }) as Block);
    lang = frame.lang;
    draw();
    if (frame.answer) {
      hear(frame.answer);
      downloadPrintable(frame.answer);
    }
    if (isFirst) {
      launch.shown();
      keepPlace();
      keepForOffline(root);
    }
  }

  function fail(...why: Parameters<Launch["fail"]>) {
    worker.terminate();
    link.stop();
    launch.fail(...why);
  }

  worker.onerror = (event) => fail("browser", event.message ?? "");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("failure" in data) return fail(data.failure, data.detail);
    unsaved = data.unsaved;
    show(data.frame);
  };
  send({ start: { page, lang, files, archives, place: root.pathname, lock: site.lock } }, [
    ...Object.values(files),
    ...archives,
  ]);

  const wake = () => document.hidden || send({ wake: true });
  addEventListener("focus", wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
}

function downloadPrintable(answer: Answer) {
  const { file } = ("reply" in answer ? answer.reply : {}) as {
    file?: { name: string; text: string } | null;
  };
  if (file) download(file.name, file.text, "text/html");
}

/** The address holds the language, so a reload keeps the one that was pressed. */
function noteLanguage({ page }: Launch, lang: string) {
  const path = page.paths[lang];
  if (!path) return; // a teacher's lesson in one language, whose game has a language button
  const query = `path=${encodeURIComponent(path).replaceAll("%2F", "/")}&lang=${lang}`;
  history.replaceState(history.state, "", `?${query}`);
  document.documentElement.lang = lang;
  document.title = page.titles[lang] ?? "";
}

/** A browser gives up restoring the scroll long before Python has drawn the page. */
function keepPlace() {
  scrollTo(0, Number(history.state?.scrollY ?? 0));
  const note = () => rememberInTab("scrollY", String(scrollY));
  addEventListener("beforeunload", note);
  document.addEventListener("visibilitychange", note); // a tablet may then discard the tab
}

async function keepForOffline(root: URL) {
  try {
    await navigator.serviceWorker.register(new URL("offline.js", root));
  } catch {
    // Plain HTTP has no service workers, and a browser may refuse one. The site works without.
  }
}
