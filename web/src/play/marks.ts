import { signal } from "@preact/signals";
import type { Marks, Way } from "../board/marks";
import { routeOf, sightingsOf } from "../model/route";
import { cityOfSeat } from "../model/table";
import type { ActionJson, GameJson, TableJson } from "../protocol";
import { overlayFor } from "../settings";
import type { Scene } from "../table/playback";
import { nameOf, pointed } from "../table/session";
import { sketch } from "./describe";
import { type Part, partOf, WAYS } from "./options";
import {
  advice,
  mover,
  moves,
  onMap,
  optionsOf,
  type Pick,
  pawn,
  question,
  treatmentsIn,
} from "./picker";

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

function marksOfPick(pick: Pick, table: TableJson): Marks {
  const { part, options } = onMap(pick);
  const [only, ...others] = optionsOf(pick);
  const steps = only && !others.length ? [{ seat: pick.seat, action: only }] : [];
  return {
    lit: litBy(options, part),
    selected: pick.answers.findLast(
      ([answered]) => answered === "city" || answered === "origin",
    )?.[1],
    stacks: options.flatMap(({ city, colour }) => (city && colour ? [{ city, colour }] : [])),
    plan: sketch(steps, table).plan,
  };
}

function marksOfChoice(table: TableJson): Marks {
  const asked = question.value;
  if (asked?.kind === "pick") return marksOfPick(asked, table);
  const seat = mover.value;
  const selected = asked?.kind === "city" ? asked.city : undefined;
  if (!seat) return { selected };
  const here = cityOfSeat(table, seat) ?? "";
  const first = moves.value.find((move) => move.city === selected);
  const way =
    asked?.kind === "city" && (previewed.value ?? (first ? [first] : asked.routes?.[0]?.steps));
  const steps = way ? way.map((action) => ({ seat, action })) : (advice.value?.steps ?? []);
  return {
    lit: litBy(moves.value, "city"),
    from: cityOfSeat(table, pawn.value),
    stacks: treatmentsIn(here).map(({ colour = "" }) => ({ city: here, colour })),
    selected,
    ...sketch(steps, table),
  };
}

export const overlayOf = (side: GameJson["side"]) =>
  overlayFor[side === "terrorist" ? side : "team"];

/** All that the board shows at a live table, besides the pieces. */
export function marksOf({ table, facts, fact, knowledge }: Scene, side: GameJson["side"]): Marks {
  const choice = marksOfChoice(table);
  const him = table.terrorist;
  const isHidden = him?.status === "free" && !him.spotted && table.phase !== "hide";
  const isRecent = ({ turn }: { turn: number }) => turn >= table.turn - RECENT_TURNS;
  const pointer = pointed.value && { [pointed.value.city]: nameOf(pointed.value.person) };
  return {
    ...choice,
    notes: { ...choice.notes, ...pointer },
    couldBe: isHidden && overlayOf(side).value ? knowledge?.could_be : undefined,
    route: routeOf(facts).filter(isRecent),
    sightings: sightingsOf(facts).filter(isRecent),
    own: side === "terrorist",
    fact,
  };
}
