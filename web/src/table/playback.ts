import { batch, signal } from "@preact/signals";
import { applyFact } from "../model/reduce";
import { isCity } from "../model/world";
import type { FactJson, GameJson, LogJson, TableJson } from "../protocol";
import { speed } from "../settings";

/** What the screen shows. While facts are being played out, it lags behind the game. */
export interface Scene {
  table: TableJson;
  facts: FactJson[];
  /** The fact that has just been played out. */
  fact: FactJson | null;
  knowledge: GameJson["knowledge"];
}

export const scene = signal<Scene | null>(null);
export const isPlayingOut = signal(false);

const TEMPO = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

/** How many milliseconds a fact gets before the next, at normal speed. */
function durationOf({ kind, cause, card, origin }: FactJson): number {
  if (kind === "spent" || kind === "infect" || kind === "stack") return 0;
  if (kind === "discard") return cause === "hand-limit" ? 700 : 0;
  if (kind === "reveal") return isCity(card ?? "") ? 250 : 1100;
  if (kind === "spared" && cause === "chain") return 0;
  if (["epidemic", "effect", "strain", "capture", "cure", "event"].includes(kind)) return 1500;
  if (["outbreak", "sighted", "spotted", "sabotage", "draw"].includes(kind)) return 1100;
  return origin || kind === "turn" ? 450 : 750;
}

/** Each step changes the scene, and then needs some time to be taken in. */
let steps: { change: (scene: Scene) => Scene; duration?: number }[] = [];
let timer: number | undefined;
let readyAt = 0;

function proceed(hurried = false): void {
  clearTimeout(timer);
  const tempo = hurried || document.hidden ? 0 : TEMPO[speed.peek()];
  let shown = scene.peek() as Scene;
  for (let step = steps[0]; step; step = steps[0]) {
    const wait = readyAt - performance.now();
    if (step.duration !== undefined && tempo && wait > 0) {
      timer = setTimeout(proceed, wait);
      break;
    }
    shown = step.change(shown);
    if (step.duration !== undefined) readyAt = performance.now() + step.duration * tempo;
    steps.shift();
  }
  batch(() => {
    scene.value = shown;
    isPlayingOut.value = steps.length > 0;
  });
}

/** Skip to the present. */
export const hurry = (): void => proceed(true);

/** A person's own move is shown at once. */
export function expectOwnMove(): void {
  readyAt = 0;
}

/** Show an update: new facts one after another, anything else at once. */
export function playOut(game: GameJson, log?: LogJson, known: FactJson[] = []): void {
  const { table, knowledge, side } = game;
  if (!scene.peek() || (log && (!log.live || log.keep < known.length))) {
    // Nothing that waits may be shown now: it was undone, or belongs to the side that was here.
    steps = [];
    const facts = [...known.slice(0, log?.keep), ...(log?.facts ?? [])];
    scene.value = { table, knowledge, facts, fact: null };
  } else {
    for (const fact of log?.facts ?? []) {
      const change = (shown: Scene): Scene => ({
        ...shown,
        table: applyFact(shown.table, fact, side === "terrorist"),
        facts: [...shown.facts, fact],
        fact,
      });
      steps.push({ change, duration: durationOf(fact) });
    }
    steps.push({ change: (shown) => ({ ...shown, table, knowledge }) });
  }
  proceed();
}

export function clearScene(): void {
  clearTimeout(timer);
  steps = [];
  scene.value = null;
  isPlayingOut.value = false;
}
