import { CARD_IDS, VERBS } from "../protocol";
import { hasText, t } from "../texts";
import { topicOf } from "./topicOf";

/** The page's labels that are not named after a verb or a card, by the topic that explains them. */
// biome-ignore format: an index
const LABELS: Record<string, string[]> = {
  goal: ["page.winner.team", "page.winner.terrorist", "page.winner.nobody"],
  eradicated: ["page.cured", "page.eradicated"],
  turn: ["play.actions", "play.your-turn"],
  drawing: ["page.cards-left", "page.player-discards"],
  infection: ["page.infection-discards"],
  rate: ["page.rate"],
  drive: ["play.verb.move"],
  build: ["page.station", "page.stations", "play.new-station"],
  share: ["play.verb.share"],
  cure: ["page.cures"],
  outbreak: ["page.outbreaks"],
  chain: ["log.cause.chain"],
  supply: ["page.supplies"],
  hidden: ["page.status.free", "page.tag.spotted", "page.last.sighted"],
  sneak: ["play.free-drive"],
  "infect-local": ["page.last.trace"],
  escape: ["page.status.captured"],
  out: ["page.status.out"],
  secrets: ["page.closed-hands", "page.piles", "page.discards"],
  "set-up": ["page.level", "page.level.4", "page.level.5", "page.level.6", "page.level.7"],
  players: ["page.team-size", "page.base-box"],
  "field-operative": ["page.samples"],
  "contingency-planner": ["play.stored"],
  events: ["page.with-events", "play.hold"],
  "virulent-strain": ["page.strain"],
};

/** What else a topic is called: by the page's buttons and labels, and by players. */
export function otherNamesOf(topic: string): string[] {
  const verbs = VERBS.filter((verb) =>
    [topicOf.verb(verb), topicOf.verb(verb, "bt")].includes(topic),
  );
  const keys = [
    ...verbs.flatMap((verb) => [`play.verb.${verb}`, `play.do.${verb}`]),
    ...CARD_IDS.filter((card) => topicOf.card(card) === topic).map((card) => `card.${card}`),
    ...(LABELS[topic] ?? []),
  ];
  const colloquial = hasText(`synonyms.${topic}`) ? t(`synonyms.${topic}`).split(", ") : [];
  return [...keys.filter(hasText).map((key) => t(key)), ...colloquial];
}

/** Without case, accents and punctuation, so that "pruefte" and "bioterrorist" find their words. */
const folded = (text: string): string =>
  text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, "")
    .replace(/([aou])e/g, "$1")
    .replaceAll("ß", "ss");

export const wordsOf = (search: string): string[] =>
  search
    .split(/[\s/-]+/)
    .map(folded)
    .filter(Boolean);

export const mentions = (text: string, word: string): boolean => folded(text).includes(word);

/** How well a topic answers a search; 0 if it lacks a word. Its names count more than its text. */
export function relevance(words: string[], names: string[], text: string): number {
  const closedUp = names.map((name) => wordsOf(name).join(""));
  const all = folded([...closedUp, text].join(" "));
  if (closedUp.includes(words.join(""))) return closedUp[0] === words.join("") ? 5 : 4;
  if (!words.every((word) => all.includes(word))) return 0;
  if (closedUp.some((name) => words.every((word) => name.includes(word)))) return 3;
  return closedUp.some((name) => words.some((word) => name.includes(word))) ? 2 : 1;
}
