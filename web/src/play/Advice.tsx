import { useState } from "preact/hooks";
import { act } from "../table/session";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { describe } from "./describe";
import { advice, askForAdvice, legalFor, open, play } from "./picker";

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
  const { steps = [], reason } = advice.value ?? {};
  const [next] = steps;
  const isLegal = next && legalFor(next.seat).some(({ text }) => text === next.action.text);
  const follow = () => (isLegal ? play(next.seat, next.action) : act({ type: "pass" }));
  const dismiss = () => {
    advice.value = null;
  };
  return (
    <div role="status">
      {reason && (
        <div class="advice panel">
          <div class="grow">
            <b>{say(reason)}</b>
            <ol>
              {steps.map(({ action }, index) => (
                <li key={index}>{describe(action)}</li>
              ))}
            </ol>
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
