import type { Leg } from "../model/route";
import { arrowsOf, type TrailKind } from "./arrows";
import { at, useLayout } from "./layout";

/** Moves as arrows. Their badges are among the `Tags`, above the cities' names. */
export function Trail({ legs, kind }: { legs?: Leg[]; kind: TrailKind }) {
  return (
    <g class={`trail ${kind}`}>
      {arrowsOf(useLayout(), kind, legs).map(({ path, along, length, flight }, index) => {
        const head = along(Math.max(0.6, 1 - 28 / length));
        return (
          <g key={index}>
            <path class="bed" d={path} />
            <path class={flight ? "flown" : "driven"} d={path} />
            <path
              class="head"
              d="M6 0l-13-7 3 7-3 7z"
              transform={`${at(head)} rotate(${head.heading})`}
            />
          </g>
        );
      })}
    </g>
  );
}
