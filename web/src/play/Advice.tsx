import "./advice.css";
import { wantsAdvice } from "../results/Stake";
import { isNarrow } from "../screen";
import { changeGame } from "../session/session";
import { percent, say, t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { advice, askForAdvice, dismissAdvice, isThinking, showAdvice } from "./advising";
import { describe } from "./describe";
import { asLegal } from "./mover";
import { play } from "./picker";
import { open } from "./questions";

export function AdviceButton() {
  const toggle = async () => {
    if (advice.value) return dismissAdvice();
    if (isThinking.value) return;
    if (!(await wantsAdvice())) return;
    open(null);
    await askForAdvice();
  };
  return (
    <Button
      icon="bulb"
      verb="hint"
      label={t("play.hint")}
      pressed={isThinking.value || !!advice.value}
      onClick={toggle}
    />
  );
}

/** The expert's plan in words. The board draws it. */
export function Advice() {
  const { steps = [], reason, chance = 0, second } = advice.value ?? {};
  const [next] = steps;
  const isLegal = next && asLegal(next.seat, next.action);
  const follow = () => (isLegal ? play(next.seat, next.action) : changeGame({ type: "pass" }));
  const swap = () => {
    if (advice.value && second)
      showAdvice({ ...second, second: { ...advice.value, second: undefined } });
  };
  const list = (
    <ol>
      {steps.map((step, index) => (
        <li key={index}>{describe(asLegal(step.seat, step.action) ?? step.action)}</li>
      ))}
    </ol>
  );
  return (
    <div role="status" class={reason || isThinking.value ? "" : "unseen"}>
      {isThinking.value && !reason && (
        <p class="thinking panel row">
          <Icon name="bulb" /> {t("page.thinking")}
        </p>
      )}
      {reason && (
        <div class="advice panel">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by key */}
          <div class="grow" tabIndex={0}>
            {isNarrow.value && list}
            <b>{say(reason)}</b>{" "}
            {isThinking.value ? (
              <span class="thinking muted">· {t("play.advice-first")}</span>
            ) : (
              <span class="muted">· {t("play.advice-chance", { chance: percent(chance) })}</span>
            )}
            {!isNarrow.value && list}
            {second && !isThinking.value && (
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
          <Button class="quiet" icon="close" label={t("page.close")} onClick={dismissAdvice} />
        </div>
      )}
    </div>
  );
}
