// The service worker. It holds one version of the site, and serves nothing of another.
// Any page of the same origin may delete its cache, so it never takes that for granted.
import type { Errand } from "../shared/offline";

declare const self: ServiceWorkerGlobalScope;
// Filled in by build.js. The page is part of this script, so the two cannot be out of step.
declare const PAGE: string;
/** By language, a page that needs no other file and says that the copy is gone. */
declare const LOST_PAGES: Record<string, string>;
/** Each file's path, with the hash that it must have. */
declare const FILES: Record<string, string>;
/** Paths that no host has: those of the packs, with `.wasm` or `.zip` added. */
declare const UNPACKED: string[];
declare const VERSION: string;

const { scope } = self.registration;
const FAMILY = `fifthstrain ${scope} `;
const CACHE = FAMILY + VERSION;
/** Without one of these, the page may not even be able to say what is wrong. */
const OF_THE_PAGE = /^assets\/.*\.(js|css|json)$/;
const UNPACKED_AS = /(?<=\.bin)\.(wasm|zip)$/;
const HOSTS_TIME = 5000;

const html = (text: string) =>
  new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });

const otherVersions = async () =>
  (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);

async function missing(): Promise<string[]> {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...Object.keys(FILES), ...UNPACKED].filter((path) => !kept.has(scope + path));
}

/**
 * A browser keeps the machine code only of WebAssembly that comes whole from an address.
 * And to unpack at each start would leave tens of megabytes of garbage.
 */
async function unpacked(path: string): Promise<Response> {
  const packed = await file(path.replace(UNPACKED_AS, ""));
  if (!packed.ok) return Response.error();
  const body = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const type = `application/${UNPACKED_AS.exec(path)?.[1]}`;
  return new Response(body, { headers: { "Content-Type": type } });
}

async function obtain(path: string): Promise<Response> {
  if (UNPACKED_AS.test(path)) return unpacked(path);
  const integrity = FILES[path];
  // An asset is named after its contents, so an update brings only those that have changed.
  const known = path.startsWith("assets/") && (await caches.match(scope + path));
  const afresh = () => fetch(scope + path, { integrity, cache: "reload" });
  return known || fetch(scope + path, { integrity }).catch(afresh);
}

const file = async (path: string): Promise<Response> =>
  (await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true })) ?? obtain(path);

/** As many as can be had. The packs are unpacked last, once they are here. */
async function keep(paths: string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const some of [paths.filter((path) => path in FILES), paths.filter((p) => !(p in FILES))]) {
    await Promise.allSettled(some.map(async (path) => cache.put(scope + path, await obtain(path))));
  }
}

let mending: Promise<void> | undefined;

/** Whether the copy is whole afterwards. All who ask meanwhile share one download. */
async function mend(): Promise<boolean> {
  mending ??= missing()
    .then(keep)
    .finally(() => {
      mending = undefined;
    });
  await mending;
  return !(await missing()).length;
}

async function install(): Promise<void> {
  if (!(await mend())) throw new Error("The site did not arrive whole.");
  // A version that has lost its cache may have no working page left to let this one in.
  if (self.registration.active && !(await otherVersions()).length) await self.skipWaiting();
}

async function activate(): Promise<void> {
  await Promise.all((await otherVersions()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(): Promise<Response> {
  if (!(await missing()).length) return html(PAGE);
  // The host may no longer have this version's files. Its own page then leads to the update.
  const signal = AbortSignal.timeout(HOSTS_TIME);
  const hosts = await fetch(scope, { cache: "no-cache", signal })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);
  if (hosts) return html(hosts);
  if (!(await missing()).some((path) => OF_THE_PAGE.test(path))) return html(PAGE);
  return html(LOST_PAGES[navigator.language.split("-")[0] ?? ""] ?? (LOST_PAGES.en as string));
}

/** A page that was loading while this version took over lacks its scripts, and stays blank. */
async function rescue(clientId: string): Promise<void> {
  const client = await self.clients.get(clientId);
  if (client instanceof WindowClient && !(await missing()).length)
    await client.navigate(client.url);
}

async function answer({ request, clientId }: FetchEvent): Promise<Response> {
  const path = request.url.split(/[?#]/)[0]?.replace(scope, "") as string;
  if (path === "" || path === "index.html") return page();
  if (path in FILES || UNPACKED_AS.test(path)) return file(path);
  const response = await fetch(request);
  if (response.status === 404 && OF_THE_PAGE.test(path)) rescue(clientId).catch(() => {});
  return response;
}

/** A page asks when it has nothing to lose. Any other tab may be in the middle of a game. */
async function takeOverIfAlone(): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length === 1) await self.skipWaiting();
}

async function run(errand: Errand): Promise<boolean> {
  const isWhole = errand === "look" ? !(await missing()).length : await mend();
  if (errand === "take over" && isWhole) await takeOverIfAlone();
  return isWhole;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event)));
self.addEventListener("message", (event) => {
  const reply = (isWhole: boolean) => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(run(event.data).then(reply, () => reply(false)));
});
