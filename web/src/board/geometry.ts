import landFile from "../../../src/fifthstrain/art/land.svg";
import { byColour } from "../model/table";
import { CITIES, cityOf, type Side } from "../model/world";
import type { TableJson } from "../protocol";

export interface Point {
  x: number;
  y: number;
}

export const WIDTH = 1600;
export const HEIGHT = 900;
export const LAND = / d="([^"]+)"/.exec(landFile)?.[1] ?? "";

/** A link over the Pacific leaves the map at its edge: from, to, and the height of its tag. */
export const CROSSINGS: [from: string, to: string, y: number][] = [
  ["san-francisco", "tokyo", 225],
  ["san-francisco", "manila", 345],
  ["los-angeles", "sydney", 475],
  ["tokyo", "san-francisco", 175],
  ["manila", "san-francisco", 485],
  ["sydney", "los-angeles", 680],
];

export function edgeOf(from: string, to: string): Point | undefined {
  const crossing = CROSSINGS.find(([one, other]) => one === from && other === to);
  return crossing && { x: cityOf(from).x < WIDTH / 2 ? 20 : WIDTH - 20, y: crossing[2] };
}

export const line = (from: Point, to: Point): string => `M${from.x} ${from.y}L${to.x} ${to.y}`;

/** The one stretch of a link, or the two of a crossing. */
export function stretches(from: string, to: string): [Point, Point][] {
  const [out, back] = [edgeOf(from, to), edgeOf(to, from)];
  if (!out || !back) return [[cityOf(from), cityOf(to)]];
  return [
    [cityOf(from), out],
    [back, cityOf(to)],
  ];
}

export const LINKS = CITIES.flatMap(({ id, links }) =>
  links.filter((other) => id < other).map((other): [string, string] => [id, other]),
);

export const pathOf = (links: [string, string][]): string =>
  links.flatMap(([from, to]) => stretches(from, to).map((ends) => line(...ends))).join("");

/** Things stand on their usual side of a city, unless its name does: then they go below. */
function beside(city: string, usual: Side, distance: number): Point {
  const { x, y, label } = cityOf(city);
  if (label === usual) return { x, y: y + 33 };
  if (usual === "top") return { x, y: y - distance };
  return { x: usual === "left" ? x - distance : x + distance, y };
}

export const stationSpot = (city: string): Point => beside(city, "left", 32);

export interface StackSpot extends Point {
  city: string;
  colour: string;
  count: number;
}

export function stackSpots(table: TableJson): StackSpot[] {
  return Object.entries(table.cubes).flatMap(([city, cubes]) => {
    const { x, y } = beside(city, "top", 33);
    return byColour(cubes).map(([colour, count], index, all) => {
      return { city, colour, count, x: x + 29 * (index - (all.length - 1) / 2), y };
    });
  });
}

/** The place of one of `count` pawns. Three or more huddle in two rows. */
export function pawnSpot(city: string, index: number, count: number): Point & { scale: number } {
  const { x, y } = beside(city, "right", 31);
  const columns = count < 3 ? count : Math.ceil(count / 2);
  const [step, scale] = count < 3 ? [19, 1] : [15, 0.78];
  const row = Math.floor(index / columns);
  const centring = cityOf(city).label === "right" ? (columns - 1) / 2 : 0;
  return {
    x: x + step * ((index % columns) - centring + row / 2),
    y: count < 3 ? y : y - 8 + 17 * row,
    scale,
  };
}

/** The city that an arrow key leads to: near, and roughly in that direction. */
export function cityTowards(from: string, [dx, dy]: [number, number]): string | undefined {
  const here = cityOf(from);
  let best = { id: undefined as string | undefined, cost: Number.POSITIVE_INFINITY };
  for (const { id, x, y } of CITIES) {
    const ahead = (x - here.x) * dx + (y - here.y) * dy;
    const aside = Math.abs((x - here.x) * dy - (y - here.y) * dx);
    if (ahead > aside / 2 && ahead + 2 * aside < best.cost) best = { id, cost: ahead + 2 * aside };
  }
  return best.id;
}
