import landFile from "../../../src/fifthstrain/art/land.svg";
import { byColour, cityOfSeat, seatsOf } from "../model/board";
import { CITIES, cityOf, type Side } from "../model/world";
import type { BoardJson } from "../protocol";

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

const STEPS = { top: [0, -1], bottom: [0, 1], left: [-1, 0], right: [1, 0] } as const;

export function beside(city: string, side: Side, distance = 32): Point {
  const { x, y } = cityOf(city);
  const [dx, dy] = STEPS[side];
  return { x: x + dx * distance, y: y + dy * distance };
}

export const stationSpot = (city: string): Point => beside(city, cityOf(city).station);

export interface StackSpot extends Point {
  city: string;
  colour: string;
  count: number;
  scale: number;
}

/** A city's stacks stand in a row. Four or five shrink to the width of three. */
export function stackSpots({ cubes }: Pick<BoardJson, "cubes">): StackSpot[] {
  return Object.keys(cubes).flatMap((city) => {
    const { x, y } = beside(city, cityOf(city).stacks);
    return byColour(cubes[city]).map(([colour, count], index, { length }) => {
      const step = Math.min(27, 54 / (length - 1));
      const scale = Math.min(1, 3 / length);
      return { city, colour, count, scale, x: x + step * (index - (length - 1) / 2), y };
    });
  });
}

export type PawnSpot = Point & { scale: number };

/** The place of one of `count` pawns. Three or more huddle in two rows. */
export function pawnSpot(city: string, index: number, count: number): PawnSpot {
  const side = cityOf(city).pawns;
  const { x, y } = beside(city, side, count < 3 ? 32 : 29);
  const columns = count < 3 ? count : Math.ceil(count / 2);
  const [step, scale] = count < 3 ? [19, 1] : [14, 0.78];
  const row = Math.floor(index / columns);
  const outwards = STEPS[side][0];
  const centring = outwards ? 0 : (columns - 1) / 2;
  return {
    x: x + (outwards || 1) * step * ((index % columns) - centring + (row * (count % 2)) / 2),
    y: count < 3 ? y : y - 8 + 17 * row,
    scale,
  };
}

/** Every pawn that is to be seen. */
export function pawnSpots(board: BoardJson): (PawnSpot & { seat: string })[] {
  const seats = seatsOf(board);
  return seats.flatMap((seat) => {
    const city = cityOfSeat(board, seat);
    const crowd = seats.filter((other) => cityOfSeat(board, other) === city);
    return city ? [{ seat, ...pawnSpot(city, crowd.indexOf(seat), crowd.length) }] : [];
  });
}

export const distance = (one: Point, other: Point): number =>
  Math.hypot(one.x - other.x, one.y - other.y);

export const nearest = <T extends Point>(places: T[], point: Point): T =>
  places.reduce((best, one) => (distance(one, point) < distance(best, point) ? one : best));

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
