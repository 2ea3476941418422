// What the bar is asking, and the Hold that an event in hand puts on the table.
import { computed, signal } from "@preact/signals";
import { isAmong } from "../model/world";
import type { ActionJson, RouteJson } from "../protocol";
import { game, hasCompany, isSending, me, send } from "../session/session";
import { legalFor, mover } from "./mover";
import { type Answer, narrow } from "./options";

/** Narrows a seat's legal actions down to one, starting from a card or from some verbs. */
export interface Pick {
  kind: "pick";
  seat: string;
  card?: string;
  verbs: string[];
  answers: Answer[];
  /** The game demands it, so it cannot be called off. */
  forced?: boolean;
}

/** What the bar is asking the player, in place of showing the actions. */
export type Question =
  | Pick
  | { kind: "move" }
  | { kind: "city"; city: string; routes?: RouteJson[] }
  | { kind: "suspects" }
  | { kind: "end" }
  | { kind: "last-key"; goOn: () => void }
  | { kind: "undo" };

const FORCED_VERBS: Record<string, string> = {
  hide: "start",
  discard: "discard",
  forecast: "stack",
  remove: "remove",
};

export const side = computed(() => game.value?.side);
export const state = computed(() => game.value?.state);

const opened = signal<Question | null>(null);

export const question = computed((): Question | null => {
  const verb = FORCED_VERBS[game.value?.table.phase ?? ""];
  if (opened.value || !verb || !mover.value) return opened.value;
  return { kind: "pick", seat: mover.value, verbs: [verb], answers: [], forced: true };
});

export function optionsOf({ seat, card, verbs, answers }: Pick): ActionJson[] {
  const fits = (action: ActionJson) =>
    card ? isAmong(action.uses ?? [], card) : verbs.includes(action.verb);
  return narrow(legalFor(seat).filter(fits), answers);
}

// While somebody looks at an event out of turn, the table must not move on under their hands.
let holdsForEvent = false;

export const mayMoveOn = computed(() => !mover.value || !!game.value?.pause?.seconds);

/** With closed hands a Hold that came by itself would tell the others what they hold. */
export const isSecret = (pick: Pick): boolean =>
  !!game.value?.table.closed_hands &&
  hasCompany.value &&
  optionsOf(pick).some(({ event, verb }) => event || verb === "collect");

export function open(next: Question | null): void {
  const { can_hold, holds = [] } = game.peek() ?? {};
  const isEvent =
    next?.kind === "pick" &&
    !isSecret(next) &&
    optionsOf(next).some(({ event, verb }) => event || verb === "release" || verb === "collect");
  if (isEvent && can_hold && mayMoveOn.peek() && !holds.includes(me.peek() ?? "")) {
    holdsForEvent = true;
    send({ type: "hold", on: true });
  } else if (!isEvent && holdsForEvent) {
    holdsForEvent = false;
    if (holds.includes(me.peek() ?? "")) send({ type: "hold", on: false });
  }
  opened.value = next;
}

/** If somebody is being asked about the event, the Hold ends with their yes, and outlasts a no. */
export function closeAfter(played: ActionJson): void {
  if (game.peek()?.consent && played.event) holdsForEvent = false;
  open(null);
}

// A question belongs to a moment. A card or a city that is being looked at outlasts others' moves.
state.subscribe(() => {
  const now = opened.peek();
  const { waiting = [], choices = {} } = game.peek() ?? {};
  const isOnlooking = !waiting.some((seat) => seat in choices);
  const lasts =
    now?.kind === "pick"
      ? now.card && (isOnlooking || optionsOf(now).length)
      : now?.kind === "city" && isOnlooking;
  if (!lasts || isSending.peek()) opened.value = null;
});
side.subscribe(() => {
  opened.value = null;
  holdsForEvent = false;
});
