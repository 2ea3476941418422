import type { ResultJson } from "../protocol";
import { lay } from "../session/lay";
import { speed } from "../settings";
import { t } from "../texts";
import { results } from "./kept";

export type LadderSide = ResultJson["side"];

export interface Step {
  opponent: string;
  epidemics: number;
}

/** The weakest first. */
export const BOT_LEVELS = ["gentle", "easy", "standard", "expert"];

const step = (opponent: string, epidemics: number): Step => ({ opponent, epidemics });

/** From one step to the next, one thing gets harder. Epidemics help the terrorist. */
export const LADDERS: Record<LadderSide, Step[]> = {
  team: [
    step("gentle", 4),
    step("easy", 4),
    step("standard", 4),
    step("standard", 5),
    step("expert", 5),
  ],
  terrorist: [step("easy", 5), step("easy", 4), step("standard", 4), step("expert", 4)],
};

/** How many steps are no harder than this game, if it was won. */
export function reachOf({ side, won, opponent, epidemics }: ResultJson): number {
  const isMatched = (each: Step) =>
    BOT_LEVELS.indexOf(opponent) >= BOT_LEVELS.indexOf(each.opponent) &&
    (side === "team" ? epidemics >= each.epidemics : epidemics <= each.epidemics);
  return won ? LADDERS[side].filter(isMatched).length : 0;
}

/** The deal of the day does not, since its cards may be known. */
const countsForLadder = ({ caveats, daily }: ResultJson): boolean => !caveats.length && !daily;

/** How many steps have been climbed. */
export const heightOf = (side: LadderSide): number =>
  results.value
    .filter((result) => result.side === side && countsForLadder(result))
    .reduce((height, result) => Math.max(height, reachOf(result)), 0);

/** At the top, the last one again. */
export const nextStep = (side: LadderSide): Step =>
  LADDERS[side][Math.min(heightOf(side), LADDERS[side].length - 1)] as Step;

export function playStep(side: LadderSide, { opponent, epidemics }: Step): void {
  const [team, bt] = side === "team" ? ["me", opponent] : [opponent, "me"];
  lay("tables", {
    seats: { p1: team, p2: team, bt },
    setup: { epidemics },
    options: { pace: speed.value },
  });
}

export function stepName(side: LadderSide, { opponent, epidemics }: Step): string {
  const name = BOT_LEVELS.includes(opponent)
    ? t(`results.against.${side}.${opponent}`)
    : t(`results.against.${["people", "nobody"].includes(opponent) ? opponent : "others"}`);
  return `${name} · ${t("page.epidemics", { count: epidemics })}`;
}
