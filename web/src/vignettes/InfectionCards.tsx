import { useRef } from "preact/hooks";
import { Face } from "../panels/Card";
import type { FactJson } from "../protocol";
import type { Scene } from "../session/playback";
import { t } from "../texts";
import { Icon } from "../ui/Icon";

/** Each of these ends a round of infection cards. */
const BOUNDS: FactJson["kind"][] = ["turn", "draw", "epidemic", "intensify", "over"];

interface Turned {
  card: string;
  isFromTop: boolean;
  /** What it has brought about so far. */
  facts: FactJson[];
}

interface Round {
  /** The place of its first fact among all. */
  start: number;
  turned: Turned[];
  faceDown: number;
}

function roundOf({ facts, board }: Scene): Round {
  const start = facts.findLastIndex(({ kind }) => BOUNDS.includes(kind)) + 1;
  const turned: Turned[] = [];
  for (const fact of facts.slice(start)) {
    if (fact.kind !== "reveal") turned.at(-1)?.facts.push(fact);
    else turned.push({ card: fact.card, isFromTop: fact.cause === "infection", facts: [] });
  }
  const drawn = turned.filter(({ isFromTop }) => isFromTop).length;
  return { start, turned, faceDown: drawn && Math.max(0, board.rate - drawn) };
}

function Upshot({ facts }: { facts: FactJson[] }) {
  const placed = facts.reduce(
    (sum, { kind, count = 0 }) => sum + (kind === "cubes" ? count : 0),
    0,
  );
  if (facts.some(({ kind }) => kind === "outbreak")) {
    return (
      <b key="outbreak" class="upshot of-outbreak">
        <Icon name="outbreak" />
      </b>
    );
  }
  if (placed) return <b class="upshot">+{placed}</b>;
  return facts.some(({ kind }) => kind === "spared") ? (
    <b class="upshot of-spared">
      <Icon name="shield" />
    </b>
  ) : null;
}

/** This round's infection cards: those that have been turned, and the backs of those to come. */
export function InfectionCards({ scene, isLive }: { scene: Scene; isLive: boolean }) {
  const now = roundOf(scene);
  const isOn = isLive && now.turned.length > 0;
  // The last round stays, so that it can fade.
  const kept = useRef<Round>(null);
  if (isOn) kept.current = now;
  if (!kept.current) return null;
  const { start, turned, faceDown } = kept.current;
  return (
    <div key={start} class={`infection-cards ${isOn ? "" : "gone"}`}>
      <span class="caps">
        {t(turned.some(({ isFromTop }) => isFromTop) ? "vignette.top" : "vignette.bottom")}
      </span>
      <ol class="plain">
        {[...turned, ...Array<undefined>(faceDown)].map((one, index) => (
          <li key={index} class={index === turned.length - 1 ? "turning" : undefined}>
            <span class="card-back">
              <Icon name="drop" size={30} />
            </span>
            {one && <Face card={one.card} />}
            {one && <Upshot facts={one.facts} />}
          </li>
        ))}
      </ol>
    </div>
  );
}
