import { Log } from "../log/Log";
import type { History } from "../log/lines";
import { describe } from "../play/describe";
import type { ConsentJson, CurtainJson, PhraseJson, VoteJson } from "../protocol";
import {
  decide,
  isConnected,
  liftCurtain,
  me,
  nameOf,
  ownSeats,
  room,
  whoIs,
} from "../session/session";
import { listOf, say, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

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

const motionOf = (vote: VoteJson) => t(`page.motion.${vote.motion}`, { name: nameOf(vote.person) });

/** `inline` inside another dialog, which would cover one of its own. */
export function Vote({ vote, inline }: { vote: VoteJson; inline?: boolean }) {
  if (vote.waiting.includes(me.value ?? "")) {
    return inline ? (
      <>
        <p class="large">{motionOf(vote)}</p>
        <YesOrNo question={vote.id} />
      </>
    ) : (
      <Dialog title={motionOf(vote)} class="low">
        <p>{t("page.vote-note")}</p>
        <YesOrNo question={vote.id} />
      </Dialog>
    );
  }
  const isOwn = vote.person === me.value;
  const hasAgreed = vote.motion === "take-back" && ownSeats.value.length > 0;
  return (
    <div class="notice panel row" role="status">
      <span class="grow">
        <b>{motionOf(vote)}</b> {t("play.waiting", { who: listOf(vote.waiting.map(nameOf)) })}
      </span>
      {(isOwn || hasAgreed) && (
        <Button
          verb="withdraw"
          onClick={() => decide({ type: "answer", question: vote.id, yes: false })}
        >
          {t(isOwn ? "play.withdraw" : "page.no-after-all")}
        </Button>
      )}
    </div>
  );
}

/** While it is down the page shows the public's view at most, so the device can change hands. */
export function Curtain({ curtain, history }: { curtain: CurtainJson; history?: History }) {
  const due = curtain.side === "terrorist" ? "terrorist" : "team";
  const other = due === "team" ? "terrorist" : "team";
  const turns = history?.facts.flatMap(({ kind }, index) => (kind === "turn" ? [index] : []));
  const { vote, trouble } = room.value ?? {};
  const warning = [
    !isConnected.value && t("page.reconnecting"),
    trouble && say(trouble),
    curtain.hides_question && t("page.question-waits"),
  ].find(Boolean);
  return (
    <Dialog
      title={t(`page.curtain.${due}`)}
      class={`curtain ${due === "terrorist" ? "secret" : ""}`}
    >
      {warning && (
        <p class="warning" role="status">
          {warning}
        </p>
      )}
      {vote && <Vote vote={vote} inline />}
      <Button class="primary" icon="eye" verb="lift" onClick={() => liftCurtain(due)}>
        {t(`page.lift.${due}`)}
      </Button>
      {history && <Log history={history} since={turns?.at(-2) ?? 0} />}
      <Button class="quiet" verb="lift-other" onClick={() => liftCurtain(other)}>
        {t(`page.lift.${other}`)}
      </Button>
    </Dialog>
  );
}
