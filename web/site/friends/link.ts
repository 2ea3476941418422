// The invitation as a link. All of it is in the fragment, which no host of the site is sent.

export const JOIN_PATH = "/join";

export interface Invitation {
  relays: string[];
  table: string;
  host: string;
  secret: string;
}

const USUAL = "wss://";

/** The secret comes last, so that a link that was cut off is known for it. */
export function pathFor({ relays, table, host, secret }: Invitation): string {
  const short = relays.map((url) => ["r", url.replace(USUAL, "")]);
  return `${JOIN_PATH}#${new URLSearchParams([...short, ["t", table], ["h", host], ["s", secret]])}`;
}

export function invitationIn(fragment: string): Invitation | undefined {
  const parts = new URLSearchParams(fragment.replace("#", ""));
  const part = (name: string, form: RegExp) => parts.get(name)?.match(form)?.[0];
  const table = part("t", /^[\w-]{1,64}$/);
  const host = part("h", /^[\da-f]{64}$/);
  const secret = part("s", /^[\da-f]{32}/);
  const relays = parts.getAll("r").map((url) => (url.includes("://") ? url : USUAL + url));
  return table && host && secret ? { relays, table, host, secret } : undefined;
}
