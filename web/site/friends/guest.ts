// A guest's end of the line: it puts the host's pieces in order, and repeats what has no answer.
import { getConversationKey } from "nostr-tools/nip44";
import { hexToBytes } from "nostr-tools/utils";
import type { Command, Hello, ServerMessage } from "../../src/protocol";
import type { Invited } from "./kept";
import { above, type Item, itemIn, type Piece, sealLetter, unsealed } from "./parcels";
import { type Reach, Relays, type Way } from "./relays";

// In milliseconds. A gap may only be two events that have overtaken each other.
const [AFTER_GAP, AFTER_SILENCE, LONGEST_WAIT] = [700, 3000, 120_000];
/** Without an answer for so long, the person is told. */
const OVERDUE = 5000;

export interface GuestsHome extends Way {
  version: string;
  save(): void;
  reached(reach: Reach): void;
  /** Whether the host is asleep or has not answered. */
  waits(isSo: boolean): void;
  /** The host's, whenever it is heard. */
  metVersion(version: string): void;
}

export interface Caller {
  /** A new line, whose first update holds everything. */
  began(): void;
  heard(message: ServerMessage): void;
}

export class Guest {
  private readonly key: Uint8Array;
  private readonly relays: Relays;
  private visit?: { call: number; hello: Hello; caller: Caller };
  private line = 0;
  private has = 0;
  private text = "";
  private readonly early = new Map<number, Piece>();
  /** Any sign of life will do. */
  private isInDoubt = false;
  private isDue = false;
  private tries = 0;
  private retry?: { timer: number; wait: number };
  private overdue?: number;

  constructor(
    private readonly kept: Invited,
    private readonly home: GuestsHome,
  ) {
    const own = hexToBytes(kept.key);
    this.key = getConversationKey(own, kept.host);
    this.relays = new Relays(home, own, kept.host, {
      heard: (_, content) => {
        for (const parcel of content.split(" ")) this.hear(parcel);
      },
      reached: (reach) => {
        home.reached(reach);
        if (reach === "up" && this.line) this.doubt();
      },
    });
  }

  /** Commands that an earlier visit to this table left unanswered are still carried out. */
  call(hello: Hello, caller: Caller): void {
    if (hello.table !== this.kept.outbox.table)
      this.kept.outbox = { table: hello.table, commands: [] };
    this.visit = { call: this.count(), hello, caller };
    this.isDue = false;
    this.enter(0);
    this.doubt();
  }

  /** Gives the id that its answer will have. */
  send(command: Command): number {
    const id = this.count();
    this.kept.outbox.commands.push({ ...command, id });
    this.write();
    this.relays.flush();
    return id;
  }

  /** Whether something is due that no command has asked for. If it does not come, it was lost. */
  expect(isDue: boolean): void {
    this.isDue = isDue;
  }

  wake(): void {
    this.relays.wake();
    this.doubt();
  }

  hangUp(): void {
    this.write({ leaves: true });
    this.relays.flush();
    this.visit = undefined;
    this.rest();
  }

  stop(): void {
    this.visit = undefined;
    this.rest();
    this.relays.close();
  }

  private count(): number {
    this.kept.number = above(this.kept.number);
    return this.kept.number;
  }

  private enter(line: number): void {
    [this.line, this.has, this.text] = [line, 0, ""];
    this.early.clear();
  }

  private doubt(): void {
    this.rest();
    this.isInDoubt = true;
    this.write({ lacks: true });
  }

  private write({ lacks = false, leaves = false } = {}): void {
    if (!this.visit) return;
    const { line, has, kept, visit, home } = this;
    const hello = leaves ? null : JSON.stringify(visit.hello);
    const head = { version: home.version, secret: kept.secret, number: this.count() };
    const letter = { ...head, call: visit.call, hello, line, has, lacks };
    home.save();
    this.relays.replace(sealLetter({ ...letter, commands: kept.outbox.commands }, this.key));
    if (this.isWaiting) this.overdue ??= setTimeout(() => home.waits(true), OVERDUE);
    this.retryIfWaiting();
  }

  private get isWaiting(): boolean {
    const open = this.early.size + this.kept.outbox.commands.length;
    return this.isInDoubt || this.isDue || open > 0;
  }

  private retryIfWaiting(): void {
    if (!this.visit || !this.isWaiting) {
      this.rest();
      return;
    }
    const first = this.early.size ? AFTER_GAP : AFTER_SILENCE;
    const wait = Math.min(LONGEST_WAIT, first * 2 ** this.tries);
    if (this.retry && this.retry.wait <= wait) return;
    clearTimeout(this.retry?.timer);
    const timer = setTimeout(() => {
      this.retry = undefined;
      this.tries++;
      this.write({ lacks: true });
    }, wait);
    this.retry = { timer, wait };
  }

  private rest(): void {
    clearTimeout(this.retry?.timer);
    clearTimeout(this.overdue);
    [this.retry, this.overdue, this.tries] = [undefined, undefined, 0];
  }

  private hear(parcel: string): void {
    const piece = unsealed<Piece>(parcel, this.key);
    if (!piece || piece.call !== this.visit?.call) return;
    const isOurs = piece.version === this.home.version;
    if (piece.line && piece.line < this.line) return;
    this.home.metVersion(piece.version);
    if (!isOurs) return;
    if (piece.line > this.line) this.enter(piece.line);
    if (piece.index < this.has) return;
    this.early.set(piece.index, piece);
    // The host is there, so what is still open is worth asking for soon.
    this.tries = Math.min(this.tries, 1);
    for (let next = this.early.get(this.has); next; next = this.early.get(this.has)) {
      this.early.delete(this.has++);
      const text = this.text + next.text;
      this.text = next.more ? text : "";
      if (!next.more) this.take(itemIn(text));
    }
    this.retryIfWaiting();
  }

  private take({ began, messages = [], notice }: Item): void {
    const { outbox } = this.kept;
    clearTimeout(this.overdue);
    this.overdue = undefined;
    this.isInDoubt = false;
    this.home.waits(notice === "asleep");
    if (began) this.visit?.caller.began();
    for (const message of messages) this.pass(message);
    if (began) {
      // Their answers went down with the old line. What they did is in the update.
      for (const { id, type } of outbox.commands.filter(({ id }) => id <= began.taken))
        this.pass({ type: "done", id, token: type === "join" ? began.token : undefined });
    }
    if (notice === "ended") this.isInDoubt = true;
    else if (notice === "ask" || (began && outbox.commands.length)) this.write();
  }

  private pass(message: ServerMessage): void {
    const { visit } = this;
    if (!visit) return;
    if (message.type === "done" || message.type === "refused") {
      const { outbox } = this.kept;
      outbox.commands = outbox.commands.filter(({ id }) => id !== message.id);
      this.home.save();
    }
    if (message.type === "done" && message.token) visit.hello.token = message.token;
    if (message.type === "closed") {
      this.visit = undefined;
      this.kept.outbox.commands = [];
    }
    visit.caller.heard(message);
  }
}
