// Bundles the client into the Python package.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const locales = join(here, "../src/fifthstrain/locales");
const out = resolve(process.argv[2] ?? join(here, "../src/fifthstrain/server/static"));

const folders = await readdir(locales, { withFileTypes: true });
const languages = folders.filter((entry) => entry.isDirectory()).map((entry) => entry.name);

const { metafile, outputFiles } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.tsx"],
  outdir: out,
  entryNames: "[name]-[hash]",
  publicPath: "/static",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome108", "firefox115", "safari16"],
  loader: { ".woff2": "file", ".svg": "text" },
  define: { LANGUAGES: JSON.stringify(languages) },
  metafile: true,
  write: false,
});

await mkdir(out, { recursive: true });
const stale = new Set(await readdir(out));
// The old files go last, so that a running server always has a whole client to serve.
async function publish(name, contents) {
  stale.delete(name);
  await writeFile(join(out, name), contents);
}

for (const file of outputFiles) await publish(basename(file.path), file.contents);

const [script, { cssBundle }] = Object.entries(metafile.outputs).find(
  ([, output]) => output.entryPoint === "src/main.tsx",
);
const page = await readFile(join(here, "index.html"), "utf8");
await publish(
  "index.html",
  page.replace("main.js", basename(script)).replace("main.css", basename(cssBundle)),
);
await publish("icon.svg", await readFile(join(here, "icon.svg")));
await publish("licences.txt", await licencesOf(Object.keys(metafile.inputs)));
for (const name of stale) await rm(join(out, name), { recursive: true, force: true });

/** The typeface and the libraries may be passed on only with their licences. */
async function licencesOf(inputs) {
  const folders = inputs.flatMap(
    (input) => input.match(/^node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  const texts = [...new Set(folders)]
    .sort()
    .map(async (folder) => `${folder}\n\n${await readFile(join(here, folder, "LICENSE"), "utf8")}`);
  return (await Promise.all(texts)).join("\n\n").replaceAll("node_modules/", "");
}
