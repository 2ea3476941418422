import type { Command, Done, Hello, PhraseJson, Pointed, ServerMessage, Update } from "../protocol";
import { Refusal } from "./api";
import { type Channel, transport } from "./transport";

const PING_EVERY = 20_000;
const PING_PATIENCE = 10_000;
const LONGEST_WAIT = 4000;

interface Listener {
  hello(): Hello;
  /** `first` on each new connection: it holds everything. */
  update(update: Update, first: boolean): void;
  pointed(pointed: Pointed): void;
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
  private readonly pinging = setInterval(() => this.check(), PING_EVERY);
  private isFresh = true;
  private retry?: number;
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
    this.channel = transport.open({
      opened: () => {
        this.isOpen = true;
        this.channel?.send(JSON.stringify(this.listener.hello()));
      },
      received: (message) => this.receive(JSON.parse(message)),
      lost: () => this.reconnect(),
    });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "update") {
      this.failures = 0;
      this.listener.update(message, this.isFresh);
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

  /** A phone that has slept may hold a channel that looks open and is dead. */
  private check(): void {
    const { channel } = this;
    if (!channel) {
      this.connect();
      return;
    }
    if (!this.isOpen) return;
    const silence = setTimeout(() => channel === this.channel && this.reconnect(), PING_PATIENCE);
    const heard = () => clearTimeout(silence);
    this.send({ type: "ping" }).then(heard, heard);
  }
}
