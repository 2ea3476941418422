// Applies what protocol/patches.py writes. What has not changed is shared with the old value.
import type { Update } from "../protocol";

type Members = Record<string, unknown>;

function withMembers(old: Members, patch: Members): Members {
  const result = { ...old };
  for (const [key, change] of Object.entries(patch)) {
    if (!Array.isArray(change) || change.length === 1) result[key] = patched(old[key], change);
    else if (change.length) result[key] = patched(old[change[0]], change[1]);
    else delete result[key];
  }
  return result;
}

function withItems(old: unknown[], patch: Members): unknown[] {
  const result = old.map((item, index) => (index in patch ? patched(item, patch[index]) : item));
  // They are in rising order, and the last goes first so that no position shifts.
  for (const [range, items] of Object.entries(patch).reverse()) {
    const [start = 0, end] = range.split(":").map(Number);
    if (end !== undefined) result.splice(start, end - start, ...(items as unknown[]));
  }
  return result;
}

export function patched<T>(old: T, patch: unknown): T {
  if (Array.isArray(patch)) return patch[0];
  if (patch === null || typeof patch !== "object") return patch as T;
  const changes = patch as Members;
  return (Array.isArray(old) ? withItems(old, changes) : withMembers(old as Members, changes)) as T;
}

/** For one connection: gives each of its updates with the parts that it patches made whole. */
export function unpatcher<T extends Update>(): (update: T) => T {
  let base: Partial<T> = {};
  return ({ patch = {}, ...rest }) => {
    const update = rest as T;
    for (const name of Object.keys(patch) as (keyof T & string)[])
      update[name] = patched(base[name] as T[typeof name], patch[name]);
    const { game = base.game } = update;
    const choices = Object.keys(game?.choices ?? {}).length ? game?.choices : base.game?.choices;
    base = { ...base, ...update, game: game && { ...game, choices: choices ?? {} } };
    return update;
  };
}
