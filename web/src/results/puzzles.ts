import { api } from "../net/api";
import type { Mine, PuzzleJson } from "../protocol";
import { navigate } from "../router";
import { enter, forget, tokens } from "../session/keys";
import { lay } from "../session/lay";
import { speed } from "../settings";
import { stored } from "../storage";
import { t } from "../texts";
import { today } from "./daily";

export const PUZZLE_PATH = "/puzzle";

export interface Solved {
  tries: number;
  /** The answer had been shown. */
  told: boolean;
}

/** By date. `docs/formats.md` describes it. */
const puzzles = stored<Record<string, { table?: string; solved?: Solved }>>("puzzles-1", {});

export function solvedOn(date: string): Solved | undefined {
  const solved = puzzles.value[date]?.solved;
  return Number.isInteger(solved?.tries) ? solved : undefined;
}

/** Only the first solution of a day counts. */
export function keepSolved({ date, tries, answer }: PuzzleJson): void {
  if (solvedOn(date)) return;
  const solved = { tries, told: answer.length > 0 };
  puzzles.value = { ...puzzles.value, [date]: { ...puzzles.value[date], solved } };
}

export const howSolved = ({ tries, told }: Solved): string =>
  told ? t("results.puzzle-told") : t("results.puzzle-solved", { count: tries });

function keyOn(date: string) {
  const table = puzzles.value[date]?.table ?? "";
  const token = tokens.value[table];
  return token ? { table, token } : undefined;
}

/** Go back to that day's table, or lay it in the place of earlier days'. */
export async function playPuzzle(date = today.value): Promise<void> {
  const own = keyOn(date);
  if (own && (await api<Mine>("mine", { keys: [own] })).tables.length) return enter(own);
  const earlier = Object.keys(puzzles.value).flatMap((day) => (day < date && keyOn(day)) || []);
  const laid = await lay("puzzles", { date, options: { pace: speed.value } });
  if (!laid) return;
  puzzles.value = { ...puzzles.value, [date]: { ...puzzles.value[date], table: laid.table } };
  await Promise.allSettled(earlier.map((key) => api("leave", key).then(() => forget(key))));
}

/** Back leads to the start page, and not to the puzzle again. */
export function followPuzzleLink(path: string): Promise<void> {
  navigate("/", { replace: true });
  return playPuzzle(path.split("/")[2] || undefined);
}
