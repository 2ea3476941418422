// Each form of docs/protocol.md. The browser tests play whole games on patches.
import { expect, test } from "vitest";
import { patched, unpatcher } from "../src/net/patches";
import type { Update } from "../src/protocol";

test.each([
  [
    { a: 1, b: 2 },
    { a: null, b: [], c: [[3]] },
    { a: null, c: [3] },
  ],
  [{ p1: { x: 1, y: 2 } }, { p1: [], p2: ["p1", { y: 3 }] }, { p2: { x: 1, y: 3 } }],
  [[0, 1, { n: 2 }, 3], { "0:1": [], 2: { n: 5 }, "4:4": [7, 8] }, [1, { n: 5 }, 3, 7, 8]],
  [[1, 2], [[3]], [3]],
])("%j with %j", (old, patch, expected) => {
  const before = structuredClone(old);
  expect(patched(old, patch)).toEqual(expected);
  expect(old).toEqual(before);
});

test("choices that come back are made from the last ones", () => {
  const whole = unpatcher();
  const after = (update: object) => whole(update as Update).game;
  after({ game: { choices: { p1: { legal: [1, 2] } } } });
  expect(after({ patch: { game: { choices: { p1: [] } } } })).toEqual({ choices: {} });
  expect(after({ chat: [] })).toBeUndefined();
  const choices = { p1: [], p2: ["p1", { legal: { "0:1": [] } }] };
  expect(after({ patch: { game: { choices } } })).toEqual({ choices: { p2: { legal: [2] } } });
});
