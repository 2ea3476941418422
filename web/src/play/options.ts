import type { Way } from "../board/marks";
import type { ActionJson, VerbId } from "../protocol";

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
export const WAYS: Partial<Record<VerbId, Way>> = {
  drive: "drive",
  shuttle: "shuttle",
  gather: "shuttle",
  direct: "flight",
  charter: "flight",
  "ops-flight": "flight",
  escape: "flight",
};

/** These would light the whole map, so they are lit only on demand. */
export const isToAnywhere = ({ verb }: ActionJson): boolean =>
  verb === "charter" || verb === "ops-flight";

export const pawnMovedBy = (action: ActionJson, mover: string): string | undefined =>
  action.verb in WAYS || action.event === "airlift" ? (action.seat ?? mover) : undefined;

/** The moves of one pawn, the cheapest kinds first. */
export function movesOf(legal: ActionJson[], mover: string, pawn: string): ActionJson[] {
  const rank = (action: ActionJson) => Object.keys(WAYS).indexOf(action.verb);
  return legal
    .filter((action) => action.verb in WAYS && (action.seat ?? mover) === pawn)
    .sort((one, other) => rank(one) - rank(other));
}
