import { useEffect, useRef } from "preact/hooks";
import { stored } from "../storage";
import { language } from "../texts";

export const canSpeak = "speechSynthesis" in window;
export const wantsSpeech = stored("companion-speech", false);

/** Read the sentences aloud, if that is wanted. While one tap's list grows, only the new ones. */
export function useSpeech(sentences: string[], tap: number): void {
  const spoken = useRef({ tap, sentences: [] as string[] });
  const isOn = canSpeak && wantsSpeech.value;
  useEffect(() => {
    const before = spoken.current.sentences;
    const hasGrown =
      isOn && tap === spoken.current.tap && before.every((one, index) => one === sentences[index]);
    spoken.current = { tap, sentences: isOn ? sentences : [] };
    if (canSpeak && !hasGrown) speechSynthesis.cancel();
    for (const sentence of spoken.current.sentences.slice(hasGrown ? before.length : 0)) {
      const utterance = new SpeechSynthesisUtterance(sentence);
      utterance.lang = language.value;
      speechSynthesis.speak(utterance);
    }
  }, [isOn, tap, sentences.join()]);
  useEffect(() => () => canSpeak && speechSynthesis.cancel(), []);
}

/** Keep the screen on. Browsers allow that on secure origins, and end it when the page is hidden. */
export function useWakeLock(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const request = () => {
      // A phone that is saving its battery says no, and then simply locks as it always does.
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    request();
    document.addEventListener("visibilitychange", request);
    return () => {
      document.removeEventListener("visibilitychange", request);
      lock?.then((held) => held?.release());
    };
  }, [isWanted]);
}
