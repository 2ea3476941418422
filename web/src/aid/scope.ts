/** What a table plays with. A `TableJson` fits; the set-up narrows down the events. */
export interface Scope {
  challenges: string[];
  house_rules: string[];
  team?: { role: string }[];
  setup?: { box?: string; events?: string[] | null } | null;
}

export const CHALLENGES = ["bio-terrorist", "virulent-strain", "mutation"];
export const HOUSE_RULES = [
  "give-only",
  "move-station-anytime",
  "one-cube-per-chain",
  "infect-after-epidemic",
];

// Roles and events are listed with those of the base box first.
// biome-ignore format: a list of names
export const ROLES = [
  "contingency-planner", "dispatcher", "medic", "operations-expert", "quarantine-specialist",
  "researcher", "scientist", "archivist", "containment-specialist", "epidemiologist",
  "field-operative", "generalist", "troubleshooter",
];
// biome-ignore format: a list of names
export const EVENTS = [
  "airlift", "forecast", "government-grant", "one-quiet-night", "resilient-population",
  "borrowed-time", "commercial-travel-ban", "mobile-hospital", "new-assignment",
  "rapid-vaccine-deployment", "re-examined-research", "remote-treatment", "special-orders",
];
const BASE_ROLES = ROLES.slice(0, 7);
export const BASE_EVENTS = EVENTS.slice(0, 5);

/** Everything that a topic or one of its paragraphs can depend on, and that holds in a scope. */
export function inPlay(scope: Scope | null): Set<string> {
  const { challenges, house_rules } = scope ?? { challenges: CHALLENGES, house_rules: HOUSE_RULES };
  const isBase = scope?.setup?.box === "base";
  const roles = scope?.team?.map((player) => player.role) ?? (isBase ? BASE_ROLES : ROLES);
  // Which events were shuffled in is a secret, so all that could have been are in play.
  const events = scope?.setup?.events ?? (isBase ? BASE_EVENTS : EVENTS);
  const used = new Set([...challenges, ...house_rules, ...roles, ...events]);
  if (used.has("bio-terrorist") || used.has("mutation")) used.add("purple");
  if (!scope || !used.has("purple")) used.add("no-purple");
  if (events.length > 0) used.add("events");
  if (events.some((event) => !BASE_EVENTS.includes(event))) used.add("brink");
  return used;
}
