import "./advice.css";
import { useState } from "preact/hooks";
import type { StepJson } from "../protocol";
import { act } from "../session/session";
import { percent, say, t } from "../texts";
import { Button } from "../ui/Button";
import { describe } from "./describe";
import { advice, askForAdvice, legalFor, open, play, showAdvice } from "./picker";

export function AdviceButton() {
  const [isThinking, setThinking] = useState(false);
  const toggle = async () => {
    if (isThinking) return;
    if (advice.value) {
      advice.value = null;
      return;
    }
    open(null);
    setThinking(true);
    await askForAdvice();
    setThinking(false);
  };
  return (
    <Button
      icon="bulb"
      verb="hint"
      label={t("play.hint")}
      pressed={isThinking || !!advice.value}
      onClick={toggle}
    />
  );
}

/** The expert's plan in words. The board draws it. */
export function Advice() {
  const { steps = [], reason, chance = 0, second } = advice.value ?? {};
  const [next] = steps;
  // Only an action that is legal now comes with its costs.
  const legal = ({ seat, action }: StepJson) =>
    legalFor(seat).find(({ text }) => text === action.text);
  const isLegal = next && legal(next);
  const follow = () => (isLegal ? play(next.seat, next.action) : act({ type: "pass" }));
  const swap = () => {
    if (advice.value && second)
      showAdvice({ ...second, second: { ...advice.value, second: undefined } });
  };
  const dismiss = () => {
    advice.value = null;
  };
  return (
    <div role="status" class={reason ? "" : "unseen"}>
      {reason && (
        <div class="advice panel">
          <div class="grow">
            <b>{say(reason)}</b>{" "}
            <span class="muted">· {t("play.advice-chance", { chance: percent(chance) })}</span>
            <ol>
              {steps.map((step, index) => (
                <li key={index}>{describe(legal(step) ?? step.action)}</li>
              ))}
            </ol>
            {second && (
              <button type="button" class="second-choice" data-verb="second" onClick={swap}>
                {t("play.second-choice", {
                  aim: say(second.reason),
                  chance: percent(second.chance),
                })}
              </button>
            )}
          </div>
          {(isLegal || next?.action.verb === "continue") && (
            <Button icon="play" verb="follow" label={t("play.follow")} onClick={follow} />
          )}
          <Button class="quiet" icon="close" label={t("page.close")} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
