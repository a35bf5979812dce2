// Starts Pyodide from files that the page has already downloaded.
import type { Launch } from "./protocol";
import { scriptAddress } from "./script";

const HOME = "/app";

interface Pyodide {
  FS: {
    mkdirTree(path: string): void;
    chdir(path: string): void;
    writeFile(path: string, data: Uint8Array): void;
  };
  pyimport(name: "fugo_edu._deploy.browser"): {
    Tab(opening: string): { step(request: string): string };
  };
}

/** A browser that cannot run Pyodide's WebAssembly. */
export class TooOld extends Error {}

export async function startPython(files: Launch["files"], archives: ArrayBuffer[], lock: object) {
  // Pyodide takes its files only by address.
  self.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.wasm : files.stdlib, {
      headers: { "Content-Type": "application/wasm" },
    });
  // When this fails, Pyodide logs it and waits for ever.
  const refused = new Promise<never>((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const made = instantiate(...given);
      made.catch((error) => reject(new TooOld(String(error))));
      return made;
    };
  });
  const { loadPyodide } = await import(scriptAddress(files.loader));
  const runtime = await import(scriptAddress(files.runtime));
  const loading: Promise<Pyodide> = loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: `${location.origin}/`,
    lockFileContents: lock,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  const pyodide = await Promise.race([loading, refused]);
  for (const archive of [files.packages, ...archives]) unpack(pyodide, archive);
  pyodide.FS.chdir(HOME); // Python imports from its working folder
  return pyodide.pyimport("fugo_edu._deploy.browser");
}

/** An archive is a line of JSON that has each file's name and size, and then the files. */
function unpack({ FS }: Pyodide, archive: ArrayBuffer) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  const listed: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  for (const [name, size] of listed) {
    const path = `${HOME}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}
