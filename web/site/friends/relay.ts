// One relay: it is kept connected, and gets each parcel as soon as it allows.
import { AbstractRelay, type Subscription } from "nostr-tools/abstract-relay";
import type { Filter } from "nostr-tools/filter";
import { type Event, verifyEvent } from "nostr-tools/pure";
import { MOST_CONTENT } from "./events";

// In milliseconds.
const PATIENCE = 8000;
/** A socket can die without a word. After so long a silence, the subscription is renewed. */
const SILENCE = 30_000;
const LONGEST_REST = 60_000;
/** Relays count whole seconds between events, so anything shorter earns no allowance. */
const QUICKEST_PACE = 1050;
/** For each such time without a complaint, the pace is doubled. */
const FORGIVEN_AFTER = 120_000;

/** The prefixes of NIP-01 and NIP-42 after which another try is of no use. */
const FOR_GOOD = /^(blocked|restricted|pow|auth-required|invalid|mute)\b/;
const MOST_REFUSALS = 3;
/** Older parcels make room. Whoever lacks them asks again. */
const MOST_WAITING = 2 * MOST_CONTENT;

export interface Owner {
  /** Its `limit` is for a connection that comes back: so many events may have been missed. */
  filter: Filter;
  wantsPast: boolean;
  sign(content: string): Event;
  knows(id: string): boolean;
  heard(event: Event): void;
  changed(): void;
}

const sizeOf = (parcels: string[]) => parcels.reduce((sum, { length }) => sum + length + 1, 0);

export class Relay {
  state: "connecting" | "up" | "down" | "dropped" = "connecting";
  waiting: string[] = [];
  private socket?: AbstractRelay;
  private subscription?: Subscription;
  private isListening = false;
  private hasListened = false;
  private isSending = false;
  /** For the next step in connecting or listening, and for the next event. */
  private watch?: number;
  private rest?: number;
  private failures = 0;
  private refusals = 0;
  private pace = 0;
  private slowedAt = 0;

  constructor(
    private readonly url: string,
    private readonly owner: Owner,
  ) {
    this.connect();
  }

  add(parcels: string[]): void {
    if (this.state === "dropped") return;
    this.waiting = [...new Set([...this.waiting, ...parcels])];
    const most = Math.max(MOST_WAITING, sizeOf(parcels));
    while (sizeOf(this.waiting) > most) this.waiting.shift();
  }

  /** All that waits goes into one event, as far as it fits. */
  async send(): Promise<void> {
    const { socket } = this;
    if (!socket || !this.isListening || this.isSending || this.rest || !this.waiting.length) return;
    const parcels = [...this.waiting];
    while (sizeOf(parcels) > MOST_CONTENT) parcels.pop();
    this.isSending = true;
    const complaint = await socket.publish(this.owner.sign(parcels.join(" "))).then(
      () => undefined,
      (error: Error) => error.message,
    );
    this.isSending = false;
    if (socket !== this.socket) return this.send();
    if (complaint === undefined || complaint.startsWith("duplicate")) this.accepted(parcels);
    else if (complaint.startsWith("rate-limited")) this.slowDown();
    else this.fail(complaint, complaint !== "publish timed out");
    return this.send();
  }

  /** After a sleep or a change of network, nothing is known any more. */
  wake(): void {
    if (this.state === "dropped") return;
    if (this.isListening) this.listen(this.owner.filter.limit);
    else if (!this.socket) this.connect();
  }

  close(): void {
    this.state = "dropped";
    this.waiting = [];
    clearTimeout(this.rest);
    this.hangUp();
  }

  private accepted(parcels: string[]): void {
    this.waiting = this.waiting.filter((parcel) => !parcels.includes(parcel));
    this.failures = this.refusals = 0;
    this.become("up");
    const halvings = Math.floor((performance.now() - this.slowedAt) / FORGIVEN_AFTER);
    if (halvings) [this.pace, this.slowedAt] = [this.pace / 2 ** halvings, performance.now()];
    if (this.pace < QUICKEST_PACE) this.pace = 0;
    else this.restFor(this.pace);
  }

  private slowDown(): void {
    this.pace = Math.min(LONGEST_REST / 2, Math.max(QUICKEST_PACE, 2 * this.pace));
    this.slowedAt = performance.now();
    this.restFor(2 * this.pace);
  }

  private restFor(time: number): void {
    this.rest = setTimeout(() => {
      this.rest = undefined;
      this.send();
    }, time);
  }

  private connect(): void {
    const socket = new AbstractRelay(this.url, { verifyEvent });
    this.socket = Object.assign(socket, { publishTimeout: PATIENCE, onnotice() {} });
    socket.onclose = () => socket === this.socket && this.fail();
    this.after(PATIENCE, () => this.fail());
    const limit = this.hasListened || this.owner.wantsPast ? this.owner.filter.limit : 1;
    socket.connect().then(
      () => socket === this.socket && this.listen(limit),
      () => socket === this.socket && this.fail(),
    );
  }

  private listen(limit?: number): void {
    const old = this.subscription;
    const renewLater = () => this.after(SILENCE, () => this.listen(1));
    const subscription: Subscription | undefined = this.socket?.subscribe(
      [{ ...this.owner.filter, limit }],
      {
        // The library would otherwise take silence for the end of the stored events.
        eoseTimeout: 2 * PATIENCE,
        alreadyHaveEvent: this.owner.knows,
        onevent: this.owner.heard,
        receivedEvent: () => subscription?.eosed && renewLater(),
        oneose: () => {
          if (subscription !== this.subscription) return;
          this.isListening = this.hasListened = true;
          renewLater();
          // One that has failed to take these has yet to show that it works.
          if (!this.failures || !this.waiting.length) this.become("up");
          this.send();
        },
        onclose: (reason) => subscription === this.subscription && this.fail(reason),
      },
    );
    this.subscription = subscription;
    old?.close();
    this.after(PATIENCE, () => this.fail());
  }

  private fail(complaint = "", isRefusal = false): void {
    this.hangUp();
    if (FOR_GOOD.test(complaint) || (isRefusal && ++this.refusals >= MOST_REFUSALS)) {
      this.close();
      this.owner.changed();
      return;
    }
    this.after(Math.min(LONGEST_REST / 4, 500 * 2 ** this.failures++), () => this.connect());
    this.become("down");
  }

  private hangUp(): void {
    const { socket } = this;
    // Or the library would say so on a socket that is gone by then.
    if (this.subscription) this.subscription.closed = true;
    this.socket = this.subscription = undefined;
    this.isListening = false;
    clearTimeout(this.watch);
    socket?.close();
  }

  private after(time: number, step: () => void): void {
    clearTimeout(this.watch);
    this.watch = setTimeout(step, time);
  }

  private become(state: "up" | "down"): void {
    if (state === this.state) return;
    this.state = state;
    this.owner.changed();
  }
}
