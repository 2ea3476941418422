import type { FactJson } from "../protocol";

/** One move on the map. `badge` is written on it in place of its turn. */
export interface Leg {
  origin: string;
  city: string;
  turn: number;
  flight: boolean;
  badge?: string;
}

export interface Sighting {
  kind: "sighted" | "trace";
  city: string;
  turn: number;
}

/** Where the terrorist ended a turn, and the most that the team learnt in it. */
export interface Stop {
  turn: number;
  /** Empty while he is captured or out. */
  city: string;
  told: "nothing" | "cube" | "sabotage" | "sighted" | "spotted" | "capture" | "out";
  /** The city that they learnt it of. */
  toldOf?: string;
}

const TELLING = ["sabotage", "sighted", "spotted", "capture", "out"] as const;

function* withTurns(facts: FactJson[]): Generator<[FactJson, number]> {
  let turn = 0;
  for (const fact of facts) {
    if (fact.kind === "turn") turn = fact.count ?? turn;
    yield [fact, turn];
  }
}

/** The terrorist's moves, for whoever was told them. */
export function routeOf(facts: FactJson[]): Leg[] {
  return [...withTurns(facts)].flatMap(([{ kind, cause, origin, city }, turn]) =>
    kind === "sneak" && origin && city
      ? [{ origin, city, turn, flight: !cause?.endsWith("drive") }]
      : [],
  );
}

/** Where he was last seen and where he last left a trace, since he was last caught. Oldest first. */
export function sightingsOf(facts: FactJson[]): Sighting[] {
  let last: Sighting[] = [];
  const note = (newest: Sighting) => {
    last = [...last.filter(({ kind }) => kind !== newest.kind), newest];
  };
  for (const [{ kind, cause, city = "" }, turn] of withTurns(facts)) {
    if (kind === "capture" || kind === "out") last = [];
    if (kind === "sighted" || kind === "vanished") note({ kind: "sighted", city, turn });
    if (kind === "sabotage" || (kind === "infect" && cause === "infect-local")) {
      note({ kind: "trace", city, turn });
    }
  }
  return last;
}

/** His own route, a stop for each turn. `start` is where he stood before the first fact. */
export function stopsOf(facts: FactJson[], start = ""): Stop[] {
  const stops: Stop[] = [];
  for (const [{ kind, cause, seat, city = "" }, turn] of withTurns(facts)) {
    if (cause === "start" || (kind === "turn" && seat === "bt")) {
      stops.push({ turn, city: stops.at(-1)?.city ?? start, told: "nothing" });
    }
    const stop = stops.at(-1);
    if (!stop) continue;
    if (kind === "sneak") stop.city = city;
    if (kind === "capture" || kind === "out") stop.city = "";
    const told =
      kind === "infect" && cause === "infect-local" ? "cube" : TELLING.find((one) => one === kind);
    if (told) Object.assign(stop, { told, toldOf: city });
  }
  return stops;
}
