import { proxy, type Remote, transfer } from "comlink";
import type { Channel, Peer, Transport } from "../../src/net/transport";
import type { Bytes, Python } from "../shared/python";
import { database } from "./database";
import { goOffline } from "./offline";
import { halt, startPython } from "./python";

const crash = (error: unknown) => halt("crash", error);
/** Some answers are saved as files, and iOS adds `.txt` to the name of one without this type. */
export const json = (text: string, status = 200) =>
  new Response(text, { status, headers: { "Content-Type": "application/json" } });

let thinker: Promise<Remote<Python>> | undefined;

async function think(job: Bytes): Promise<Bytes> {
  thinker ??= startPython("bots", async () => {});
  return (await thinker).work(job).catch(crash);
}

async function textsFor(address: string): Promise<Response> {
  const [language = "", parts] = address.split("?parts=");
  const all = await (await fetch(BUILT.texts[language] as string)).json();
  const wanted = parts?.split(",") ?? Object.keys(all);
  return json(JSON.stringify(Object.assign({}, ...wanted.map((part) => all[part]))));
}

let server: Promise<Remote<Python>> | undefined;

/** A guest at another's table needs none of this, so it starts when it is first wanted. */
export function tables(): Promise<Remote<Python>> {
  if (!server) {
    server = startPython("tables", (python) => python.serve(proxy(database), proxy(think)));
    goOffline();
  }
  return server;
}

export function openChannel(peer: Peer, invitedTo?: string): Channel {
  const { port1: port, port2 } = new MessageChannel();
  port.onmessage = ({ data }) => (data ? peer.received(data) : peer.lost());
  tables()
    .then((python) => python.open(transfer(port2, [port2]), invitedTo))
    .then(() => port.onmessage && peer.opened(), crash);
  return {
    send: (message) => port.postMessage(message),
    close() {
      port.onmessage = null;
      port.postMessage(undefined);
    },
  };
}

/** To tables in a worker of this tab. Texts and `info` do not wait for it. */
export const workerTransport: Transport = {
  async request(route, body) {
    if (route === "info") return json(JSON.stringify(BUILT.info));
    if (route.startsWith("texts/")) return textsFor(route.slice("texts/".length));
    const bytes = new Uint8Array((await body?.arrayBuffer()) ?? new ArrayBuffer(0));
    const [isGranted, answer] = await (await tables()).request(route, bytes).catch(crash);
    return json(answer, isGranted ? 200 : 400);
  },
  open: (peer) => openChannel(peer),
};
