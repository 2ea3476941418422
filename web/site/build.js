// Writes the static site: node build.js FOLDER WHEELS ENGINE, as `scripts/site` does.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { bundle, LANGUAGES, LOCALES, licencesOf, pageOf, WEB } from "../bundle.js";
import { digestOf, pack, tagOf } from "./packs.js";

const options = { relay: { type: "string", multiple: true, default: [] } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [out, wheels, engine] = positionals;
const files = new Map();
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** An asset's name changes with its contents, so that no two versions can mix. */
function asset(name, extension, contents) {
  const path = `assets/${name}-${tagOf(contents)}.${extension}`;
  files.set(path, contents);
  return path;
}

async function bundled(entry, constants, options) {
  const made = await bundle(`site/${entry}`, { IS_SITE: true, ...constants }, options);
  for (const [name, contents] of made.files) files.set(`assets/${name}`, contents);
  return made;
}

/** By file of the catalogue. English stands in for what a translation lacks. */
async function textsOf(language) {
  const parts = {};
  for (const source of ["en", language]) {
    for (const file of (await readdir(join(LOCALES, source))).sort()) {
      const part = file.replace(".json", "");
      const texts = JSON.parse(await readFile(join(LOCALES, source, file), "utf8"));
      parts[part] = { ...parts[part], ...texts };
    }
  }
  // Texts that speak of a server have another wording here.
  const reworded = (text, key) => parts.site[`site.for.${key}`] ?? text;
  return mapValues(parts, (texts) => mapValues(texts, reworded));
}

async function addIcons() {
  const logo = await readFile(join(WEB, "icon.svg"), "utf8");
  files.set("icon.svg", logo);
  await initWasm(readFile(join(WEB, "site/node_modules/@resvg/resvg-wasm/index_bg.wasm")));
  // Phones cut an icon to their own shape, and spare only the middle.
  const padded = logo.replace(/viewBox="[^"]*"/, 'viewBox="-21 -21 42 42"');
  return [192, 512].map((size) => {
    const options = { background: "#102536", fitTo: { mode: "width", value: size } };
    const src = `icon-${size}.png`;
    files.set(src, new Resvg(padded, options).render().asPng());
    return { src, sizes: `${size}x${size}`, type: "image/png", purpose: "any maskable" };
  });
}

const texts = Object.fromEntries(
  await Promise.all(LANGUAGES.map(async (language) => [language, await textsOf(language)])),
);
const python = await pack(wheels, engine);
const worker = await bundled(
  "workers/python.ts",
  {},
  { splitting: false, external: ["node:*", "ws"] },
);
const gate = await bundled(
  "page/gate.js",
  { TOO_OLD: mapValues(texts, ({ site }) => site["site.too-old"]) },
  { splitting: false, format: "iife", target: "es2015" },
);
// Not named .gz, which some hosts would unpack on the way.
const packs = mapValues(python.packs, (contents, name) => {
  const url = asset(name, "bin", contents);
  const unpacked = `${url}.${name === "interpreter" ? "wasm" : "zip"}`;
  return { url, unpacked, size: contents.length };
});
const UNPACKED = Object.values(packs).map(({ unpacked }) => unpacked);
const client = await bundled("page/main.tsx", {
  BUILT: {
    info: python.info,
    worker: `assets/${worker.script}`,
    texts: mapValues(texts, (parts, language) => asset(language, "json", JSON.stringify(parts))),
    packs,
    relays: values.relay,
  },
});

const manifest = {
  name: "Fifth Strain",
  description: texts.en.page["page.about"],
  start_url: ".",
  display: "standalone",
  background_color: "#06121d",
  theme_color: "#0b1b29",
  icons: await addIcons(),
};
files.set("manifest.json", JSON.stringify(manifest));
// Pyodide's package has no licence file.
const inputs = [...client.inputs, ...worker.inputs].filter((input) => !input.includes("/pyodide/"));
files.set("licences.txt", `${await licencesOf(inputs)}\n\n${python.licences}`);

const reachable = ["'self'", ...values.relay.map((url) => new URL(url).origin)].join(" ");
const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; connect-src ${reachable}; img-src 'self' data:; object-src 'none'; base-uri 'none'">
    <link rel="manifest" href="manifest.json">
    <link rel="apple-touch-icon" href="icon-192.png">
    <script defer src="assets/${gate.script}"></script>
    <title>`;
const PAGE = (await pageOf(client))
  .replace("/static/icon", "icon")
  .replaceAll("/static/", "assets/")
  .replace("<title>", head);

// It tries again by itself, so the game is back once there is a connection.
const LOST_PAGES = mapValues(
  texts,
  ({ site }, language) => `<!doctype html>
<html lang="${language}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="refresh" content="10">
<link rel="icon" href="data:,">
<title>Fifth Strain</title>
<body style="max-width: 30em; margin: auto; padding: 1em; font: 18px/1.4 system-ui; color: #e8f1f7; background: #06121d">
<h1>Fifth Strain</h1>
<p role="alert" data-offline="lost">${site["site.offline.gone"]}</p>
<script>ononline = () => location.reload()</script>`,
);

const FILES = mapValues(
  Object.fromEntries(files),
  (contents) => `sha256-${digestOf(contents).toString("base64")}`,
);
const VERSION = tagOf(PAGE + JSON.stringify(FILES));
const offline = await bundle(
  "site/workers/offline.ts",
  { PAGE, LOST_PAGES, FILES, UNPACKED, VERSION },
  { format: "iife", splitting: false },
);
// These two go last, since they are what makes browsers ask for the others.
files.set("index.html", PAGE).set("offline.js", offline.files.get(offline.script));

await mkdir(join(out, "assets"), { recursive: true });
for (const [path, contents] of files) await writeFile(join(out, path), contents);
for (const name of await readdir(join(out, "assets"))) {
  if (!files.has(`assets/${name}`)) await rm(join(out, "assets", name));
}
const bytes = [...files.values()].reduce((sum, contents) => sum + Buffer.byteLength(contents), 0);
console.log(`Wrote ${files.size} files, ${(bytes / 1e6).toFixed(1)} MB, to ${out}`);
