// Narrows a pick down by the player's answers, and plays what is left.
import { areLastKeys } from "../model/cards";
import type { ActionJson, RouteJson } from "../protocol";
import { hurry } from "../session/playback";
import { changeGame, game } from "../session/session";
import { asLegal, legalFor } from "./mover";
import type { Answer } from "./options";
import { closeAfter, open, optionsOf, type Pick, question } from "./questions";

/** With one way to do these, the button says all there is to say. */
const AT_ONCE = [
  "treat",
  "give",
  "take",
  "build",
  "cure",
  "capture",
  "sample",
  "retrieve",
  "draw",
  "infect-local",
];

/** The action that has been sent, until the table answers. */
export let underWay: string | null = null;

/** Asks first if it would cost the team its last card for the purple cure. */
async function spending(seat: string, cards: string[], goOn: () => Promise<void>): Promise<void> {
  const { table: board, guide } = game.peek() ?? {};
  if (!board || guide || seat === "bt" || !areLastKeys(board, cards)) return goOn();
  open({ kind: "last-key", goOn });
}

export async function play(seat: string, action: ActionJson): Promise<void> {
  const { spends = [] } = asLegal(seat, action) ?? {};
  const isTheCure = action.verb === "cure" && action.colour === "purple";
  await spending(seat, isTheCure ? [] : spends, () => playNow(seat, action));
}

async function playNow(seat: string, action: ActionJson): Promise<void> {
  underWay = action.text;
  const done = await changeGame({ type: "play", seat, action: action.text });
  underWay = null;
  if (!done) return;
  closeAfter(action);
  // The last card of a Forecast has only one place to go.
  const [last, ...others] = legalFor(seat).filter(({ verb }) => verb === "stack");
  if (action.verb === "stack" && last && !others.length) await play(seat, last);
}

export const walk = (seat: string, { steps, cards }: RouteJson): Promise<void> =>
  spending(seat, cards, async () => {
    if (await changeGame({ type: "walk", seat, steps: steps.map(({ text }) => text) })) open(null);
  });

/** Take an answer. If it is `sure` and leaves one action, that is played. */
export function answer(pick: Pick, answers: Answer[], sure = true): void {
  const next = { ...pick, answers };
  const [only, ...others] = optionsOf(next);
  if (only && !others.length && sure) play(pick.seat, only);
  else open(next);
}

export function pickVerbs(seat: string, verbs: string[]): void {
  const pick: Pick = { kind: "pick", seat, verbs, answers: [] };
  const spendsSamples = optionsOf(pick).some(({ samples }) => samples);
  answer(pick, [], AT_ONCE.includes(verbs[0] ?? "") && !spendsSamples);
}

export function pickCard(seat: string, card: string): void {
  hurry();
  const now = question.peek();
  const isOpen = now?.kind === "pick" && now.card === card;
  open(isOpen ? null : { kind: "pick", seat, card, verbs: [], answers: [] });
}
