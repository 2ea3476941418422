import { isCity } from "../model/world";
import type { FactJson } from "../protocol";
import { cardName, cityName, type Details, listOf, t } from "../texts";
import type { IconName } from "../ui/Icon";

export interface Words {
  key: string;
  details: Details;
}

/** An entry of the log: a fact, with the smaller facts that belong to it as notes. */
export interface Line {
  /** The place of its fact among all. */
  index: number;
  fact: FactJson;
  icon: IconName;
  tone: "calm" | "danger" | "good" | "secret";
  words: Words;
  notes: Words[];
  cities: string[];
}

type Look = [IconName, Line["tone"]];

/** Facts of other kinds get no line of their own. */
const LOOKS: Record<string, Look> = {
  turn: ["flag", "calm"],
  move: ["move", "calm"],
  station: ["build", "calm"],
  cure: ["cure", "good"],
  eradicated: ["check", "good"],
  role: ["people", "calm"],
  over: ["flag", "danger"],
  cubes: ["drop", "calm"],
  removed: ["treat", "calm"],
  release: ["cure", "calm"],
  lost: ["trash", "danger"],
  spared: ["shield", "calm"],
  outbreak: ["outbreak", "danger"],
  epidemic: ["epidemic", "danger"],
  strain: ["epidemic", "danger"],
  effect: ["epidemic", "danger"],
  draw: ["cards", "calm"],
  discard: ["trash", "calm"],
  pass: ["share", "calm"],
  recover: ["cards", "calm"],
  store: ["cards", "calm"],
  event: ["event", "good"],
  quiet: ["shield", "calm"],
  lifted: ["flight", "calm"],
  reveal: ["cards", "secret"],
  purge: ["shield", "calm"],
  intensify: ["cards", "calm"],
  refill: ["cards", "calm"],
  peek: ["eye", "calm"],
  stack: ["cards", "calm"],
  sneak: ["unseen", "secret"],
  sighted: ["eye", "secret"],
  spotted: ["eye", "secret"],
  vanished: ["unseen", "secret"],
  sabotage: ["sabotage", "secret"],
  capture: ["capture", "good"],
  out: ["check", "good"],
};

const cardList = (cards: string[]) => listOf(cards.map(cardName));

function headline({ kind, cause, card, cards, seat }: FactJson): string {
  switch (kind) {
    case "move":
      return `log.move.${cause}`;
    case "sneak":
      return `log.sneak.${cause}`;
    case "over":
      return `log.over.${cause}`;
    case "draw":
      if (cards?.length !== (seat === "bt" ? 1 : 2)) return "log.draw-unseen";
      break;
    case "pass":
      if (!card) return "log.pass-unseen";
      break;
    case "peek":
      if (!cards) return "log.peek-unseen";
      break;
  }
  return `log.${kind}`;
}

/** Why it happened, or what else there is to say. */
function remark(fact: FactJson, mover?: string): string | undefined {
  const { kind, cause, seat, other, origin, card } = fact;
  switch (kind) {
    case "cubes":
    case "outbreak":
      return `log.cause.${cause}`;
    case "spared":
      return `log.shield.${cause}`;
    case "removed":
      return `log.removal.${cause}`;
    case "sighted":
      return `log.sighting.${cause}`;
    case "move":
      return seat !== other || seat !== mover ? "log.note.pawn" : undefined;
    case "station":
      return origin && "log.note.station-moved";
    case "sneak":
      return cause?.endsWith("drive") ? "log.note.secret" : undefined;
    case "event":
      return card === "special-orders" ? "log.note.orders" : "log.note.played-by";
    case "epidemic":
      return card === "epidemic" ? undefined : "log.note.virulent";
    case "discard":
      return "log.note.hand-limit";
  }
}

/** Add an item to a note that lists such items, starting the note if need be. */
function listIn(line: Line, key: string, name: string, details: Details = {}): void {
  const note = line.notes.find((one) => one.key === key && one.details.why === details.why);
  if (note) note.details.list = `${note.details.list}, ${name}`;
  else line.notes.push({ key, details: { ...details, list: name } });
}

/** Whether the fact is told as a note on the line before it, which this then extends. */
function attach(fact: FactJson, last: Line): boolean {
  const { kind, cause, city = "", origin, colour, card = "" } = fact;
  if (kind === "removed" && cause === "outbreak") {
    last.notes.push({ key: "log.note.purple-outbreak", details: {} });
  } else if (kind === "cubes" && origin) {
    listIn(last, "log.note.spread", cityName(city), { colour });
    last.cities.push(city);
  } else if (kind === "spared" && origin) {
    listIn(last, "log.note.spared", cityName(city), { why: t(`log.shield.${cause}`) });
  } else if (kind === "discard" && (cause === "capture" || cause === "out")) {
    listIn(last, "log.note.hand-lost", cardName(card));
  } else return false;
  return true;
}

/** The log, oldest line first, in the reader's language. */
export function linesOf(facts: FactJson[]): Line[] {
  const lines: Line[] = [];
  let paid: string[] = [];
  let mover: string | undefined;
  facts.forEach((fact, index) => {
    const { kind, cause, city, origin, card = "", cards = [], audience: _, ...rest } = fact;
    const last = lines.at(-1);
    const look = LOOKS[kind];
    if (!look || (last && attach(fact, last)) || (kind === "reveal" && isCity(card))) return;
    if (kind === "discard" && cause !== "hand-limit") {
      paid.push(card);
      return;
    }
    if (kind === "turn") mover = fact.seat;
    const place = (fact.count ?? 0) + 1;
    const details = { ...rest, city, origin, card, place, list: cardList(cards) };
    const note = remark(fact, mover);
    const notes: Words[] = note ? [{ key: note, details }] : [];
    if (kind === "draw" && cards.length === 1 && fact.count === 2) {
      notes.push({ key: "log.note.among-them", details });
    }
    if (paid.length && kind !== "release") {
      notes.push({ key: "log.note.paid", details: { list: cardList(paid) } });
      paid = [];
    }
    const cities = [city, origin, card, ...cards].filter((id): id is string => !!id && isCity(id));
    const [icon, tone] = look;
    lines.push({ index, fact, icon, tone, words: { key: headline(fact), details }, notes, cities });
  });
  return lines;
}

/** A line as plain sentences. */
export const sentenceOf = (line: Line): string =>
  [line.words, ...line.notes].map(({ key, details }) => t(key, details)).join(". ");
