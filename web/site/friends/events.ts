// The Nostr event that carries parcels. It shows its author, its time and their sizes.
import { type Event, finalizeEvent } from "nostr-tools/pure";

/** A regular kind, so relays store it. No NIP has it. */
export const KIND = 4855;
/** In characters. With the rest of an event, that stays well below the 64 KiB of most relays. */
export const MOST_CONTENT = 48_000;
/** It outlasts a night, and a clock that is some hours slow. */
export const SECONDS_KEPT = 24 * 3600;

export function eventOf(content: string, key: Uint8Array, now: number, to?: string): Event {
  const created_at = Math.floor(now / 1000);
  const tags = [["expiration", `${created_at + SECONDS_KEPT}`], ...(to ? [["p", to]] : [])];
  return finalizeEvent({ kind: KIND, created_at, tags, content }, key);
}
