export type Bytes = Uint8Array<ArrayBuffer>;
/** A file, or its address. */
export type Source = ArrayBuffer | string;

/** `Database` in in_browser/store.py. The page holds it: in WebKit, a worker's does not recover. */
export interface Database {
  get(id: string): Promise<string | undefined>;
  ids(): Promise<string[]>;
  swap(id: string, old?: string, entry?: string, share?: string): Promise<boolean>;
  shared(share: string): Promise<string | undefined>;
  review(key: string): Promise<string | undefined>;
  keep(key: string, table: string | undefined, review: string): Promise<unknown>;
}

/** What a page can ask of a Python worker. After `start` it either serves tables or works. */
export interface Python {
  /** The interpreter's WebAssembly, or a port from `share`; and ZIP files of the rest. */
  start(interpreter: Source | MessagePort, stdlib: Source, packages: Source[]): Promise<void>;
  /** Hands another worker the compiled interpreter. Firefox would not let it pass the page. */
  share(port: MessagePort): void;
  /** `think` leads to another worker's `work`. */
  serve(database: Database, think: (job: Bytes) => Promise<Bytes>): Promise<void>;
  /** Whether it was granted, and the answer's JSON. */
  request(route: string, body: Bytes): Promise<[boolean, string]>;
  /**
   * Texts go both ways through the port, and `undefined` ends the channel.
   * A guest's names the table of its invitation: see in_browser/guests.py.
   */
  open(port: MessagePort, invitedTo?: string): void;
  work(job: Bytes): Bytes;
}
