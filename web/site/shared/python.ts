export type Bytes = Uint8Array<ArrayBuffer>;

/** What a page can ask of a Python worker. After `start` it either serves tables or works. */
export interface Python {
  /** The interpreter's WebAssembly or its address, and ZIP files of the rest. */
  start(
    interpreter: ArrayBuffer | string,
    stdlib: ArrayBuffer,
    packages: ArrayBuffer[],
  ): Promise<void>;
  /** `think` leads to another worker's `work`. */
  serve(think: (job: Bytes) => Promise<Bytes>): Promise<void>;
  /** Whether it was granted, and the answer's JSON. */
  request(route: string, body: Bytes): Promise<[boolean, string]>;
  /** Texts go both ways through the port, and `undefined` ends the channel. */
  open(port: MessagePort): void;
  work(job: Bytes): Bytes;
}
