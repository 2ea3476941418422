// The invitations that this browser has made or followed. docs/formats.md describes them.
import type { Command, ListedTable } from "../../src/protocol";
import { tokensFor } from "../../src/session/keys";
import { stored } from "../../src/storage";

interface Party {
  /** The first table, and its rematches. */
  tables: string[];
  /** This device's secret key, which was made for them. */
  key: string;
  /** It is in the link, and lets a guest in. */
  secret: string;
}

export interface KnownGuest {
  /** Of the last letter, and of the last command that was answered. */
  number: number;
  taken: number;
  call: number;
  /** Null while they are away. */
  hello: string | null;
  token?: string;
}

export interface Hosted extends Party {
  /** The public key, which the link has. */
  host: string;
  /** Play has gone on without guests, so no relay is contacted until somebody invites again. */
  isEnded?: boolean;
  line: number;
  /** By their public keys. */
  guests: Record<string, KnownGuest>;
}

export interface Invited extends Party {
  host: string;
  relays: string[];
  /** The last that a letter, call or command was given. It follows the clock. */
  number: number;
  outbox: { table: string; commands: (Command & { id: number })[] };
  listed: Record<string, ListedTable>;
}

// By the first table.
export const hosted = stored<Record<string, Hosted>>("hosted-1", {});
export const invited = stored<Record<string, Invited>>("invited-1", {});

export const partyAt = <T extends Party>(parties: Record<string, T>, table: string) =>
  Object.values(parties).find((party) => party?.tables?.includes?.(table));

export function hostingAt(table: string): Hosted | undefined {
  const party = partyAt(hosted.value, table);
  return party?.isEnded ? undefined : party;
}

/** This browser has nothing to do with that table yet. */
export const isStrange = (table: string): boolean =>
  !tokensFor(table).length && !partyAt(invited.peek(), table) && !partyAt(hosted.peek(), table);

/** Stores a copy, so that its owner may go on changing it. */
export function store<T extends Party>(parties: { value: Record<string, T> }, party: T): void {
  parties.value = { ...parties.value, [party.tables[0] as string]: structuredClone(party) };
}

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
