import { applyFact } from "../model/reduce";
import type { BoardJson, FactJson, ReplayJson } from "../protocol";

export type View = "truth" | "team" | "terrorist";

/** The game after one move in which something happened. */
export interface Step {
  /** How many of the record's moves have been played. */
  moves: number;
  /** What the move did, with every side's version of it. */
  facts: FactJson[];
  /** The truth. */
  board: BoardJson;
  couldBe: Record<string, number>;
}

/** A fact that is kept from the public says more than its twin, which tells the others. */
export const isToldIn = (view: View, { audience }: FactJson): boolean =>
  !audience || (view === "truth" ? !audience.includes("public") : audience.includes(view));

const after = (board: BoardJson, facts: FactJson[]): BoardJson =>
  facts.reduce((now, fact) => (isToldIn("truth", fact) ? applyFact(now, fact) : now), board);

/** The opening and every step after it, from the stored facts alone. No rule is consulted. */
export function stepsOf(replay: ReplayJson): Step[] {
  let board = after(replay.opening, replay.facts);
  const steps: Step[] = [{ moves: 0, facts: replay.facts, board, couldBe: {} }];
  for (const [index, { facts, could_be }] of replay.moves.entries()) {
    if (facts.length === 0) continue;
    board = after(board, facts);
    steps.push({ moves: index + 1, facts, board, couldBe: could_be });
  }
  return steps;
}

/** The step that shows the game after so many of the record's moves. */
export const stepAfter = (steps: Step[], moves: number): number =>
  steps.findLastIndex((step) => step.moves <= moves);

export const factsUpTo = (steps: Step[], at: number, view: View): FactJson[] =>
  steps.slice(0, at + 1).flatMap(({ facts }) => facts.filter((fact) => isToldIn(view, fact)));

/** The board as a side saw it. The viewer has the whole record, so this guards no secret. */
export function seenBy(view: View, board: BoardJson): BoardJson {
  const him = board.terrorist;
  if (view === "team" && him) {
    return { ...board, terrorist: { ...him, hand: null, city: him.spotted ? him.city : null } };
  }
  if (view === "terrorist" && board.closed_hands) {
    return { ...board, team: board.team.map((player) => ({ ...player, hand: null })) };
  }
  return board;
}

/** The steps with which a turn begins, and the first and the last of the game. */
export const turnStarts = (steps: Step[]): number[] =>
  steps.flatMap(({ facts }, at) =>
    at === 0 || at === steps.length - 1 || facts.some(({ kind }) => kind === "turn") ? [at] : [],
  );
