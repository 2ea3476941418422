import { cityOf, isCity } from "../model/world";
import { FULL, type ThreatJson } from "../protocol";
import { star } from "../ui/shapes";
import { inHundredths } from "./chance";
import { at } from "./Ground";
import { LINKS, pathOf, type StackSpot } from "./geometry";

const BURST = star(14, 24.5, 18, 0.1);

const isLive = ({ chance, chain }: ThreatJson): boolean => chance > 0 && chain.length > 0;

const threatOf = ({ city, colour }: StackSpot, threats: ThreatJson[]) =>
  threats.find((threat) => threat.city === city && threat.colour === colour);

/** It is known that no coming card makes this stack break out, by itself or in a chain. */
export const isCalm = (spot: StackSpot, threats: ThreatJson[] = []): boolean =>
  !!threatOf(spot, threats) &&
  !threats.some(
    (one) => isLive(one) && one.colour === spot.colour && one.chain.includes(spot.city),
  );

interface Props {
  stacks: StackSpot[];
  threats?: ThreatJson[];
}

/** The likelier its card, the brighter; the longer its chain, the wider. */
export function Glows({ stacks, threats = [] }: Props) {
  return stacks.map((spot) => {
    const threat = spot.count === FULL && threatOf(spot, threats);
    if (!threat || !isLive(threat)) return null;
    return (
      <circle
        key={spot.city + spot.colour}
        class="glow"
        data-of={spot.city}
        r={36 + 30 * Math.sqrt(threat.chain.length)}
        opacity={Math.sqrt(threat.chance)}
        fill="url(#hot)"
        transform={at(spot)}
      />
    );
  });
}

/** The links along which a chain would run. */
export function Fuses({ threats = [] }: Pick<Props, "threats">) {
  const chains = threats.filter(isLive).map(({ chain }) => chain);
  const links = LINKS.filter((link) =>
    chains.some((chain) => link.every((city) => chain.includes(city))),
  );
  return <path class="fuses" d={pathOf(links)} />;
}

export function Bursts({ stacks, threats }: Props) {
  return stacks.map(
    (spot) =>
      spot.count === FULL && (
        <path
          key={spot.city + spot.colour}
          class={`burst ${isCalm(spot, threats) ? "calm" : ""}`}
          data-of={spot.city}
          d={BURST}
          transform={`${at(spot)} scale(${spot.scale})`}
        />
      ),
  );
}

/** Each card's chance, on its city's own disc, where no neighbour can seem to be meant. */
export function Odds({
  odds = {},
  threats = [],
}: Pick<Props, "threats"> & { odds?: Record<string, number> }) {
  return Object.entries(odds).map(([card, chance]) => {
    if (!isCity(card)) return null;
    const breaksOut = threats.some((threat) => threat.city === card && isLive(threat));
    const figure = Math.round(100 * inHundredths(chance));
    return (
      <g
        key={card}
        class={`odds ${cityOf(card).colour} ${breaksOut ? "hot" : figure < 15 ? "slight" : ""}`}
        data-of={card}
        transform={at(cityOf(card))}
      >
        <circle r="19" />
        <text y="6.5" font-size={figure < 100 ? 20 : 15}>
          {figure}
          <tspan font-size="11">%</tspan>
        </text>
      </g>
    );
  });
}
