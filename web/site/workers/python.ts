// A worker with Python in it. Each tab has one for its tables, and may start one for thinking.
import { expose } from "comlink";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
// @ts-expect-error: it has no declarations
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { Bytes, Database, Python } from "../shared/python";
import { spareWebKit } from "./trampoline";

let pyodide: PyodideAPI;
let home: PyProxy;

const unzip = (archive: ArrayBuffer) => unzipSync(new Uint8Array(archive)) as Record<string, Bytes>;

function taken<T>(value: PyProxy): T {
  const copy = value.toJs();
  value.destroy();
  return copy;
}

/** Lends Python a `memoryview` of the bytes. */
const lent = (bytes: Bytes) => pyodide.toPy(bytes);

/** Pyodide probes an object for what it can do, and a remote one claims everything. */
const plain = (remote: Database): Database => ({
  get: (id) => remote.get(id),
  ids: () => remote.ids(),
  swap: (...change) => remote.swap(...change),
  shared: (share) => remote.shared(share),
  review: (key) => remote.review(key),
  keep: (...review) => remote.keep(...review),
});

const notArrived = (): never => {
  throw Object.assign(new Error("The interpreter did not arrive."), { name: "NetworkError" });
};

async function start(
  interpreter: ArrayBuffer | string,
  stdlib: ArrayBuffer,
  packages: ArrayBuffer[],
): Promise<void> {
  const answers: Record<string, Response> = {
    "pyodide.asm.wasm":
      typeof interpreter === "string"
        ? await fetch(interpreter).catch(notArrived)
        : new Response(interpreter, { headers: { "Content-Type": "application/wasm" } }),
    "python_stdlib.zip": new Response(stdlib),
  };
  // Pyodide fetches these two. It is handed them instead, and so never reaches any host.
  globalThis.fetch = async (url) =>
    answers[String(url).split("/").at(-1) ?? ""] ?? Response.error();
  // If the browser cannot run the interpreter, Pyodide only logs that, and waits for ever.
  const { instantiateStreaming } = WebAssembly;
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) =>
      instantiateStreaming(...given).catch((error) => {
        reject(error);
        throw error;
      });
  });
  spareWebKit();
  const loading = loadPyodide({
    indexURL: "/",
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
    async fsInit(FS, { sitePackages }) {
      for (const [name, contents] of packages.flatMap((pack) => Object.entries(unzip(pack)))) {
        const path = `${sitePackages}/${name}`;
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, contents, { canOwn: true });
      }
    },
  });
  pyodide = await Promise.race([loading, failure]);
  // The functions above live on, and must not keep these in memory.
  for (const name in answers) delete answers[name];
  packages.length = 0;
}

const python: Python = {
  start,

  async serve(database, think) {
    const tabs = new BroadcastChannel("fifthstrain");
    home = await new Promise((resolve, reject) =>
      pyodide
        .pyimport("fifthstrain.in_browser.home")
        .serve(
          plain(database),
          async (job: PyProxy) => lent(await think(job.toJs())),
          (table: string) => tabs.postMessage(table),
          (ready: PyProxy) => resolve(ready.copy()),
        )
        .catch(reject),
    );
    tabs.onmessage = ({ data }) => home.give_up(data);
  },

  request: async (route, body) => taken(await home.request(route, lent(body))),

  open(port, invitedTo) {
    const receive = home.open((message?: string) => port.postMessage(message), invitedTo);
    port.onmessage = ({ data }) => receive(data ?? undefined);
  },

  work: (job) => taken(pyodide.pyimport("fifthstrain.in_browser.workers").work(lent(job))),
};

expose(python);
