/** What build.js has made. */
declare const BUILT: {
  info: import("../../src/protocol").Info;
  worker: string;
  /** The only other hosts that the content policy lets the page reach. */
  relays: string[];
  /** For each language, the address of its texts by file of the catalogue. */
  texts: Record<string, string>;
  packs: Record<
    "interpreter" | "stdlib" | "libraries" | "game",
    { url: string; unpacked: string; size: number }
  >;
};
