import { batch, computed, signal } from "@preact/signals";
import { applyFact } from "../model/reduce";
import { isCity } from "../model/world";
import { type BoardJson, EPIDEMICS, type FactJson, type GameJson, type LogJson } from "../protocol";
import { speed } from "../settings";

/** What the screen shows. While facts are being played out, it lags behind the game. */
export interface Scene {
  board: BoardJson;
  opening: BoardJson;
  facts: FactJson[];
  /** The fact that has just been played out. */
  fact: FactJson | null;
  knowledge: GameJson["knowledge"];
}

export const scene = signal<Scene | null>(null);
export const isPlayingOut = signal(false);
/** The facts that last came on screen as they happened. None that were skipped, or are history. */
export const justShown = signal<FactJson[]>([]);

const TEMPO = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
export const tempo = computed(() => TEMPO[speed.value]);

const VIGNETTES: Partial<Record<FactJson["kind"], number>> = {
  epidemic: 2000,
  cure: 1900,
  capture: 1900,
  sighted: 1400,
  spotted: 1400,
  over: 2600,
};

/** How many milliseconds a fact gets before the next, at normal speed. Nothing else has a say. */
export function durationOf({ kind, cause, card, cards, origin }: FactJson): number {
  if (VIGNETTES[kind]) return VIGNETTES[kind];
  if (kind === "spent" || kind === "infect" || kind === "stack") return 0;
  if (kind === "discard") return cause === "hand-limit" ? 700 : 0;
  if (kind === "reveal") return isCity(card ?? "") ? 550 : 1100;
  if (kind === "cubes" && cause === "infection") return 450;
  if (kind === "draw" && cards?.some((drawn) => EPIDEMICS.includes(drawn))) return 0;
  if (kind === "spared" && cause === "chain") return 0;
  if (["effect", "strain", "event"].includes(kind)) return 1500;
  if (["outbreak", "sabotage", "draw"].includes(kind)) return 1100;
  return origin || kind === "turn" ? 450 : 750;
}

/** Each step changes the scene, and then needs some time to be taken in. */
let steps: { change: (scene: Scene) => Scene; duration?: number }[] = [];
let timer: number | undefined;
let readyAt = 0;
let skipsToEnd = false;

function proceed(hurried = false): void {
  clearTimeout(timer);
  const isSkipped = hurried || skipsToEnd || document.hidden;
  const factor = isSkipped ? 0 : tempo.peek();
  let shown = scene.peek() as Scene;
  const known = shown.facts.length;
  for (let step = steps[0]; step; step = steps[0]) {
    const wait = readyAt - performance.now();
    if (step.duration !== undefined && factor && wait > 0) {
      timer = setTimeout(proceed, wait);
      break;
    }
    shown = step.change(shown);
    if (step.duration !== undefined) readyAt = performance.now() + step.duration * factor;
    steps.shift();
  }
  batch(() => {
    scene.value = shown;
    isPlayingOut.value = steps.length > 0;
    if (isSkipped) justShown.value = [];
    else if (shown.facts.length > known) justShown.value = shown.facts.slice(known);
  });
}

/** Skip to the present. */
export const hurry = (): void => proceed(true);

/** Play nothing out until the game is over. */
export function skipToEnd(): void {
  skipsToEnd = true;
  proceed();
}

/** End the time of the fact on show, and go on with the next. */
export function cutShort(): void {
  readyAt = 0;
  justShown.value = [];
  proceed();
}

/** A person's own move is shown at once. */
export function expectOwnMove(): void {
  readyAt = 0;
}

/** Beside a cardboard game, all but the terrorist get a checklist, and nothing is played out. */
export const isCompanion = ({ table, side }: GameJson): boolean =>
  !!table.cardboard && side !== "terrorist";

/** Show an update: new facts one after another, anything else at once. */
export function playOut(game: GameJson, log?: LogJson, known: FactJson[] = []): void {
  const { table: board, knowledge, side } = game;
  if (isCompanion(game) || !scene.peek() || (log && (!log.live || log.keep < known.length))) {
    // Nothing that waits may be shown now: it was undone, or belongs to the side that was here.
    steps = [];
    justShown.value = [];
    const facts = [...known.slice(0, log?.keep), ...(log?.facts ?? [])];
    const opening = log?.opening ?? scene.peek()?.opening ?? board;
    scene.value = { board, opening, knowledge, facts, fact: null };
  } else {
    for (const fact of log?.facts ?? []) {
      const change = (shown: Scene): Scene => ({
        ...shown,
        board: applyFact(shown.board, fact, side === "terrorist"),
        facts: [...shown.facts, fact],
        fact,
      });
      steps.push({ change, duration: durationOf(fact) });
    }
    steps.push({ change: (shown) => ({ ...shown, board, knowledge }) });
  }
  proceed();
  if (board.phase === "over" || board.terrorist?.status !== "out") skipsToEnd = false;
}

export function clearScene(): void {
  skipsToEnd = false;
  clearTimeout(timer);
  steps = [];
  scene.value = null;
  justShown.value = [];
  isPlayingOut.value = false;
}
