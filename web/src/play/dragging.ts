import { computed, signal } from "@preact/signals";
import type { OnPawn } from "../board/Handles";
import type { ActionJson } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { game } from "../session/session";
import { cityOfPawn, mover, moves, pawn, pawns, routesTo, steered } from "./mover";
import { chooseCity } from "./onMap";
import { type Answer, partOf, pawnMovedBy } from "./options";
import { answer, walk } from "./picker";
import { optionsOf, type Pick, question } from "./questions";

/** A pawn rests this long over a city, in milliseconds, before the way there is asked for. */
const REST = 120;

/** The pawn that is being dragged, the city under it, and the way that leads there. */
export const carried = signal<{ seat: string; over: string | null; way?: ActionJson[] } | null>(
  null,
);

const picked = computed(() => (question.value?.kind === "pick" ? question.value : null));

const movesIn = (pick: Pick, seat: string): ActionJson[] =>
  optionsOf({ ...pick, answers: [] }).filter((action) => pawnMovedBy(action, pick.seat) === seat);

/** The pawns that this player commands just now, by the turn or by the card in hand. */
export const movable = computed((): string[] => {
  const pick = picked.value;
  if (!pick) return question.value?.kind === "suspects" ? [] : pawns.value;
  const options = isPlayingOut.value ? [] : optionsOf({ ...pick, answers: [] });
  return [...new Set(options.flatMap((action) => pawnMovedBy(action, pick.seat) ?? []))];
});

const stepTo = (city: string, seat: string) =>
  (picked.value ? movesIn(picked.value, seat) : moves.peek()).find((move) => move.city === city);

function carry(seat: string, city: string | null): void {
  if (!picked.value) steered.value = seat;
  const over = city === cityOfPawn(seat) ? null : city;
  const step = over && stepTo(over, seat);
  const now = { seat, over, way: step ? [step] : undefined };
  carried.value = now;
  if (!over || step || picked.value) return;
  setTimeout(async () => {
    const [route] = carried.peek() === now ? await routesTo(over, seat) : [];
    if (carried.peek() === now) carried.value = { ...now, way: route?.steps };
  }, REST);
}

/** What costs no card, fits into the turn and has no shorter rival is played. All else asks. */
async function drop(seat: string, city: string | null): Promise<void> {
  carried.value = null;
  if (!city || city === cityOfPawn(seat)) return;
  const step = stepTo(city, seat);
  if (picked.value) {
    const answers: Answer[] = [
      ["seat", step ? partOf(step, "seat") : ""],
      ["city", city],
    ];
    return step && answer(picked.value, answers);
  }
  const [by, state] = [mover.peek(), game.peek()?.state];
  const [route, ...rivals] = step ? [] : await routesTo(city, seat);
  if (!by || state !== game.peek()?.state) return;
  const isPlain =
    route && !rivals.length && !route.cards.length && route.now === route.steps.length;
  await (isPlain ? walk(by, route) : chooseCity(city, true));
}

/** A click turns to that pawn. On the one that is lit already, it is a click on its city. */
function press(seat: string, sure: boolean): void {
  const pick = picked.value;
  const city = cityOfPawn(seat);
  const [move] = pick ? movesIn(pick, seat) : [];
  const isOpen = pick && new Set(optionsOf(pick).map((one) => one.seat)).size > 1;
  // A finger cannot tell the pawns of one city apart, so it goes from each to the next.
  const crowd = pick || sure ? [] : movable.peek().filter((one) => cityOfPawn(one) === city);
  const lit = crowd.length > 1 ? crowd.indexOf(pawn.peek() ?? "") : -1;
  if (pick && move && isOpen) answer(pick, [["seat", partOf(move, "seat")]], false);
  else if (lit >= 0) steered.value = crowd[(lit + 1) % crowd.length] ?? seat;
  else if (!pick && seat !== pawn.peek()) steered.value = seat;
  else if (city) chooseCity(city, sure);
}

export const onPawn: OnPawn = { press, carry, drop };
