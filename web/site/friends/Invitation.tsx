import { useEffect } from "preact/hooks";
import { addressOf } from "../../src/router";
import { room, tableId } from "../../src/session/session";
import { t } from "../../src/texts";
import { Button } from "../../src/ui/Button";
import { complain } from "../../src/ui/complain";
import { LinkToShare } from "../../src/ui/LinkToShare";
import { hostingAt, invited, partyAt } from "./kept";
import { pathFor } from "./link";
import { status } from "./status";
import { ends, invite } from "./transport";

/** In a lobby somebody has asked for friends. In a game, no relay is contacted before a tap. */
export function Invitation() {
  const table = tableId.value;
  const visited = partyAt(invited.value, table);
  const party = visited ?? hostingAt(table);
  const begin = () => invite(table).catch(complain);
  useEffect(() => {
    if (!party && room.value?.stage === "lobby") begin();
    // In a game this is part of the list of people, where an absent guest's seats are handed on.
    if (party && room.value?.stage === "playing") ends().then(({ callTheRoll }) => callTheRoll());
  }, []);
  if (!party) {
    return (
      <>
        <p>{t("friends.about")}</p>
        <Button icon="people" verb="invite" onClick={begin}>
          {t("friends.invite")}
        </Button>
      </>
    );
  }
  const reach = status.value?.reach ?? "connecting";
  const link = addressOf(pathFor({ relays: BUILT.relays, ...party, table }));
  return (
    <>
      {reach === "up" ? (
        <LinkToShare label={t("page.invitation")} link={link} qr />
      ) : (
        <p role="status">{t(`friends.link.${reach}`)}</p>
      )}
      <p class="muted small-print">{t(visited ? "friends.held-there" : "friends.held-here")}</p>
    </>
  );
}
