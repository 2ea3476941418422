import { effect, type Signal, signal } from "@preact/signals";

/** Apart, since a server at the same address would call the site's keys void, and vice versa. */
export const STORAGE_PREFIX = IS_SITE ? "fifthstrain-site." : "fifthstrain.";

/** A signal that outlives a reload. Where the browser refuses storage, it lasts for the visit. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = STORAGE_PREFIX + name;
  const read = (otherwise = initial): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  };
  const value = signal(read());
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      if (text !== JSON.stringify(read())) localStorage.setItem(key, text);
    } catch {
      // Full or forbidden: the value still holds in this tab.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  // A page that Back brings to life has missed those events, and would write over what is newer.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) value.value = read(value.peek());
  });
  return value;
}
