// The site's worker: runs Python away from the page, and saves before it shows a change.
import type { Frame, FromWorker, ToWorker } from "./protocol";
import { startPython, TooOld } from "./python";
import { type Files, Folder } from "./storage";

const send = (message: FromWorker) => postMessage(message);

async function open({
  page,
  lang,
  files,
  archives,
  place,
  lock,
}: Extract<ToWorker, { start: object }>["start"]) {
  const python = await startPython(files, archives, lock);
  const folder = new Folder(place, page.folder);
  const saved = await folder.read();
  const tab = python.Tab(
    JSON.stringify({ page: page.open, lang, files: saved ?? {}, isKept: !!saved }),
  );

  return async (request: ToWorker) => {
    // Work that began without seeing what was stored must never be written over it.
    const mayRead = saved && (folder.isStale || "wake" in request);
    const files = (mayRead && (await folder.read())) || undefined;
    const message = "message" in request ? request.message : undefined;
    const stepped: { frame: Frame; changes: Files } = JSON.parse(
      tab.step(JSON.stringify({ files, message })),
    );
    if (saved) await folder.write(stepped.changes);
    else if (Object.keys(stepped.changes).length > 0) folder.unsaved = "blocked";
    send({ frame: stepped.frame, unsaved: folder.unsaved });
  };
}

export function serve() {
  let step: Awaited<ReturnType<typeof open>>;
  let queue = Promise.resolve();
  async function take(request: ToWorker) {
    try {
      if ("start" in request) step = await open(request.start);
      await step(request);
    } catch (error) {
      console.error(error);
      // The last line of a Python traceback names the error.
      const detail = String(error).trim().split("\n").at(-1) ?? "";
      send({ failure: error instanceof TooOld ? "browser" : "python", detail });
    }
  }
  self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    queue = queue.then(() => take(data));
  };
}
