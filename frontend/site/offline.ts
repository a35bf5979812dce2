// The service worker. It keeps a copy of the site, for when there is no network.
import { siteCache } from "./cache";

// The build writes this above the script, so that a new build is a new service worker.
declare const KEPT: { pages: string[]; packed: string[]; ownPacked: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(reply: Promise<Response>): void;
}

const PATIENCE_MS = 4000;
const root = new URL(".", location.href);
const address = (path: string) => new URL(path, root).href;

async function install() {
  const cache = (await siteCache(root)) as Cache;
  // The page has stored these as it loaded, unless it was of an earlier build.
  for (const file of KEPT.packed.map(address))
    if (!(await cache.match(file))) await cache.add(file);
  // Last, so that a stored page never names a file that is not there.
  await cache.addAll(KEPT.pages.map((page) => new Request(address(page), { cache: "no-cache" })));
  await (self as unknown as { skipWaiting(): Promise<void> }).skipWaiting();
}

async function forgetEarlierBuilds() {
  const cache = (await siteCache(root)) as Cache;
  const current = Object.values(KEPT).flat().map(address);
  for (const { url } of await cache.keys()) if (!current.includes(url)) await cache.delete(url);
}

/** The network comes first, so that a rebuilt site is seen at once. */
async function freshOrKept(request: Request, page: string) {
  const fresh = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const reply = await Promise.race([fresh.catch(() => null), late]);
  if (reply && reply.status < 500) return reply;
  const kept = await (await siteCache(root))?.match(page);
  // A copy, since a browser shows no page that was stored by way of a redirect.
  return kept ? new Response(kept.body, kept) : fresh;
}

export function keepSite() {
  const on = (type: string, listener: (event: WorkerEvent) => void) =>
    addEventListener(type, listener as EventListener);
  on("install", (event) => event.waitUntil(install()));
  on("activate", (event) => event.waitUntil(forgetEarlierBuilds()));
  on("fetch", (event) => {
    const page = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
    if (KEPT.pages.map(address).includes(page)) event.respondWith(freshOrKept(event.request, page));
  });
}
