import { cardName, hasText, roleName, t } from "../texts";
import type { IconName } from "../ui/Icon";
import { CHALLENGES, EVENTS, HOUSE_RULES, ROLES } from "./scope";

/** A topic's id, what must be in play for it to be shown, and its picture. */
type Entry = [id: string, needs: string | null, icon?: IconName];

export interface Topic {
  id: string;
  icon?: IconName;
  title: string;
  lines: string[];
}
export interface Chapter {
  id: string;
  topics: Topic[];
}

const HIM = "bio-terrorist";
const STRAIN = "virulent-strain";
const optional = (ids: string[], icon?: IconName) => ids.map((id): Entry => [id, id, icon]);
const cardsOf = (needs: string, ids: string[]) => ids.map((id): Entry => [id, needs]);

// biome-ignore format: a table of contents
const CONTENTS: Record<string, Entry[]> = {
  goal: [["goal", null, "flag"], ["endings", null, "close"], ["eradicated", null, "check"]],
  turn: [
    ["turn", null, "list"], ["drawing", null, "cards"], ["cards", null, "cards"],
    ["hand-limit", null, "cards"], ["infection", null, "drop"], ["rate", null, "chart"],
  ],
  actions: [
    ["drive", null, "move"], ["direct", null, "flight"], ["charter", null, "flight"],
    ["shuttle", null, "shuttle"], ["build", null, "build"], ["treat", null, "treat"],
    ["share", null, "share"], ["cure", null, "cure"], ["capture", HIM, "capture"],
  ],
  diseases: [
    ["epidemic", null, "epidemic"], ["outbreak", null, "outbreak"], ["chain", null, "link"],
    ["shield", null, "shield"], ["supply", null, "chart"], ["purple", "purple", "drop"],
  ],
  terrorist: [
    [HIM, HIM, "unseen"], ["hidden", HIM, "eye"], ["sneak", HIM, "move"], ["draw", HIM, "cards"],
    ["flight", HIM, "flight"], ["secret", HIM, "unseen"], ["infect-local", HIM, "drop"],
    ["infect-remote", HIM, "remote"], ["sabotage", HIM, "sabotage"], ["escape", HIM, "lock"],
    ["out", HIM, "close"], ["secrets", HIM, "people"],
  ],
  "set-up": [["set-up", null, "list"], ["players", null, "people"]],
  roles: optional(ROLES),
  events: [["events", "events", "event"], ...optional(EVENTS)],
  virulent: [
    [STRAIN, STRAIN, "epidemic"],
    ...cardsOf(STRAIN, [
      "chronic-effect", "complex-molecular-structure", "government-interference", "rate-effect",
      "slippery-slope", "hidden-pocket", "unacceptable-loss", "uncounted-populations",
    ]),
  ],
  mutation: [
    ["mutation", "mutation", "drop"],
    ...cardsOf("mutation", [
      "mutation-card", "mutation-threatens", "mutation-spreads", "mutation-intensifies",
    ]),
  ],
  "house-rules": optional(HOUSE_RULES),
  tips: [
    ["team-tips", null, "bulb"], ["hunting-tips", HIM, "bulb"], ["terrorist-tips", HIM, "bulb"],
  ],
  rulings: [
    ["rulings", null], ["terrorist-rulings", HIM], ["event-rulings", "events"],
    ["virulent-rulings", STRAIN], ["mutation-rulings", "mutation"],
  ],
};

/** After `aid.TOPIC.text` comes `aid.TOPIC.X` for each of these that is in play. */
const ADDITIONS = ["no-purple", "purple", ...CHALLENGES, "brink", ...HOUSE_RULES];

export function titleOf(id: string): string {
  if (hasText(`aid.${id}.title`)) return t(`aid.${id}.title`);
  if (hasText(`page.rule.${id}`)) return t(`page.rule.${id}`);
  return ROLES.includes(id) ? roleName(id) : cardName(id);
}

function topic([id, , icon]: Entry, used: Set<string>): Topic {
  const parts = ["text", ...ADDITIONS.filter((addition) => used.has(addition))];
  const keys = parts.map((part) => `aid.${id}.${part}`).filter(hasText);
  return { id, icon, title: titleOf(id), lines: keys.flatMap((key) => t(key).split("\n")) };
}

/** Without case and accents, so that "lokalinfizierung" and "prufte" find what they mean. */
const folded = (text: string): string =>
  text
    .normalize("NFD")
    .replace(/\p{M}|\*/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss");

export const wordsOf = (search: string): string[] => folded(search).split(/\s+/).filter(Boolean);

export const mentions = (text: string, word: string): boolean => folded(text).includes(word);

/**
 * The chapters for what is in play, with the topic that was asked for even if it is not.
 * A search keeps the topics that have all its words, and puts first those named after one.
 */
export function chapters(used: Set<string>, words: string[], asked?: string): Chapter[] {
  const isNamed = ({ title }: Topic) => words.some((word) => mentions(title, word));
  return Object.entries(CONTENTS)
    .map(([id, entries]) => {
      const heading = t(`aid.chapter.${id}`);
      const topics = entries
        .filter(([id, needs]) => needs === null || used.has(needs) || id === asked)
        .map((entry) => topic(entry, used))
        .filter(({ title, lines }) => {
          const text = [heading, title, ...lines].join(" ");
          return words.every((word) => mentions(text, word));
        });
      return { id, topics: topics.sort((a, b) => +isNamed(b) - +isNamed(a)) };
    })
    .filter(({ topics }) => topics.length > 0)
    .sort((a, b) => +b.topics.some(isNamed) - +a.topics.some(isNamed));
}
