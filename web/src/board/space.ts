// Where on the map there is space for a few words.
import { CITIES } from "../model/world";
import type { BoardJson } from "../protocol";
import { cityName, shortName } from "../texts";
import { likeliest } from "./chance";
import { pawnSpots, stackSpots } from "./geometry";
import type { Layout, Point } from "./layout";
import type { Marks } from "./marks";

/** A box by its centre. */
export type Box = Point & { width: number; height: number };

export const LETTER = 6.8;
/** Where a label touches its city, the best place first. */
const TOUCHING = [
  [-17.5, -17.5],
  [17.5, -17.5],
  [-17.5, 17.5],
  [17.5, 17.5],
] as const;

/** How bad it is to hide a thing. A name can be guessed from a part of it; a figure cannot. */
const WEIGHTS = { name: 2, city: 4, piece: 8, figure: 100 };

const square = ({ x, y }: Point, size: number): Box => ({ x, y, width: size, height: size });
const from = (city: Point, box: Box): Box => ({ ...box, x: city.x + box.x, y: city.y + box.y });

/** How much two stretches share whose middles are so far `apart`. */
const shared = (one: number, other: number, apart: number): number =>
  Math.max(0, Math.min(one, other, (one + other) / 2 - Math.abs(apart)));

const overlap = (one: Box, other: Box): number =>
  shared(one.width, other.width, one.x - other.x) *
  shared(one.height, other.height, one.y - other.y);

function around(boxes: Box[]): Box {
  const xs = boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}

/** A city's name and, if it is a suspect, the chance that he is there, as the styles set them. */
function plateOf(layout: Layout, city: string, isSuspect: boolean, isInfected: boolean) {
  if (layout.kind === "diagram") {
    const name = { x: 0, y: 21, width: 10 + LETTER * shortName(city).length, height: 17 };
    return { name, chance: { x: isInfected ? -12 : 0, y: -19, width: 44, height: 28 } };
  }
  const label = layout.label(city);
  const chanceWidth = 48;
  const width = 10 + LETTER * cityName(city).length + (isSuspect ? chanceWidth : 0);
  const x = { left: -1, right: 1, top: 0, bottom: 0 }[label] * (20 + width / 2);
  const y = { left: 0, right: 0, top: -29, bottom: 29 }[label];
  // Letters differ in width, so the end of a name is known only roughly.
  const chance = { x: x + (width - chanceWidth) / 2, y, width: chanceWidth + 24, height: 20 };
  return { name: { x, y, width, height: 17 }, chance };
}

/** Roughly what is taken on a map. Whatever is given a place is then taken too. */
export class Space {
  private readonly taken: { box: Box; weight: number }[] = [];

  constructor(
    readonly layout: Layout,
    board: BoardJson,
    couldBe: Marks["couldBe"],
  ) {
    const suspects = new Map(likeliest(couldBe));
    for (const { id } of CITIES) {
      const city = layout.city(id);
      const { name, chance } = plateOf(layout, id, suspects.has(id), id in board.cubes);
      this.take("city", square(city, 26));
      this.take("name", from(city, name));
      if (suspects.has(id)) this.take("figure", from(city, chance));
    }
    const stations = board.stations.map(layout.station);
    for (const spot of [...stackSpots(layout, board), ...pawnSpots(layout, board), ...stations])
      this.take("piece", square(spot, 30 * spot.scale));
  }

  /** For a figure that belongs to a city. It leaves its usual corner only for a reason. */
  touching(city: string): Box {
    const choices = TOUCHING.map(([x, y]) =>
      from(this.layout.city(city), { x, y, width: 31, height: 17 }),
    );
    return this.best(choices, (box) => 100 * choices.indexOf(box));
  }

  /** On a line, near its middle. `along` gives the point at a share of the way. */
  on(along: (share: number) => Point, width: number): Box {
    const shares = [0.45, 0.52, 0.38, 0.59, 0.31, 0.66, 0.24];
    return this.best(shares.map((share) => ({ ...along(share), width, height: 17 })));
  }

  /** Round a city, without straying far. */
  beside(city: string, width: number): Box {
    const { layout } = this;
    const { x, y } = layout.city(city);
    const margin = layout.kind === "atlas" ? 96 : 12;
    const choices = [-1, 1]
      .flatMap((side) => [-width / 2, 6, 22, 44, 62].map((gap) => side * (gap + width / 2)))
      .flatMap((dx) => [0, -16, -30, -54, 16, 30, 54].map((dy) => ({ x: x + dx, y: y + dy })))
      .filter((box) => Math.abs(box.x - layout.width / 2) < (layout.width - width) / 2)
      .filter((box) => Math.abs(box.y - layout.height / 2) < layout.height / 2 - margin)
      .map((centre) => ({ ...centre, width, height: 23 }));
    const strays = (box: Box) =>
      Math.hypot(Math.max(0, Math.abs(box.x - x) - width / 2), box.y - y);
    return this.best(choices, (box) => 12 * strays(box));
  }

  private best(choices: Box[], ownCost = (_: Box) => 0): Box {
    const region = around(choices);
    const near = this.taken.filter(({ box }) => overlap(box, region));
    const costs = choices.map((choice) =>
      near.reduce((sum, { box, weight }) => sum + weight * overlap(choice, box), ownCost(choice)),
    );
    const best = choices[costs.indexOf(Math.min(...costs))] as Box;
    this.take("figure", best);
    return best;
  }

  private take(what: keyof typeof WEIGHTS, box: Box): void {
    this.taken.push({ box, weight: WEIGHTS[what] });
  }
}
