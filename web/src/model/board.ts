import { type BoardJson, COLOURS, type ColourId, type PlayerJson, type SeatId } from "../protocol";

export const playerOf = (board: BoardJson, seat?: string | null): PlayerJson | undefined =>
  board.team.find((player) => player.seat === seat);

/** Null for a terrorist whom the viewer cannot see. */
export const cityOfSeat = (board: BoardJson, seat?: string | null): string | null =>
  (seat === "bt" ? board.terrorist : playerOf(board, seat))?.city ?? null;

export const rolesOf = (board: BoardJson): Record<string, string> =>
  Object.fromEntries(board.team.map((player) => [player.seat, player.role]));

export const seatsOf = (board: BoardJson): SeatId[] => [
  ...board.team.map((player) => player.seat),
  ...(board.terrorist ? ["bt" as const] : []),
];

/** On cardboard, only the people's own board knows how many standard cubes there are. */
export const keeps = (board: BoardJson, colour: string): boolean =>
  colour in board.supply && (!board.cardboard || colour === "purple");

/** Counts by colour, in the board's order of colours and without zeros. */
export const byColour = (counts: Record<string, number> = {}): [ColourId, number][] =>
  COLOURS.flatMap((colour) => (counts[colour] ? [[colour, counts[colour]]] : []));
