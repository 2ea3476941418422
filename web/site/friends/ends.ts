// Runs this tab's one end of an invitation. Only this file and what it imports know of relays.
import { effect, untracked } from "@preact/signals";
import { getConversationKey } from "nostr-tools/nip44";
import { generateSecretKey, getPublicKey } from "nostr-tools/pure";
import { bytesToHex } from "nostr-tools/utils";
import type { Channel, Peer } from "../../src/net/transport";
import { room, tableId } from "../../src/session/session";
import { mayBeOutdated } from "../page/offline";
import { Guest } from "./guest";
import { Host } from "./host";
import {
  type Hosted,
  hosted,
  type Invited,
  invited,
  isStrange,
  partyAt,
  randomHex,
  store,
} from "./kept";
import { Mirror } from "./mirror";
import { keep, recall, type Seen } from "./seen";
import { type Status, status, VERSION } from "./status";

/** A page that was hidden for longer may have missed something. */
const A_GLANCE = 10_000;
const CLOCK_SLACK = 60_000;

let end: { party: string; is: Host | Guest; kept: Hosted | Invited; mirror?: Mirror } | undefined;
let clockError = 0;

// Relays refuse an event whose time is far off. The site's own host tells the time with any file.
const clockChecked = fetch("offline.js", {
  method: "HEAD",
  cache: "no-store",
  signal: AbortSignal.timeout(2000),
}).then(
  ({ headers }) => {
    const cached = 1000 * Number(headers.get("Age"));
    const error = Date.parse(headers.get("Date") ?? "") + cached - Date.now();
    if (Math.abs(error) > CLOCK_SLACK) clockError = error;
  },
  () => {},
);

function report(changes: Partial<Status>): void {
  const known = status.peek();
  const differs = ([name, value]: [string, unknown]) => known?.[name as keyof Status] !== value;
  if (known && Object.entries(changes).some(differs)) status.value = { ...known, ...changes };
}

const tabs = new BroadcastChannel("fifthstrain-friends");
tabs.onmessage = ({ data }) => {
  if (data !== end?.party) return;
  const mirror = end?.mirror;
  stop();
  mirror?.heard({ type: "closed", reason: { key: "site.other-tab", details: {} } });
};

export function stop(): void {
  end?.is.stop();
  end = undefined;
  status.value = null;
}

/** The newest tab takes an invitation over, as it does a table. */
function begin(role: Status["role"], party: string, urls: string[]) {
  stop();
  tabs.postMessage(party);
  status.value = { role, party, reach: "connecting" };
  const now = () => Date.now() + clockError;
  return { urls, now, version: VERSION, reached: (reach: Status["reach"]) => report({ reach }) };
}

function newParty(table: string): Hosted {
  const key = generateSecretKey();
  const keys = { key: bytesToHex(key), host: getPublicKey(key), secret: randomHex(16) };
  return { tables: [table], ...keys, line: 0, guests: {} };
}

/** Lets guests in to this table, from now until the tab is closed or takes another invitation. */
export async function host(
  table: string,
  open: (peer: Peer, invitedTo: string) => Channel,
): Promise<void> {
  await clockChecked;
  const kept = structuredClone(partyAt(hosted.peek(), table)) ?? newParty(table);
  const party = kept.tables[0] as string;
  if (end?.party === party) return;
  delete kept.isEnded;
  store(hosted, kept);
  const is = new Host(kept, {
    ...begin("host", party, BUILT.relays),
    open: (peer) => open(peer, party),
    save: () => store(hosted, kept),
    metOtherVersion: (isOutOfStep) => report({ isOutOfStep }),
    overtaken: stop,
  });
  end = { party, is, kept };
}

effect(() => {
  mayBeOutdated.value = !!status.value?.isOutOfStep;
});

effect(() => {
  const [table, next] = [tableId.value, room.value?.rematch];
  const is = end?.kept.tables.includes(table) && end.is;
  if (next && is instanceof Host) untracked(() => is.noteTable(next));
});

export function callTheRoll(): void {
  if (end?.is instanceof Host) end.is.callTheRoll();
}

/** The guests' seats are free to hand over once this is done. */
export function endInvitation(): void {
  const kept = end?.kept as Hosted;
  stop();
  for (const guest of Object.values(kept.guests)) guest.hello = null;
  store(hosted, { ...kept, isEnded: true });
}

function guestAt(table: string): { guest: Guest; kept: Invited } {
  const kept = structuredClone(partyAt(invited.peek(), table)) as Invited;
  const party = kept.tables[0] as string;
  if (end?.kept.key === kept.key && status.peek()?.reach !== "down")
    return { guest: end.is as Guest, kept: end.kept as Invited };
  // The content policy allows only this version's relays. If the host has others, it is told so.
  const shared = kept.relays.filter((url) => BUILT.relays.includes(url));
  const guest = new Guest(kept, {
    ...begin("guest", party, shared.length ? shared : BUILT.relays),
    save: () => store(invited, kept),
    waits: (isWaiting) => report({ isWaiting }),
    metVersion: (version) => report({ hostsVersion: version, isOutOfStep: version !== VERSION }),
  });
  end = { party, is: guest, kept };
  return { guest, kept };
}

/** Half of all numbers are none, so a link that was changed on its way may fail here. */
function isPublicKey(hex: string): boolean {
  try {
    return !!getConversationKey(generateSecretKey(), hex);
  } catch {
    return false;
  }
}

const refusing = (peer: Peer): Channel => ({
  send: () =>
    peer.received(JSON.stringify({ type: "closed", reason: { key: "friends.bad-link" } })),
  close() {},
});

/** A guest's channel to a table that it was invited to. */
export async function visit(table: string, peer: Peer): Promise<Channel> {
  await clockChecked;
  if (!isPublicKey(partyAt(invited.peek(), table)?.host ?? "")) return refusing(peer);
  const { guest, kept } = guestAt(table);
  const note = (id: string, seen: Seen) => {
    keep(id, seen);
    if (seen.listed) kept.listed[id] = seen.listed;
    const next = seen.room?.rematch;
    if (next && isStrange(next)) kept.tables.push(next);
    store(invited, kept);
  };
  const mirror = new Mirror(guest, peer, { recall, keep: note });
  if (end) end.mirror = mirror;
  return mirror;
}

let hiddenAt = 0;
let isAsleep = false;

function sleep(): void {
  if (!(end?.is instanceof Host) || isAsleep) return;
  isAsleep = true;
  end.is.sleep();
}

function wake(): void {
  isAsleep = false;
  end?.is.wake();
}

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) {
    if (isAsleep || Date.now() - hiddenAt > A_GLANCE) wake();
    return;
  }
  hiddenAt = Date.now();
  // A phone stops a hidden page without warning. A computer lets it run.
  if (matchMedia("(pointer: coarse)").matches) sleep();
});
document.addEventListener("freeze", sleep);
addEventListener("online", wake);
addEventListener("pagehide", () => (end?.is instanceof Guest ? end.is.hangUp() : sleep()));
addEventListener("pageshow", ({ persisted }) => persisted && end && location.reload());
