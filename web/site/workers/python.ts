// A worker with Python in it. Each tab has one for its tables, and may start one for thinking.
import { expose } from "comlink";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
// @ts-expect-error: it has no declarations
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import type { Bytes, Database, Python, Source } from "../shared/python";
import { spareWebKit } from "./trampoline";

let pyodide: PyodideAPI;
let compiledInterpreter: WebAssembly.Module;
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
  throw Object.assign(new Error("A part of Python did not arrive."), { name: "NetworkError" });
};

async function responseFor(source: Source): Promise<Response> {
  if (typeof source !== "string") return new Response(source);
  const response = await fetch(source).catch(notArrived);
  return response.ok ? response : notArrived();
}

const bytesOf = async (source: Source) =>
  typeof source === "string" ? (await responseFor(source)).arrayBuffer() : source;

async function compiled(source: Source | MessagePort): Promise<WebAssembly.Module> {
  if (typeof source === "string") return WebAssembly.compileStreaming(await responseFor(source));
  if (source instanceof ArrayBuffer) return WebAssembly.compile(source);
  return new Promise((resolve, reject) => {
    source.onmessage = ({ data }) => resolve(data);
    source.onmessageerror = reject;
  });
}

async function start(
  interpreter: Source | MessagePort,
  stdlib: Source,
  packages: Source[],
): Promise<void> {
  const [module, ...archives] = await Promise.all([
    compiled(interpreter),
    ...packages.map(bytesOf),
  ]);
  const answers = [await responseFor(stdlib)];
  // Pyodide fetches the interpreter and this. It is handed them instead, and so reaches no host.
  globalThis.fetch = async (url) =>
    (String(url).endsWith(".zip") && answers.pop()) || new Response();
  // If the browser cannot run the interpreter, Pyodide only logs that, and waits for ever.
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { instance: await instance, module };
    };
  });
  spareWebKit();
  const loading = loadPyodide({
    indexURL: "/",
    lockFileContents: JSON.stringify({ info: lock.info, packages: {} }),
    createPyodideModule,
    async fsInit(FS, { sitePackages }) {
      // Taken out, since this function lives on and must not keep them in memory.
      const files = archives.splice(0).flatMap((archive) => Object.entries(unzip(archive)));
      for (const [name, contents] of files) {
        const path = `${sitePackages}/${name}`;
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, contents, { canOwn: true });
      }
    },
  });
  pyodide = await Promise.race([loading, failure]);
  compiledInterpreter = module;
}

const python: Python = {
  start,
  share: (port) => port.postMessage(compiledInterpreter),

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
