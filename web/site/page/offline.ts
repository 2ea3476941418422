// The page's side of the service worker: whether the site works offline, and its updates.
import { effect, signal } from "@preact/signals";
import { path } from "../../src/router";
import { loading, trouble } from "./python";

export const offline = signal<"impossible" | "saving" | "ready" | "failed">("saving");
/** A new version that is stored whole, and waits. */
export const update = signal<ServiceWorker | null>(null);

/** The new version takes over unless the site is open in another tab. The page then reloads. */
export const takeUpdate = (): void => update.peek()?.postMessage("take over");

function follow(registration: ServiceWorkerRegistration): void {
  const look = () => {
    const { active, installing, waiting } = registration;
    offline.value = active ? "ready" : installing || waiting ? "saving" : "failed";
    update.value = active && waiting;
    for (const worker of [installing, waiting])
      if (worker) worker.onstatechange = () => setTimeout(look);
  };
  look();
  registration.onupdatefound = look;
  const check = () => registration.update().catch(() => {});
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  // Arriving at the start page is the safe moment: nothing is open or half typed.
  effect(() => {
    if (path.value !== "/") return;
    takeUpdate();
    check();
  });
}

export function goOffline(): void {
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
  let isRegistered = false;
  // On a first visit, the rest waits until the tables' own download is through.
  effect(() => {
    const isDownloading = (loading.value?.share ?? 1) < 1 && !trouble.value;
    if (isRegistered || (isDownloading && !controller)) return;
    isRegistered = true;
    workers.register("offline.js").then(follow, () => {
      offline.value = "failed";
    });
  });
}
