import { batch } from "@preact/signals";
import type { Key } from "../protocol";
import { addressOf, navigate } from "../router";
import { stored } from "../storage";

/** This browser's own token for each of its tables: the first that the table accepted. */
export const tokens = stored<Record<string, string>>("tokens", {});
/** Those of other people who have played in this browser too. */
const laterTokens = stored<Record<string, string[]>>("later-tokens", {});

export const tokensFor = (table: string): string[] =>
  [tokens.value[table] ?? [], laterTokens.value[table] ?? []].flat();

function store(table: string, [own, ...later]: string[]): void {
  const { [table]: _own, ...owns } = tokens.value;
  const { [table]: _later, ...laters } = laterTokens.value;
  batch(() => {
    tokens.value = own ? { ...owns, [table]: own } : owns;
    laterTokens.value = later.length ? { ...laters, [table]: later } : laters;
  });
}

/** Only for a key that its table has accepted. */
export function keep({ table, token }: Key): void {
  if (!tokensFor(table).includes(token)) store(table, [...tokensFor(table), token]);
}

export function forget({ table, token }: Key): void {
  store(
    table,
    tokensFor(table).filter((other) => other !== token),
  );
}

/** A personal link carries its token after the `#`, which no server or proxy is sent. */
export const pathOf = ({ table, token }: Key): string =>
  token === tokens.value[table] ? `/t/${table}` : `/t/${table}#${token}`;

/** Go to a table that has just been laid. */
export function enter(key: Key): void {
  keep(key);
  navigate(pathOf(key));
}

// A tab's token is part of its history. So it outlasts a reload, and no other tab can change it.

/** The token of a link, or else the tab's, or else the browser's own. Null watches. */
export function tokenOfTab(table: string): string | null {
  const bound: { token: string | null } | null = history.state;
  return location.hash.slice(1) || (bound ? bound.token : (tokens.peek()[table] ?? null));
}

/** This also takes a link's token out of the address. */
export function bindTab(table: string, token: string | null): void {
  history.replaceState({ token }, "", addressOf(`/t/${table}`));
}
