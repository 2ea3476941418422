import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { game, me, ownSeats, room } from "../session/session";
import { wantsNotice, wantsSound } from "../settings";
import { SOUNDS } from "../sound/sounds";
import { play } from "../sound/synth";
import { t } from "../texts";
import { LOGO } from "../ui/pieces";

const TITLE = document.title;

function notify(body: string): Notification | undefined {
  try {
    return new Notification(TITLE, { body, icon: LOGO });
  } catch {
    // Chrome on Android grants the permission, and then refuses all but service workers.
  }
}

/** Browsers offer notifications only on secure origins. Until they are allowed, a try shows none. */
export const canNotify =
  isSecureContext &&
  "Notification" in window &&
  (Notification.permission === "granted" ? !navigator.userAgent.includes("Android") : !!notify(""));

export const chime = (): void => play(SOUNDS.turn);

/** The game cannot go on without this person. A pause that counts down can. */
const isWaitedFor = computed(() => {
  const { waiting = [], pause, consent, curtain } = game.value ?? {};
  const id = me.value ?? "";
  if (room.value?.stage !== "playing") return false;
  if (room.value.vote) return room.value.vote.waiting.includes(id);
  if (consent) return consent.yours;
  if (game.value?.waiting_for === "answer") return !!curtain?.hides_question;
  if (pause) return pause.seconds === null && pause.waiting.includes(id);
  return waiting.some((seat) => ownSeats.value.includes(seat));
});

/** Tell a person who is looking elsewhere that it is their turn. */
export function useTurnAlerts(): void {
  const isDue = isWaitedFor.value;
  const words = t("play.your-turn");
  useEffect(() => {
    if (!isDue) return;
    document.title = `● ${words} · ${TITLE}`;
    if (wantsSound.value) chime();
    const notice =
      canNotify && wantsNotice.value && !document.hasFocus() ? notify(words) : undefined;
    return () => {
      document.title = TITLE;
      notice?.close();
    };
  }, [isDue, words]);
}
