import type { Leg } from "../model/route";
import { t } from "../texts";
import { stretches } from "./geometry";
import type { Layout, Point } from "./layout";

/** A bow from one place to another. `along` gives a point on it and its heading in degrees. */
function bow(from: Point, to: Point, bend: number) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const lift = bend / Math.hypot(dx, dy);
  const via = { x: from.x + dx / 2 + dy * lift, y: from.y + dy / 2 - dx * lift };
  const along = (share: number) => {
    const between = (one: Point, other: Point) => ({
      x: one.x + (other.x - one.x) * share,
      y: one.y + (other.y - one.y) * share,
    });
    const [early, late] = [between(from, via), between(via, to)];
    const heading = (Math.atan2(late.y - early.y, late.x - early.x) * 180) / Math.PI;
    return { ...between(early, late), heading };
  };
  const path = `M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`;
  return { path, along, length: Math.hypot(dx, dy) };
}

/** So that trails between the same cities do not cover each other. */
const BENDS = {
  route: { driven: 28, flown: 50 },
  plan: { driven: 0, flown: 50 },
  played: { driven: -48, flown: -50 },
};

export type TrailKind = keyof typeof BENDS;

/** The terrorist's `route` has a badge on each turn's last move, and a plan on every one. */
export function arrowsOf(layout: Layout, kind: TrailKind, legs: Leg[] = []) {
  return legs.flatMap(({ origin, city, flight, turn, badge }, index) => {
    const endsTurn = kind === "route" && legs[index + 1]?.turn !== turn;
    const bend = BENDS[kind][flight ? "flown" : "driven"] * (layout.kind === "atlas" ? 1 : 0.6);
    const all: [Point, Point][] = flight
      ? [[layout.city(origin), layout.city(city)]]
      : stretches(layout, origin, city);
    return all.map((ends) => ({
      ...bow(...ends, bend),
      flight,
      badge: badge ?? (endsTurn ? t("page.turn-badge", { turn }) : undefined),
    }));
  });
}
