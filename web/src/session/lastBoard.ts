// The board as this tab last showed it, to look at while Python starts again after a reload.
import type { Update } from "../protocol";

const KEY = "fifthstrain-site.last-board";

/** The script's name changes with each version, whose updates may have another shape. */
const labelOf = (table: string, token: string | null) => `${import.meta.url} ${table} ${token}`;

/** Whoever reloads may not be who looked last, and only the table can say who may see a secret. */
const isOpenToAll = ({ game }: Update): boolean =>
  !!game && !game.curtain && game.side !== "terrorist" && !game.table.closed_hands;

/** Where the browser refuses its storage, the board merely comes later. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const forgetLastBoard = () => withStorage((storage) => storage.removeItem(KEY));

export function keepLastBoard(table: string, token: string | null, whole: Update): void {
  forgetLastBoard();
  if (isOpenToAll(whole))
    withStorage((storage) => storage.setItem(KEY, JSON.stringify([labelOf(table, token), whole])));
}

export function lastBoard(table: string, token: string | null): Update | undefined {
  const [label, whole] = withStorage((storage) => JSON.parse(storage.getItem(KEY) ?? "[]")) ?? [];
  return label === labelOf(table, token) ? whole : undefined;
}
