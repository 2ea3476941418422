import { batch, signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { stored } from "./storage";

export type Details = Record<string, string | number | null | undefined>;

const chosen = stored<string | null>("language", null);
const catalogue = signal<Record<string, string>>({});
const parts = new Set<string>();

export const languages = LANGUAGES;
export const language = signal(
  [chosen.value, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]])].find(
    (tag): tag is string => !!tag && LANGUAGES.includes(tag),
  ) ?? "en",
);

async function fetchTexts(tag: string, wanted: string[]): Promise<Record<string, string>> {
  const response = await fetch(`/api/texts/${tag}?parts=${wanted.join(",")}`);
  if (!response.ok) throw new Error(`no texts for "${tag}"`);
  return response.json();
}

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
export const colourName = named("colour");
export const roleName = named("role");
export const cardName = (id: string): string => catalogue.value[`card.${id}`] ?? cityName(id);

/** The role of each seat at the table on show: texts call a seat by its role. */
export const seatRoles = signal<Record<string, string>>({});

export function seatName(seat: string): string {
  if (seat === "bt") return t("page.terrorist");
  const role = seatRoles.value[seat];
  if (role) return roleName(role);
  return /^p\d$/.test(seat) ? t("page.seat", { number: seat.slice(1) }) : seat;
}

const NAME_OF_DETAIL: Record<string, (id: string) => string> = {
  city: cityName,
  origin: cityName,
  card: cardName,
  colour: colourName,
  role: roleName,
  seat: seatName,
  other: seatName,
};

function template(key: string, count: unknown): string {
  const texts = catalogue.value;
  if (key in texts || typeof count !== "number") return texts[key] ?? key;
  const form = new Intl.PluralRules(language.value).select(count);
  return texts[`${key}.${form}`] ?? texts[`${key}.other`] ?? key;
}

function word(detail: string, value: Details[string]): string {
  if (typeof value === "number") return value.toLocaleString(language.value);
  return NAME_OF_DETAIL[detail]?.(value ?? "") ?? value ?? "";
}

/** A text in the reader's language. Ids among the details become names; `count` picks a plural. */
export function t(key: string, details: Details = {}): string {
  return template(key, details.count).replace(/\{(\w+)\}/g, (_, name) => word(name, details[name]));
}

/** Like `t`, but `dress` may turn each detail's words into markup. */
export function rich(
  key: string,
  details: Details,
  dress: (detail: string, words: string) => ComponentChild,
): ComponentChild[] {
  return template(key, details.count)
    .split(/\{(\w+)\}/)
    .map((piece, index) => (index % 2 ? dress(piece, word(piece, details[piece])) : piece));
}

/** Put a phrase of the server into words. */
export const say = (phrase: { key: string; details?: Details }): string =>
  t(phrase.key, phrase.details);

export const listOf = (items: string[]): string =>
  new Intl.ListFormat(language.value).format(items);

export const percent = (share: number): string =>
  share.toLocaleString(language.value, { style: "percent" });
