// The terrorist's unseen drives, which stay on his device. live/foresight.py has worked them out.
import { patched } from "../../src/net/patches";
import { WAYS } from "../../src/play/options";
import type { AheadJson, FactJson, GameJson, RouteJson, StopJson } from "../../src/protocol";

export class Foresight {
  constructor(
    private readonly ahead: AheadJson,
    private readonly game: GameJson,
  ) {}

  /** Where these drives lead, if all of them are unseen. */
  private stopAfter(drives: string[]): { stop: StopJson; facts: FactJson[] } | undefined {
    let [index, facts] = [0, [] as FactJson[]];
    for (const action of drives) {
      const drive = this.ahead.stops[index]?.drives[action];
      if (!drive) return;
      [index, facts] = [drive.stop, [...facts, ...drive.facts]];
    }
    return { stop: this.ahead.stops[index] as StopJson, facts };
  }

  areUnseen = (drives: string[]): boolean => !!this.stopAfter(drives);

  /** Each stop has a `state` that no table gives, so the page takes it for another moment. */
  after(drives: string[], facts: FactJson[]): { game: GameJson; facts: FactJson[] } {
    const found = this.stopAfter(drives);
    if (!found) return { game: this.game, facts };
    const state = -1 - this.ahead.stops.indexOf(found.stop);
    return {
      game: { ...patched(this.game, found.stop.game), state },
      facts: [...facts.slice(0, this.ahead.facts), ...found.facts],
    };
  }

  /** Within this turn: unseen drives, and then any one move. Each later route spends another card. */
  routes(drives: string[], city: string): RouteJson[] {
    const routes: RouteJson[] = [];
    const ways: RouteJson["steps"][] = [[]];
    const visited = new Set<StopJson>();
    for (const way of ways) {
      const stop = this.stopAfter([...drives, ...way.map(({ text }) => text)])?.stop;
      if (!stop || visited.has(stop)) continue;
      visited.add(stop);
      for (const move of patched(this.game, stop.game).choices.bt?.legal ?? []) {
        if (!(move.verb in WAYS)) continue;
        const [steps, cards] = [[...way, move], move.spends ?? []];
        const isBetter = routes.every(
          (other) => other.cards.length && `${other.cards}` !== `${cards}`,
        );
        if (move.city !== city) ways.push(steps);
        else if (isBetter) routes.push({ steps, cards, now: steps.length });
      }
    }
    return routes;
  }
}
