import { computed, signal } from "@preact/signals";
import type { Marks, Tag, Way } from "../board/marks";
import { sketch } from "../play/describe";
import { open, question } from "../play/questions";
import type { BoardJson, SeatId, WishJson } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { game, ownSeats, send } from "../session/session";
import { closeWindow, openWindow, show } from "../session/windows";
import { t, tell } from "../texts";

export const mates = computed(() => game.value?.mates);

/** The seats from which this player can wish: none without a bot that listens. */
export const wishers = computed((): SeatId[] =>
  mates.value && game.value?.side === "team" ? ownSeats.value.filter((seat) => seat !== "bt") : [],
);

/** Whom and which city the window was opened for. */
export const subject = signal<{ bot?: SeatId; city?: string }>({});

/** About the city that is selected on the map, if one is. */
export function talk(bot?: SeatId): void {
  const asked = question.peek();
  subject.value = { bot, city: asked?.kind === "city" ? asked.city : undefined };
  if (subject.value.city) open(null);
  show("talk");
}

/** A wish whose city is yet to be pointed at, or was tapped once. */
export const unplaced = signal<WishJson | null>(null);
wishers.subscribe((seats) => {
  if (!seats.length) unplaced.value = null;
});

export function askWhere(wish: WishJson): void {
  closeWindow();
  open(null);
  unplaced.value = wish;
}

export async function make(wish: WishJson): Promise<void> {
  if (!(await send({ type: "wish", ...wish }))) return;
  unplaced.value = null;
  if (openWindow.peek() === "talk" && wish.kind !== "keep") closeWindow();
}

export const withdraw = (wish: WishJson) =>
  send({ type: "wish", ...wish, seat: wishers.peek()[0] ?? wish.seat, on: false });

/** A finger is not `sure`: its first tap selects, and a second confirms. */
export function place(city: string, sure: boolean): void {
  const wish = unplaced.peek();
  if (!wish) return;
  const placed = { ...wish, city } as WishJson;
  if (sure || wish.city === city) make(placed);
  else unplaced.value = placed;
}

export const wordsOf = ({ kind, ...details }: WishJson): string =>
  tell(`wish.for.${kind}`, details);

export const wishesTo = (bot: string): WishJson[] =>
  mates.value?.wishes.filter((wish) => wish.bot === bot) ?? [];

/** The board's marks, with the cities of wishes and the plan that a bot puts forward. */
export function withTalk(marks: Marks, board: BoardJson): Marks {
  const { wishes = [], proposal } = mates.value ?? {};
  const flags = wishes.flatMap(({ kind, city, bot }): Tag[] => {
    if (!city) return [];
    return [
      { city, kind: "note", icon: "flag", words: t(`wish.flag.${kind}`, { seat: bot }), brief: "" },
    ];
  });
  const isShown = proposal && !isPlayingOut.value && !marks.plan?.length;
  const { plan, tags } = isShown ? sketch(proposal.steps, board) : { plan: marks.plan, tags: [] };
  const shown = { ...marks, plan, tags: [...(marks.tags ?? []), ...tags, ...flags] };
  const wish = unplaced.value;
  if (!wish) return shown;
  const cities = wish.kind === "treat" ? Object.keys(board.cubes) : [];
  const lit = Object.fromEntries(cities.map((city): [string, Way] => [city, "target"]));
  return { ...shown, lit, stacks: [], movable: [], selected: wish.city };
}
