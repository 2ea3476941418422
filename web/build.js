// Bundles the client into the Python package.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { bundle, licencesOf, pageOf, WEB } from "./bundle.js";

const out = resolve(process.argv[2] ?? join(WEB, "../src/fifthstrain/server/static"));

const client = await bundle("src/served.ts", { IS_SITE: false }, { publicPath: "/static" });
const files = new Map([
  ...client.files,
  ["index.html", await pageOf(client)],
  ["icon.svg", await readFile(join(WEB, "icon.svg"))],
  ["licences.txt", await licencesOf(client.inputs)],
]);

await mkdir(out, { recursive: true });
for (const [name, contents] of files) await writeFile(join(out, name), contents);
// The old files go last, so that a running server always has a whole client to serve.
for (const name of await readdir(out)) {
  if (!files.has(name)) await rm(join(out, name), { recursive: true, force: true });
}
