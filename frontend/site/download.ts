// Fetches the site's packed files, counting the bytes as they come.
import { siteCache } from "./cache";
import type { Failure, Packed } from "./protocol";

const SILENCE_MS = 45_000;

export class LoadError extends Error {
  constructor(
    readonly failure: Failure,
    detail: string,
  ) {
    super(detail);
  }
}

export async function download(root: URL, files: Packed[], onBytes: (count: number) => void) {
  const cache = await siteCache(root);
  // One clock for all, since a browser leaves some requests waiting while others flow.
  const silence = new AbortController();
  let timer: number | undefined;
  function heard(count: number) {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
    onBytes(count);
  }

  async function fetched(file: Packed, mode: RequestCache): Promise<Blob> {
    const chunks: BlobPart[] = [];
    try {
      const reply = await fetch(new URL(file.path, root), { cache: mode, signal: silence.signal });
      if (!reply.ok) throw new LoadError("missing", `${file.path}: ${reply.status}`);
      const reader = (reply.body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        chunks.push(part.value);
        heard(part.value.length);
      }
    } catch (error) {
      throw error instanceof LoadError ? error : new LoadError("network", file.path);
    }
    return new Blob(chunks);
  }

  async function load(file: Packed): Promise<ArrayBuffer> {
    const address = new URL(file.path, root);
    const kept = await cache?.match(address).then(unpacked, () => null);
    if (kept) {
      heard(file.size);
      return kept;
    }
    // A file never changes, so any copy will do, unless a web filter's page was kept in its place.
    for (const mode of ["force-cache", "reload"] as const) {
      const packed = await fetched(file, mode).catch((error: LoadError) => {
        if (mode === "reload" || error.failure === "network") throw error;
      });
      const whole = packed && (await unpacked(new Response(packed)));
      if (whole) {
        // With no room for a copy, the page still opens.
        await cache?.put(address, new Response(packed)).catch(() => {});
        return whole;
      }
      heard(-(packed?.size ?? 0));
    }
    throw new LoadError("damaged", file.path);
  }

  heard(0);
  try {
    return await Promise.all(files.map(load));
  } finally {
    silence.abort();
    clearTimeout(timer);
  }
}

/** gzip has a checksum, so a file that was cut short or altered gives null. */
async function unpacked(packed: Response | undefined): Promise<ArrayBuffer | null> {
  if (!packed?.body) return null;
  const stream = packed.body.pipeThrough(new DecompressionStream("gzip"));
  try {
    return await new Response(stream).arrayBuffer();
  } catch {
    return null;
  }
}
