// The games to which this browser has a key.
import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Key, ListedTable, Mine } from "../protocol";
import { keepResult } from "../results/kept";
import { allKeys, isOwn } from "../session/keys";
import { wasGuided } from "../settings";
import { imports } from "../storage";
import { personName, roleName, t } from "../texts";
import { complain } from "../ui/complain";

/** The server lists no more at once. */
const MOST_LISTED = 200;

export interface OwnGame extends ListedTable {
  key: Key;
}

export const roleAt = ({ roles }: ListedTable, seat: string) =>
  roles[Number(seat.slice(1)) - 1] ?? undefined;

/** What a seat plays, if that is known yet. */
export function partOf(game: ListedTable, seat: string): string | undefined {
  const role = roleAt(game, seat);
  return seat === "bt" ? t("page.terrorist") : role && roleName(role);
}

export function standingOf(game: ListedTable): string {
  const { stage, outcome, your_move, to_move, mover, seats } = game;
  const turn = Math.max(1, game.turn);
  if (outcome) return t(`page.winner.${outcome.winner}`);
  if (stage === "lobby") return t("page.in-lobby");
  if (your_move) return t("page.your-move", { turn });
  // In one's own turn the game may be waiting for anybody's answer or event.
  if (!to_move || seats.includes(to_move)) return t("page.others-move", { turn });
  const who = mover ? personName(mover) : partOf(game, to_move);
  return who ? t("page.their-move", { turn, who }) : t("page.others-move", { turn });
}

/** The last played of those that wait for this person, or else of all that go on. */
export function gameToResume(games: OwnGame[]): OwnGame | undefined {
  const open = games.filter(({ stage }) => stage !== "over");
  return open.find(({ your_move }) => your_move) ?? open[0];
}

/** A key that opens nothing today is kept all the same: a backup may bring its table back. */
async function fetchGames(): Promise<OwnGame[]> {
  const games: OwnGame[] = [];
  let left = allKeys();
  while (left.length) {
    // The answer names tables, so each is asked for with one key at a time.
    const keys = left
      .filter(({ table }, index) => table !== left[index - 1]?.table)
      .slice(0, MOST_LISTED);
    left = left.filter((key) => !keys.includes(key));
    for (const listed of (await api<Mine>("mine", { keys })).tables) {
      const key = keys.find(({ table }) => table === listed.table) as Key;
      if (listed.result && isOwn(key)) keepResult(listed.table, listed.result, listed.played_at);
      if (listed.guide && listed.outcome && listed.outcome.reason !== "conceded")
        wasGuided.value = true;
      if (!listed.puzzle) games.push({ ...listed, key });
    }
  }
  return games.sort((one, other) => other.played_at - one.played_at);
}

/** The last played first, and a way to look again. */
export function useOwnGames(): [OwnGame[], () => Promise<void>] {
  const [games, setGames] = useState<OwnGame[]>([]);
  const refresh = () => fetchGames().then(setGames);
  useEffect(() => {
    refresh().catch(complain);
  }, [imports.value]);
  return [games, refresh];
}
