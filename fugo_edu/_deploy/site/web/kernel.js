// JupyterLite takes this for Pyodide itself. It runs in the kernel's worker.
import createPyodideModule from "../python/pyodide.asm.js";
import { loadPyodide as load } from "../python/pyodide.js";
import { keepFolder } from "./storage.js";

const SITE = new URL("..", import.meta.url);
const WORK = "/work";

// The kernel tells no one when it fails to start, or to save. code.js listens here.
const channel = new BroadcastChannel(`fugo_edu trouble ${SITE.pathname}`);

export async function loadPyodide(options) {
  try {
    const packages = options.packages.filter((name) => name !== "jedi");
    const pyodide = await load({
      ...options,
      packages,
      createPyodideModule,
      convertNullToNone: true,
      indexURL: `${SITE}python/`,
      env: { PLOTLY_RENDERER: "plotly_mimetype" },
    });
    // A package that did not arrive is only logged.
    if (Object.keys(pyodide.loadedPackages).length < packages.length) {
      throw new Error("A package did not load");
    }
    await keepFolder(pyodide.FS, WORK, `fugo_edu work ${SITE.pathname}`, () =>
      channel.postMessage("unsaved"),
    );
    pyodide.FS.chdir(WORK);
    pyodide.pyimport("fugo_edu._deploy._in_browser").prepare();
    return pyodide;
  } catch (error) {
    channel.postMessage("failed");
    throw error;
  }
}
