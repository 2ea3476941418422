import layout from "../../../src/fifthstrain/art/layout.json";
import map from "../../../src/fifthstrain/rules/map.json";

export type Side = "top" | "bottom" | "left" | "right";

interface City {
  id: string;
  colour: string;
  links: string[];
  x: number;
  y: number;
  /** Where its name stands. */
  label: Side;
}

const places = layout as Record<string, Pick<City, "x" | "y" | "label">>;

export const CITIES = map.map(
  ({ id, colour, links }) => ({ id, colour, links, ...places[id] }) as City,
);
const BY_ID = new Map(CITIES.map((city) => [city.id, city]));

export const cityOf = (id: string): City => BY_ID.get(id) as City;
export const isCity = (card: string): boolean => BY_ID.has(card);

export const COLOURS = ["blue", "yellow", "black", "red", "purple"];

// What is printed on the board and in the box.
export const RATE_TRACK = [2, 2, 2, 3, 3, 4, 4];
export const LAST_OUTBREAK = 8;
export const STATIONS = 6;
export const cubesInBox = (colour: string): number => (colour === "purple" ? 12 : 24);

export const LASTING_EFFECTS = [
  "chronic-effect",
  "complex-molecular-structure",
  "government-interference",
  "rate-effect",
  "slippery-slope",
];
const EPIDEMICS = ["epidemic", "hidden-pocket", "unacceptable-loss", "uncounted-populations"];

export const isEpidemic = (card: string): boolean =>
  EPIDEMICS.includes(card) || LASTING_EFFECTS.includes(card);
export const isMutation = (card: string): boolean => card.startsWith("mutation-");

/** The class that colours a card: its city's disease, `purple` or `event`. */
export const suitOf = (card: string): string =>
  BY_ID.get(card)?.colour ?? (isMutation(card) ? "purple" : "event");

/** By colour, as a player would hold them, with the events last. */
export function sortCards(cards: string[]): string[] {
  const rank = (card: string) => [...COLOURS, "event"].indexOf(suitOf(card));
  return [...cards].sort((one, other) => rank(one) - rank(other));
}
