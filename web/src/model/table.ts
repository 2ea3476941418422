import type { PlayerJson, TableJson } from "../protocol";
import { COLOURS } from "./world";

export const playerOf = (table: TableJson, seat?: string | null): PlayerJson | undefined =>
  table.team.find((player) => player.seat === seat);

/** Null for a terrorist whom the viewer cannot see. */
export const cityOfSeat = (table: TableJson, seat?: string | null): string | null =>
  (seat === "bt" ? table.terrorist : playerOf(table, seat))?.city ?? null;

export const rolesOf = (table: TableJson): Record<string, string> =>
  Object.fromEntries(table.team.map((player) => [player.seat, player.role]));

export const seatsOf = (table: TableJson): string[] => [
  ...table.team.map((player) => player.seat),
  ...(table.terrorist ? ["bt"] : []),
];

/** Counts by colour, in the board's order of colours and without zeros. */
export const byColour = (counts: Record<string, number> = {}): [string, number][] =>
  COLOURS.flatMap((colour) => (counts[colour] ? [[colour, counts[colour]]] : []));
