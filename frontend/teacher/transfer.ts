// Files to and from a room's server, in pieces, so that a slow network still carries the pings.
import { useRef } from "preact/hooks";
import { asBase64, download } from "../components/files";
import { type Host, useHost } from "../hosts/host";
import type { Messages } from "../protocol";
import type { Prepared } from "./protocol";

/** The upload's number, or null if it was refused. The server refuses a large one at its start. */
export async function upload(ask: Host["ask"], file: File, chunk: number): Promise<number | null> {
  let number: number | null = null;
  for (let start = 0; number === null || start < file.size; start += chunk) {
    const data = await asBase64(file.slice(start, start + chunk), chunk);
    const piece: Messages["room_upload"][0] = {
      file: number,
      name: file.name,
      size: file.size,
      data,
    };
    const reply = await ask("room_upload", piece);
    if (!reply) return null;
    number = reply.file;
  }
  return number;
}

/** As `upload`, but a file that is given again is not sent again. */
export function useUploads(chunk: number) {
  const { ask } = useHost();
  const uploads = useRef({ ask, numbers: new Map<File, number>() });
  return async (file: File): Promise<number | null> => {
    // Uploads last as long as the socket, and `ask` changes with it.
    if (uploads.current.ask !== ask) uploads.current = { ask, numbers: new Map() };
    const { numbers } = uploads.current;
    const number = numbers.get(file) ?? (await upload(ask, file, chunk));
    if (number !== null) numbers.set(file, number);
    return number;
  };
}

export async function fetchPrepared(ask: Host["ask"], prepared: Prepared | null) {
  if (!prepared) return;
  const pieces: BlobPart[] = [];
  for (let offset = 0; offset < prepared.size; ) {
    const reply = await ask("room_download", { offset });
    if (!reply) return;
    pieces.push(Uint8Array.from(atob(reply.data), (letter) => letter.charCodeAt(0)));
    offset = reply.next;
  }
  download(prepared.name, new Blob(pieces), "application/octet-stream");
}
