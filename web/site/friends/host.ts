// The host's end: a line to the table for each guest, on which nothing is lost or done twice.
import { getConversationKey } from "nostr-tools/nip44";
import { getPublicKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import type { Channel, Peer } from "../../src/net/transport";
import type { ServerMessage } from "../../src/protocol";
import type { Hosted, KnownGuest } from "./kept";
import {
  above,
  type Item,
  type Letter,
  LONGEST_LETTER,
  sealPiece,
  textsOf,
  unsealed,
} from "./parcels";
import { type Reach, Relays, type Way } from "./relays";

/** After so long a quiet, whoever has not confirmed the last piece is asked, up to so many times. */
const [QUIET, MOST_ASKS] = [15_000, 3];
const [MOST_KEPT_PIECES, MOST_GUESTS] = [100, 100];
/** A new line or a repeat costs more than asking for it: so many at once, and then one a second. */
const BURST = 40;

interface Line {
  id: number;
  channel: Channel;
  /** The latest pieces, sealed, and how many there have been. */
  pieces: string[];
  sent: number;
  confirmed: number;
  asks: number;
}

interface Guest {
  key: Uint8Array;
  kept: KnownGuest;
  /** The last command that the table was given. `kept.taken` is the last that it has answered. */
  passed: number;
  isOutOfStep?: boolean;
  line?: Line;
}

export interface HostsHome extends Way {
  version: string;
  /** A guest's channel: see in_browser/guests.py. */
  open(peer: Peer): Channel;
  save(): void;
  reached(reach: Reach): void;
  /** Whether any guest's latest letter was of another version. */
  metOtherVersion(isSo: boolean): void;
  /** The table is now live in another tab. */
  overtaken(): void;
}

const isLetter = (letter: Letter): boolean =>
  [letter.line, letter.has].every(Number.isSafeInteger) &&
  (letter.hello === null || typeof letter.hello === "string") &&
  Array.isArray(letter.commands) &&
  letter.commands.every((command) => Number.isSafeInteger(command?.id));

export class Host {
  private readonly key: Uint8Array;
  private readonly guests = new Map<string, Guest>();
  private readonly relays: Relays;
  private quiet?: number;
  private answersDueAt = -Infinity;

  constructor(
    private readonly kept: Hosted,
    private readonly home: HostsHome,
  ) {
    this.key = hexToBytes(kept.key);
    this.relays = new Relays(home, this.key, undefined, {
      // Anybody can write to us, so an event gets one try: a guest's has just one parcel.
      heard: (author, parcel) => this.hear(author, parcel),
      reached: home.reached,
    });
    for (const [author, { hello }] of Object.entries(kept.guests)) {
      if (hello) this.open(this.guestFor(author));
    }
    // Only an event shows whether relays take ours, and that should be known before a link is sent.
    if (!this.guests.size)
      this.tellVersion(0, getConversationKey(this.key, getPublicKey(this.key)));
  }

  /** The page may be frozen at any moment from now. */
  sleep(): void {
    for (const guest of this.guests.values()) this.tell(guest, { notice: "asleep" });
    this.relays.flush();
  }

  wake(): void {
    this.relays.wake();
    for (const guest of this.guests.values()) this.tell(guest, {});
  }

  /** Whoever has gone since their last receipt is found out. */
  callTheRoll(): void {
    for (const guest of this.guests.values()) this.tell(guest, { notice: "ask" });
    this.askWhenQuiet();
  }

  stop(): void {
    for (const guest of this.guests.values()) this.close(guest);
    clearTimeout(this.quiet);
    this.relays.close();
  }

  private guestFor(author: string): Guest {
    const kept = this.kept.guests[author] ?? { number: 0, call: 0, taken: 0, hello: null };
    const key = getConversationKey(this.key, author);
    const guest = { key, kept, passed: kept.taken };
    if (author in this.kept.guests) this.guests.set(author, guest);
    return guest;
  }

  private hear(author: string, parcel: string): void {
    if (parcel.length > LONGEST_LETTER) return;
    const guest = this.guests.get(author) ?? this.guestFor(author);
    const letter = unsealed<Letter>(parcel, guest.key);
    if (letter?.secret !== this.kept.secret) return;
    const { number, call, version } = letter;
    if (![number, call].every(Number.isSafeInteger) || number <= guest.kept.number) return;
    if (!this.admit(author, guest)) return;
    guest.isOutOfStep = version !== this.home.version && letter.hello !== null;
    this.home.metOtherVersion([...this.guests.values()].some(({ isOutOfStep }) => isOutOfStep));
    if (guest.isOutOfStep) {
      if (this.mayAnswer()) this.tellVersion(call, guest.key);
    } else if (isLetter(letter)) {
      // Only now, so that a letter of another version counts once this page has been updated.
      guest.kept.number = number;
      this.obey(guest, letter);
    }
    this.home.save();
  }

  /** When the list is full, the first who has gone makes room. */
  private admit(author: string, guest: Guest): boolean {
    const known = Object.entries(this.kept.guests);
    if (!(author in this.kept.guests) && known.length >= MOST_GUESTS) {
      const [gone] = known.find(([, { hello }]) => !hello) ?? [];
      if (!gone) return false;
      delete this.kept.guests[gone];
      this.guests.delete(gone);
    }
    this.kept.guests[author] = guest.kept;
    this.guests.set(author, guest);
    return true;
  }

  private obey(guest: Guest, { call, hello, has, lacks, commands, ...letter }: Letter): void {
    const line = call === guest.kept.call ? guest.line : undefined;
    const isOnLine = !!line && letter.line === line.id;
    if (isOnLine) {
      [line.confirmed, line.asks] = [has, 0];
      for (const command of commands) {
        if (command.id <= guest.passed) continue;
        guest.passed = command.id;
        line.channel.send(JSON.stringify(command));
      }
    }
    const missing = line && lacks ? line.sent - (isOnLine ? has : 0) : 0;
    if (hello === null) {
      if (line) this.dismiss(guest);
    } else if (!line || missing > line.pieces.length) {
      if (!this.mayAnswer()) return;
      Object.assign(guest.kept, { call, hello });
      this.open(guest);
    } else if (lacks && this.mayAnswer()) {
      if (missing > 0) this.relays.post(line.pieces.slice(-missing));
      else this.tell(guest, {});
    }
  }

  private mayAnswer(): boolean {
    const now = performance.now();
    const due = Math.max(this.answersDueAt, now - 1000 * BURST) + 1000;
    if (due <= now) this.answersDueAt = due;
    return due <= now;
  }

  private open(guest: Guest): void {
    this.close(guest);
    const { kept } = guest;
    const channel = this.home.open({
      opened: () => {},
      received: (batch) => this.forward(guest, JSON.parse(batch)),
      lost: () => this.dismiss(guest, "ended"),
    });
    channel.send(kept.hello as string);
    this.kept.line = above(this.kept.line);
    guest.line = { id: this.kept.line, channel, pieces: [], sent: 0, confirmed: 0, asks: 0 };
    this.home.save();
  }

  private forward(guest: Guest, batch: { cover: number; messages: ServerMessage[] }): void {
    const { kept } = guest;
    const began = guest.line?.sent ? undefined : { taken: guest.passed, token: kept.token };
    for (const message of batch.messages) {
      if (message.type === "closed" && message.reason.key === "site.other-tab") {
        this.home.overtaken();
        return;
      }
      if (message.type === "update" && began) this.noteTable(JSON.parse(`${kept.hello}`).table);
      if (message.type !== "done" && message.type !== "refused") continue;
      kept.taken = Math.max(kept.taken, message.id);
      if (message.type === "done" && message.token) {
        kept.token = message.token;
        kept.hello = JSON.stringify({ ...JSON.parse(kept.hello as string), token: kept.token });
      }
      this.home.save();
    }
    this.tell(guest, { began, messages: batch.messages }, batch.cover);
  }

  /** The first table or a rematch of it. */
  noteTable(table: string): void {
    if (this.kept.tables.includes(table)) return;
    this.kept.tables.push(table);
    this.home.save();
  }

  private tell({ line, key, kept: { call } }: Guest, item: Item, cover?: number): void {
    // A line's first item is always the table's.
    if (!line || !(line.sent || item.began)) return;
    const head = { version: this.home.version, call, line: line.id };
    const pieces = textsOf(item, cover).map((text, count, { length }) =>
      sealPiece({ ...head, index: line.sent + count, more: count < length - 1, text }, key),
    );
    line.sent += pieces.length;
    line.pieces = [...line.pieces, ...pieces].slice(-MOST_KEPT_PIECES);
    this.relays.post(pieces);
    if (item.messages) this.askWhenQuiet();
  }

  private tellVersion(call: number, key: Uint8Array): void {
    const { version } = this.home;
    this.relays.post([sealPiece({ version, call, line: 0, index: 0, more: false, text: "" }, key)]);
  }

  private askWhenQuiet(): void {
    clearTimeout(this.quiet);
    this.quiet = setTimeout(() => this.ask(), QUIET);
  }

  /** That brings to light a last piece that was lost, and a guest who has gone without a word. */
  private ask(): void {
    const { isCaughtUp } = this.relays;
    for (const guest of this.guests.values()) {
      const { line } = guest;
      if (!line || line.confirmed >= line.sent) continue;
      this.askWhenQuiet();
      if (!isCaughtUp) continue;
      if (line.asks++ < MOST_ASKS) this.tell(guest, { notice: "ask" });
      else this.dismiss(guest, "ended");
    }
  }

  private dismiss(guest: Guest, notice?: "ended"): void {
    if (notice) this.tell(guest, { notice });
    this.close(guest);
    guest.kept.hello = null;
    this.home.save();
  }

  private close(guest: Guest): void {
    guest.line?.channel.close();
    guest.line = undefined;
  }
}
