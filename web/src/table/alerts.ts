import { computed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { wantsNotice, wantsSound } from "../settings";
import { t } from "../texts";
import { game, me, ownSeats, room } from "./session";

const TITLE = document.title;

/** Browsers offer notifications only on secure origins. */
export const canNotify = isSecureContext && "Notification" in window;

let audio: AudioContext | undefined;

export function chime(): void {
  audio ??= new AudioContext();
  audio.resume();
  for (const [delay, frequency] of [
    [0, 660],
    [0.14, 880],
  ] as const) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0.15 });
    volume.gain.setTargetAtTime(0, start, 0.12);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  }
}

/** The game cannot go on without this person. A pause that counts down can. */
const isWaitedFor = computed(() => {
  const { waiting = [], pause, consent } = game.value ?? {};
  const id = me.value ?? "";
  if (room.value?.stage !== "playing") return false;
  if (room.value.vote) return room.value.vote.waiting.includes(id);
  if (consent) return consent.yours;
  if (pause) return pause.seconds === null && pause.waiting.includes(id);
  return waiting.some((seat) => ownSeats.value.includes(seat));
});

function notify(body: string): Notification | undefined {
  try {
    return new Notification(TITLE, { body, icon: "/static/icon.svg" });
  } catch {
    // Chrome on Android grants the permission, and then refuses all but service workers.
  }
}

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
