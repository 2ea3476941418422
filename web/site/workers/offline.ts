// The service worker. It holds one version of the site, whole, and serves nothing of another.
declare const self: ServiceWorkerGlobalScope;
// Filled in by build.js. The page is part of this script, so the two cannot be out of step.
declare const PAGE: string;
/** Each file's path, with the hash that it must have. */
declare const FILES: Record<string, string>;
declare const INTERPRETER: { packed: string; unpacked: string };
declare const VERSION: string;

const { scope } = self.registration;
const FAMILY = `fifthstrain ${scope} `;
const CACHE = FAMILY + VERSION;

async function keep(cache: Cache, path: string, integrity: string): Promise<void> {
  // An asset is named after its contents, so an update brings only those that have changed.
  const known = path.startsWith("assets/") && (await caches.match(path));
  const afresh = () => fetch(path, { integrity, cache: "reload" });
  await cache.put(path, known || (await fetch(path, { integrity }).catch(afresh)));
}

/** A browser keeps the machine code only of WebAssembly that comes whole from an address. */
async function unpackInterpreter(cache: Cache): Promise<void> {
  const packed = await cache.match(INTERPRETER.packed);
  const body = packed?.body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "Content-Type": "application/wasm" };
  await cache.put(INTERPRETER.unpacked, new Response(body, { headers }));
}

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(([path, hash]) => keep(cache, path, hash)));
  await unpackInterpreter(cache);
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  if ([scope, `${scope}index.html`].includes(request.url.split(/[?#]/)[0] as string)) {
    return new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

/** A page asks when it has nothing to lose. Any other tab may be in the middle of a game. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length === 1) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));

export {};
