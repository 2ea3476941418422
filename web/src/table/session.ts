import { batch, computed, signal } from "@preact/signals";
import { complain, keep, tokens } from "../net/api";
import { Socket } from "../net/socket";
import type {
  Command,
  Done,
  FactJson,
  GameJson,
  LineJson,
  PhraseJson,
  Pointed,
  RoomJson,
  Update,
} from "../protocol";
import { ownName } from "../settings";
import { seatName, t } from "../texts";
import { clearScene, expectOwnMove, playOut } from "./playback";

// The table that this page is at, as the server last told it.
export const tableId = signal("");
export const room = signal<RoomJson | null>(null);
export const game = signal<GameJson | null>(null);
export const chat = signal<LineJson[]>([]);
/** The newest line of the chat, if it arrived while we were here. */
export const heard = signal<LineJson | null>(null);
export const pointed = signal<Pointed | null>(null);
export const isConnected = signal(true);
export const closedBecause = signal<PhraseJson | null>(null);
/** A command about the game is on its way; a second click must not send another. */
export const isSending = signal(false);

export const me = computed(() => room.value?.you?.id);
export const isHost = computed(() => !!me.value && room.value?.host === me.value);
export const hasCompany = computed(() => (room.value?.people.length ?? 0) > 1);
export const ownSeats = computed(
  () =>
    room.value?.seats
      .filter(({ person }) => person && person === me.value)
      .map(({ seat }) => seat) ?? [],
);

export const personOf = (id?: string | null) =>
  room.value?.people.find((person) => person.id === id);
export const nameOf = (id?: string | null): string => personOf(id)?.name || t("page.nameless");
export const holderOf = (seat: string) => room.value?.seats.find((held) => held.seat === seat);

/** A seat by its role and, among several people, by its holder too. */
export function whoIs(seat: string): string {
  const person = holderOf(seat)?.person;
  return person && hasCompany.value ? `${seatName(seat)} (${nameOf(person)})` : seatName(seat);
}

let socket: Socket | undefined;
let facts: FactJson[] = [];

function receive(update: Update, first: boolean): void {
  isConnected.value = true;
  if (update.room) room.value = update.room;
  if (update.game) game.value = update.game;
  if (first) chat.value = update.chat ?? [];
  else if (update.chat?.length) {
    chat.value = [...chat.value, ...update.chat];
    heard.value = update.chat.at(-1) ?? null;
  }
  if (game.value && (update.game || update.log)) playOut(game.value, update.log, facts);
  if (update.log) facts = [...facts.slice(0, update.log.keep), ...update.log.facts];
}

/** Sit down at a table. The function that comes back gets up again. */
export function connect(table: string): () => void {
  tableId.value = table;
  socket = new Socket({
    hello: () => ({ type: "hello", table, token: tokens.peek()[table] }),
    update: (update, first) => batch(() => receive(update, first)),
    pointed(message) {
      pointed.value = message;
    },
    lost() {
      isConnected.value = false;
    },
    closed(reason) {
      closedBecause.value = reason;
    },
  });
  return () => {
    socket?.stop();
    facts = [];
    batch(() => {
      room.value = game.value = heard.value = pointed.value = closedBecause.value = null;
      isConnected.value = true;
      clearScene();
    });
  };
}

/** Null if the command failed, which the person has then been told. */
export async function send(command: Command): Promise<Done | null> {
  try {
    return (await socket?.send(command)) ?? null;
  } catch (error) {
    complain(error);
    return null;
  }
}

/** Send a command that changes the game, unless one is still on its way. */
export async function decide(command: Command): Promise<Done | null> {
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
export const ask = (command: Stateless<Command>) => send(forNow(command));

/** Decide something in the game as it stands. */
export const act = (command: Stateless<Command>) => decide(forNow(command));

/** Become a person at the table, or change one's name. */
export async function join(name: string): Promise<boolean> {
  const done = await send({ type: "join", name });
  if (done) ownName.value = name;
  if (done?.token) keep({ table: tableId.peek(), token: done.token });
  return !!done;
}
