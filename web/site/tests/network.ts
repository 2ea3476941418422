// Relays in memory, behind the global WebSocket. They do what NIP-01 asks, or what a test wants.
import { type Filter, matchFilter } from "nostr-tools/filter";
import { type Event, generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import type { Hosted, Invited } from "../friends/kept";

const LATENCY = 10;

export class FakeRelay {
  static readonly all = new Map<string, FakeRelay>();
  readonly stored: Event[] = [];
  readonly sockets = new Set<Socket>();
  /** Every message in either direction, with its time. */
  readonly carried: [number, unknown[]][] = [];
  isUp = true;
  /** Its complaint about an event, if any. */
  judge: (event: Event) => string | undefined = () => undefined;
  /** After which delays it hands out an event. With none it is lost, and not even stored. */
  delays: (event: Event) => number[] = () => [0];

  constructor(readonly url: string) {
    FakeRelay.all.set(url, this);
  }

  /** As in strfry's noteguard: only whole seconds between two events earn an allowance. */
  limit(perMinute: number): void {
    let [left, last] = [perMinute, Date.now()];
    this.judge = () => {
      const earned = Math.floor((Math.floor((Date.now() - last) / 1000) * perMinute) / 60);
      left = Math.max(0, Math.min(perMinute - 1, left + earned - 1));
      if (!left) return "rate-limited: slow down";
      last = Date.now();
    };
  }

  die(): void {
    this.isUp = false;
    for (const socket of this.sockets) socket.break();
  }

  hear(socket: Socket, [type, ...rest]: unknown[]): void {
    const name = rest[0] as string;
    if (type === "CLOSE") socket.filters.delete(name);
    else if (type === "REQ") {
      const filter = rest[1] as Filter;
      socket.filters.set(name, filter);
      const found = this.stored.filter((event) => matchFilter(filter, event)).reverse();
      for (const event of found.slice(0, filter.limit)) socket.tell(["EVENT", name, event]);
      socket.tell(["EOSE", name]);
    } else {
      const event = rest[0] as Event;
      const complaint = this.judge(event);
      socket.tell(["OK", event.id, !complaint, complaint ?? ""]);
      if (!complaint) this.handOut(event);
    }
  }

  handOut(event: Event): void {
    const delays = this.delays(event);
    if (delays.length) this.stored.push(event);
    for (const socket of this.sockets) {
      for (const [name, filter] of socket.filters) {
        if (!matchFilter(filter, event)) continue;
        for (const delay of delays) socket.tell(["EVENT", name, event], delay);
      }
    }
  }
}

export class Socket {
  static readonly CLOSING = 2;
  static readonly CLOSED = 3;
  readonly filters = new Map<string, Filter>();
  readyState = 0;
  /** It looks open, and carries nothing. */
  isDeaf = false;
  onopen?: () => void;
  onclose?: (event: object) => void;
  onmessage?: (event: { data: string }) => void;
  private readonly relay: FakeRelay;

  constructor(url: string) {
    this.relay = FakeRelay.all.get(url.replace(/\/$/, "")) as FakeRelay;
    setTimeout(() => {
      if (!this.relay.isUp || this.readyState) return this.break();
      this.readyState = 1;
      this.relay.sockets.add(this);
      this.onopen?.();
    }, LATENCY);
  }

  send(text: string): void {
    if (this.isDeaf || this.readyState !== 1) return;
    this.relay.carried.push([Date.now(), JSON.parse(text)]);
    setTimeout(() => this.relay.isUp && this.relay.hear(this, JSON.parse(text)), LATENCY);
  }

  tell(message: unknown[], delay = 0): void {
    this.relay.carried.push([Date.now(), message]);
    const data = JSON.stringify(message);
    const arrive = () => this.readyState === 1 && !this.isDeaf && this.onmessage?.({ data });
    setTimeout(arrive, LATENCY + delay);
  }

  close(): void {
    this.readyState = Socket.CLOSED;
    this.relay.sockets.delete(this);
  }

  break(): void {
    this.close();
    this.onclose?.({});
  }
}

export function newHosted(table: string): Hosted {
  const key = generateSecretKey();
  const keys = { key: bytesToHex(key), host: getPublicKey(key), secret: "5".repeat(32) };
  return { tables: [table], ...keys, line: 0, guests: {} };
}

export function invitedBy({ tables, host, secret }: Hosted): Invited {
  const [key, outbox] = [bytesToHex(generateSecretKey()), { table: "", commands: [] }];
  return { tables, key, host, secret, relays: [], number: 0, outbox, listed: {} };
}
