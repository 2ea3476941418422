// The picture of each vignette. Each part that moves is an element of its own, so none is repainted.
import type { ComponentChildren } from "preact";
import { COLOURS, type PlayerJson } from "../protocol";
import { ICONS } from "../ui/Icon";
import { Disease, Pawn } from "../ui/pieces";

const times = (count: number, part: (index: number) => ComponentChildren) =>
  Array.from({ length: count }, (_, index) => (
    <i key={index} style={{ "--index": index, "--count": count }}>
      {part(index)}
    </i>
  ));

const Waves = () => <span class="waves">{times(3, () => null)}</span>;

const Burst = ({ colours }: { colours: readonly string[] }) => (
  <span class="sparks">
    {times(15, (index) => (
      <Disease colour={colours[index % colours.length] as string} />
    ))}
  </span>
);

const Trace = ({ path }: { path: string }) => (
  <span class="medal">
    <svg class="icon pulse" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </span>
);

export const Pulse = () => (
  <>
    <Waves />
    <Trace path={ICONS.epidemic} />
  </>
);

export const FlatLine = () => <Trace path="M2 13h3l1.5-3 2 5 1-2H22" />;

export const Flask = ({ colour }: { colour: string }) => (
  <>
    <Burst colours={[colour]} />
    <span class={`medal ${colour}`}>
      <span class="flask">
        <i />
      </span>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS.cure.replace(/M[^M]*$/, "")} />
      </svg>
    </span>
  </>
);

export const Searchlight = () => (
  <span class="medal">
    <i class="beam" />
    <span class="suspect">
      <Pawn seat="bt" />
    </span>
  </span>
);

export const Cell = () => (
  <span class="medal">
    <Pawn seat="bt" />
    <i class="bars" />
  </span>
);

export const Victors = ({ team }: { team: PlayerJson[] }) => (
  <>
    <Waves />
    <Burst colours={COLOURS} />
    <span class="victors">
      {times(team.length, (index) => (
        <Pawn seat={team[index]?.seat ?? ""} role={team[index]?.role} />
      ))}
    </span>
  </>
);

export const Shadow = () => (
  <>
    <Waves />
    <Burst colours={["purple"]} />
    <span class="victors">
      {times(1, () => (
        <Pawn seat="bt" />
      ))}
    </span>
  </>
);
