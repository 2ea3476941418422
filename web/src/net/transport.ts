/** The way to the live tables, wherever they are. Every request and message takes it. */
export interface Transport {
  /** Ask one of the routes under `/api/`, such as `texts/en?parts=aid`. A `body` makes it a POST. */
  request(route: string, body?: Blob): Promise<Response>;
  /** Open a channel for the messages of one table. */
  open(peer: Peer): Channel;
  /** Its channels can die without a word, so they have to be probed. */
  canFallSilent?: boolean;
  /** At a table that is played through relays, where each message counts against their limits. */
  roleAt?(table: string): "host" | "guest" | undefined;
}

/** The page's end of a channel. Nothing is called before `open` returns, or after `close`. */
export interface Peer {
  opened(): void;
  received(message: string): void;
  /** It leads to a new connection from now on, whose first update holds everything. */
  restarted?(): void;
  /** The channel broke, or never opened. */
  lost(): void;
}

export interface Channel {
  send(message: string): void;
  close(): void;
}

export let transport: Transport;

/** Once, before the first request. */
export function setTransport(chosen: Transport): void {
  transport = chosen;
}
