import { api } from "../net/api";
import type { Key } from "../protocol";
import { ownName } from "../settings";
import { complain } from "../ui/complain";
import { enter } from "./keys";

let isLaying = false;

/** Ask for a new table and go there. A double click lays one table, not two. */
export async function lay(
  route: "tables" | "guides" | "daily" | "puzzles",
  request: object,
): Promise<Key | undefined> {
  if (isLaying) return;
  isLaying = true;
  try {
    const key = await api<Key>(route, { name: ownName.value.trim() || null, ...request });
    enter(key);
    return key;
  } catch (error) {
    complain(error);
  } finally {
    isLaying = false;
  }
}
