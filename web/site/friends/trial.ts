// Tries a relay with what a game asks of it. web/site/try-relays.js runs this in Node.js.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { type Event, generateSecretKey, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { eventOf, KIND, MOST_CONTENT, SECONDS_KEPT } from "./events";

const PATIENCE = 8000;
/** About one turn with bots. */
const BURST = 12;

export interface Verdict {
  willDo: "yes" | "slow" | "no";
  why: string;
}

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
const noise = (length: number) =>
  btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array((length * 3) / 4))));

/** Whether the event comes: one that is stored, or the one that `meanwhile` publishes. */
function comes(reader: AbstractRelay, event: Event, meanwhile?: () => Promise<unknown>) {
  return new Promise<boolean>((resolve, reject) => {
    const timer = setTimeout(() => resolve(false), PATIENCE);
    const end = (hasCome: boolean) => {
      clearTimeout(timer);
      resolve(hasCome);
    };
    reader.subscribe([{ kinds: [KIND], "#p": [event.tags[1]?.[1] ?? ""] }], {
      onevent: ({ id }) => id === event.id && end(true),
      oneose: () => (meanwhile ? meanwhile().catch(reject) : end(false)),
      onclose: (reason) => reject(new Error(reason)),
    });
  });
}

async function examine(writer: AbstractRelay, reader: AbstractRelay): Promise<Verdict> {
  const key = generateSecretKey();
  const to = getPublicKey(generateSecretKey());
  const large = eventOf(noise(MOST_CONTENT), key, Date.now(), to);
  const began = performance.now();
  if (!(await comes(reader, large, () => writer.publish(large))))
    return { willDo: "no", why: "it does not pass events on" };
  const notes = [`${Math.round(performance.now() - began)} ms for the largest event`];
  if (!(await comes(reader, large))) return { willDo: "no", why: "it does not store events" };

  const expired = eventOf(noise(100), key, Date.now() - 1000 * (SECONDS_KEPT + 60), to);
  const takesExpired = await writer.publish(expired).then(
    () => comes(reader, expired),
    () => false,
  );
  if (takesExpired) notes.push("it keeps expired events");
  for (let count = 0; count < BURST; count++) {
    const complaint = await writer.publish(eventOf(noise(1000), key, Date.now())).then(
      () => "",
      (error) => reasonOf(error) || "no reason",
    );
    if (!complaint) continue;
    const willDo = complaint.startsWith("rate-limited") ? "slow" : "no";
    return { willDo, why: `after ${count + 2} events: ${complaint}` };
  }
  return { willDo: "yes", why: notes.join("; ") };
}

export async function tryRelay(
  url: string,
  websocketImplementation: typeof WebSocket,
): Promise<Verdict> {
  const connect = () => new AbstractRelay(url, { verifyEvent, websocketImplementation });
  const both = [connect(), connect()] as const;
  try {
    for (const relay of both) {
      Object.assign(relay, { publishTimeout: PATIENCE, baseEoseTimeout: PATIENCE, onnotice() {} });
      await relay.connect({ timeout: PATIENCE });
    }
    return await examine(...both);
  } catch (error) {
    return { willDo: "no", why: reasonOf(error) };
  } finally {
    for (const relay of both) relay.close();
  }
}
