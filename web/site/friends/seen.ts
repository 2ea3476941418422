// What a guest has last seen of each table, in IndexedDB. docs/formats.md describes it.
import { openDB } from "idb";
import type { BoardJson, FactJson, ForGuests, LineJson, Update } from "../../src/protocol";

export interface Seen extends ForGuests, Pick<Update, "room" | "game" | "remarks"> {
  /** Whose view it is. */
  token: string | null;
  opening?: BoardJson;
  facts: FactJson[];
  chat: LineJson[];
  /** The terrorist's drives that only this device knows of, since the table had that `state`. */
  held?: { state: number; drives: string[] };
}

const STORE = "seen";

/** Phones close the database of a page in the background, so each use opens it anew. */
const database = () =>
  openDB("fifthstrain-friends", 1, { upgrade: (made) => void made.createObjectStore(STORE) });

async function use<T>(job: (opened: Awaited<ReturnType<typeof database>>) => Promise<T>) {
  const opened = await database();
  return job(opened).finally(() => opened.close());
}

const unwritten = new Map<string, Seen>();
let isWriting = false;

export const recall = async (table: string): Promise<Seen | undefined> =>
  unwritten.get(table) ?? use((opened) => opened.get(STORE, table)).catch(() => undefined);

/** The host has it all too, so play goes on if this fails. */
export async function keep(table: string, seen: Seen): Promise<void> {
  unwritten.set(table, seen);
  if (isWriting) return;
  isWriting = true;
  try {
    for (let [next] = unwritten; next; [next] = unwritten) {
      const [id, latest] = next;
      await use((opened) => opened.put(STORE, latest, id));
      if (unwritten.get(id) === latest) unwritten.delete(id);
    }
  } catch (error) {
    console.warn(error);
  }
  isWriting = false;
}

export const forget = (table: string): Promise<void> =>
  use((opened) => opened.delete(STORE, table)).catch(console.warn);
