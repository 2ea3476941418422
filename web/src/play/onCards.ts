// A question about one's own cards is answered on the cards themselves.
import { signal } from "@preact/signals";
import { isAmong, isCity } from "../model/world";
import { game } from "../session/session";
import { toggled } from "../ui/toggled";
import { openPart, valuesOf } from "./options";
import { answer, pickCard } from "./picker";
import { optionsOf, type Pick, question } from "./questions";

const cureCards = signal<{ pick: Pick; cards: string[] } | null>(null);

export const isChoosingCure = (pick: Pick): boolean => openPart(optionsOf(pick)) === "cards";

/** One set that will do is chosen to begin with. */
export const cureCardsOf = (pick: Pick): string[] =>
  cureCards.value?.pick === pick ? cureCards.value.cards : (optionsOf(pick)[0]?.cards ?? []);

/** The cards that it asks for, if all of them are in its seat's hand. */
export function cardsAskedBy(pick: Pick): string[] {
  const options = optionsOf(pick);
  if (isChoosingCure(pick)) return options.flatMap(({ cards = [] }) => cards);
  const isOfHand = options.every(({ card, uses }) => isAmong(uses ?? [], card));
  return isOfHand && openPart(options) === "card" ? valuesOf(options, "card") : [];
}

export function pressCard(seat: string, card: string): void {
  const pick = question.peek();
  if (pick?.kind !== "pick" || pick.seat !== seat || !cardsAskedBy(pick).includes(card)) {
    pickCard(seat, card);
  } else if (isChoosingCure(pick)) {
    cureCards.value = { pick, cards: toggled(cureCardsOf(pick), card) };
  } else if (pick.forced && needsSecondLook(seat, card)) pickCard(seat, card);
  else answer(pick, [...pick.answers, ["card", card]]);
}

/** An event might rather be played, and a discard that shows a hidden card cannot be undone. */
const needsSecondLook = (seat: string, card: string): boolean =>
  seat === "bt" || !!game.peek()?.table.closed_hands || !isCity(card);
