// The expert's plan, which lasts while it is followed.
import { computed, signal } from "@preact/signals";
import { lookAt } from "../board/spotlight";
import type { AdviceJson, Done, StepJson } from "../protocol";
import { askGame, askGameQuietly, game } from "../session/session";
import { asLegal, cityOfPawn } from "./mover";
import { underWay } from "./picker";
import { side, state } from "./questions";

export const advice = signal<AdviceJson | null>(null);

/** The question that the expert is thinking about. A move or a dismissal drops it. */
const asked = signal<object | null>(null);
export const isThinking = computed(() => !!asked.value);

/** The team first gets a quick plan, which the expert's then replaces. */
export async function askForAdvice(): Promise<void> {
  const question = {};
  asked.value = question;
  const isShown = (done?: Done | null): boolean => {
    if (asked.peek() !== question || !done?.advice) return false;
    showAdvice(done.advice);
    return true;
  };
  const isQuick = side.peek() === "team";
  // Whoever has begun to follow the quick plan need not hear that the other is out of date.
  if (isShown(await askGame({ type: "hint", quick: isQuick })) && isQuick)
    isShown(await askGameQuietly({ type: "hint" }));
  if (asked.peek() === question) asked.value = null;
}

export function dismissAdvice(): void {
  advice.value = asked.value = null;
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
  asked.value = null;
});
side.subscribe(dismissAdvice);
