import { beforeEach, expect, test, vi } from "vitest";
import { mergedResults, type Place } from "../page/results";

const result = (turns: number, at = 1000 + turns) => ({
  side: "team" as const,
  won: true,
  opponent: "easy",
  epidemics: 4,
  roles: ["medic" as const],
  turns,
  cures: 4,
  outbreaks: 1,
  caveats: [],
  deduced: true,
  story: [],
  daily: null,
  at,
});
const [MINE, THEIRS] = [result(20), result(22)];
const place = (there: string, here: string, more: Partial<Place> = {}): Place => ({
  there,
  here,
  is_new: true,
  is_over: true,
  ...more,
});

beforeEach(() => {
  localStorage.clear();
  vi.resetModules();
});

test("a game that ended elsewhere counts once, and the one here still gets its result", async () => {
  localStorage.setItem("fifthstrain-site.tokens", '{"x": "key"}');
  localStorage.setItem("fifthstrain-site.dailies-1", '{"2027-01-01": ["x"]}');
  const { adoptAll } = await import("../page/backup");
  const { dailyTables, keepResult, results } = await import("../../src/results/kept");
  const { tokens } = await import("../../src/session/keys");
  const { ownName } = await import("../../src/settings");
  const browser = {
    tokens: { x: "key", junk: 7 },
    "results-1": { x: THEIRS },
    "dailies-1": { "2027-01-01": ["x"] },
    name: "Ann",
  };
  expect(adoptAll({ places: [place("x", "copy")], browser })).toBe(1);
  expect(tokens.value).toEqual({ x: "key", copy: "key" });
  expect(dailyTables.value).toEqual({ "2027-01-01": ["x", "copy"] });
  expect(ownName.value).toBe("Ann");

  keepResult("copy", THEIRS);
  keepResult("x", MINE);
  expect(adoptAll({ places: [place("x", "copy", { is_new: false })], browser })).toBe(0);
  expect(results.value.map(({ table, turns }) => [table, turns])).toEqual([
    ["copy", 22],
    ["x", 20],
  ]);
});

test("the result of a deleted table keeps out of the way of a game that goes on", () => {
  const once = mergedResults({}, { x: THEIRS }, [], ["x"]);
  expect([Object.values(once), "x" in once]).toEqual([[THEIRS], false]);
  expect(mergedResults(once, { x: THEIRS }, [], ["x"])).toEqual(once);
  // The other way round: the table comes back unfinished.
  expect(mergedResults({ x: THEIRS }, {}, [place("x", "x", { is_over: false })], ["x"])).toEqual(
    once,
  );
  expect(mergedResults(once, { x: THEIRS }, [place("x", "copy")], ["x", "copy"])).toEqual({
    copy: THEIRS,
  });
});

test("two endings of deleted tables are both kept, however often they travel", () => {
  let [phone, laptop]: Record<string, unknown>[] = [{ x: MINE }, { x: THEIRS }];
  for (let trip = 0; trip < 3; trip++) {
    phone = mergedResults(phone ?? {}, laptop ?? {}, [], []);
    laptop = mergedResults(laptop ?? {}, phone, [], []);
  }
  expect(Object.values(phone ?? {})).toEqual([MINE, THEIRS]);
  expect(Object.values(laptop ?? {})).toEqual([THEIRS, MINE]);
});

test("one ending that two browsers noted at different times counts once", () => {
  const later = { x: result(20, 5000) };
  for (const places of [[], [place("x", "x")], [place("x", "x", { is_new: false })]]) {
    const tables = places.map(({ here }) => here);
    expect(Object.keys(mergedResults({ x: MINE }, later, places, tables))).toEqual(["x"]);
  }
  expect(mergedResults({ x: MINE }, {}, [place("x", "x")], ["x"])).toEqual({ x: MINE });
});

test("what is saved as a file is typed as JSON, or iOS would name it .json.txt", async () => {
  const python = { request: async () => [true, "{}"] };
  vi.doMock("../page/python", () => ({ startPython: async () => python }));
  const { workerTransport } = await import("../page/transport");
  const file = await (await workerTransport.request("export")).blob();
  expect(file.type).toBe("application/json");
});
