/** What build.js has made. */
declare const BUILT: {
  info: import("../../src/protocol").Info;
  worker: string;
  /** The only other hosts that the content policy lets the page reach. */
  relays: string[];
  /** For each language, the address of its texts by file of the catalogue. */
  texts: Record<string, string>;
  packs: Record<
    "interpreter" | "stdlib" | "libraries" | "game" | "numpy",
    { url: string; size: number }
  >;
  /** Where the service worker, and no host, has that pack unpacked. */
  interpreter: string;
};
