// The expert's plan, which lasts while it is followed.
import { signal } from "@preact/signals";
import { lookAt } from "../board/spotlight";
import type { AdviceJson, StepJson } from "../protocol";
import { askGame, game } from "../session/session";
import { asLegal, cityOfPawn } from "./mover";
import { underWay } from "./picker";
import { side, state } from "./questions";

export const advice = signal<AdviceJson | null>(null);

export async function askForAdvice(): Promise<void> {
  const askedIn = state.peek();
  const given = (await askGame({ type: "hint" }))?.advice;
  if (given && askedIn === state.peek()) showAdvice(given);
}

export function showAdvice(given: AdviceJson): void {
  advice.value = given;
  const here = cityOfPawn(game.peek()?.table.to_move ?? null);
  lookAt(...[here, ...given.steps.map(({ action }) => action.city)].flatMap((city) => city ?? []));
}

const isSpotted = () => !!game.peek()?.table.terrorist?.spotted;
let wasSpotted = false;

/** A plan was made without knowing where he is, or what its steps would turn up. */
const isStillOn = ({ seat, action }: StepJson): boolean =>
  (wasSpotted || !isSpotted()) && (!game.peek()?.choices[seat] || !!asLegal(seat, action));

state.subscribe(() => {
  const planned = advice.peek();
  const [next, ...steps] = planned?.steps ?? [];
  const [following] = steps;
  const isFollowed = planned && following && next?.action.text === underWay && isStillOn(following);
  advice.value = isFollowed
    ? { chance: planned.chance, steps, reason: following.reason ?? planned.reason }
    : null;
  wasSpotted = isSpotted();
});
side.subscribe(() => {
  advice.value = null;
});
