import { beforeEach, expect, test, vi } from "vitest";
import type { Update } from "../src/protocol";
import { keepLastBoard, lastBoard } from "../src/session/lastBoard";

const update = (game: object = {}) =>
  ({ type: "update", game: { side: "team", curtain: null, table: {}, ...game } }) as Update;

let kept: Map<string, string>;

beforeEach(() => {
  kept = new Map();
  vi.stubGlobal("sessionStorage", {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => kept.set(key, value),
    removeItem: (key: string) => kept.delete(key),
  });
  keepLastBoard("table", "key", update());
});

test("it comes back only at its own table, to its own key", () => {
  expect(lastBoard("table", "key")).toEqual(update());
  expect(lastBoard("other", "key")).toBeUndefined();
  expect(lastBoard("table", null)).toBeUndefined();
});

test.each([
  { side: "terrorist" },
  { curtain: { side: "team", down: false } },
  { table: { closed_hands: true } },
])("a view with %o is not stored, and ends the one before", (secret) => {
  keepLastBoard("table", "key", update(secret));
  expect(kept.size).toBe(0);
});
