import { batch, computed, signal } from "@preact/signals";
import { Connection } from "../net/connection";
import { transport } from "../net/transport";
import type {
  Command,
  Done,
  FactJson,
  GameJson,
  LineJson,
  PhraseJson,
  Pointed,
  RemarkJson,
  RoomJson,
  Update,
} from "../protocol";
import { ownName } from "../settings";
import { personName, say, seatName, t } from "../texts";
import { complain } from "../ui/complain";
import { toast } from "../ui/Toasts";
import { adopt, bindTab, keep, tokenOfTab } from "./keys";
import { forgetLastBoard, keepLastBoard, lastBoard } from "./lastBoard";
import { clearScene, expectOwnMove, isCompanion, playOut, scene } from "./playback";

// The table that this page is at, as the server last told it.
export const tableId = signal("");
/** The key by which this tab sits there. */
export const token = signal<string | null>(null);
export const room = signal<RoomJson | null>(null);
export const game = signal<GameJson | null>(null);
export const remarks = signal<RemarkJson[]>([]);
export const chat = signal<LineJson[]>([]);
/** The newest line of the chat, if it arrived while we were here. */
export const heard = signal<LineJson | null>(null);
export const pointed = signal<Pointed | null>(null);
export const isConnected = signal(true);
/** The board is the one from before a reload, and the table has yet to answer. */
export const isResuming = signal(false);
export const closedBecause = signal<PhraseJson | null>(null);
/** A command about the game is on its way; a second click must not send another. */
export const isSending = signal(false);
/** The curtain is down here, and the table has yet to learn of it. */
export const isCovered = signal(false);

export const me = computed(() => room.value?.you?.id);
export const isHost = computed(() => !!me.value && room.value?.host === me.value);
export const hasCompany = computed(() => (room.value?.people.length ?? 0) > 1);
export const isRelayed = () => !!transport.roleAt?.(tableId.peek());
export const ownSeats = computed(
  () =>
    room.value?.seats
      .filter(({ person }) => person && person === me.value)
      .map(({ seat }) => seat) ?? [],
);
export const isOfTeam = computed(() => ownSeats.value.some((seat) => seat !== "bt"));

export const personOf = (id?: string | null) =>
  room.value?.people.find((person) => person.id === id);
export const nameOf = (id?: string | null): string =>
  personName(personOf(id)?.name || t("page.nameless"));
export const holderOf = (seat: string) => room.value?.seats.find((held) => held.seat === seat);

/** A seat by its role and, among several people, by its holder too. */
export function whoIs(seat: string): string {
  const person = holderOf(seat)?.person;
  return person && hasCompany.value ? `${seatName(seat)} (${nameOf(person)})` : seatName(seat);
}

let connection: Connection | undefined;
let facts: FactJson[] = [];

function receive(update: Update, first: boolean): void {
  isConnected.value = true;
  isResuming.value = false;
  if (update.room) room.value = update.room;
  if (update.game) game.value = update.game;
  if (first && token.value) keep({ table: tableId.value, token: token.value });
  if (!isLifted()) isCovered.value = false;
  if (document.hidden) dropCurtain();
  if (first || update.remarks) remarks.value = update.remarks ?? [];
  if (first) chat.value = update.chat ?? [];
  else if (update.chat?.length) {
    chat.value = [...chat.value, ...update.chat];
    heard.value = update.chat.at(-1) ?? null;
  }
  if (game.value && (update.game || update.log)) playOut(game.value, update.log, facts);
  if (update.log) facts = [...facts.slice(0, update.log.keep), ...update.log.facts];
}

/** Beside cardboard the team's screen lies open for all, and covers its few secrets itself. */
function isLifted(): boolean {
  const shown = game.peek();
  return shown?.curtain?.down === false && !isCompanion(shown);
}

/** At once, whether or not the table hears of it: a new connection starts with the curtain down. */
export function dropCurtain(): void {
  if (!isLifted() || isCovered.peek()) return;
  isCovered.value = true;
  connection?.send({ type: "curtain", side: null }).catch(() => {});
}
document.addEventListener("visibilitychange", () => document.hidden && dropCurtain());
addEventListener("pagehide", dropCurtain);

export async function liftCurtain(side: "team" | "terrorist"): Promise<void> {
  if ((await sendChange({ type: "curtain", side })) && !document.hidden) isCovered.value = false;
}

function beforeLeaving(): void {
  const [held, played, opening] = [room.peek(), game.peek(), scene.peek()?.opening];
  if (!IS_SITE || !held || !played || closedBecause.peek()) return;
  const log = { keep: 0, facts, live: false, opening };
  const parts = { room: held, game: played, log, remarks: remarks.peek(), chat: chat.peek() };
  keepLastBoard(tableId.peek(), token.peek(), { type: "update", ...parts });
}
// A phone may end a hidden page without another word.
document.addEventListener("visibilitychange", () => document.hidden && beforeLeaving());
addEventListener("pagehide", beforeLeaving);

function showLastBoard(): void {
  const last = IS_SITE && lastBoard(tableId.peek(), token.peek());
  if (!last) return;
  batch(() => {
    receive(last, true);
    isConnected.value = false;
    isResuming.value = true;
  });
}

function sitAs(given: string | null): void {
  token.value = given;
  bindTab(given);
}

/** Sit down at a table. The function that comes back gets up again. */
export function connect(table: string): () => void {
  tableId.value = table;
  sitAs(tokenOfTab(table));
  showLastBoard();
  connection = new Connection({
    hello: () => ({ type: "hello", table, token: token.peek() }),
    update: (update, first) => batch(() => receive(update, first)),
    pointed(message) {
      pointed.value = message;
    },
    faltering(isSo) {
      isConnected.value = !isSo;
    },
    lost() {
      isConnected.value = isResuming.value = false;
      dropCurtain();
    },
    troubled: (reason) => toast(say(reason)),
    closed(reason) {
      closedBecause.value = reason;
    },
  });
  return () => {
    connection?.stop();
    forgetLastBoard();
    facts = [];
    batch(() => {
      room.value = game.value = heard.value = pointed.value = closedBecause.value = null;
      isConnected.value = true;
      isCovered.value = isResuming.value = false;
      clearScene();
    });
  };
}

/** Null if the command failed, which the person has then been told. */
export async function send(command: Command): Promise<Done | null> {
  try {
    return (await connection?.send(command)) ?? null;
  } catch (error) {
    complain(error);
    return null;
  }
}

/** For what the page asks by itself: a refusal is nothing that the person has to be told. */
export const sendQuietly = async (command: Command): Promise<Done | undefined> =>
  connection?.send(command).catch(() => undefined);

/** Send a command that changes the game, unless one is still on its way. */
export async function sendChange(command: Command): Promise<Done | null> {
  if (isSending.peek()) return null;
  isSending.value = true;
  expectOwnMove();
  const done = await send(command);
  isSending.value = false;
  return done;
}

type Stateless<C> = C extends { state: number } ? Omit<C, "state"> : never;

const forNow = (command: Stateless<Command>): Command => ({
  ...command,
  state: game.peek()?.state ?? 0,
});

/** Ask something about the game as it stands. */
export const askGame = (command: Stateless<Command>) => send(forNow(command));
export const askGameQuietly = (command: Stateless<Command>) => sendQuietly(forNow(command));

/** Decide something in the game as it stands. */
export const changeGame = (command: Stateless<Command>) => sendChange(forNow(command));

/** Become a person at the table, or change one's name. */
export async function join(name: string): Promise<boolean> {
  const done = await send({ type: "join", name });
  if (done) ownName.value = name;
  if (done?.token) {
    adopt({ table: tableId.peek(), token: done.token });
    sitAs(done.token);
  }
  return !!done;
}
