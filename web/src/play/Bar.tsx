import "./bar.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import type { GameJson } from "../protocol";
import { isPlayingOut } from "../session/playback";
import { isResuming, isSending, me, room } from "../session/session";
import { t } from "../texts";
import { Actions } from "./Actions";
import { barWidth } from "./Frame";
import { previewed } from "./marks";
import { legalWith, mover } from "./mover";
import { Prompt } from "./Prompt";
import { open, question } from "./questions";
import { Verdict } from "./Verdict";
import { Countdown, Waiting } from "./Waiting";

interface Props {
  game: GameJson;
  /** Takes the place of all else. */
  first?: VNode | null;
  /** Takes the place of all but the player's own questions. */
  instead?: VNode;
}

function Content({ game, first, instead }: Props) {
  const seat = mover.value;
  if (first) return first;
  if (question.value) return <Prompt question={question.value} game={game} />;
  if (instead) return instead;
  if (room.value?.outcome && !isPlayingOut.value) return <Verdict outcome={room.value.outcome} />;
  if (seat && legalWith(seat, "end")) return <Actions game={game} seat={seat} />;
  return <Waiting game={game} />;
}

/** Where the player decides: the actions, or whatever is being asked or waited for. */
export function Bar({ game, first, instead }: Props) {
  const bar = useRef<HTMLElement>(null);
  const asked = question.value;
  const isDeciding = !isPlayingOut.value && (!!mover.value || !!game.pause || !!instead);

  // The focus follows the question, unless the player is writing or reading elsewhere.
  useLayoutEffect(() => {
    previewed.value = null;
    const focused = document.activeElement;
    const isAdrift = focused === bar.current || focused === document.body;
    const isAsked = first || asked || (isDeciding && game.pause?.waiting.includes(me.value ?? ""));
    if (focused?.closest("dialog, input") || !(isAsked || (isDeciding && isAdrift))) return;
    // Enter would confirm his hideout with the mouse still on it, for the team to see.
    if (game.curtain && game.table.phase === "hide" && focused?.matches(".city:hover")) return;
    // A question without answers is a reason why not. With the focus on it, it is read out.
    // Somebody else's question comes unbidden, so a key that was meant otherwise must not say yes.
    const target = [
      ...(first ? [] : [".primary", ".answers button", ".actions button"]),
      ".bar-title",
    ]
      .map((selector) => bar.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    target?.focus({ preventScroll: true });
  }, [asked, isDeciding, game.state, first?.key, instead?.key]);

  useLayoutEffect(() => {
    const element = bar.current as HTMLElement;
    const measure = () => {
      barWidth.value = element.offsetWidth;
    };
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);

  // A phone shows no scroll bar, so a question with more answers than room has to say so.
  useLayoutEffect(() => {
    const element = bar.current as HTMLElement;
    const mark = () => {
      const below = element.scrollHeight - element.clientHeight - element.scrollTop;
      element.toggleAttribute("data-goes-on", below > 8);
    };
    mark();
    element.addEventListener("scroll", mark);
    return () => element.removeEventListener("scroll", mark);
  });

  useEffect(() => {
    const cancel = (event: KeyboardEvent) => {
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) open(null);
    };
    addEventListener("keydown", cancel);
    return () => removeEventListener("keydown", cancel);
  }, []);

  const explain = (event: MouseEvent) => {
    const verb = (event.target as Element).closest<HTMLElement>(".actions [data-verb]")?.dataset
      .verb;
    if (!verb) return;
    event.preventDefault();
    openAid(topicOf.verb(verb, mover.value ?? ""));
  };

  return (
    <section
      ref={bar}
      class={`bar panel ${game.side === "terrorist" ? "secret" : ""}`}
      aria-label={t("play.actions")}
      aria-busy={isSending.value || isPlayingOut.value || isResuming.value}
      tabIndex={-1}
      data-focus-home
      data-state={game.state}
      onContextMenu={explain}
    >
      <Content game={game} first={first} instead={instead} />
      <Countdown game={game} />
    </section>
  );
}
