// The games in IndexedDB. `pocket/store.py` knows what the entries say.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

interface Schema extends DBSchema {
  tables: { key: string; value: { entry: string; share?: string }; indexes: { share: string } };
  /** A copy of the page's keys: local storage reaches the disk late, and may be full. */
  tokens: { key: string; value: string };
  reviews: { key: string; value: { review: string; table?: string }; indexes: { table: string } };
}

const SURELY = { durability: "strict" } as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function use<T>(job: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  try {
    opening ??= openDB<Schema>("fifthstrain", 2, {
      upgrade(database, from) {
        if (from < 1) {
          database.createObjectStore("tables").createIndex("share", "share");
          database.createObjectStore("tokens");
        }
        if (from < 2) database.createObjectStore("reviews").createIndex("table", "table");
      },
      // A tab with a newer version waits until this one lets go.
      blocking: () => opening?.then((database) => database.close()),
    });
    return await job(await opening);
  } catch (error) {
    // Phones close the database of a page in the background, so the next try opens it anew.
    opening?.then(
      (database) => database.close(),
      () => {},
    );
    opening = undefined;
    const { name, message } = error as Error;
    throw Object.assign(new Error(message), { name });
  }
}

export const database = {
  get: (id: string) => use(async (db) => (await db.get("tables", id))?.entry),
  ids: () => use((db) => db.getAllKeys("tables")),
  shared: (share: string) => use((db) => db.getKeyFromIndex("tables", "share", share)),
  review: (key: string) => use(async (db) => (await db.get("reviews", key))?.review),
  keep: (key: string, table: string | undefined, review: string) =>
    use((db) => db.put("reviews", { review, table }, key)),

  swap: (id: string, old?: string, entry?: string, share?: string) =>
    use(async (db) => {
      const both = db.transaction(["tables", "reviews"], "readwrite", SURELY);
      const [store, reviews] = [both.objectStore("tables"), both.objectStore("reviews")];
      const write = async () => {
        if ((await store.get(id))?.entry !== old) return false;
        await (entry ? store.put({ entry, share }, id) : store.delete(id));
        const orphans = entry ? [] : await reviews.index("table").getAllKeys(id);
        await Promise.all(orphans.map((key) => reviews.delete(key)));
        return true;
      };
      return (await Promise.all([write(), both.done]))[0];
    }),
};

export const keepTokens = (tokens: Record<string, string>) =>
  use((db) => {
    const { store, done } = db.transaction("tokens", "readwrite", SURELY);
    return Promise.all([
      ...Object.entries(tokens).map(([id, token]) => store.put(token, id)),
      done,
    ]);
  });

/** Those of the tables that exist. */
export const keptTokens = () =>
  use(async (db): Promise<Record<string, string>> => {
    const ids = await db.getAllKeys("tables");
    const pairs = await Promise.all(ids.map(async (id) => [id, await db.get("tokens", id)]));
    return Object.fromEntries(pairs.filter(([, token]) => token));
  });
