// What a guest and the host say to each other. A parcel is one NIP-44 ciphertext, padded before.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { decrypt, encrypt } from "nostr-tools/nip44";
import type { Command, ServerMessage } from "../../src/protocol";

/** Guest to host. It says all that is open, so a later one makes up for any that was lost. */
export interface Letter {
  /** Of the site. In every version, the fields down to `hello` keep their meaning. */
  version: string;
  secret: string;
  /** It only ever rises, as the ids of the commands do. */
  number: number;
  /** Each visit to a table is a new call. */
  call: number;
  /** Null for goodbye. */
  hello: string | null;
  /** The line that the guest is on, or 0, and how many of its pieces have come with no gap. */
  line: number;
  has: number;
  /** The guest has waited in vain, and wants the rest again, or else a sign of life. */
  lacks: boolean;
  commands: (Command & { id: number })[];
}

/** Host to guest. A line is one connection to the table, and a later one has a higher number. */
export interface Piece {
  version: string;
  call: number;
  line: number;
  index: number;
  /** The next piece goes on with the same item. */
  more: boolean;
  text: string;
}

export interface Item {
  messages?: ServerMessage[];
  /** First on a line: the last command that was carried out, and the token that `join` gave. */
  began?: { taken: number; token?: string };
  notice?: "ask" | "asleep" | "ended";
}

// In characters. A letter's size tells only how many commands it has, and a long line of chat.
const [LETTER_HEAD, EACH_COMMAND] = [512, 512];
export const LONGEST_LETTER = 16_384;
const [PIECE_HEAD, LONGEST_PIECE, GRAIN] = [192, 24_000, 256];

const roundedUp = (size: number, unit: number) => Math.ceil(size / unit) * unit;
const bytesOf = (text: string) => strToU8(text).length;
const padded = (text: string, size: number) => text + " ".repeat(Math.max(0, size - bytesOf(text)));

/** As many of the commands go in as fit. */
export function sealLetter({ commands, ...head }: Letter, key: Uint8Array): string {
  let size = LETTER_HEAD;
  const fitting = [];
  for (const command of commands) {
    const room = roundedUp(bytesOf(JSON.stringify(command)) + 1, EACH_COMMAND);
    if (size + room > LONGEST_LETTER / 2) break;
    size += room;
    fitting.push(command);
  }
  return encrypt(padded(JSON.stringify({ ...head, commands: fitting }), size), key);
}

export const sealPiece = (piece: Piece, key: Uint8Array): string =>
  encrypt(padded(JSON.stringify(piece), PIECE_HEAD + piece.text.length), key);

/** Nothing, if it was not sealed with this key. */
export function unsealed<T>(parcel: string, key: Uint8Array): T | undefined {
  try {
    return JSON.parse(decrypt(parcel, key)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The texts of an item's pieces. `cover` is from in_browser/cover.py. */
export function textsOf(item: Item, cover = 0): string[] {
  const packed = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(item))), true));
  const text = packed.padEnd(roundedUp(packed.length, Math.ceil((cover * 4) / 3) || GRAIN));
  return Array.from({ length: Math.ceil(text.length / LONGEST_PIECE) }, (_, index) =>
    text.slice(index * LONGEST_PIECE, (index + 1) * LONGEST_PIECE),
  );
}

export const itemIn = (text: string): Item =>
  JSON.parse(strFromU8(inflateSync(strToU8(atob(text.trim()), true))));

/** A number above the last, even if the last was not stored, or the clock was set back. */
export const above = (last: number): number => Math.max(last + 1, Date.now());
