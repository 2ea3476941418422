import { useEffect } from "preact/hooks";
import type { FactJson } from "../protocol";
import { justShown, scene } from "../session/playback";
import { game, hasCompany, ownSeats, room } from "../session/session";
import { wantsEffects, wantsSound } from "../settings";
import { SOUNDS, type SoundName } from "./sounds";
import { play, wake } from "./synth";

const SOUND_OF_KIND: Partial<Record<FactJson["kind"], SoundName>> = {
  reveal: "card",
  epidemic: "epidemic",
  outbreak: "outbreak",
  sabotage: "outbreak",
  cure: "cure",
  sighted: "sighting",
  spotted: "sighting",
  capture: "capture",
};

function soundOf({ kind }: FactJson): SoundName | undefined {
  if (kind !== "over") return SOUND_OF_KIND[kind];
  const side = ownSeats.value.join() === "bt" ? "terrorist" : "team";
  return room.value?.outcome?.winner === side ? "win" : "loss";
}

/** The team may sit within earshot, and would hear from a delay how many secret steps came first. */
function isHushed(): boolean {
  const { side, curtain } = game.value ?? {};
  const isHisTurn = scene.value?.facts.findLast(({ kind }) => kind === "turn")?.seat === "bt";
  const isOverheard = (hasCompany.value || !!curtain) && !room.value?.outcome;
  return side === "terrorist" && isHisTurn && isOverheard;
}

/** Of facts that come at once, only the weightiest is heard. */
function accompany(facts: FactJson[]): void {
  if (!wantsEffects.value || isHushed()) return;
  const due = facts.map(soundOf);
  const name = (Object.keys(SOUNDS) as SoundName[]).find((each) => due.includes(each));
  if (name) play(SOUNDS[name]);
}

export function setEffects(on: boolean): void {
  wantsEffects.value = on;
  if (on) play(SOUNDS.cure);
}

export function useSoundEffects(): void {
  useEffect(() => {
    const keepAwake = () => (wantsEffects.value || wantsSound.value) && wake();
    addEventListener("click", keepAwake);
    const unsubscribe = justShown.subscribe(accompany);
    return () => {
      removeEventListener("click", keepAwake);
      unsubscribe();
    };
  }, []);
}
