// Leads the page to the tables of others, and to this tab's own as before.
import { effect, untracked } from "@preact/signals";
import type { Channel, Peer, Transport } from "../../src/net/transport";
import type { Keys, Mine } from "../../src/protocol";
import { arrivals, navigate, path } from "../../src/router";
import { tokensFor } from "../../src/session/keys";
import { complain } from "../../src/ui/complain";
import { json, openChannel } from "../page/transport";
import { hosted, hostingAt, invited, isStrange, partyAt, randomHex, store } from "./kept";
import { invitationIn, JOIN_PATH } from "./link";
import { forget, recall } from "./seen";
import { status } from "./status";

/** An invitation without a key is kept so long, for whoever only watches. */
const A_DAY = 86_400_000;
/** In milliseconds: just longer than `Relays` gathers. */
const GUESTS_FIRST = 4;

export const ends = () => import("./ends");
export const tableOnShow = (): string => /^\/t\/([^/]+)/.exec(path.value)?.[1] ?? "";
export const isGuestAt = (table: string): boolean => !!partyAt(invited.value, table);

export const invite = async (table: string) => (await ends()).host(table, openChannel);

/** A link that is not whole stays in the address, and `Banner` says so. */
function followLink(): void {
  const invitation = invitationIn(location.hash);
  if (!invitation) return;
  const { table, ...rest } = invitation;
  const known = partyAt(invited.peek(), table);
  const isOther = known && (known.host !== rest.host || known.secret !== rest.secret);
  // A whole link makes up for a damaged one, but none may lead a token to another host.
  const mends = isOther && known.tables[0] === table && !tokensFor(table).length;
  if (isStrange(table) || mends) {
    const outbox = { table, commands: [] };
    const key = randomHex(32);
    store(invited, { ...rest, tables: [table], key, number: Date.now(), outbox, listed: {} });
  }
  navigate(`/t/${table}`, { replace: true });
}

/** Forgets the invitations to whose tables this browser has no key left. */
export function tidy(): void {
  const hasKey = ({ tables = [] }: { tables?: string[] }) =>
    tables.some((table) => tokensFor(table).length || table === tableOnShow());
  const visited = Object.entries(invited.value).filter(([, party]) => {
    const stays = hasKey(party) || Date.now() - party.number < A_DAY;
    if (!stays) party.tables?.forEach(forget);
    return stays;
  });
  invited.value = Object.fromEntries(visited);
  hosted.value = Object.fromEntries(Object.entries(hosted.value).filter(([, one]) => hasKey(one)));
}

function visit(table: string, peer: Peer): Channel {
  let channel: Channel | undefined;
  let isClosed = false;
  ends()
    .then(({ visit }) => (isClosed ? undefined : visit(table, peer)))
    .then(
      (opened) => {
        channel = opened;
        if (!isClosed) peer.opened();
      },
      () => isClosed || peer.lost(),
    );
  return {
    send: (message) => channel?.send(message),
    close() {
      isClosed = true;
      channel?.close();
    },
  };
}

/** Drawing a move holds up the page, so what the guests get is sent off first. */
function afterGuests(own: Transport, peer: Peer): Channel {
  let [isOpen, isHosting] = [true, false];
  const inTurn = (deed: () => void) => {
    isHosting ||= status.peek()?.role === "host";
    if (isHosting) setTimeout(() => isOpen && deed(), GUESTS_FIRST);
    else deed();
  };
  const channel = own.open({
    opened: () => peer.opened(),
    received: (message) => inTurn(() => peer.received(message)),
    lost: () => inTurn(() => peer.lost()),
  });
  return {
    send: channel.send,
    close() {
      isOpen = false;
      channel.close();
    },
  };
}

const listings = () => Object.values(invited.value).flatMap((one) => Object.values(one.listed));

async function mine(own: Transport, body: Blob): Promise<Response> {
  const { keys }: Keys = JSON.parse(await body.text());
  const tables = listings().filter(({ table }) => keys.some((key) => key.table === table));
  if (keys.every(({ table }) => isGuestAt(table))) return json(JSON.stringify({ tables }));
  const response = await own.request("mine", body);
  if (!response.ok) return response;
  const here: Mine = await response.json();
  return json(JSON.stringify({ tables: [...here.tables, ...tables] }));
}

/** The host sends a finished game's record. This device makes its own replay and review of it. */
async function fromRecord(own: Transport, route: string, table: string): Promise<Response> {
  const record = (await recall(table))?.record;
  if (!record) return json(JSON.stringify({ reason: { key: "friends.no-record" } }), 400);
  const [kind = "", , wantsFile] = route.split("/");
  return wantsFile ? json(record) : own.request(kind, new Blob([record]));
}

async function qr(body: Blob): Promise<Response> {
  const { encode } = await import("uqr");
  const { size, data } = encode(JSON.parse(await body.text()).text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return json(JSON.stringify({ size, path: squares.join("") }));
}

export function withFriends(own: Transport): Transport {
  effect(() => {
    arrivals.value;
    if (path.value === JOIN_PATH) untracked(followLink);
  });
  return {
    request(route, body) {
      if (route === "mine" && body) return mine(own, body);
      if (route === "qr" && body) return qr(body);
      const share = /^(?:replays|reviews)\/([^/]+)/.exec(route)?.[1];
      const visited = share && listings().find((listed) => listed.share === share);
      return visited ? fromRecord(own, route, visited.table) : own.request(route, body);
    },

    open(peer) {
      const table = tableOnShow();
      if (isGuestAt(table)) return visit(table, peer);
      if (hostingAt(table)) invite(table).catch(complain);
      return afterGuests(own, peer);
    },

    roleAt: (table) => (isGuestAt(table) ? "guest" : hostingAt(table) && "host"),
  };
}
