// The table as a guest's device knows it. The page's channel ends here.
import { unpatcher } from "../../src/net/patches";
import type { Channel, Peer } from "../../src/net/transport";
import type {
  Command,
  Done,
  FactJson,
  ForGuests,
  GameJson,
  Hello,
  ServerMessage,
  Update,
} from "../../src/protocol";
import type { Caller, Guest } from "./guest";
import type { Seen } from "./seen";
import { Foresight } from "./unseen";

type GuestUpdate = Update & ForGuests;
type Numbered = Command & { id: number };

const MOST_LINES = 200;

export interface Memory {
  recall(table: string): Promise<Seen | undefined>;
  keep(table: string, seen: Seen): void;
}

function commonLength(one: FactJson[], other: FactJson[]): number {
  const differs = (fact: FactJson, index: number) =>
    fact !== other[index] && JSON.stringify(fact) !== JSON.stringify(other[index]);
  const first = one.findIndex(differs);
  return first < 0 ? one.length : first;
}

export class Mirror implements Channel, Caller {
  private table = "";
  private seen: Seen = { token: null, facts: [], chat: [] };
  private shown: { game?: GameJson; facts: FactJson[] } = { facts: [] };
  private whole = unpatcher<GuestUpdate>();
  /** By a command's id on the line, the page's id for it. */
  private readonly ids = new Map<number, number>();
  /** His commands wait until it is known which of them would be seen. */
  private postponed: Numbered[] = [];
  private isClosed = false;

  constructor(
    private readonly guest: Guest,
    private readonly peer: Peer,
    private readonly memory: Memory,
  ) {}

  send(text: string): void {
    const message: Hello | Numbered = JSON.parse(text);
    if (message.type === "hello") this.visit(message);
    else this.obey(message);
  }

  close(): void {
    if (!this.isClosed) this.guest.hangUp();
    this.isClosed = true;
  }

  began(): void {
    this.whole = unpatcher();
    this.seen = { ...this.seen, game: undefined, remarks: undefined, chat: [] };
    this.peer.restarted?.();
  }

  heard(message: ServerMessage): void {
    if (message.type === "update") this.update(this.whole(message));
    else if (message.type === "pointed" || message.type === "closed" || !message.id)
      this.tell(message);
    else {
      if (message.type === "done" && message.token) this.keep({ token: message.token });
      const id = this.ids.get(message.id);
      this.ids.delete(message.id);
      if (id) this.tell({ ...message, id });
    }
  }

  /** The board as it was last seen shows at once, as the host may be asleep. */
  private async visit(hello: Hello): Promise<void> {
    const token = hello.token ?? null;
    [this.table, this.seen.token] = [hello.table, token];
    const seen = await this.memory.recall(hello.table);
    if (this.isClosed) return;
    this.guest.call(hello, this);
    if (seen?.token !== token) return;
    this.seen = seen;
    // Behind a curtain, whoever holds the device now may not be who held it then.
    if (seen.game?.curtain) return;
    const { room, remarks, chat } = seen;
    this.show({ room, remarks, chat }, false);
  }

  private update({ type: _, log, chat, room, remarks, ...parts }: GuestUpdate): void {
    const { seen } = this;
    this.keep({
      ...parts,
      room: room ?? seen.room,
      remarks: remarks ?? seen.remarks,
      chat: [...seen.chat, ...(chat ?? [])].slice(-MOST_LINES),
      facts: log ? [...seen.facts.slice(0, log.keep), ...log.facts] : seen.facts,
      opening: log?.opening ?? seen.opening,
    });
    this.show({ room, remarks, chat }, log?.live ?? true);
    this.guest.expect(this.isHisTurn && !this.foresight);
    for (const command of this.postponed.splice(0)) this.obey(command);
  }

  private keep(changes: Partial<Seen>): void {
    this.seen = { ...this.seen, ...changes };
    this.memory.keep(this.table, this.seen);
  }

  private get isHisTurn(): boolean {
    const { game } = this.seen;
    return game?.table.phase === "terrorist" && !!game.choices.bt;
  }

  private get foresight(): Foresight | undefined {
    const { ahead, game } = this.seen;
    const isDue = game?.side === "terrorist" && ahead?.state === game.state;
    return isDue ? new Foresight(ahead, game) : undefined;
  }

  private get held(): string[] | undefined {
    const { held, game } = this.seen;
    return held?.state === game?.state ? held?.drives : undefined;
  }

  private show(parts: Partial<Update>, live: boolean): void {
    const { seen, shown, held } = this;
    const { game, facts } = (held && this.foresight?.after(held, seen.facts)) ?? seen;
    const keep = live ? commonLength(shown.facts, facts) : 0;
    const isSameLog = live && keep === facts.length && keep === shown.facts.length;
    const log = { keep, facts: facts.slice(keep), live, opening: live ? undefined : seen.opening };
    this.shown = { game, facts };
    this.tell({
      type: "update",
      ...parts,
      game: live && game === shown.game ? undefined : game,
      log: game && !isSameLog ? log : undefined,
    });
  }

  private obey(command: Numbered): void {
    const { game } = this.seen;
    if (game?.side !== "terrorist") this.pass(command);
    // Whatever he asked the table would show at the relays.
    else if (command.type === "hint") this.refuse(command, "friends.no-hint");
    else if (command.type === "chance") this.answer(command);
    else if (!this.isHisTurn || !("state" in command)) this.pass(command);
    else if (command.state !== this.shown.game?.state) this.refuse(command, "table.stale");
    else if (this.foresight) this.playUnseen({ ...command, state: game.state }, this.foresight);
    else this.postponed.push(command);
  }

  private playUnseen(command: Numbered & { state: number }, foresight: Foresight): void {
    const unseen = this.held ?? this.seen.ahead?.made ?? [];
    const hold = (drives: string[]) => {
      this.keep({ held: { state: command.state, drives } });
      this.show({}, true);
      this.answer(command);
    };
    if (command.type === "routes") {
      this.answer(command, { routes: foresight.routes(unseen, command.city) });
    } else if (command.type === "undo") {
      if (unseen.length) hold(unseen.slice(0, -1));
      else this.pass({ ...command, unseen });
    } else if (command.type === "play" || command.type === "walk") {
      const drives = [...unseen, ...(command.type === "play" ? [command.action] : command.steps)];
      const seen = drives.findIndex((_, last) => !foresight.areUnseen(drives.slice(0, last + 1)));
      const { id, state, seat } = command;
      const [steps, before] = [drives.slice(seen), drives.slice(0, seen)];
      if (seen < 0) hold(drives);
      // The table takes equally long over any number of drives, if they come as `unseen`.
      else this.pass({ type: "walk", id, state, seat, steps, unseen: before });
    } else this.pass(command);
  }

  private pass(command: Numbered): void {
    this.ids.set(this.guest.send(command), command.id);
  }

  private answer({ id }: Numbered, more: Partial<Done> = {}): void {
    this.tell({ ...more, type: "done", id });
  }

  private refuse({ id }: Numbered, key: string): void {
    this.tell({ type: "refused", id, reason: { key, details: {} } });
  }

  private tell(message: ServerMessage): void {
    if (!this.isClosed) this.peer.received(JSON.stringify(message));
  }
}
