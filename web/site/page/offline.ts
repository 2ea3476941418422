// The page's side of the service worker: whether the site works offline, and its updates.
import { effect, signal, untracked } from "@preact/signals";
import { path } from "../../src/router";
import type { Errand } from "../shared/offline";
import { loading, trouble } from "./python";

// Nothing tells a page that a cache was deleted, so it looks: often where it says so, else rarely.
const LOOK_EVERY = 2000;
const LOOK_AT_TABLE_EVERY = 60_000;
const LONGEST_REST = 300_000;
const TAKE_OVER_AFTER = [0, 1000, 4000];

export const offline = signal<"impossible" | "saving" | "ready" | "failed" | "lost">("saving");
/** A new version that is stored whole, and waits. */
export const update = signal<ServiceWorker | null>(null);

/** Another device has another version, which may be a newer one. */
export const mayBeOutdated = signal(false);

/** Whether its copy of the site is whole afterwards. */
const ask = (worker: ServiceWorker, errand: Errand) =>
  new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
    worker.postMessage(errand, [port2]);
  });

/** The new version takes over unless the site is open in another tab. The page then reloads. */
export function takeUpdate(): void {
  const waiting = update.peek();
  if (waiting) ask(waiting, "take over");
}

let rest = LOOK_EVERY;
let nextMending = 0;

/** A download that keeps failing, as on a full disk, is tried ever more rarely. */
function isMendingDue(): boolean {
  if (Date.now() < nextMending) return false;
  nextMending = Date.now() + rest;
  rest = Math.min(2 * rest, LONGEST_REST);
  return true;
}

function mendSoon(): void {
  [rest, nextMending] = [LOOK_EVERY, 0];
}

async function inspect(active: ServiceWorker): Promise<void> {
  let isWhole = await ask(active, "look");
  if (!isWhole && isMendingDue()) {
    if (offline.peek() === "ready") offline.value = "saving";
    isWhole = await ask(active, "mend");
    if (isWhole && trouble.peek() === "download") location.reload();
    if (!isWhole) offline.value = "lost";
  }
  if (!isWhole) return;
  offline.value = "ready";
  mendSoon();
}

/** Another page of this origin can remove the worker as well as its cache. */
async function look(workers: ServiceWorkerContainer): Promise<void> {
  const scope = new URL(".", location.href).href;
  const found = await workers.getRegistration();
  const own = found?.scope === scope ? found : undefined;
  update.value = (own?.active && own.waiting) ?? null;
  if (own?.active) return inspect(own.active);
  if (own?.installing || own?.waiting) offline.value = "saving";
  else if (isMendingDue()) {
    if (offline.peek() === "ready") offline.value = "saving";
    await workers.register("offline.js");
  } else offline.value = "failed";
}

function watch(workers: ServiceWorkerContainer): void {
  const lookNow = () =>
    look(workers).catch(() => {
      offline.value = "failed";
    });
  const check = async () => {
    mendSoon();
    await lookNow();
    workers
      .getRegistration()
      .then((registration) => registration?.update())
      .catch(() => {});
  };
  const isAtStart = () => path.value === "/";
  const isUrgent = () => isAtStart() || mayBeOutdated.value || trouble.value === "download";
  setInterval(() => !document.hidden && isUrgent() && lookNow(), LOOK_EVERY);
  setInterval(() => !document.hidden && lookNow(), LOOK_AT_TABLE_EVERY);
  workers.addEventListener("controllerchange", lookNow);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  if (!isAtStart()) check();
  // Arriving at the start page is the safe moment: nothing is open or half typed.
  const arrive = async () => {
    await check();
    // A tab that has just been closed still counts as open for a moment.
    for (const delay of update.peek() ? TAKE_OVER_AFTER : [])
      setTimeout(() => isAtStart() && takeUpdate(), delay);
  };
  effect(() => {
    if (isAtStart()) arrive();
  });
  effect(() => {
    if (mayBeOutdated.value) check();
  });
  // A version that lacks files may be unable to get them, and has nothing to wait for.
  effect(() => {
    if (update.value && (offline.value === "lost" || trouble.value === "download")) takeUpdate();
  });
}

let hasGoneOffline = false;

export function goOffline(): void {
  if (hasGoneOffline) return;
  hasGoneOffline = true;
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  if (!workers) {
    offline.value = "impossible";
    return;
  }
  let controller = workers.controller;
  workers.oncontrollerchange = () => {
    if (controller) location.reload();
    controller = workers.controller;
  };
  let isWatching = false;
  // On a first visit, the rest waits until the tables' own download is through.
  effect(() => {
    const isDownloading = (loading.value ?? 1) < 1 && !trouble.value;
    if (isWatching || (isDownloading && !controller)) return;
    isWatching = true;
    untracked(() => watch(workers));
  });
}
