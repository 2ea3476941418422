import { effect, type Signal, signal } from "@preact/signals";

/** A signal that outlives a reload. Where the browser refuses storage, it lasts for the visit. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const key = `fifthstrain.${name}`;
  const read = (): T => {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
    } catch {
      return initial;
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
  return value;
}
