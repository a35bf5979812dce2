// Turns JupyterLite's notebook page into an app: runs the cells, and covers the wait.
const WORDS = JSON.parse(document.getElementById("fg-site-words").textContent);
const SITE = new URL("..", import.meta.url);
const SLOW_MS = 120_000;
const SAVE_AFTER_MS = 500;
const query = new URLSearchParams(location.search);
const asked = [query.get("lang"), query.get("path")?.split("/")[1], navigator.language.split("-")[0]];
const lang = asked.find((name) => Object.hasOwn(WORDS, name)) ?? "en";
const words = WORDS[lang];
const root = document.documentElement;

function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

async function until(find) {
  while (!find()) await new Promise((resolve) => setTimeout(resolve, 50));
  return find();
}

const bar = add(document.body, "nav", { id: "fg-site-bar", lang });
add(bar, "a", { href: `${SITE}index.html?lang=${lang}`, textContent: `← ${words.home}` });
const warning = add(bar, "strong", { role: "alert" });
const cover = add(document.body, "div", { id: "fg-site-cover", lang });
add(cover, "img", { src: `${SITE}fugo/icon.svg`, alt: "" });
const status = add(cover, "p", { role: "status", textContent: words.loading });
document.title = words.title;

// The address holds the language, so a reload keeps the one that was pressed.
function noteLanguage({ target }) {
  const pressed = target.closest('.fg [data-action="language"]')?.lang;
  if (!pressed) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", pressed);
  history.replaceState(history.state, "", address);
  bar.firstChild.search = `?lang=${pressed}`;
}
addEventListener("click", noteLanguage, true);

function fail() {
  status.textContent = words.failed;
  cover.dataset.failed = "";
}

setTimeout(fail, SLOW_MS); // the cover still lifts if Python does arrive
new BroadcastChannel(`fugo_edu trouble ${SITE.pathname}`).onmessage = ({ data }) => {
  if (data === "failed") fail();
  else warning.textContent = words.unsaved;
};

function saveEdits(panel) {
  let timer;
  let saving = Promise.resolve();
  panel.model.contentChanged.connect(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      // Two saves at once make Jupyter ask about a file that "changed on disk".
      saving = saving.then(() => panel.context.save()).catch(console.error);
    }, SAVE_AFTER_MS);
  });
}

// With the code hidden, a stray key or double tap must not delete a cell or open its source.
function shieldCells() {
  for (const type of ["keydown", "dblclick", "contextmenu"]) {
    const shield = (event) => {
      const isForWidget = type !== "contextmenu" && event.target.closest(".fg, .js-plotly-plot");
      const runsCell = event.key === "Enter" && (event.shiftKey || event.ctrlKey || event.altKey);
      if (!isForWidget || runsCell) event.stopPropagation();
    };
    window.addEventListener(type, shield, true);
  }
}

// Unlike "Run All Cells", this does not end by scrolling to the last one.
async function runCells(panel) {
  for (const cell of panel.content.widgets.filter(({ model }) => model.type === "code")) {
    await cell.constructor.execute(cell, panel.sessionContext);
  }
}

// A teacher's own lesson or questions, with their pictures.
async function unpack(kernel, { archive, into }) {
  const address = JSON.stringify(new URL(archive, SITE).href);
  const code = `
import warnings
from pyodide.http import pyfetch
warnings.filterwarnings("ignore", module="fugo_edu.quiz")  # the build has told the teacher
reply = await pyfetch(${address}, cache="no-cache")
await reply.unpack_archive(format="zip", extract_dir=${JSON.stringify(into)})`;
  const { content } = await kernel.requestExecute({ code, store_history: false }).done;
  if (content.status !== "ok") throw new Error(content.evalue);
}

async function start() {
  const { shell } = await until(() => window.jupyterapp);
  const panel = await until(() => shell.currentWidget?.sessionContext && shell.currentWidget);
  await panel.context.ready;
  const isApp = panel.model.getMetadata("fugo_edu_site") === "app";
  document.title = panel.model.getMetadata("title") ?? words.title;
  root.lang = lang;
  root.toggleAttribute("data-fg-app", isApp);
  if (isApp) shieldCells();
  else saveEdits(panel);
  await panel.sessionContext.ready;
  // Where the host sends cross-origin isolation headers, the kernel moves to a folder of its own.
  const code = `__import__("os").chdir("/work"); __import__("fugo_edu").set_language("${lang}")`;
  const { kernel } = panel.sessionContext.session;
  await kernel.requestExecute({ code, store_history: false }).done;
  const files = panel.model.getMetadata("fugo_edu_files");
  if (files) await unpack(kernel, files);
  if (isApp) await Promise.race([runCells(panel), until(() => panel.node.querySelector(".fg-app"))]);
  cover.remove();
}

start().catch((error) => {
  fail();
  throw error;
});
