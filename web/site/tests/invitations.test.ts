// Links, and what browsers have stored of them.
import { expect, test, vi } from "vitest";
import fixture from "../../../tests/fixtures/invitations-1.json";
import type { Update } from "../../src/protocol";
import { Guest } from "../friends/guest";
import { Host } from "../friends/host";
import type { Hosted, Invited } from "../friends/kept";
import { invitationIn, pathFor } from "../friends/link";
import { Mirror } from "../friends/mirror";
import type { Seen } from "../friends/seen";
import { FakeRelay, Socket } from "./network";

const INVITATION = {
  relays: ["wss://one.test/path", "ws://127.0.0.1:7777"],
  table: "a-Table_1",
  host: "a".repeat(64),
  secret: "b".repeat(32),
};
const fragmentOf = (path: string) => path.slice(path.indexOf("#"));

test("a link has it all in its fragment, and one that was cut off is known for it", () => {
  const path = pathFor(INVITATION);
  expect(path.split("#")[0]).toBe("/join");
  expect(invitationIn(fragmentOf(path))).toEqual(INVITATION);
  expect(invitationIn(fragmentOf(path.slice(0, -1)))).toBeUndefined();
});

test("only a link to an unknown table, or to one without a key, is taken in", async () => {
  const { navigate, path } = await import("../../src/router");
  const { adopt } = await import("../../src/session/keys");
  const { invited } = await import("../friends/kept");
  const { withFriends } = await import("../friends/transport");
  withFriends({ request: vi.fn(), open: vi.fn() });
  const hostAfter = (table: string, host: string) => {
    navigate(pathFor({ ...INVITATION, table, host: host.repeat(64) }));
    expect(path.value).toBe(`/t/${table}`);
    return invited.value[table]?.host[0];
  };
  expect([hostAfter("theirs", "a"), hostAfter("theirs", "b")]).toEqual(["a", "b"]);
  for (const table of ["theirs", "mine"]) adopt({ table, token: "a token" });
  expect([hostAfter("theirs", "c"), hostAfter("mine", "c")]).toEqual(["b", undefined]);
}, 60_000);

test("with what version 1 stored, he sees his drives at once, and his turn's end arrives", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  const [hosted] = Object.values(fixture["hosted-1"]) as Hosted[] as [Hosted];
  const [invited] = Object.values(fixture["invited-1"]) as Invited[] as [Invited];
  const seen = fixture.seen as unknown as Seen;
  const urls = [new FakeRelay("ws://relay.test").url];
  const home = { urls, version: "1", now: () => Date.now(), save() {}, reached() {} };

  const shown: Update[] = [];
  const mirror = new Mirror(
    new Guest(invited, { ...home, waits() {}, metVersion() {} }),
    { opened() {}, lost() {}, received: (text) => shown.push(JSON.parse(text)) },
    { recall: async () => seen, keep() {} },
  );
  mirror.send(JSON.stringify({ type: "hello", table: invited.tables[0], token: seen.token }));
  await vi.advanceTimersByTimeAsync(1000);
  expect(shown[0]?.game?.table.terrorist?.city).toBe("hong-kong");

  const told: object[] = [];
  new Host(hosted, {
    ...{ ...home, metOtherVersion() {}, overtaken() {} },
    open: (peer) => ({
      close() {},
      send(text) {
        told.push(JSON.parse(text));
        setTimeout(() => peer.received(JSON.stringify({ cover: 0, messages: [] })));
      },
    }),
  });
  await vi.advanceTimersByTimeAsync(1000);
  const unseen = ["drive delhi", "drive kolkata", "drive hong-kong"];
  expect(told.at(-1)).toMatchObject({ type: "walk", steps: ["end"], unseen });
  expect(told[0]).toMatchObject({ type: "hello", token: seen.token });
});
