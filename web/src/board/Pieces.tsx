import { playerOf } from "../model/board";
import { cityOf, isCity } from "../model/world";
import type { BoardJson, FactJson } from "../protocol";
import { Figure, House } from "../ui/pieces";
import { shapeOf } from "../ui/shapes";
import { at } from "./Ground";
import { pathOf, pawnSpots, type StackSpot, stationSpot } from "./geometry";

/** A layer for each cube, and their number on top. */
function Stack({ spot }: { spot: StackSpot }) {
  const { colour, count } = spot;
  const outline = shapeOf(colour, 9.7 + 0.9 * count);
  const layers = Array.from({ length: count }, (_, layer) => 1.6 * (count - 1) - 3.6 * layer);
  return (
    <g transform={`${at(spot)} scale(${spot.scale})`}>
      <g key={count} class={`stack ${colour}`}>
        {layers.map((y) => (
          <path key={`shadow${y}`} class="shadow" d={outline} transform={at({ x: 0, y })} />
        ))}
        {layers.map((y) => (
          <path key={y} class="layer" d={outline} transform={at({ x: 0, y })} />
        ))}
        <text y={7.3 - 1.5 * count} font-size={15 + 1.5 * count}>
          {count}
        </text>
      </g>
    </g>
  );
}

export function Pieces({ board, stacks }: { board: BoardJson; stacks: StackSpot[] }) {
  return (
    <g>
      {board.stations.map((city) => (
        <g key={city} transform={at(stationSpot(city))}>
          <House />
        </g>
      ))}
      {stacks.map((spot) => (
        <Stack key={spot.city + spot.colour} spot={spot} />
      ))}
      {pawnSpots(board).map(({ seat, x, y, scale }) => (
        <g
          key={seat}
          class="pawn"
          style={{ transform: `translate(${x}px, ${y}px) scale(${scale})` }}
        >
          <Figure seat={seat} role={playerOf(board, seat)?.role} />
        </g>
      ))}
    </g>
  );
}

export const cityOfFact = ({ kind, city, card }: FactJson): string | undefined =>
  city ?? (kind === "reveal" && card && isCity(card) ? card : undefined);

const numbers = new WeakMap<FactJson, number>();
let rippled = 0;

/** A ring that spreads from where something has just happened. */
export function Ripple({ fact }: { fact: FactJson }) {
  const city = cityOfFact(fact);
  if (!city || fact.kind === "move" || fact.kind === "sneak") return null;
  // A new key starts the animation afresh, also for two facts in the same city.
  if (!numbers.has(fact)) numbers.set(fact, rippled++);
  const spreadsFrom = fact.kind === "cubes" && fact.origin;
  return (
    <g key={numbers.get(fact)} class={`ripple ${fact.colour ?? ""} of-${fact.kind}`}>
      {spreadsFrom && <path d={pathOf([[spreadsFrom, city]])} />}
      <g transform={at(cityOf(city))}>
        <circle r="22" />
      </g>
    </g>
  );
}
