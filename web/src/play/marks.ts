import { signal } from "@preact/signals";
import type { Marks, Tag, Way } from "../board/marks";
import { cityOfSeat } from "../model/board";
import { fatesOf, purpleKeys, seeksPurpleCure } from "../model/cards";
import { routeOf, sightingsOf } from "../model/route";
import type { ActionJson, BoardJson, GameJson } from "../protocol";
import type { Scene } from "../session/playback";
import { nameOf, pointed } from "../session/session";
import { suspects } from "../session/suspects";
import { overlayFor, showsOdds } from "../settings";
import { advice } from "./advising";
import { sketch } from "./describe";
import { carried, movable } from "./dragging";
import { mover, moves, pawn, treatmentsIn } from "./mover";
import { onMap } from "./onMap";
import { isToAnywhere, type Part, partOf, WAYS } from "./options";
import { optionsOf, type Pick, question } from "./questions";

/** Older moves and sightings of the terrorist are in his panel only. */
const RECENT_TURNS = 4;

/** The steps of the way that the player is pointing at. */
export const previewed = signal<ActionJson[] | null>(null);

function litBy(options: ActionJson[], part: Part): Record<string, Way> {
  const lit: Record<string, Way> = {};
  for (const action of options) {
    const city = partOf(action, part);
    if (city) lit[city] ??= WAYS[action.verb] ?? "target";
  }
  return lit;
}

function marksOfPick(pick: Pick, board: BoardJson): Marks {
  const { part, options } = onMap(pick);
  const [only, ...others] = optionsOf(pick);
  const steps = only && !others.length ? [{ seat: pick.seat, action: only }] : [];
  return {
    lit: litBy(options, part),
    selected: pick.answers.findLast(
      ([answered]) => answered === "city" || answered === "origin",
    )?.[1],
    stacks: options.flatMap(({ city, colour }) => (city && colour ? [{ city, colour }] : [])),
    plan: sketch(steps, board).plan,
  };
}

function marksOfChoice(board: BoardJson): Marks {
  const asked = question.value;
  if (asked?.kind === "pick") return marksOfPick(asked, board);
  if (asked?.kind === "suspects") return {};
  const seat = mover.value;
  const selected = asked?.kind === "city" ? asked.city : undefined;
  if (!seat) return { selected };
  const here = cityOfSeat(board, seat) ?? "";
  const first = moves.value.find((move) => move.city === selected);
  const way =
    carried.value?.way ??
    (asked?.kind === "city" && (previewed.value ?? (first ? [first] : asked.routes?.[0]?.steps)));
  const offered = moves.value.filter((move) => asked?.kind === "move" || !isToAnywhere(move));
  const steps = way ? way.map((action) => ({ seat, action })) : (advice.value?.steps ?? []);
  return {
    lit: litBy(offered, "city"),
    from: cityOfSeat(board, pawn.value),
    // With another's pawn in hand, a tap on one's own city brings that pawn there.
    stacks: (pawn.value === seat ? treatmentsIn(here) : []).map(({ colour = "" }) => ({
      city: here,
      colour,
    })),
    selected,
    ...sketch(steps, board),
  };
}

export const overlayOf = (side: GameJson["side"]) =>
  overlayFor[side === "terrorist" ? side : "team"];

/** All that the board shows at a live table, besides the pieces. */
export function marksOf({ board, facts, fact, knowledge }: Scene, side: GameJson["side"]): Marks {
  const choice = marksOfChoice(board);
  const him = board.terrorist;
  const isHidden = him?.status === "free" && !him.spotted && board.phase !== "hide";
  const isRecent = ({ turn }: { turn: number }) => turn >= board.turn - RECENT_TURNS;
  const pointer = (pointed.value ? [pointed.value] : []).map(({ city, person }): Tag => {
    const words = nameOf(person);
    return { city, kind: "note", words, brief: words };
  });
  // Whether a city's card is gone is what he picks his target by.
  const isAiming = side === "terrorist" && mover.value === "bt" && seeksPurpleCure(board);
  const targets = isAiming ? [...(him?.hand ?? []), ...(him?.city ? [him.city] : [])] : [];
  return {
    ...choice,
    selected: carried.value?.over ?? choice.selected,
    tags: [...pointer, ...(choice.tags ?? [])],
    fates: fatesOf(board, [...purpleKeys(board), ...targets]),
    movable: movable.value,
    threats: knowledge?.threats,
    odds: showsOdds.value ? knowledge?.next_infections : undefined,
    couldBe: isHidden && overlayOf(side).value ? knowledge?.could_be : undefined,
    suspects: suspects.value,
    route: routeOf(facts).filter(isRecent),
    sightings: sightingsOf(facts).filter(isRecent),
    own: side === "terrorist",
    fact,
  };
}
