import type { Failure, Key, PhraseJson } from "../protocol";
import { navigate } from "../router";
import { stored } from "../storage";
import { say, t } from "../texts";
import { toast } from "../ui/Toasts";

/** The server said no; `reason` says why. */
export class Refusal extends Error {
  constructor(readonly reason: PhraseJson) {
    super(reason.key);
  }
}

/** GET, or POST if there is a body: a file as it is, anything else as JSON. */
export async function api<T>(route: string, body?: object): Promise<T> {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const request = body && { method: "POST", ...(body instanceof Blob ? { body } : json) };
  const response = await fetch(`/api/${route}`, request);
  if (!response.ok) throw new Refusal(((await response.json()) as Failure).reason);
  return response.status === 204 ? (undefined as T) : response.json();
}

export const explain = (error: unknown): string =>
  error instanceof Refusal ? say(error.reason) : t("page.unreachable");

export const complain = (error: unknown): void => toast(explain(error));

/** This browser's token for each of its tables. */
export const tokens = stored<Record<string, string>>("tokens", {});

export function keep(key: Key): void {
  tokens.value = { ...tokens.value, [key.table]: key.token };
}

export function forget(tables: string[]): void {
  const kept = Object.entries(tokens.value).filter(([table]) => !tables.includes(table));
  tokens.value = Object.fromEntries(kept);
}

/** Go to a table that the server has just laid. */
export function enter(key: Key): void {
  keep(key);
  navigate(`/t/${key.table}`);
}
