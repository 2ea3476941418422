// Both ends of the line, with relays that fail in every way. The table only notes what it is told.
import { encrypt, getConversationKey } from "nostr-tools/nip44";
import { generateSecretKey } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Peer } from "../../src/net/transport";
import type { ServerMessage } from "../../src/protocol";
import { eventOf, KIND, SECONDS_KEPT } from "../friends/events";
import { Guest } from "../friends/guest";
import { Host } from "../friends/host";
import type { Hosted, Invited } from "../friends/kept";
import { FakeRelay, invitedBy, newHosted, Socket } from "./network";

vi.setConfig({ testTimeout: 60_000 });
const pass = (seconds: number) => vi.advanceTimersByTimeAsync(1000 * seconds);
const numbers = (count: number) => Array.from({ length: count }, (_, index) => `${index}`);

let relays: [FakeRelay, FakeRelay];
let urls: string[];
let said: string[];
let screens: Set<Peer>;
let stored: Hosted;
let host: Host;
let ofHost: { reach?: string; metOtherVersion?: boolean };

function tell(peer: Peer, ...messages: object[]): void {
  setTimeout(() => screens.has(peer) && peer.received(JSON.stringify({ cover: 0, messages })));
}
const update = (texts: string[]) => ({ type: "update", chat: texts.map((text) => ({ text })) });

function announce(text: string): void {
  said.push(text);
  for (const screen of screens) tell(screen, update([text]));
}

/** With what was stored, as after a reload. */
function startHost(version = "1"): void {
  host?.stop();
  const kept = structuredClone(stored);
  ofHost = {};
  host = new Host(kept, {
    ...{ urls, version, now: () => Date.now(), overtaken() {} },
    save: () => Object.assign(stored, structuredClone(kept)),
    reached: (reach) => Object.assign(ofHost, { reach }),
    metOtherVersion: (metOtherVersion) => Object.assign(ofHost, { metOtherVersion }),
    open: (peer) => ({
      close: () => screens.delete(peer),
      send(text) {
        const { type, id, ...rest } = JSON.parse(text);
        screens.add(peer);
        if (type === "hello") return tell(peer, update(said));
        if (type === "say") announce(rest.text);
        if (type === "play" && rest.state === said.length) announce(rest.action);
        tell(peer, { type: "done", id, token: type === "join" ? "a token" : undefined });
      },
    }),
  });
}

class Friend {
  chat: string[] = [];
  answers: ServerMessage[] = [];
  isWaiting = false;
  hostsVersion?: string;
  guest!: Guest;

  constructor(
    public stored: Invited = invitedBy(structuredClone(hostedNow())),
    private readonly clockError = 0,
  ) {
    this.reload();
  }

  reload(): void {
    this.guest?.stop();
    const kept = structuredClone(this.stored);
    this.guest = new Guest(kept, {
      ...{ urls, version: "1", now: () => Date.now() + this.clockError, reached() {} },
      save: () => Object.assign(this, { stored: structuredClone(kept) }),
      waits: (isWaiting) => Object.assign(this, { isWaiting }),
      metVersion: (hostsVersion) => Object.assign(this, { hostsVersion }),
    });
    this.guest.call(
      { type: "hello", table: "table" },
      {
        began: () => this.chat.splice(0),
        heard: (message) =>
          message.type === "update"
            ? this.chat.push(...(message.chat ?? []).map((line) => line.text ?? ""))
            : this.answers.push(message),
      },
    );
  }

  say = (text: string) => this.guest.send({ type: "say", text });
}

const hostedNow = () => stored;
const eventsSent = (relay: FakeRelay) =>
  relay.carried.filter(([, message]) => message[0] === "EVENT" && message.length === 2).length;

/** At a table that is served through so many of the relays. */
async function friendVia(count: number): Promise<Friend> {
  urls = relays.slice(0, count).map(({ url }) => url);
  startHost();
  const friend = new Friend();
  await pass(1);
  return friend;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  relays = [new FakeRelay("ws://one.test"), new FakeRelay("ws://two.test")];
  [said, screens, stored] = [[], new Set(), newHosted("table")];
});
afterEach(() => void vi.clearAllTimers());

test("events are of our kind, expire, and show nothing of the table", async () => {
  (await friendVia(1)).say("Karachi");
  await pass(1);
  expect(said).toEqual(["Karachi"]);
  for (const { kind, created_at, tags } of relays[0].stored)
    expect([kind, tags[0]]).toEqual([KIND, ["expiration", `${created_at + SECONDS_KEPT}`]]);
  expect(JSON.stringify(relays[0].carried)).not.toMatch(/Karachi|table|5{32}/);
});

test("one event serves all guests, and a table at rest sends none", async () => {
  const friends = [await friendVia(1), new Friend(), new Friend()];
  await pass(1);
  const before = eventsSent(relays[0]);
  announce("news");
  await pass(1);
  expect(eventsSent(relays[0])).toBe(before + 1);
  expect(friends.map(({ chat }) => chat)).toEqual([["news"], ["news"], ["news"]]);
  await pass(30);
  const settled = eventsSent(relays[0]);
  await pass(300);
  expect([eventsSent(relays[0]), screens.size]).toEqual([settled, 3]);
});

test.each([1, 2, 3])("lost, doubled and swapped events change nothing (%i)", async (seed) => {
  const friend = await friendVia(1);
  let state = seed;
  const fates = [[], [0], [0, 40], [900], [0], [300, 5000]];
  relays[0].delays = () => {
    state = (state * 48_271) % 2_147_483_647;
    return fates[state % fates.length] ?? [];
  };
  for (const text of numbers(12)) {
    friend.say(text);
    await pass(0.2);
  }
  await pass(120);
  expect([said, friend.chat]).toEqual([numbers(12), numbers(12)]);
  expect([friend.answers.length, friend.isWaiting]).toEqual([12, false]);
});

test("the last event before a silence is made up for", async () => {
  const friend = await friendVia(1);
  relays[0].delays = () => [];
  announce("last");
  await pass(1);
  relays[0].delays = () => [0];
  await pass(20);
  expect(friend.chat).toEqual(["last"]);
});

test("what is larger than an event comes in pieces", async () => {
  const friend = await friendVia(1);
  const noise = () => crypto.getRandomValues(new Uint32Array(15_000)).join("");
  announce(noise() + noise());
  await pass(1);
  expect(friend.chat).toEqual(said);
  const sizes = relays[0].stored.map((event) => JSON.stringify(event).length);
  expect(Math.max(...sizes)).toBeLessThan(60_000);
});

test.each([6, 60])("at %i events a minute all arrives, and few are refused", async (perMinute) => {
  relays[0].limit(perMinute);
  const friend = await friendVia(1);
  for (const text of numbers(perMinute + 60)) {
    announce(text);
    await pass(0.5);
  }
  await pass(90);
  expect(friend.chat).toEqual(said);
  const refused = eventsSent(relays[0]) - relays[0].stored.length;
  expect(refused).toBeGreaterThan(0);
  expect(refused).toBeLessThan(15);
  expect(screens.size).toBe(1);
});

test("a slow relay holds up no other", async () => {
  relays[0].limit(6);
  const friend = await friendVia(2);
  for (const text of numbers(10)) {
    announce(text);
    await pass(0.1);
    expect(friend.chat).toEqual(said);
  }
});

test.each([
  ["blocked: pay first", 1],
  ["pow: 28 bits", 1],
  ["auth-required: who?", 1],
  ["no thanks", 3],
])("a relay that says '%s' is dropped", async (complaint, tries) => {
  relays[0].judge = () => complaint;
  urls = [relays[0].url];
  startHost();
  await pass(120);
  expect([eventsSent(relays[0]), relays[0].sockets.size, ofHost.reach]).toEqual([tries, 0, "down"]);
});

test("play goes on while any relay lives, and when one comes back", async () => {
  const friend = await friendVia(2);
  relays[0].die();
  friend.say("one");
  await pass(1);
  relays[1].die();
  friend.say("two");
  announce("three");
  await pass(200);
  expect([friend.chat, ofHost.reach, screens.size]).toEqual([["one"], "down", 1]);
  relays[0].isUp = true;
  await pass(30);
  expect([friend.chat, ofHost.reach]).toEqual([["one", "three", "two"], "up"]);
});

test("a socket that dies without a word is replaced", async () => {
  const friend = await friendVia(1);
  await pass(30);
  for (const socket of relays[0].sockets) socket.isDeaf = true;
  await pass(45);
  announce("news");
  await pass(1);
  expect(friend.chat).toEqual(["news"]);
});

test.each([0, 0.02, 0.03, 0.04, 1])(
  "a command is carried out once, whichever end reloads %f s after it",
  async (seconds) => {
    const friend = await friendVia(1);
    friend.say("0");
    await pass(seconds);
    friend.reload();
    await pass(5);
    // At 0.02 s the table has it and has not answered. Only a move's `state` can tell that.
    friend.guest.send({ type: "play", state: 1, seat: "p1", action: "1" });
    await pass(seconds);
    startHost();
    await pass(5);
    expect([said, friend.chat]).toEqual([numbers(2), numbers(2)]);
    expect(friend.stored.outbox.commands).toEqual([]);
  },
);

test("answers that were lost before the host reloads come with the next line", async () => {
  const friend = await friendVia(1);
  relays[0].delays = ({ pubkey }) => (pubkey === stored.host ? [] : [0]);
  const id = friend.guest.send({ type: "join", name: "Ben" });
  friend.say("once");
  await pass(1);
  relays[0].delays = () => [0];
  startHost();
  await pass(1);
  expect(friend.answers).toMatchObject([{ type: "done", id, token: "a token" }, { type: "done" }]);
  expect(said).toEqual(["once"]);
});

test("a guest is told while the host sleeps, and is served when it wakes", async () => {
  const friend = await friendVia(1);
  host.sleep();
  await pass(1);
  expect(friend.isWaiting).toBe(true);
  host.wake();
  await pass(1);
  expect(friend.isWaiting).toBe(false);
  host.stop();
  const before = eventsSent(relays[0]);
  friend.say("hello?");
  await pass(600);
  expect([friend.isWaiting, eventsSent(relays[0]) - before < 12]).toEqual([true, true]);
  startHost();
  await pass(1);
  expect([friend.isWaiting, friend.chat]).toEqual([false, ["hello?"]]);
});

test("a guest who leaves is away at once, and one who vanishes after a minute", async () => {
  const [leaving, vanishing] = [await friendVia(1), new Friend()];
  await pass(1);
  leaving.guest.hangUp();
  vanishing.guest.stop();
  await pass(1);
  expect(screens.size).toBe(1);
  await pass(60);
  expect(screens.size).toBe(0);
});

test("a guest who vanishes in a lull is found out when the roll is called", async () => {
  const [, vanishing] = [await friendVia(1), new Friend()];
  await pass(30);
  vanishing.guest.stop();
  host.callTheRoll();
  await pass(61);
  expect(screens.size).toBe(1);
});

test("a replayed event changes nothing, even if the host has forgotten its numbers", async () => {
  const friend = await friendVia(1);
  const early = structuredClone(stored);
  friend.say("once");
  await pass(1);
  const replay = async () => {
    for (const event of [...relays[0].stored]) relays[0].handOut(event);
    await pass(5);
    expect([said, friend.chat]).toEqual([["once"], ["once"]]);
  };
  await replay();
  stored = early;
  startHost();
  await replay();
});

test("what is forged, or lacks the secret or the form, changes nothing", async () => {
  const friend = await friendVia(1);
  const [own, other] = [hexToBytes(friend.stored.key), generateSecretKey()];
  const [known] = Object.values(stored.guests);
  const { secret, line } = stored;
  const letter = { ...known, version: "1", secret, line, has: 1, lacks: false };
  let number = 2 * Date.now();
  const eventWith = (changes: object, signer: Uint8Array, sealer = signer) => {
    const commands = [{ type: "say", text: "forged", id: ++number }];
    const text = JSON.stringify({ ...letter, number, commands, ...changes });
    const parcel = encrypt(text, getConversationKey(sealer, stored.host));
    return eventOf(parcel, signer, Date.now(), stored.host);
  };
  const forgeries = [
    eventWith({ secret: "a guess" }, other),
    eventWith({}, other, own),
    { ...eventWith({}, own), sig: eventWith({}, own).sig },
    eventWith({ commands: [null] }, own),
    eventWith({ padding: " ".repeat(20_000) }, own),
    eventOf("no ciphertext", other, Date.now(), stored.host),
  ];
  for (const event of forgeries) relays[0].handOut(event);
  await pass(1);
  expect([said, screens.size, Object.keys(stored.guests).length]).toEqual([[], 1, 1]);
  relays[0].handOut(eventWith({}, own));
  await pass(1);
  expect(said).toEqual(["forged"]);
});

test("a guest who calls again and again gets no more than its share", async () => {
  const friend = await friendVia(1);
  const lines = new Set<number>();
  for (let count = 0; count < 60; count++) {
    friend.guest.call({ type: "hello", table: "table" }, { began() {}, heard() {} });
    await pass(0.05);
    lines.add(stored.line);
  }
  expect(lines.size).toBeGreaterThan(30);
  expect(lines.size).toBeLessThan(50);
});

test("a guest whose clock is an hour slow is heard", async () => {
  await friendVia(1);
  new Friend(undefined, -3_600_000).say("late");
  await pass(1);
  expect(said).toEqual(["late"]);
});

test("both are told of another version, and play once it is the same", async () => {
  urls = [relays[0].url];
  startHost("2");
  const friend = new Friend();
  await pass(1);
  expect([friend.hostsVersion, ofHost.metOtherVersion, screens.size]).toEqual(["2", true, 0]);
  await pass(100);
  startHost("1");
  await pass(1);
  expect([friend.hostsVersion, screens.size]).toEqual(["1", 1]);
});
