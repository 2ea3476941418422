import { applyFact } from "../model/reduce";
import type { FactJson, ReplayJson, TableJson } from "../protocol";

export type View = "truth" | "team" | "terrorist";

/** The game after one move in which something happened. */
export interface Step {
  /** How many of the record's moves have been played. */
  moves: number;
  /** What the move did, with every side's version of it. */
  facts: FactJson[];
  /** The truth. */
  table: TableJson;
  couldBe: Record<string, number>;
}

/** A fact that is kept from the public says more than its twin, which tells the others. */
export const isToldIn = (view: View, { audience }: FactJson): boolean =>
  !audience || (view === "truth" ? !audience.includes("public") : audience.includes(view));

const after = (table: TableJson, facts: FactJson[]): TableJson =>
  facts.reduce((now, fact) => (isToldIn("truth", fact) ? applyFact(now, fact) : now), table);

/** The opening and every step after it, from the stored facts alone. No rule is consulted. */
export function stepsOf(replay: ReplayJson): Step[] {
  let table = after(replay.opening, replay.facts);
  const steps: Step[] = [{ moves: 0, facts: replay.facts, table, couldBe: {} }];
  for (const [index, { facts, could_be }] of replay.moves.entries()) {
    if (facts.length === 0) continue;
    table = after(table, facts);
    steps.push({ moves: index + 1, facts, table, couldBe: could_be });
  }
  return steps;
}

export const factsUpTo = (steps: Step[], at: number, view: View): FactJson[] =>
  steps.slice(0, at + 1).flatMap(({ facts }) => facts.filter((fact) => isToldIn(view, fact)));

/** The table as a side saw it. The viewer has the whole record, so this guards no secret. */
export function seenBy(view: View, table: TableJson): TableJson {
  const him = table.terrorist;
  if (view === "team" && him) {
    return { ...table, terrorist: { ...him, hand: null, city: him.spotted ? him.city : null } };
  }
  if (view === "terrorist" && table.closed_hands) {
    return { ...table, team: table.team.map((player) => ({ ...player, hand: null })) };
  }
  return table;
}

/** The steps with which a turn begins, and the first and the last of the game. */
export const turnStarts = (steps: Step[]): number[] =>
  steps.flatMap(({ facts }, at) =>
    at === 0 || at === steps.length - 1 || facts.some(({ kind }) => kind === "turn") ? [at] : [],
  );
