import type { FactJson, PlayerJson, TableJson, TerroristJson } from "../protocol";
import { playerOf } from "./table";
import { isEpidemic, isMutation, LASTING_EFFECTS, RATE_TRACK } from "./world";

type Fact = Required<FactJson>;
type Holder = PlayerJson | TerroristJson;
type Counts = Record<string, number>;

const plus = (list: string[], ...items: string[]) => [...new Set([...list, ...items])].sort();
const minus = (list: string[], item: string) => list.filter((other) => other !== item);

const player = (table: TableJson, seat: string) => playerOf(table, seat) as PlayerJson;
const terrorist = (table: TableJson) => table.terrorist as TerroristJson;
const holder = (table: TableJson, seat: string): Holder =>
  seat === "bt" ? terrorist(table) : player(table, seat);

function receive(holder: Holder, count: number, seen: string[]): void {
  holder.hand_size += count;
  holder.hand = holder.hand && seen.length === count ? plus(holder.hand, ...seen) : null;
}

function giveUp(holder: Holder, card?: string): void {
  holder.hand_size -= 1;
  if (holder.hand_size === 0) holder.hand = [];
  else holder.hand = holder.hand && card ? minus(holder.hand, card) : null;
}

function changeCount(counts: Counts, colour: string, change: number): void {
  counts[colour] = (counts[colour] ?? 0) + change;
  if (!counts[colour]) delete counts[colour];
}

function changeCubes(table: TableJson, city: string, colour: string, change: number): void {
  const cubes = table.cubes[city] ?? {};
  changeCount(cubes, colour, change);
  if (Object.keys(cubes).length) table.cubes[city] = cubes;
  else delete table.cubes[city];
}

function changeSupply(table: TableJson, colour: string, change: number): void {
  table.supply[colour] = (table.supply[colour] ?? 0) + change;
}

function shuffleBack(table: TableJson): void {
  table.infection_deck_size += table.infection_discard.length;
  table.infection_discard = [];
}

function takeOffBoard(table: TableJson, status: string): void {
  Object.assign(terrorist(table), { status, city: null, spotted: false });
}

const toldOnly = () => {};

const EFFECTS: Record<string, (table: TableJson, fact: Fact, seesHim: boolean) => void> = {
  turn(table, { seat, count }) {
    table.turn = count;
    table.to_move = seat;
    table.phase = seat === "bt" ? "terrorist" : "actions";
    if (seat !== "bt") table.active = seat;
  },
  move(table, { seat, city }) {
    player(table, seat).city = city;
  },
  station(table, { city, origin }) {
    table.stations = plus(minus(table.stations, origin), city);
  },
  cure(table, { colour }) {
    table.cured = plus(table.cured, colour);
  },
  eradicated(table, { colour }) {
    table.eradicated = plus(table.eradicated, colour);
  },
  role(table, { seat, role }) {
    const hand_limit = role === "archivist" ? 8 : 7;
    Object.assign(player(table, seat), { role, hand_limit, stored: null });
  },
  over(table) {
    table.phase = "over";
    table.to_move = null;
  },

  cubes(table, { city, colour, count }) {
    changeCubes(table, city, colour, count);
    changeSupply(table, colour, -count);
    table.eradicated = minus(table.eradicated, colour);
  },
  removed(table, { cause, seat, city, colour, count }) {
    changeCubes(table, city, colour, -count);
    if (cause === "sample") changeCount(player(table, seat).samples, colour, count);
    else changeSupply(table, colour, count);
  },
  release(table, { seat, colour, count }) {
    changeCount(player(table, seat).samples, colour, -count);
    changeSupply(table, colour, count);
  },
  lost: (table, { colour, count }) => changeSupply(table, colour, -count),
  spared: toldOnly,
  outbreak(table, { count }) {
    table.outbreaks = count;
  },
  epidemic(table, { count }) {
    table.epidemics = count;
  },
  strain(table, { colour }) {
    table.strain = colour;
  },
  effect(table, { card }) {
    if (LASTING_EFFECTS.includes(card)) table.effects = plus(table.effects, card);
  },

  draw(table, { seat, count, cards = [] }) {
    const kept = cards.filter((card) => !isEpidemic(card) && !isMutation(card));
    receive(holder(table, seat), count - (cards.length - kept.length), kept);
    table[seat === "bt" ? "infection_deck_size" : "player_deck_size"] -= count;
    table.epidemics_left -= cards.filter(isEpidemic).length;
    if (seat !== "bt") table.phase = "infect";
  },
  discard(table, { seat, card }) {
    giveUp(holder(table, seat), card);
    const pile = seat === "bt" ? "infection_discard" : "player_discard";
    table[pile] = plus(table[pile], card);
  },
  pass(table, { seat, other, card }) {
    giveUp(player(table, seat), card);
    receive(player(table, other), 1, card ? [card] : []);
  },
  recover(table, { seat, card }) {
    table.player_discard = minus(table.player_discard, card);
    receive(player(table, seat), 1, [card]);
  },
  store(table, { seat, card }) {
    table.player_discard = minus(table.player_discard, card);
    player(table, seat).stored = card;
  },
  event(table, { cause, seat, card }) {
    if (cause === "stored") player(table, seat).stored = null;
    else giveUp(player(table, seat), card);
    if (card === "one-quiet-night") table.quiet_night = true;
    if (card === "commercial-travel-ban") table.travel_ban = true;
  },
  spent(table, { card }) {
    table.player_discard = plus(table.player_discard, card);
  },
  quiet(table) {
    table.quiet_night = false;
  },
  lifted(table) {
    table.travel_ban = false;
  },

  reveal(table, { card }) {
    table.infection_deck_size -= 1;
    table.infection_discard = plus(table.infection_discard, card);
  },
  purge(table, { city }) {
    table.infection_discard = minus(table.infection_discard, city);
  },
  intensify: shuffleBack,
  refill: shuffleBack,
  peek: toldOnly,
  stack: toldOnly,

  sneak(table, { city }) {
    Object.assign(terrorist(table), { status: "free", city });
  },
  sighted(table) {
    terrorist(table).status = "free";
  },
  spotted(table, { city }) {
    Object.assign(terrorist(table), { spotted: true, city });
  },
  vanished(table, _, seesHim) {
    terrorist(table).spotted = false;
    if (!seesHim) terrorist(table).city = null;
  },
  infect: toldOnly,
  sabotage(table, { city }) {
    table.stations = minus(table.stations, city);
  },
  capture: (table) => takeOffBoard(table, "captured"),
  out: (table) => takeOffBoard(table, "out"),
};

/**
 * The table after one more fact. Pieces, cards and tracks are exact. The course of the turn (phase,
 * actions left, marks, outcome) is not all told in facts, and only follows roughly.
 * `seesHim` is false for a viewer who loses sight of the terrorist when he vanishes.
 */
export function applyFact(before: TableJson, fact: FactJson, seesHim = true): TableJson {
  const table = structuredClone(before);
  EFFECTS[fact.kind]?.(table, fact as Fact, seesHim);
  table.rate = table.travel_ban ? 1 : (RATE_TRACK[table.epidemics] ?? Math.max(...RATE_TRACK));
  return table;
}
