import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../src/companion/device";
import { Shell } from "../../src/pages/Shell";
import { path } from "../../src/router";
import { closedBecause, me, room, send, tableId } from "../../src/session/session";
import { t } from "../../src/texts";
import { Button } from "../../src/ui/Button";
import { Sure } from "../../src/ui/Sure";
import { takeUpdate, update } from "../page/offline";
import { hosted, invited, partyAt } from "./kept";
import { JOIN_PATH } from "./link";
import { type Status, status } from "./status";
import { ends, invite, tableOnShow } from "./transport";

interface StripProps {
  kind: string;
  words: string;
  children?: ComponentChildren;
}

/** Until there is a table to show, it is the whole page. */
function Strip({ kind, words, children }: StripProps) {
  const isAlone = !!tableOnShow() && !room.value;
  const strip = (
    <div class={`row wrap ${isAlone ? "panel" : "site-trouble"}`} role="alert" data-friends={kind}>
      <p class="grow">{words}</p>
      {children}
    </div>
  );
  return isAlone ? <Shell>{strip}</Shell> : strip;
}

/** All seats that are no bot's come to this device. */
async function shareOneDevice(): Promise<void> {
  (await ends()).endInvitation();
  for (const { seat, person, bot } of room.value?.seats ?? []) {
    if (!bot && person !== me.value) await send({ type: "assign", seat, person: me.value });
  }
  if (room.value?.stage === "lobby") await send({ type: "start" });
}

function NoRelay() {
  const [isAsking, setAsking] = useState(false);
  const isLobby = room.value?.stage === "lobby";
  const retry = async () => {
    (await ends()).stop();
    await invite(tableId.value);
  };
  return (
    <Strip kind="no-relay" words={t("friends.no-relay.host")}>
      <Button verb="retry-relays" onClick={retry}>
        {t("page.retry")}
      </Button>
      {room.value?.stage !== "over" && (
        <Button verb="one-device" onClick={isLobby ? shareOneDevice : () => setAsking(true)}>
          {t("friends.one-device")}
        </Button>
      )}
      {isAsking && (
        <Sure
          deed={t("friends.one-device")}
          verb="one-device"
          onYes={shareOneDevice}
          onClose={() => setAsking(false)}
        >
          {t("friends.one-device-note")}
        </Sure>
      )}
    </Strip>
  );
}

/** Without one, a reload brings the newest version. */
const hasOfflineCopy = () => !!navigator.serviceWorker?.controller;

function ForHost({ reach, isOutOfStep }: Status) {
  useWakeLock(room.value?.stage !== "over");
  if (reach === "down") return <NoRelay />;
  return isOutOfStep ? (
    <Strip kind="version" words={t("friends.version.host")}>
      {(update.value || !hasOfflineCopy()) && (
        <Button verb="update" onClick={hasOfflineCopy() ? takeUpdate : () => location.reload()}>
          {t("site.update-now")}
        </Button>
      )}
    </Strip>
  ) : null;
}

const RELOADED = "fifthstrain-site.reloaded-for";

/** One reload is enough: the host's may be the older version. */
function catchUp(hostsVersion: string): void {
  if (hasOfflineCopy()) takeUpdate();
  else if (sessionStorage.getItem(RELOADED) !== hostsVersion) {
    sessionStorage.setItem(RELOADED, hostsVersion);
    location.reload();
  }
}

function ForGuest({ reach, isWaiting, isOutOfStep, hostsVersion = "" }: Status) {
  useEffect(() => {
    if (isOutOfStep) catchUp(hostsVersion);
  }, [isOutOfStep, update.value]);
  const host = room.value?.people[0]?.name;
  if (isOutOfStep) return <Strip kind="version" words={t("friends.version.guest")} />;
  if (reach === "down") {
    return (
      <Strip kind="no-relay" words={t("friends.no-relay.guest")}>
        <Button verb="retry-relays" onClick={() => location.reload()}>
          {t("page.retry")}
        </Button>
      </Strip>
    );
  }
  if (!host)
    return <Strip kind="looking" words={t(`friends.${isWaiting ? "absent" : "looking"}`)} />;
  return isWaiting ? <Strip kind="waiting" words={t("friends.waiting", { name: host })} /> : null;
}

/** Above a table with friends: whatever keeps its devices apart. */
export function Banner() {
  if (path.value === JOIN_PATH) return <Strip kind="bad-link" words={t("friends.bad-link")} />;
  const party = partyAt({ ...hosted.value, ...invited.value }, tableOnShow());
  const now = status.value;
  if (!now || now.party !== party?.tables[0] || closedBecause.value) return null;
  return now.role === "host" ? <ForHost {...now} /> : <ForGuest {...now} />;
}
