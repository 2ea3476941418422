import { useLayoutEffect, useRef } from "preact/hooks";
import type { FactJson, GameJson, RoomJson } from "../protocol";
import type { Scene } from "../session/playback";
import { tableId } from "../session/session";
import { stored } from "../storage";
import { t } from "../texts";
import { Pawn } from "../ui/pieces";
import { withBox } from "./box";
import { Checklist } from "./Checklist";
import { useSpeech } from "./device";
import { type Item, itemsOf } from "./items";

/** What the last undo took back. It is shown, also after a reload, until the game moves on. */
const undone = stored<{ at: string; facts: FactJson[] } | null>("companion-undone", null);

function useUndone(facts: FactJson[], game: GameJson): FactJson[] | undefined {
  const at = `${tableId.value} ${game.state}`;
  const before = useRef({ facts, game });
  useLayoutEffect(() => {
    const { facts: known, game: earlier } = before.current;
    const wentBack =
      facts.length < known.length || (game.news_from ?? 0) < (earlier.news_from ?? 0);
    if (wentBack) undone.value = { at, facts: known.slice(facts.length) };
    before.current = { facts, game };
  }, [facts, game]);
  return undone.value?.at === at ? undone.value.facts : undefined;
}

interface Told {
  answer?: { words: string; tone: string; note: string };
  items: Item[];
}

function toldOf(scene: Scene, from: number, room: RoomJson): Told {
  const { board, facts } = scene;
  const first = facts[from];
  // A Forecast takes several taps, and its order is wanted as a whole.
  const since =
    first?.kind === "stack" ? facts.map(({ kind }) => kind).lastIndexOf("peek", from) : from;
  const items = itemsOf(scene, since);
  if (from === 0 && room.setup) return { items: withBox(items, board, room.setup) };
  if (first?.kind !== "move") return { items };
  const isHere = board.terrorist?.spotted && board.terrorist.city === first.city;
  const tone = isHere ? "here" : "clear";
  return {
    answer: { tone, words: t(`companion.${tone}`), note: items[0]?.words ?? "" },
    items: items.slice(1),
  };
}

function takenBack({ opening, facts }: Scene, gone: FactJson[]): Told {
  const items = itemsOf({ opening, facts: [...facts, ...gone] }, facts.length);
  const note = t(
    items.some(({ isTask }) => isTask) ? "companion.undone-note" : "companion.undone-only",
  );
  return {
    answer: { tone: "undone", words: t("companion.undone"), note: items.length ? note : "" },
    items,
  };
}

/** The answer to the table's last tap: a word, or what to do to the board. */
export function News({ scene, game, room }: { scene: Scene; game: GameJson; room: RoomJson }) {
  const gone = useUndone(scene.facts, game);
  const from = game.news_from ?? 0;
  const { answer, items } = gone ? takenBack(scene, gone) : toldOf(scene, from, room);
  const lines = gone ? [] : items.map(({ words, note = "" }) => `${words} ${note}`);
  useSpeech(answer ? [`${gone ? "" : answer.note} ${answer.words}`, ...lines] : lines, from);
  useLayoutEffect(() => scrollTo(0, 0), [from, game.table.turn, !gone]);
  return (
    <div class={`news ${gone ? "was-undone" : ""}`} role="status" aria-atomic="false">
      {answer && (
        <p key={game.state} class={`answer ${answer.tone}`}>
          <b>
            {answer.tone === "here" && <Pawn seat="bt" size={44} />} {answer.words}
          </b>
          {answer.note}
        </p>
      )}
      {!answer && !items.length && (
        <p class="muted">
          {t(game.table.phase === "infect" ? "companion.one-at-a-time" : "companion.nothing-to-do")}
        </p>
      )}
      <Checklist key={from} items={items} toDo={!gone} />
    </div>
  );
}
