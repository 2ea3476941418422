import type { Command, Done, Hello, PhraseJson, Pointed, ServerMessage, Update } from "../protocol";
import { Refusal } from "./api";

const PING_EVERY = 20_000;
const PING_PATIENCE = 10_000;
const LONGEST_WAIT = 4000;

interface Listener {
  hello(): Hello;
  /** `first` on each new connection: it holds everything. */
  update(update: Update, first: boolean): void;
  pointed(pointed: Pointed): void;
  lost(): void;
  closed(reason: PhraseJson): void;
}

/** A connection to a table that comes back by itself after a restart, a sleep or a dead spot. */
export class Socket {
  private socket?: WebSocket;
  private readonly pending = new Map<number, [(done: Done) => void, (error: Error) => void]>();
  private readonly stopped = new AbortController();
  private readonly pinging = setInterval(() => this.check(), PING_EVERY);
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
      if (this.socket?.readyState !== WebSocket.OPEN) return reject(new Error("not connected"));
      const id = ++this.commands;
      this.pending.set(id, [resolve, reject]);
      this.socket.send(JSON.stringify({ ...command, id }));
    });
  }

  stop(): void {
    this.stopped.abort();
    clearInterval(this.pinging);
    this.hangUp();
  }

  private connect(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws`);
    let first = true;
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.listener.hello()));
    socket.onclose = () => this.reconnect();
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "update") {
        this.failures = 0;
        this.listener.update(message, first);
        first = false;
      } else if (message.type === "pointed") {
        this.listener.pointed(message);
      } else if (message.type === "closed") {
        this.stop();
        this.listener.closed(message.reason);
      } else {
        const [resolve, reject] = this.pending.get(message.id) ?? [];
        this.pending.delete(message.id);
        if (message.type === "done") resolve?.(message);
        else reject?.(new Refusal(message.reason));
      }
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onclose: null, onmessage: null }).close();
    this.socket = undefined;
    for (const [, reject] of this.pending.values()) reject(new Error("connection lost"));
    this.pending.clear();
  }

  private reconnect(): void {
    this.hangUp();
    this.listener.lost();
    const wait = Math.min(LONGEST_WAIT, 250 * 2 ** this.failures++);
    this.retry = setTimeout(() => this.connect(), wait * (0.5 + Math.random() / 2));
  }

  /** A phone that has slept may hold a socket that looks open and is dead. */
  private check(): void {
    const { socket } = this;
    if (!socket) {
      this.connect();
      return;
    }
    if (socket.readyState !== WebSocket.OPEN) return;
    const silence = setTimeout(() => socket === this.socket && this.reconnect(), PING_PATIENCE);
    const heard = () => clearTimeout(silence);
    this.send({ type: "ping" }).then(heard, heard);
  }
}
