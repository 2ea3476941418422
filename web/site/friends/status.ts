// How play with friends stands in this tab, for the page to show.
import { signal } from "@preact/signals";
import type { Reach } from "./relays";

export interface Status {
  role: "host" | "guest";
  /** The invitation's first table. */
  party: string;
  reach: Reach;
  /** For a guest: the host is asleep, or has not answered. */
  isWaiting?: boolean;
  hostsVersion?: string;
  /** The other end has another version of the site. */
  isOutOfStep?: boolean;
}

export const status = signal<Status | null>(null);

/** The entry script is named after its contents, which name every other file of the site. */
export const VERSION =
  document.querySelector<HTMLScriptElement>("script[type=module]")?.src.match(/(\w+)\.js$/)?.[1] ??
  "";
