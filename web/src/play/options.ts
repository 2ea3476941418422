import type { Way } from "../board/marks";
import { cityOfSeat, playerOf } from "../model/table";
import type { ActionJson, TableJson } from "../protocol";

/** The parts of an action, in the order in which a player is asked for them. */
const PARTS = ["verb", "seat", "city", "colour", "card", "origin", "role", "cards"] as const;
export type Part = (typeof PARTS)[number];
export type Answer = [part: Part, value: string];

export const partOf = (action: ActionJson, part: Part): string => String(action[part] ?? "");
export const valuesOf = (options: ActionJson[], part: Part): string[] => [
  ...new Set(options.map((action) => partOf(action, part))),
];

export const narrow = (options: ActionJson[], answers: Answer[]): ActionJson[] =>
  options.filter((action) => answers.every(([part, value]) => partOf(action, part) === value));

/** The first part in which the options differ; none if only one is left. */
export const openPart = (options: ActionJson[]): Part | undefined =>
  PARTS.find((part) => valuesOf(options, part).length > 1);

/** Verbs that move a pawn, those that cost no card first. */
export const WAYS: Record<string, Way> = {
  drive: "drive",
  shuttle: "shuttle",
  gather: "shuttle",
  direct: "flight",
  charter: "flight",
  "ops-flight": "flight",
  escape: "flight",
};

/** The moves of one pawn, the cheapest kinds first. */
export function movesOf(legal: ActionJson[], mover: string, pawn: string): ActionJson[] {
  const rank = (action: ActionJson) => Object.keys(WAYS).indexOf(action.verb);
  return legal
    .filter((action) => action.verb in WAYS && (action.seat ?? mover) === pawn)
    .sort((one, other) => rank(one) - rank(other));
}

/** The cards of the seat's own that an action calls for, so that a card can offer its uses. */
export function cardsOf(action: ActionJson, table: TableJson, seat: string): string[] {
  const some = (card?: string | null) => (card ? [card] : []);
  switch (action.verb) {
    case "direct":
    case "escape":
    case "infect-remote":
      return some(action.city);
    case "charter":
      return some(cityOfSeat(table, action.seat ?? seat));
    case "build":
      return playerOf(table, seat)?.role === "operations-expert"
        ? []
        : some(cityOfSeat(table, seat));
    case "ops-flight":
    case "give":
    case "discard":
    case "sabotage":
      return some(action.card);
    default:
      return action.cards ?? some(action.event);
  }
}
