import { computed, signal } from "@preact/signals";
import { lookAt } from "../board/spotlight";
import { cityOfSeat } from "../model/board";
import { areLastKeys } from "../model/cards";
import { isAmong } from "../model/world";
import type { ActionJson, AdviceJson, CityId, RouteJson, StepJson } from "../protocol";
import { hurry, isPlayingOut } from "../session/playback";
import {
  askGame,
  changeGame,
  game,
  hasCompany,
  isRelayed,
  isSending,
  me,
  send,
} from "../session/session";
import { toggleSuspect } from "../session/suspects";
import { type Answer, movesOf, narrow, openPart, type Part, valuesOf, WAYS } from "./options";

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
/** With one way to do these, the button says all there is to say. */
const AT_ONCE = [
  ...["treat", "give", "take", "build", "cure", "capture", "sample", "retrieve"],
  ...["draw", "infect-local"],
];

const opened = signal<Question | null>(null);
export const steered = signal<string | null>(null);
export const advice = signal<AdviceJson | null>(null);

export const legalFor = (seat: string): ActionJson[] => game.value?.choices[seat]?.legal ?? [];

/** The seat that the game waits for, if it is played here. */
export const mover = computed(() => {
  const { table: board, choices, consent, waiting_for } = game.value ?? {};
  const seat = waiting_for === "vote" ? null : board?.to_move;
  return seat && choices?.[seat] && !consent && !isPlayingOut.value ? seat : null;
});

export const question = computed((): Question | null => {
  const verb = FORCED_VERBS[game.value?.table.phase ?? ""];
  if (opened.value || !verb || !mover.value) return opened.value;
  return { kind: "pick", seat: mover.value, verbs: [verb], answers: [], forced: true };
});

/** The pawns that the mover can move, and the one whose destinations are lit. */
export const pawns = computed(() => {
  const seat = mover.value;
  const moves = seat ? legalFor(seat).filter(({ verb }) => verb in WAYS) : [];
  return [...new Set(moves.map((move) => move.seat ?? (seat as string)))].sort();
});
export const pawn = computed(
  () => pawns.value.find((seat) => seat === steered.value) ?? mover.value,
);
export const moves = computed(() =>
  mover.value && pawn.value ? movesOf(legalFor(mover.value), mover.value, pawn.value) : [],
);

export function optionsOf({ seat, card, verbs, answers }: Pick): ActionJson[] {
  const fits = (action: ActionJson) =>
    card ? isAmong(action.uses ?? [], card) : verbs.includes(action.verb);
  return narrow(legalFor(seat).filter(fits), answers);
}

/** The part of a pick that a click on the map answers, or answers anew, and the cities on offer. */
export function onMap(pick: Pick): { part: Part; answers: Answer[]; options: ActionJson[] } {
  const options = optionsOf(pick);
  const open = openPart(options);
  if (open === "city" || open === "origin") return { part: open, answers: pick.answers, options };
  // A tap on cubes answers with their colour too.
  const at = pick.answers.findLastIndex(([part]) => part !== "colour");
  const [last] = pick.answers[at] ?? [];
  if (last === "city" || last === "origin") {
    const answers = pick.answers.slice(0, at);
    return { part: last, answers, options: optionsOf({ ...pick, answers }) };
  }
  return { part: "city", answers: pick.answers, options: open === "seat" ? [] : options };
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

let lastPlayed: string | null = null;

/** Asks first if it would cost the team its last card for the purple cure. */
async function spending(seat: string, cards: string[], goOn: () => Promise<void>): Promise<void> {
  const { table: board, guide } = game.peek() ?? {};
  if (!board || guide || seat === "bt" || !areLastKeys(board, cards)) return goOn();
  open({ kind: "last-key", goOn });
}

export async function play(seat: string, action: ActionJson): Promise<void> {
  const { spends = [] } = legalFor(seat).find(({ text }) => text === action.text) ?? {};
  const isTheCure = action.verb === "cure" && action.colour === "purple";
  await spending(seat, isTheCure ? [] : spends, () => playNow(seat, action));
}

async function playNow(seat: string, action: ActionJson): Promise<void> {
  lastPlayed = action.text;
  const done = await changeGame({ type: "play", seat, action: action.text });
  lastPlayed = null;
  if (!done) return;
  // Somebody is being asked. The Hold ends with their yes, and outlasts a no.
  if (game.peek()?.consent && action.event) holdsForEvent = false;
  open(null);
  // The last card of a Forecast has only one place to go.
  const [last, ...others] = legalFor(seat).filter(({ verb }) => verb === "stack");
  if (action.verb === "stack" && last && !others.length) await play(seat, last);
}

export const walk = (seat: string, { steps, cards }: RouteJson): Promise<void> =>
  spending(seat, cards, async () => {
    if (await changeGame({ type: "walk", seat, steps: steps.map(({ text }) => text) })) open(null);
  });

/** Take an answer. If it is `sure` and leaves one action, that is played. */
export function answer(pick: Pick, answers: Answer[], sure = true): void {
  const next = { ...pick, answers };
  const [only, ...others] = optionsOf(next);
  if (only && !others.length && sure) play(pick.seat, only);
  else open(next);
}

export function pickVerbs(seat: string, verbs: string[]): void {
  const pick: Pick = { kind: "pick", seat, verbs, answers: [] };
  const spendsSamples = optionsOf(pick).some(({ samples }) => samples);
  answer(pick, [], AT_ONCE.includes(verbs[0] ?? "") && !spendsSamples);
}

export function pickCard(seat: string, card: string): void {
  hurry();
  const now = opened.peek();
  const isOpen = now?.kind === "pick" && now.card === card;
  open(isOpen ? null : { kind: "pick", seat, card, verbs: [], answers: [] });
}

export function steer(seat: string): void {
  steered.value = seat;
  const board = game.peek()?.table;
  const city = board && cityOfSeat(board, seat);
  if (city) lookAt(city);
}

/** What can be done to the cubes of a city by pointing at it. */
export const treatmentsIn = (city: string): ActionJson[] =>
  mover.value && game.value && cityOfSeat(game.value.table, mover.value) === city
    ? legalFor(mover.value).filter(({ verb }) => verb === "treat")
    : [];

function answerOnMap(pick: Pick, city: string, sure: boolean, colour?: string): boolean {
  const { part, answers, options } = onMap(pick);
  if (!valuesOf(options, part).includes(city)) return false;
  const next: Answer[] = [...answers, [part, city]];
  if (colour) next.push(["colour", colour]);
  const isRepeated =
    pick.answers.length > answers.length &&
    pick.answers.every(([, value], index) => value === next[index]?.[1]);
  // The hideout ends his turn, and a shared device would change hands with the pointer on it.
  const needsButton = pick.verbs[0] === "start" && !!game.peek()?.curtain;
  answer(pick, next, (sure || isRepeated) && !needsButton);
  return true;
}

/**
 * A click on the map. What costs no card is played at once. For all else a finger is not `sure`:
 * its first tap selects, and a second confirms.
 */
export async function chooseCity(city: string, sure: boolean, colour?: string): Promise<void> {
  // A click while facts are played out skips to one's turn, but is no decision yet.
  const skips = isPlayingOut.peek() && !!game.peek()?.choices[game.peek()?.table.to_move ?? ""];
  if (skips) hurry();
  const now = question.peek();
  if (now?.kind === "suspects") return toggleSuspect(city as CityId);
  if (now?.kind === "pick" && answerOnMap(now, city, sure && !skips, colour)) return;
  const seat = mover.peek();
  const free = colour
    ? treatmentsIn(city).find((action) => action.colour === colour)
    : moves.peek().find((move) => move.city === city && WAYS[move.verb] !== "flight");
  if (seat && free && !skips) return play(seat, free);

  const asked: Question = { kind: "city", city };
  open(asked);
  // Where the terrorist looks would give him away, so he points only on purpose.
  const isPointing = !seat && hasCompany.peek() && me.peek() && side.peek() !== "terrorist";
  if (isPointing && !isRelayed()) send({ type: "point", city });
  const board = game.peek()?.table;
  if (!seat || free || !moves.peek().length || !board || cityOfSeat(board, pawn.peek()) === city)
    return;
  const done = await askGame({ type: "routes", seat, city, pawn: pawn.peek() });
  if (opened.peek() === asked) opened.value = { ...asked, routes: done?.routes };
}

export async function askForAdvice(): Promise<void> {
  const askedIn = state.peek();
  const given = (await askGame({ type: "hint" }))?.advice;
  if (given && askedIn === state.peek()) showAdvice(given);
}

export function showAdvice(given: AdviceJson): void {
  advice.value = given;
  const board = game.peek()?.table;
  const here = board && cityOfSeat(board, board.to_move);
  lookAt(...[here, ...given.steps.map(({ action }) => action.city)].flatMap((city) => city ?? []));
}

// Questions and advice belong to a moment. A card or a city that is being looked at outlasts
// other people's moves, and a plan lasts while it is followed.
const side = computed(() => game.value?.side);
const state = computed(() => game.value?.state);
const turn = computed(() => `${game.value?.table.turn} ${game.value?.table.to_move === "bt"}`);

const isSpotted = () => !!game.peek()?.table.terrorist?.spotted;
let wasSpotted = false;

/** A plan was made without knowing where he is, or what its steps would turn up. */
const isStillOn = ({ seat, action }: StepJson): boolean =>
  (wasSpotted || !isSpotted()) &&
  (!game.peek()?.choices[seat] || legalFor(seat).some(({ text }) => text === action.text));

state.subscribe(() => {
  const now = opened.peek();
  const planned = advice.peek();
  const [next, ...steps] = planned?.steps ?? [];
  const [following] = steps;
  const isFollowed =
    planned && following && next?.action.text === lastPlayed && isStillOn(following);
  advice.value = isFollowed
    ? { chance: planned.chance, steps, reason: following.reason ?? planned.reason }
    : null;
  wasSpotted = isSpotted();
  const { waiting = [], choices = {} } = game.peek() ?? {};
  const isOnlooking = !waiting.some((seat) => seat in choices);
  const lasts =
    now?.kind === "pick"
      ? now.card && (isOnlooking || optionsOf(now).length)
      : now?.kind === "city" && isOnlooking;
  if (!lasts || isSending.peek()) opened.value = null;
});
turn.subscribe(() => {
  steered.value = null;
});
side.subscribe(() => {
  opened.value = advice.value = null;
  holdsForEvent = false;
});
