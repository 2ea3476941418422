import { playerOf } from "../model/board";
import { cityOf } from "../model/world";
import type { Details } from "../texts";
import type { IconName } from "../ui/Icon";
import type { Step } from "./story";

export const MOMENT_ICONS = {
  "near-miss": "eye",
  "got-away": "eye",
  capture: "capture",
  outbreak: "outbreak",
  sabotage: "sabotage",
  epidemic: "epidemic",
  cure: "cure",
  "take-back": "undo",
} satisfies Record<string, IconName>;

/** A step worth jumping to. */
export interface Moment {
  at: number;
  kind: keyof typeof MOMENT_ICONS;
  details: Details & { city?: string };
}

/**
 * Turns of the team in which a pawn came within one link of the hidden terrorist and nobody
 * found him, and times when he was found and got away.
 */
function nearMisses(steps: Step[]): Moment[] {
  const misses: Moment[] = [];
  let closest: Moment | undefined;
  for (const [at, { facts, board }] of steps.entries()) {
    const hideout = board.terrorist?.spotted ? null : board.terrorist?.city;
    for (const { kind, seat, city } of facts) {
      if (kind === "move" && hideout && cityOf(hideout).links.includes(city)) {
        const role = playerOf(board, seat)?.role;
        closest ??= { at, kind: "near-miss", details: { role, origin: city, city: hideout } };
      } else if (kind === "vanished" && hideout) {
        misses.push({ at, kind: "got-away", details: { city } });
      } else if (kind === "spotted") {
        closest = undefined;
      } else if ((kind === "turn" || kind === "over") && closest) {
        misses.push(closest);
        closest = undefined;
      }
    }
  }
  return misses;
}

function toldByFacts({ facts }: Step, at: number): Moment[] {
  const outbreaks = facts.filter(({ kind }) => kind === "outbreak");
  return facts.flatMap((fact): Moment[] => {
    const { kind, city, colour } = fact;
    if (kind === "capture" || kind === "sabotage" || kind === "epidemic" || kind === "cure") {
      return [{ at, kind, details: { city, colour } }];
    }
    if (fact !== outbreaks[0]) return [];
    return [{ at, kind: "outbreak", details: { city, count: outbreaks.length } }];
  });
}

export function momentsOf(steps: Step[], takeBacks: number[]): Moment[] {
  const takenBack = [...new Set(takeBacks)].map((moves): Moment => {
    const at = steps.findLastIndex((step) => step.moves <= moves);
    return { at, kind: "take-back", details: {} };
  });
  return [...steps.flatMap(toldByFacts), ...nearMisses(steps), ...takenBack].sort(
    (one, other) => one.at - other.at,
  );
}
