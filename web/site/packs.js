// Python, its libraries and the game, as four compressed packs.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { loadPyodide, version } from "pyodide";
import { WEB } from "../bundle.js";

const SITE = join(WEB, "site");
const CACHE = join(SITE, "node_modules/.cache");

export const digestOf = (contents) => createHash("sha256").update(contents).digest();
export const tagOf = (contents) => digestOf(contents).toString("hex").slice(0, 12);

/** Also gives the wheels' licences, and the answer to `info`, which the page needs at once. */
export async function pack(wheels, engine) {
  const pyodide = await loadPyodide();
  const mounts = {
    wheels,
    engine,
    pyodide: join(SITE, "node_modules/pyodide"),
    src: join(WEB, "../src"),
  };
  for (const [name, folder] of Object.entries(mounts)) pyodide.mountNodeFS(`/${name}`, folder);
  const program = await readFile(join(SITE, "pack.py"), "utf8");
  pyodide.runPython(program);
  const make = (name) => gzipSync(pyodide.runPython(`${name}()`).toJs(), { level: 9 });

  const sources = tagOf(version + program + (await readFile(join(SITE, "wheels.txt"))));
  async function cached(name) {
    const file = join(CACHE, `${name}-${sources}`);
    await mkdir(CACHE, { recursive: true });
    if (!existsSync(file)) {
      await writeFile(`${file}.${process.pid}`, make(name));
      await rename(`${file}.${process.pid}`, file);
    }
    return readFile(file);
  }

  const packs = { game: make("game") };
  for (const name of ["interpreter", "stdlib", "libraries"]) {
    packs[name] = await cached(name);
  }

  // This also shows that the tables start from these packs, with the compiled engine.
  for (const name of ["libraries", "game"]) {
    pyodide.unpackArchive(new Uint8Array(gunzipSync(packs[name])), "zip", { extractDir: "/packs" });
  }
  const info = await pyodide.runPythonAsync(`
    import sys
    sys.path.append("/packs")
    import fifthstrain.compiled__mypyc
    from fifthstrain.in_browser.home import BrowserHome, Clock
    (await BrowserHome(None, None, None, Clock()).request("info", b""))[1]
  `);
  const notice =
    `Pyodide ${version} is under the Mozilla Public License 2.0, https://mozilla.org/MPL/2.0/.\n` +
    "Its source is at https://github.com/pyodide/pyodide. It contains CPython, whose licence is\n" +
    "at https://docs.python.org/3/license.html, here as bytecode and without some modules.";
  return {
    packs,
    info: JSON.parse(info),
    licences: `${notice}\n\n${pyodide.runPython("licences()")}`,
  };
}
