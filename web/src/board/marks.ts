import type { Leg, Sighting } from "../model/route";
import type { FactJson, ThreatJson } from "../protocol";

/** How a lit city is reached, or `target` if it is no destination. */
export type Way = "drive" | "flight" | "shuttle" | "target";

/** Everything that is drawn on the board besides the pieces. */
export interface Marks {
  lit?: Record<string, Way>;
  /** The city that lit drives start from. */
  from?: string | null;
  /** Stacks that can be clicked. */
  stacks?: { city: string; colour: string }[];
  selected?: string;
  /** A move that is being considered or advised. */
  plan?: Leg[];
  /** What was played instead. */
  played?: Leg[];
  /** A few words beside a city, such as the step of a plan that is taken there. */
  notes?: Record<string, string>;
  couldBe?: Record<string, number>;
  /** Without them, full stacks all look alike. */
  threats?: ThreatJson[];
  /** By card, its chance to be drawn. */
  odds?: Record<string, number>;
  /** The seats whose pawns can be dragged. */
  movable?: string[];
  route?: Leg[];
  sightings?: Sighting[];
  /** Whether the viewer is the terrorist, whose pawn is then labelled. */
  own?: boolean;
  /** The fact that has just happened. */
  fact?: FactJson | null;
}
