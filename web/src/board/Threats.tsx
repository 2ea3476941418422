import { FULL, type ThreatJson } from "../protocol";
import { star } from "../ui/shapes";
import { LINKS, pathOf, type StackSpot } from "./geometry";
import { at, useLayout } from "./layout";

const BURST = star(14, 26, 20, 0.1);

export const isLive = ({ chance, chain }: ThreatJson): boolean => chance > 0 && chain.length > 0;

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
  const reach = useLayout().kind === "atlas" ? 1 : 0.75;
  return stacks.map((spot) => {
    const threat = spot.count === FULL && threatOf(spot, threats);
    if (!threat || !isLive(threat)) return null;
    return (
      <circle
        key={spot.city + spot.colour}
        class="glow"
        data-of={spot.city}
        r={(36 + 30 * Math.sqrt(threat.chain.length)) * reach}
        opacity={Math.sqrt(threat.chance)}
        fill="url(#hot)"
        transform={at(spot)}
      />
    );
  });
}

/** The links along which a chain would run. */
export function Fuses({ threats = [] }: Pick<Props, "threats">) {
  const layout = useLayout();
  const chains = threats.filter(isLive).map(({ chain }) => chain);
  const links = LINKS.filter((link) =>
    chains.some((chain) => link.every((city) => chain.includes(city))),
  );
  return <path class="fuses" d={pathOf(layout, links)} />;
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
