// Compiles the .py files in a zip file with Pyodide's own Python, and leaves its other files alone.
// usage: node compile.mjs PYODIDE_FOLDER LOCK_JSON SOURCE_ZIP TARGET_ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, lock, source, target] = process.argv.slice(2);
try {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  const lockFileContents = readFileSync(lock, "utf8");
  const pyodide = await loadPyodide({ indexURL: folder, lockFileContents });
  pyodide.FS.writeFile("source.zip", readFileSync(source));
  pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

HEADER = MAGIC_NUMBER + bytes([1]) + bytes(11)  # says that there is no source to check it against

with ZipFile("source.zip") as source, ZipFile("target.zip", "w") as target:
    for name in source.namelist():
        content = source.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True)
            name, content = name + "c", HEADER + marshal.dumps(code)
        target.writestr(ZipInfo(name), content)
`);
  writeFileSync(target, pyodide.FS.readFile("target.zip"));
} catch (error) {
  console.error(String(error)); // Node would print a whole line of Pyodide's minified source
  process.exitCode = 1;
}
