// A click on the map answers the open question, makes a move, or asks about its city.
import type { ActionJson, CityId } from "../protocol";
import { hurry, isPlayingOut } from "../session/playback";
import { game, hasCompany, isRelayed, me, send } from "../session/session";
import { toggleSuspect } from "../session/suspects";
import { cityOfPawn, mover, moves, pawn, routesTo, treatmentsIn } from "./mover";
import { type Answer, openPart, type Part, valuesOf, WAYS } from "./options";
import { answer, play } from "./picker";
import { open, optionsOf, type Pick, type Question, question, side } from "./questions";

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
 * What costs no card is played at once. For all else a finger is not `sure`: its first tap selects,
 * and a second confirms.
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
  if (!seat || free || !moves.peek().length || cityOfPawn(pawn.peek()) === city) return;
  const routes = await routesTo(city, pawn.peek());
  if (question.peek() === asked) open({ ...asked, routes });
}
