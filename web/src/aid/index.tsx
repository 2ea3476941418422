import { signal } from "@preact/signals";
import { lazy } from "../router";
import type { Scope } from "./scope";

export { topicOf } from "./topicOf";

const asked = signal<{ topic?: string } | null>(null);
/** The game that is being watched in the replay viewer, where there is no table to ask. */
export const watched = signal<Scope | null>(null);
const AidWindow = lazy(() => import("./AidWindow").then((module) => module.AidWindow));

/** Show the play aid, scrolled to a topic if one is given. */
export function openAid(topic?: string): void {
  asked.value = { topic };
}

/** Where the aid appears. Without a scope it shows every rule. */
export function AidDialog({ scope }: { scope: Scope | null }) {
  const close = () => {
    asked.value = null;
  };
  return (
    asked.value && (
      <AidWindow scope={scope ?? watched.value} topic={asked.value.topic} onClose={close} />
    )
  );
}
