// Downloads Python and starts it in workers, and tells how that is going.
import { signal } from "@preact/signals";
import { type Remote, transfer, wrap } from "comlink";
import type { Python, Source } from "../shared/python";

type Pack = keyof typeof BUILT.packs;

/** While the tables start: how much of the download has arrived. */
export const loading = signal<number | null>(null);
export const trouble = signal<"download" | "too-old" | "no-storage" | "crash" | null>(null);

const TROUBLES: Record<string, typeof trouble.value> = {
  CompileError: "too-old",
  NetworkError: "download",
};

/** Says what is wrong and never settles: a bot must not be replaced for a broken download. */
export function halt(why: typeof trouble.value, error: unknown): Promise<never> {
  console.warn(error);
  trouble.value ??= why;
  return new Promise(() => {});
}

/** A pack that was cut off or changed on its way fails gzip's own check. */
async function download(pack: Pack, progress: (bytes: number) => void, cache?: RequestCache) {
  const response = await fetch(BUILT.packs[pack].url, { cache });
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes += chunk.length;
      progress(bytes);
      stream.enqueue(chunk);
    },
  });
  const body = response.body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(body).arrayBuffer();
}

/** Through the service worker, a worker fetches them by itself. */
function obtain(packs: Pack[], tell: (share: number) => void): Promise<Source[]> | Source[] {
  if (navigator.serviceWorker?.controller) {
    tell(1);
    return packs.map((pack) => new URL(BUILT.packs[pack].unpacked, document.baseURI).href);
  }
  const total = packs.reduce((sum, pack) => sum + BUILT.packs[pack].size, 0);
  const arrived = packs.map(() => 0);
  tell(0);
  return Promise.all(
    packs.map((pack, index) => {
      const progress = (bytes: number) => {
        arrived[index] = bytes;
        tell(arrived.reduce((sum, some) => sum + some) / total);
      };
      // The browser's cache may have kept a broken copy.
      return download(pack, progress).catch(() => download(pack, progress, "reload"));
    }),
  ).catch((error) => halt("download", error));
}

let first: Remote<Python> | undefined;

function portFrom(python: Remote<Python>): MessagePort {
  const { port1, port2 } = new MessageChannel();
  python.share(transfer(port1, [port1]));
  return port2;
}

/** `prepare` is the last step of starting. */
export async function startPython(
  what: "tables" | "bots",
  prepare: (python: Remote<Python>) => Promise<unknown>,
): Promise<Remote<Python>> {
  // The second worker starts unasked, from files that are here.
  const tell = (share: number | null) => {
    if (what === "tables") loading.value = share;
  };
  const worker = new Worker(BUILT.worker, { type: "module", name: what });
  worker.onerror = (event) => halt(event.message ? "crash" : "download", event);
  const python = wrap<Python>(worker);
  const packs: Pack[] = ["stdlib", "libraries", "game"];
  const sources = await obtain(first ? packs : [...packs, "interpreter"], tell);
  const [stdlib, libraries, game, wasm] = sources as [Source, Source, Source, Source];
  const interpreter = first ? portFrom(first) : wasm;
  const moved = [interpreter, stdlib, libraries, game].filter((part) => typeof part !== "string");
  try {
    await python.start(interpreter, stdlib, transfer([libraries, game], moved));
    first ??= python;
    await prepare(python);
  } catch (error) {
    await halt(TROUBLES[(error as Error).name] ?? "crash", error);
  }
  tell(null);
  return python;
}
