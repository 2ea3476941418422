import { useState } from "preact/hooks";
import { Log } from "../log/Log";
import type { History } from "../log/lines";
import type { CurtainJson } from "../protocol";
import { isConnected, isOfTeam, liftCurtain, room } from "../session/session";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Vote } from "./Questions";

/** Two presses in two places, so that no stray tap, however often repeated, shows his view. */
function LiftForHim({ isDue }: { isDue: boolean }) {
  const [hasSaidSo, setSaidSo] = useState(false);
  return (
    <>
      <Button
        class={isDue && !hasSaidSo ? "primary" : "quiet"}
        verb={isDue ? "lift" : "lift-other"}
        pressed={hasSaidSo}
        onClick={() => setSaidSo(!hasSaidSo)}
      >
        {t("page.lift.terrorist")}
      </Button>
      <Button
        class={`primary ${hasSaidSo ? "" : "held-back"}`}
        icon="eye"
        verb="unwatched"
        onClick={() => liftCurtain("terrorist")}
      >
        {t("page.lift.unwatched")}
      </Button>
    </>
  );
}

export function LiftForTeam({ isDue }: { isDue: boolean }) {
  return (
    <Button
      class={isDue ? "primary" : "quiet"}
      verb={isDue ? "lift" : "lift-other"}
      onClick={() => liftCurtain("team")}
    >
      {t("page.lift.team")}
    </Button>
  );
}

interface Props {
  curtain: CurtainJson;
  history?: History;
  /** Where there is something to see without lifting it. */
  onClose?: () => void;
}

/** While it is down the page shows the public's view at most, so the device can change hands. */
export function Curtain({ curtain, history, onClose }: Props) {
  const isHis = curtain.side === "terrorist";
  const turns = history?.facts.flatMap(({ kind }, index) => (kind === "turn" ? [index] : []));
  const { vote, trouble } = room.value ?? {};
  const warning = [
    !isConnected.value && t("page.reconnecting"),
    trouble && say(trouble),
    curtain.hides_question && t("page.question-waits"),
  ].find(Boolean);
  const [him, team] = [
    <LiftForHim key="him" isDue={isHis} />,
    isOfTeam.value && <LiftForTeam isDue={!isHis} />,
  ];
  return (
    <Dialog
      title={t(
        isOfTeam.value ? `page.curtain.${isHis ? "terrorist" : "team"}` : "page.curtain.own",
      )}
      class={`curtain ${isHis ? "secret" : ""}`}
      onClose={onClose}
    >
      {warning && (
        <p class="warning" role="status">
          {warning}
        </p>
      )}
      {vote && <Vote vote={vote} />}
      {isHis ? him : team}
      {history && <Log history={history} since={turns?.at(-2) ?? 0} />}
      {isHis ? team : him}
    </Dialog>
  );
}
