import { useEffect, useRef, useState } from "preact/hooks";
import { lookAt } from "../board/spotlight";
import { LineText } from "../log/Log";
import { linesOf, sentenceOf } from "../log/lines";
import { isAmong } from "../model/world";
import { mover } from "../play/mover";
import { question } from "../play/questions";
import type { GameJson } from "../protocol";
import type { Scene } from "../session/playback";
import { heard, me, nameOf, ownSeats, pointed, remarks } from "../session/session";
import { say, t } from "../texts";
import { useBriefly } from "../ui/useBriefly";
import { ChatLine } from "./Chat";

/** The log's newest line, large over the map, unless it only tells players what they just did. */
export function Caption({ scene }: { scene: Scene }) {
  const fact = useBriefly(scene.fact, 2600);
  const line = fact && linesOf(scene).at(-1);
  const { phase, to_move } = scene.board;
  const isOwnDoing =
    isAmong(ownSeats.value, to_move) && phase !== "infect" && phase !== "intensify";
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

/** Shows the city that somebody points at. A player who is deciding is told, and keeps her map. */
export function Pointing() {
  const pointing = pointed.value;
  const isOthers = !!pointing && pointing.person !== me.value;
  const isDeciding = !!mover.value || question.value?.kind === "pick";
  useEffect(() => {
    if (!pointing) return;
    if (isOthers && !isDeciding) lookAt(pointing.city);
    const timer = setTimeout(() => {
      pointed.value = null;
    }, 4000);
    return () => clearTimeout(timer);
  }, [pointing]);
  if (!isOthers || !isDeciding) return null;
  return (
    <p class="caption panel" aria-hidden="true">
      {t("page.points-at", { name: nameOf(pointing.person), city: pointing.city })}
    </p>
  );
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
    const fresh = linesOf(scene).filter(({ index }) => index >= told.current);
    const words = scene.facts.length < told.current ? [t("page.undone")] : fresh.map(sentenceOf);
    const { to_move, actions_left, phase } = scene.board;
    if (game.choices[to_move ?? ""] && (phase === "actions" || phase === "terrorist")) {
      words.push(t("play.actions-left", { count: actions_left ?? 0 }));
    }
    told.current = scene.facts.length;
    if (words.length) announce(words.join(". "));
  }, [scene.facts.length, isSettled]);

  const remark = remarks.value.findLast(({ at }) => at <= scene.facts.length);
  const said =
    remark && `${t(`wish.said.${remark.kind}`, { seat: remark.bot })}: ${say(remark.words)}`;
  useEffect(() => {
    if (said) announce(said);
  }, [said]);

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
