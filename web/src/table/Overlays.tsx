import { useEffect, useRef, useState } from "preact/hooks";
import { lookAt } from "../board/spotlight";
import { LineText } from "../log/Log";
import { linesOf, sentenceOf } from "../log/lines";
import type { GameJson } from "../protocol";
import { say, t } from "../texts";
import { ChatLine } from "./Chat";
import type { Scene } from "./playback";
import { heard, me, nameOf, ownSeats, pointed } from "./session";

/** A value, until it has been the same for a while. */
function useBriefly<T>(value: T, milliseconds: number): T | null {
  // What was there before this came on screen is old news.
  const [expired, setExpired] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setExpired(() => value), milliseconds);
    return () => clearTimeout(timer);
  }, [value]);
  return value === expired ? null : value;
}

/** The log's newest line, large over the map, unless it only tells players what they just did. */
export function Caption({ scene }: { scene: Scene }) {
  const fact = useBriefly(scene.fact, 2600);
  const line = fact && linesOf(scene.facts).at(-1);
  const { phase, to_move } = scene.table;
  const isOwnDoing =
    ownSeats.value.includes(to_move ?? "") && phase !== "infect" && phase !== "intensify";
  if (
    !line ||
    line.fact.kind === "turn" ||
    (isOwnDoing && line.fact.kind !== "spotted" && line.tone !== "danger")
  )
    return null;
  return (
    <div key={line.index} class={`caption panel of-${line.fact.kind}`} aria-hidden="true">
      <LineText line={line} />
    </div>
  );
}

/** What somebody has just said in the chat. */
export function Heard() {
  const line = useBriefly(heard.value, 6000);
  return (
    <div role="status">
      {line && (
        <p class="caption panel">
          <ChatLine line={line} />
        </p>
      )}
    </div>
  );
}

export function usePointing(): void {
  const pointing = pointed.value;
  useEffect(() => {
    if (!pointing) return;
    if (pointing.person !== me.value) lookAt(pointing.city);
    const timer = setTimeout(() => {
      pointed.value = null;
    }, 4000);
    return () => clearTimeout(timer);
  }, [pointing]);
}

/** Reads out what happens, once each line of the log is complete. */
export function Announcer({
  scene,
  game,
  isSettled,
}: {
  scene: Scene;
  game: GameJson;
  isSettled: boolean;
}) {
  const told = useRef(scene.facts.length);
  const [sentences, setSentences] = useState<{ id: number; words: string }[]>([]);
  const announce = (words: string) =>
    setSentences((earlier) => [...earlier.slice(-5), { id: (earlier.at(-1)?.id ?? 0) + 1, words }]);

  useEffect(() => {
    if (!isSettled) return;
    const fresh = linesOf(scene.facts).filter(({ index }) => index >= told.current);
    const words = scene.facts.length < told.current ? [t("page.undone")] : fresh.map(sentenceOf);
    const { to_move, actions_left, phase } = scene.table;
    if (game.choices[to_move ?? ""] && (phase === "actions" || phase === "terrorist")) {
      words.push(t("play.actions-left", { count: actions_left }));
    }
    told.current = scene.facts.length;
    if (words.length) announce(words.join(". "));
  }, [scene.facts.length, isSettled]);

  const plan = game.plans[scene.table.to_move ?? ""];
  const planWords = plan && say(plan);
  useEffect(() => {
    if (planWords) announce(planWords);
  }, [planWords]);

  useEffect(() => {
    const { person, city } = pointed.value ?? {};
    if (city) announce(t("page.points-at", { name: nameOf(person), city }));
  }, [pointed.value]);

  return (
    <div class="unseen" role="log">
      {sentences.map(({ id, words }) => (
        <p key={id}>{words}</p>
      ))}
    </div>
  );
}
