// Run by tests/in_browser/test_relayed.py, which has the table and the pages, and moves the clock.
import type { Channel, Peer } from "../../src/net/transport";
import { Guest } from "../friends/guest";
import { Host } from "../friends/host";
import type { Invited } from "../friends/kept";
import { Mirror } from "../friends/mirror";
import type { Seen } from "../friends/seen";
import { FakeRelay, invitedBy, newHosted, Socket } from "./network";

type Message = [to: string, text: string | null];

let [now, timerCount] = [1_800_000_000_000, 0];
const timers = new Map<number, [due: number, run: () => void]>();
const settle = (
  (really) => () =>
    new Promise((resolve) => really(resolve))
)((globalThis as unknown as { setImmediate: (run: unknown) => void }).setImmediate);
Date.now = performance.now = () => now;
Object.assign(globalThis, {
  WebSocket: Socket,
  clearTimeout: (timer: number) => timers.delete(timer),
  setTimeout(run: () => void, delay = 0) {
    timers.set(++timerCount, [now + delay, run]);
    return timerCount;
  },
});

const relay = new FakeRelay("ws://relay.test");
const home = { urls: [relay.url], version: "1", now: () => now, save() {}, reached() {} };
const hosted = newHosted("table");
const lines: Peer[] = [];
const devices = new Map<string, { kept: Invited; seen?: Seen; guest?: Guest; page?: Channel }>();
const [toTable, toPages]: [Message[], Message[]] = [[], []];

new Host(hosted, {
  ...{ ...home, metOtherVersion() {}, overtaken() {} },
  open(peer) {
    const line = `${lines.push(peer) - 1}`;
    return { send: (text) => toTable.push([line, text]), close: () => toTable.push([line, null]) };
  },
});

/** A `hello` loads the page anew. */
function fromPage([name, text]: Message): void {
  const device = devices.get(name) ?? { kept: invitedBy(hosted) };
  devices.set(name, device);
  if (JSON.parse(`${text}`).type === "hello") {
    device.guest?.stop();
    device.guest = new Guest(device.kept, { ...home, waits() {}, metVersion() {} });
    const peer = { opened() {}, lost() {}, received: (text: string) => toPages.push([name, text]) };
    device.page = new Mirror(device.guest, peer, {
      recall: async () => device.seen,
      keep: (_, seen) => Object.assign(device, { seen }),
    });
  }
  device.page?.send(`${text}`);
}

export async function step(given: { fromTable: Message[]; fromPages: Message[]; time: number }) {
  for (const [line, text] of given.fromTable) if (text) lines[Number(line)]?.received(text);
  given.fromPages.forEach(fromPage);
  const end = now + given.time;
  for (;;) {
    await settle();
    const [next] = [...timers].filter(([, [due]]) => due <= end).sort((a, b) => a[1][0] - b[1][0]);
    if (!next) break;
    timers.delete(next[0]);
    now = next[1][0];
    next[1][1]();
  }
  now = end;
  const [table, pages, carried] = [toTable, toPages, relay.carried].map((all) => all.splice(0));
  return { table, pages, carried };
}
