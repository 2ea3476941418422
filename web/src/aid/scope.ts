import { isAmong } from "../model/world";
import { BASE_EVENTS, BASE_ROLES, CHALLENGES, EVENTS, HOUSE_RULES, ROLES } from "../protocol";

/** What a table plays with. A `BoardJson` fits; the set-up narrows down the events. */
export interface Scope {
  challenges: string[];
  house_rules: string[];
  team?: { role: string }[];
  setup?: { box?: string; events?: string[] | null } | null;
}

/** Everything that a topic or one of its paragraphs can depend on, and that holds in a scope. */
export function inPlay(scope: Scope | null): Set<string> {
  const { challenges, house_rules } = scope ?? { challenges: CHALLENGES, house_rules: HOUSE_RULES };
  const isBase = scope?.setup?.box === "base";
  const roles = scope?.team?.map((player) => player.role) ?? (isBase ? BASE_ROLES : ROLES);
  // Which events were shuffled in is a secret, so all that could have been are in play.
  const events: readonly string[] = scope?.setup?.events ?? (isBase ? BASE_EVENTS : EVENTS);
  const used = new Set([...challenges, ...house_rules, ...roles, ...events]);
  if (used.has("bio-terrorist") || used.has("mutation")) used.add("purple");
  if (!scope || !used.has("purple")) used.add("no-purple");
  if (events.length > 0) used.add("events");
  if (events.some((event) => !isAmong(BASE_EVENTS, event))) used.add("brink");
  return used;
}
