import type { Command, Done, Hello, PhraseJson, Pointed, ServerMessage, Update } from "../protocol";
import { Refusal } from "./api";
import { unpatcher } from "./patches";
import { type Channel, transport } from "./transport";

// In milliseconds.
const PING_EVERY = 3000;
/** After so long without an answer the player is told, and after so long the channel is given up. */
const [FALTERING, DEAD] = [2000, 10_000];
/** The first try gets this long to bring the table, and each further one so much longer. */
const HANDSHAKE = 4000;
const LONGEST_WAIT = 4000;

interface Listener {
  hello(): Hello;
  /** `first` on each new connection: it holds everything. */
  update(update: Update, first: boolean): void;
  pointed(pointed: Pointed): void;
  /** An answer is overdue, or has come after all. */
  faltering(isSo: boolean): void;
  lost(): void;
  /** A refusal that answers no command: the table itself cannot move on. */
  troubled(reason: PhraseJson): void;
  closed(reason: PhraseJson): void;
}

/** A connection to a table that comes back by itself after a restart, a sleep or a dead spot. */
export class Connection {
  private channel?: Channel;
  private isOpen = false;
  private readonly pending = new Map<number, [(done: Done) => void, (error: Error) => void]>();
  private readonly stopped = new AbortController();
  private readonly pinging = setInterval(() => document.hidden || this.probe(), PING_EVERY);
  private isFresh = true;
  private unpatched = unpatcher();
  private retry?: number;
  /** They go off unless a message comes first. */
  private alarms: number[] = [];
  private failures = 0;
  private commands = 0;

  constructor(private readonly listener: Listener) {
    const { signal } = this.stopped;
    addEventListener("online", () => this.check(), { signal });
    document.addEventListener("visibilitychange", () => this.check(), { signal });
    this.connect();
  }

  send(command: Command): Promise<Done> {
    return new Promise((resolve, reject) => {
      if (!this.isOpen) return reject(new Error("not connected"));
      const id = ++this.commands;
      this.pending.set(id, [resolve, reject]);
      this.channel?.send(JSON.stringify({ ...command, id }));
    });
  }

  stop(): void {
    this.stopped.abort();
    clearInterval(this.pinging);
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    this.isFresh = true;
    this.awaitMessage(HANDSHAKE * (1 + Math.min(this.failures, 6)));
    this.channel = transport.open({
      opened: () => {
        this.isOpen = true;
        this.channel?.send(JSON.stringify({ ...this.listener.hello(), patches: true }));
      },
      received: (message) => this.receive(JSON.parse(message)),
      restarted: () => {
        this.isFresh = true;
      },
      lost: () => this.reconnect(),
    });
  }

  private receive(message: ServerMessage): void {
    this.stopAlarms();
    if (!this.isFresh) this.listener.faltering(false);
    if (message.type === "update") {
      this.failures = 0;
      if (this.isFresh) this.unpatched = unpatcher();
      this.listener.update(this.unpatched(message), this.isFresh);
      this.isFresh = false;
    } else if (message.type === "pointed") {
      this.listener.pointed(message);
    } else if (message.type === "closed") {
      this.stop();
      this.listener.closed(message.reason);
    } else if (message.type === "refused" && !message.id) {
      this.listener.troubled(message.reason);
    } else {
      const [resolve, reject] = this.pending.get(message.id) ?? [];
      this.pending.delete(message.id);
      if (message.type === "done") resolve?.(message);
      else reject?.(new Refusal(message.reason));
    }
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    this.stopAlarms();
    this.channel?.close();
    this.channel = undefined;
    this.isOpen = false;
    for (const [, reject] of this.pending.values()) reject(new Error("connection lost"));
    this.pending.clear();
  }

  private reconnect(): void {
    this.hangUp();
    this.listener.lost();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  private awaitMessage(patience: number): void {
    if (!transport.canFallSilent) return;
    this.alarms = [
      setTimeout(() => this.listener.faltering(true), this.isFresh ? HANDSHAKE : FALTERING),
      setTimeout(() => this.reconnect(), patience),
    ];
  }

  private stopAlarms(): void {
    for (const alarm of this.alarms.splice(0)) clearTimeout(alarm);
  }

  /** A phone that has slept, or left its network, may hold a channel that looks open and is dead. */
  private probe(): void {
    if (!transport.canFallSilent || !this.isOpen || this.alarms.length) return;
    this.awaitMessage(DEAD);
    this.send({ type: "ping" }).catch(() => {});
  }

  private check(): void {
    if (this.channel) this.probe();
    else this.connect();
  }
}
