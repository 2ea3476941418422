import { api } from "../net/api";
import type { ReplayJson } from "../protocol";

/** The id under which a finished game is shared, or a record from the reader's device. */
export type Source = string | File;

export const replayOf = (source: Source): Promise<ReplayJson> =>
  source instanceof File ? api("replays", source) : api(`replays/${source}`);

export async function recordOf(source: Source): Promise<Blob> {
  if (source instanceof File) return source;
  return new Blob([JSON.stringify(await api(`replays/${source}/record`))]);
}
