// Who is to move at this screen, and what they may do.
import { computed, signal } from "@preact/signals";
import { lookAt } from "../board/spotlight";
import { cityOfSeat } from "../model/board";
import type { ActionJson, RouteJson } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { askGame, game } from "../session/session";
import { movesOf, WAYS } from "./options";

export const legalFor = (seat: string): ActionJson[] => game.value?.choices[seat]?.legal ?? [];

export const legalWith = (seat: string, verb: string): ActionJson | undefined =>
  legalFor(seat).find((action) => action.verb === verb);

/** The same action with its costs, which it has only while it is legal. */
export const asLegal = (seat: string, { text }: ActionJson): ActionJson | undefined =>
  legalFor(seat).find((action) => action.text === text);

export function cityOfPawn(seat: string | null) {
  const board = game.value?.table;
  return board && cityOfSeat(board, seat);
}

/** The seat that the game waits for, if it is played here. */
export const mover = computed(() => {
  const { table: board, choices, consent, waiting_for } = game.value ?? {};
  const seat = waiting_for === "vote" ? null : board?.to_move;
  return seat && choices?.[seat] && !consent && !isPlayingOut.value ? seat : null;
});

export const steered = signal<string | null>(null);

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

export function steer(seat: string): void {
  steered.value = seat;
  const city = cityOfPawn(seat);
  if (city) lookAt(city);
}

export async function routesTo(city: string, pawn: string | null): Promise<RouteJson[]> {
  const seat = mover.peek();
  return (seat && (await askGame({ type: "routes", seat, city, pawn }))?.routes) || [];
}

/** What can be done to the cubes of a city by pointing at it. */
export const treatmentsIn = (city: string): ActionJson[] =>
  mover.value && cityOfPawn(mover.value) === city
    ? legalFor(mover.value).filter(({ verb }) => verb === "treat")
    : [];

const turn = computed(() => `${game.value?.table.turn} ${game.value?.table.to_move === "bt"}`);
turn.subscribe(() => {
  steered.value = null;
});
