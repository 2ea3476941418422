import { cityOfSeat } from "../model/board";
import { CITIES, cityOf } from "../model/world";
import type { BoardJson } from "../protocol";
import { shapeOf } from "../ui/shapes";
import { GRADES, gradeOf } from "./chance";
import { edgeOf, LINKS, type Point, pathOf } from "./geometry";
import type { Marks } from "./marks";

export const at = ({ x, y }: Point) => `translate(${x} ${y})`;

const glow = (id: string, colour: string, ...opacities: number[]) => (
  <radialGradient id={id}>
    {opacities.map((opacity, index) => (
      <stop
        key={index}
        offset={index / (opacities.length - 1)}
        stop-color={colour}
        stop-opacity={opacity}
      />
    ))}
  </radialGradient>
);

/** Each grade has denser and brighter lines than the one before. */
function hatch(grade: number) {
  const gap = 9 - 1.5 * grade;
  return (
    <pattern
      id={`hatch-${grade}`}
      width={gap}
      height={gap}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width={gap} height={gap} fill="#6b27bd" opacity={0.15 + 0.25 * grade} />
      <rect width={1 + 0.4 * grade} height={gap} fill="#cf8fff" opacity={0.3 + 0.2 * grade} />
    </pattern>
  );
}

// Made once: Preact skips an element that it has seen before.
export const PAINTS = (
  <defs>
    {glow("hot", "#ff501f", 0.85, 0.38, 0)}
    {glow("lurking", "#cf8fff", 0.7, 0)}
    {glow("lit", "#5ff2cd", 0.9, 0.7, 0.3, 0)}
    {GRADES.map((_, grade) => hatch(grade))}
  </defs>
);

const OVERLAND = pathOf(LINKS.filter((link) => !edgeOf(...link)));

export const ROADS = (
  <g class="roads">
    <path class="bed" d={OVERLAND} />
    <path d={OVERLAND} />
    <path d={pathOf(LINKS.filter((link) => edgeOf(...link)))} stroke-dasharray="7 4" />
  </g>
);

export const DISCS = (
  <g>
    {CITIES.map((city) => (
      <g key={city.id} class={`disc ${city.colour}`} transform={at(city)}>
        <circle r="12.3" />
        <path d={shapeOf(city.colour, city.colour === "black" ? 6.2 : 5.8)} />
      </g>
    ))}
  </g>
);

/** Where the terrorist could be: the likelier, the stronger. */
export function CouldBe({ cities = {} }: { cities?: Record<string, number> }) {
  const isLikely = (city: string) => gradeOf(cities[city] ?? 0) > 0;
  return (
    <g class="could-be">
      <path d={pathOf(LINKS.filter((link) => link.every(isLikely)))} />
      {Object.entries(cities).map(([city, likelihood]) => (
        <circle
          key={city}
          class={`grade-${gradeOf(likelihood)}`}
          data-of={city}
          r={25 + 5 * gradeOf(likelihood)}
          fill={`url(#hatch-${gradeOf(likelihood)})`}
          transform={at(cityOf(city))}
        />
      ))}
    </g>
  );
}

/** What lights up: the drives and cities on offer, and the city of the seat to move. */
export function Lights({ board, marks }: { board: BoardJson; marks: Marks }) {
  const { lit = {}, from, selected } = marks;
  const drives = Object.keys(lit).filter((city) => lit[city] === "drive");
  const links = from ? pathOf(drives.map((city) => [from, city])) : "";
  const here = from ?? cityOfSeat(board, board.to_move);
  const isCrowded = Object.keys(lit).length > 20;
  return (
    <g class="lights">
      <path class="halo" d={links} />
      <path d={links} />
      {Object.entries(lit).map(([city, way]) => (
        <g key={city} transform={at(cityOf(city))}>
          {(way === "drive" || !isCrowded) && <circle r="33" fill="url(#lit)" />}
          <circle class={`ring ${way}`} r="18.5" />
        </g>
      ))}
      {here && !lit[here] && (
        <circle class={`here ${board.to_move}`} r="19" transform={at(cityOf(here))} />
      )}
      {selected && <circle class="selected" r="19" transform={at(cityOf(selected))} />}
    </g>
  );
}
