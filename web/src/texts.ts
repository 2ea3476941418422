import { batch, computed, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import type { Slots } from "../../build/slots";
import { api } from "./net/api";
import { UNNAMED_HOST } from "./protocol";
import { stored } from "./storage";

export type Details = Record<string, string | number | null | undefined>;

/** The slots of every text that a key of this type can name. A mere `string` names none. */
type SlotsOf<Key extends string> = string extends Key ? never : Slots[Extract<keyof Slots, Key>];

export type Filling<Key extends string> = [SlotsOf<Key>] extends [never]
  ? [details?: Details]
  : [details: Details & Record<SlotsOf<Key>, string | number>];

const chosen = stored<string | null>("language", null);
const catalogue = signal<Record<string, string>>({});
const parts = new Set<string>();

export const languages = LANGUAGES;
export const language = signal(
  [chosen.value, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])].find(
    (tag): tag is string => !!tag && LANGUAGES.includes(tag),
  ) ?? "en",
);

/** Making a format costs many times as much as using it. */
const formats = computed(() => ({
  plural: new Intl.PluralRules(language.value),
  number: new Intl.NumberFormat(language.value),
  percent: new Intl.NumberFormat(language.value, { style: "percent" }),
  list: new Intl.ListFormat(language.value),
}));

const fetchTexts = (tag: string, wanted: string[]) =>
  api<Record<string, string>>(`texts/${tag}?parts=${wanted.join(",")}`);

/** Make files of the catalogue available, now and after every change of language. */
export async function loadTexts(...wanted: string[]): Promise<void> {
  for (const part of wanted) parts.add(part);
  const tag = language.peek();
  const texts = await fetchTexts(tag, wanted);
  if (tag !== language.peek()) return loadTexts(...wanted);
  catalogue.value = { ...catalogue.peek(), ...texts };
  document.documentElement.lang = tag;
}

export async function setLanguage(tag: string): Promise<void> {
  const texts = await fetchTexts(tag, [...parts]);
  batch(() => {
    chosen.value = language.value = document.documentElement.lang = tag;
    catalogue.value = texts;
  });
}

export const hasText = (key: string): boolean => key in catalogue.value;

const named = (kind: string) => (id: string) => catalogue.value[`${kind}.${id}`] ?? id;
export const cityName = named("city");
/** A card's or a city's name where there is little room. */
export const shortName = (id: string): string => catalogue.value[`map.short.${id}`] ?? cardName(id);
export const colourName = named("colour");
export const roleName = named("role");
/** With soft hyphens, where it is long. */
export const breakableRole = (id: string): string =>
  catalogue.value[`page.tab.${id}`] ?? roleName(id);
/** What it can do. Nothing until the play aid's texts have come. */
export const abilityOf = (role: string): string | undefined => catalogue.value[`aid.${role}.short`];
export const cardName = (id: string): string => catalogue.value[`card.${id}`] ?? cityName(id);

/** The role of each seat at the table on show: texts call a seat by its role. */
export const seatRoles = signal<Record<string, string>>({});

export function seatName(seat: string): string {
  if (seat === "bt") return t("page.terrorist");
  const role = seatRoles.value[seat];
  if (role) return roleName(role);
  return /^p\d$/.test(seat) ? t("page.seat", { number: seat.slice(1) }) : seat;
}

/** A name as it was typed. Whoever has set up a table without one is its host, in any language. */
export const personName = (name: string): string => (name === UNNAMED_HOST ? t("page.host") : name);

const NAME_OF_DETAIL: Record<string, (id: string) => string> = {
  city: cityName,
  origin: cityName,
  card: cardName,
  colour: colourName,
  role: roleName,
  seat: seatName,
  other: seatName,
  name: personName,
  by: personName,
};

function template(key: string, count: unknown): string {
  const texts = catalogue.value;
  if (key in texts || typeof count !== "number") return texts[key] ?? key;
  const form = formats.value.plural.select(count);
  return texts[`${key}.${form}`] ?? texts[`${key}.other`] ?? key;
}

function word(key: string, detail: string, value: Details[string]): string {
  // The types cannot see to a key that comes from the table. Any test fails on such an error.
  if (value === undefined || value === null) console.error(`The text ${key} lacks its ${detail}.`);
  if (typeof value === "number") return formats.value.number.format(value);
  return NAME_OF_DETAIL[detail]?.(value ?? "…") ?? value ?? "…";
}

/** A text in the reader's language. Ids among the details become names; `count` picks a plural. */
export function t<Key extends string>(key: Key, ...[given]: Filling<Key>): string {
  const details: Details = given ?? {};
  return template(key, details.count).replace(/\{(\w+)\}/g, (_, name) =>
    word(key, name, details[name]),
  );
}

/** Like `t`, for a key that is put together from data, and so is checked only when it is said. */
export const tell = (key: string, details?: Details): string => t(key, details);

/** A text without its slots, as something to search. */
export const fixedWords = (key: string): string => template(key, null).replace(/\{\w+\}/g, "");

/** Like `t`, but `dress` may turn each detail's words into markup. */
export function rich(
  key: string,
  details: Details,
  dress: (detail: string, words: string) => ComponentChild,
): ComponentChild[] {
  return template(key, details.count)
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? dress(piece, word(key, piece, details[piece])) : piece));
}

/** These reasons give only the gist of a `cause`, which says more to whoever reads English. */
const GIST = /^invalid\.(record|rough)/;

/** Put a phrase of the server into words. If it says `why`, that stands in for its raw `cause`. */
export function say({ key, details = {} }: { key: string; details?: Details }): string {
  const why = String(details.why ?? key);
  return t(language.value === "en" && GIST.test(why) ? key : why, details);
}

export const listOf = (items: string[]): string => formats.value.list.format(items);

/** A change of a chance, in percentage points. */
export const points = (change: number): number => Math.round(100 * change);

export const percent = (share: number): string => formats.value.percent.format(share);
