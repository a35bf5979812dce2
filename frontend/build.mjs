// Builds one script and one style sheet for each widget. With --check, only compares.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

const outdir = join(import.meta.dirname, "../fugo_edu/_static");
const licence = readFileSync(join(import.meta.dirname, "node_modules/preact/LICENSE"), "utf8");

// CSS has no wildcard import. This one lets each game's folder bring its own style sheet.
const gameStyles = {
  name: "game-styles",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/\*\/index\.css$/ }, ({ resolveDir }) => ({
      path: resolveDir,
      namespace: "games",
    }));
    bundler.onLoad({ filter: /./, namespace: "games" }, ({ path }) => {
      const sheets = readdirSync(path)
        .sort()
        .map((name) => `./${name}/index.css`)
        .filter((sheet) => existsSync(join(path, sheet)));
      const contents = sheets.map((sheet) => `@import "${sheet}";`).join("");
      return { contents, loader: "css", resolveDir: path };
    });
  },
};

const { outputFiles } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ["entries/*.tsx", "entries/*.css"],
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2022", "chrome111", "safari16.4", "firefox121"],
  banner: { js: "/* Includes Preact: MIT licence, see PREACT_LICENSE.txt */" },
  plugins: [gameStyles],
  outdir,
  write: false,
});
const built = new Map(outputFiles.map((file) => [basename(file.path), file.text]));
built.set("PREACT_LICENSE.txt", licence);

if (process.argv.includes("--check")) {
  const present = readdirSync(outdir);
  const stale = [...new Set([...present, ...built.keys()])].filter(
    (name) =>
      !present.includes(name) || readFileSync(join(outdir, name), "utf8") !== built.get(name),
  );
  if (stale.length > 0) {
    console.error(`Out of date: ${stale.join(", ")}. Run "npm run build" in frontend/.`);
    process.exit(1);
  }
} else {
  rmSync(outdir, { recursive: true, force: true });
  mkdirSync(outdir);
  for (const [name, text] of built) writeFileSync(join(outdir, name), text);
}
