import { Log } from "../log/Log";
import { describe } from "../play/describe";
import type { ConsentJson, CurtainJson, FactJson, PhraseJson, VoteJson } from "../protocol";
import { listOf, say, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { decide, me, nameOf, whoIs } from "./session";

function YesOrNo({ question, withAlways }: { question: string; withAlways?: boolean }) {
  const answer = (yes: boolean, always?: boolean) => () =>
    decide({ type: "answer", question, yes, always });
  return (
    <div class="choice">
      <Button class="primary" verb="yes" onClick={answer(true)}>
        {t("page.yes")}
      </Button>
      {withAlways && (
        <Button verb="always" onClick={answer(true, true)}>
          {t("page.always-allow")}
        </Button>
      )}
      <Button verb="no" onClick={answer(false)}>
        {t("page.no")}
      </Button>
    </div>
  );
}

export function Consent({ consent, plan }: { consent: ConsentJson; plan?: PhraseJson }) {
  return (
    <Dialog title={t("page.consent", { who: whoIs(consent.asker) })} class="low">
      <p class="large">{describe(consent.action)}</p>
      {plan && <p class="muted">{say(plan)}</p>}
      <YesOrNo question={consent.id} withAlways />
    </Dialog>
  );
}

export function Vote({ vote }: { vote: VoteJson }) {
  const title = t(`page.motion.${vote.motion}`, { name: nameOf(vote.person) });
  if (vote.waiting.includes(me.value ?? "")) {
    return (
      <Dialog title={title} class="low">
        <p>{t("page.vote-note")}</p>
        <YesOrNo question={vote.id} />
      </Dialog>
    );
  }
  return (
    <div class="notice panel row" role="status">
      <span class="grow">
        <b>{title}</b> {t("play.waiting", { who: listOf(vote.waiting.map(nameOf)) })}
      </span>
      {vote.person === me.value && (
        <Button onClick={() => decide({ type: "answer", question: vote.id, yes: false })}>
          {t("play.withdraw")}
        </Button>
      )}
    </div>
  );
}

/** While it is down the page holds the public's view only, so the device can change hands. */
export function Curtain({ curtain, facts }: { curtain: CurtainJson; facts: FactJson[] }) {
  const due = curtain.side === "terrorist" ? "terrorist" : "team";
  const other = due === "team" ? "terrorist" : "team";
  const turns = facts.flatMap(({ kind }, index) => (kind === "turn" ? [index] : []));
  return (
    <Dialog
      title={t(`page.curtain.${due}`)}
      class={`curtain ${due === "terrorist" ? "secret" : ""}`}
    >
      <Button
        class="primary"
        icon="eye"
        verb="lift"
        onClick={() => decide({ type: "curtain", side: due })}
      >
        {t(`page.lift.${due}`)}
      </Button>
      <Log facts={facts.slice(turns.at(-2) ?? 0)} />
      <Button
        class="quiet"
        verb="lift-other"
        onClick={() => decide({ type: "curtain", side: other })}
      >
        {t(`page.lift.${other}`)}
      </Button>
    </Dialog>
  );
}
