import { cityOfSeat } from "../model/table";
import { CITIES, cityOf } from "../model/world";
import type { TableJson } from "../protocol";
import { shapeOf } from "../ui/shapes";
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

// Made once: Preact skips an element that it has seen before.
export const PAINTS = (
  <defs>
    {glow("hot", "#ff501f", 0.85, 0.38, 0)}
    {glow("lurking", "#cf8fff", 0.7, 0)}
    {glow("lit", "#5ff2cd", 0.9, 0.7, 0.3, 0)}
    <pattern
      id="hatch"
      width="6"
      height="6"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      <rect width="6" height="6" fill="#5b21a0" opacity=".42" />
      <rect width="1.6" height="6" fill="#cf8fff" opacity=".42" />
    </pattern>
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
  // Once he could be almost anywhere, the overlay would only bury the map.
  const isVague = Object.keys(cities).length > 24;

  return (
    <g class="could-be">
      {!isVague && (
        <path d={pathOf(LINKS.filter((link) => link.every((city) => city in cities)))} />
      )}
      {Object.entries(cities).map(([city, likelihood]) => (
        <circle
          key={city}
          r="31"
          transform={at(cityOf(city))}
          opacity={Math.min(1, (isVague ? 0.15 : 0.55) + 5 * likelihood)}
        />
      ))}
    </g>
  );
}

/** What lights up: the drives and cities on offer, and the city of the seat to move. */
export function Lights({ table, marks }: { table: TableJson; marks: Marks }) {
  const { lit = {}, from, selected } = marks;
  const drives = Object.keys(lit).filter((city) => lit[city] === "drive");
  const links = from ? pathOf(drives.map((city) => [from, city])) : "";
  const here = from ?? cityOfSeat(table, table.to_move);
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
        <circle class={`here ${table.to_move}`} r="19" transform={at(cityOf(here))} />
      )}
      {selected && <circle class="selected" r="19" transform={at(cityOf(selected))} />}
    </g>
  );
}
