// Several relays as one way for parcels. Each is given all of them, so any one is enough.
import { type Event, getPublicKey } from "nostr-tools/pure";
import { eventOf, KIND } from "./events";
import { Relay } from "./relay";

/** In milliseconds: what one change sends to each guest comes within this, and is joined. */
const GATHERING = 3;
const MOST_KNOWN = 1000;

export type Reach = "connecting" | "up" | "down";

export interface Way {
  urls: string[];
  /** The time in milliseconds, for what relays check. Nothing else relies on it. */
  now(): number;
}

interface Listener {
  heard(author: string, content: string): void;
  reached(reach: Reach): void;
}

export class Relays {
  reach: Reach = "connecting";
  private readonly relays: Relay[];
  private readonly known = new Set<string>();
  private signed?: Event;
  private gathering?: number;

  /** A guest names its host, and hears only that. A host hears whoever names it. */
  constructor(
    { urls, now }: Way,
    key: Uint8Array,
    host: string | undefined,
    private readonly listener: Listener,
  ) {
    const from = host ? { authors: [host], limit: 10 } : { "#p": [getPublicKey(key)], limit: 50 };
    const sign = (content: string) => {
      const { signed } = this;
      const isSame = signed?.content === content && signed.created_at === Math.floor(now() / 1000);
      this.signed = isSame ? signed : eventOf(content, key, now(), host);
      return this.signed;
    };
    this.relays = urls.map(
      (url) =>
        new Relay(url, {
          filter: { kinds: [KIND], ...from },
          wantsPast: !host,
          sign,
          knows: (id) => this.known.has(id),
          heard: (event) => this.hear(event),
          changed: () => this.survey(),
        }),
    );
  }

  /** Some relay has taken all that was posted. */
  get isCaughtUp(): boolean {
    return this.relays.some(({ state, waiting }) => state === "up" && !waiting.length);
  }

  post(parcels: string[]): void {
    for (const relay of this.relays) relay.add(parcels);
    this.gathering ??= setTimeout(() => this.flush(), GATHERING);
  }

  /** In place of all that still waits. */
  replace(parcel: string): void {
    for (const relay of this.relays) relay.waiting = [];
    this.post([parcel]);
  }

  flush(): void {
    clearTimeout(this.gathering);
    this.gathering = undefined;
    for (const relay of this.relays) relay.send();
  }

  wake(): void {
    for (const relay of this.relays) relay.wake();
  }

  close(): void {
    for (const relay of this.relays) relay.close();
  }

  private hear({ id, pubkey, content }: Event): void {
    this.known.add(id);
    if (this.known.size > MOST_KNOWN) this.known.delete(this.known.values().next().value as string);
    this.listener.heard(pubkey, content);
  }

  private survey(): void {
    const some = (state: Reach) => this.relays.some((relay) => relay.state === state);
    const reach = (["up", "connecting"] as const).find(some) ?? "down";
    if (reach === this.reach) return;
    this.reach = reach;
    this.listener.reached(reach);
  }
}
