import "./bar.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import type { GameJson } from "../protocol";
import { Verdict } from "../table/Ending";
import { isPlayingOut } from "../table/playback";
import { isSending, me, room } from "../table/session";
import { t } from "../texts";
import { Actions } from "./Actions";
import { previewed } from "./marks";
import { Prompt } from "./Prompt";
import { legalFor, mover, open, question } from "./picker";
import { Countdown, Waiting } from "./Waiting";

function Content({ game }: { game: GameJson }) {
  const seat = mover.value;
  if (question.value) return <Prompt question={question.value} game={game} />;
  if (room.value?.outcome && !isPlayingOut.value) return <Verdict outcome={room.value.outcome} />;
  if (seat && legalFor(seat).some(({ verb }) => verb === "end"))
    return <Actions game={game} seat={seat} />;
  return <Waiting game={game} />;
}

/** Where the player decides: the actions, or whatever is being asked or waited for. */
export function Bar({ game }: { game: GameJson }) {
  const bar = useRef<HTMLElement>(null);
  const wasAsking = useRef(false);
  const asked = question.value;
  const isDeciding = !isPlayingOut.value && (!!mover.value || !!game.pause);

  // The focus follows the question, unless the player is writing or reading elsewhere.
  useLayoutEffect(() => {
    previewed.value = null;
    const focused = document.activeElement;
    const isAdrift = focused === bar.current || (focused === document.body && wasAsking.current);
    wasAsking.current = !!asked || !!game.pause;
    const isAsked = asked || (isDeciding && game.pause?.waiting.includes(me.value ?? ""));
    if (focused?.closest("dialog, input") || !(isAsked || (isDeciding && isAdrift))) return;
    const first =
      bar.current?.querySelector<HTMLElement>(".primary") ?? bar.current?.querySelector("button");
    first?.focus({ preventScroll: true });
  }, [asked, isDeciding, game.state]);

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
      aria-busy={isSending.value || isPlayingOut.value}
      tabIndex={-1}
      data-focus-home
      data-state={game.state}
      onContextMenu={explain}
    >
      <Content game={game} />
      <Countdown game={game} />
    </section>
  );
}
