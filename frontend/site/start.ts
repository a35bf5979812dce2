// The first script of every page: finds what the address asks for, and shows it loading.
import { download, LoadError } from "./download";
import type { Failure, Launch, Site, Words } from "./protocol";
import { scriptAddress } from "./script";

const element = <T extends HTMLElement>(id: string) => document.getElementById(id) as T;

export async function start() {
  const site: Site = JSON.parse(element("fg-site").textContent);
  const root = new URL("..", location.href);
  const query = new URLSearchParams(location.search);
  const path = query.get("path")?.replace(/^\/+/, "").normalize();
  if (!path) return location.replace(`${root}index.html${location.search}`);

  const page = site.pages.find(({ paths }) => Object.values(paths).includes(path));
  // Any other notebook shows its code, and may be one that this student has saved.
  if (!page && !path.startsWith("own/")) return location.replace(`code.html${location.search}`);

  const offered = Object.keys(site.words).filter((code) => !page || page.paths[code] === path);
  const asked = [query.get("lang"), ...navigator.languages, site.lang];
  const codes = asked.map((name) => name?.toLowerCase().split(/[-_]/)[0] ?? "");
  const lang = codes.find((code) => offered.includes(code)) ?? (offered[0] as string);
  const cover = showCover(site, root, lang, page?.titles[lang]);
  if (!page) return cover.fail("no_page", path);
  if (!("DecompressionStream" in window && "WebAssembly" in window))
    return cover.fail("browser", "");

  try {
    const wanted = [...Object.values(site.files), ...page.archives];
    const total = wanted.reduce((sum, { size }) => sum + size, 0);
    let loaded = 0;
    const contents = await download(root, wanted, (count) => {
      loaded += count;
      cover.downloading(loaded, total);
    });
    cover.starting();
    const names = Object.keys(site.files);
    const files = Object.fromEntries(
      names.map((name, at) => [name, contents[at]]),
    ) as Launch["files"];
    const archives = contents.slice(names.length);
    const app: { default(launch: Launch): void } = await import(scriptAddress(files.app));
    app.default({ site, root, page, lang, files, archives, ...cover });
  } catch (error) {
    if (error instanceof LoadError) cover.fail(error.failure, error.message);
    else cover.fail("browser", String(error));
  }
}

function showCover(site: Site, root: URL, lang: string, title: string | undefined) {
  const cover = element("fg-site-cover");
  const [status, detail] = [element("fg-site-status"), element("fg-site-detail")];
  const progress = element<HTMLProgressElement>("fg-site-progress");
  // The student may have switched language since.
  const words = () => site.words[document.documentElement.lang] as Words;
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  document.documentElement.lang = lang;
  document.title = element("fg-site-title").textContent = title ?? words().title;
  status.textContent = words().loading;

  return {
    downloading(loaded: number, total: number) {
      // Bytes come in hundreds of pieces, and painting each would slow a cheap device.
      const isNews = loaded === total || Math.abs(loaded - progress.value) > total / 50;
      if (cover.dataset.failed || !isNews) return;
      Object.assign(progress, { max: total, value: loaded });
      detail.textContent = words()
        .loaded.replace("{loaded}", megabytes(loaded))
        .replace("{total}", megabytes(total));
    },
    starting() {
      cover.dataset.starting = "";
      status.textContent = words().starting;
    },
    shown() {
      cover.hidden = true;
    },
    fail(failure: Failure, cause: string) {
      Object.assign(cover, { hidden: false }).dataset.failed = failure;
      element("fg-site-app").hidden = true;
      status.textContent = words()[`failed_${failure}`];
      detail.textContent = cause;
      const home = `${root}index.html?lang=${document.documentElement.lang}`;
      Object.assign(element("fg-site-home"), { textContent: words().home, href: home });
      const retry = { textContent: words().retry, onclick: () => location.reload() };
      Object.assign(element("fg-site-retry"), retry).focus();
    },
  };
}
