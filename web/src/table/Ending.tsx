import { useEffect, useState } from "preact/hooks";
import { enter, tokens } from "../net/api";
import { Frame } from "../play/Frame";
import type { OutcomeJson, RoomJson, TableJson } from "../protocol";
import { Link } from "../router";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { LinkToShare } from "../ui/LinkToShare";
import { Disease, Pawn } from "../ui/pieces";
import { scene } from "./playback";
import { ownSeats, send, tableId } from "./session";
import { closeWindow, show } from "./windows";

function reasonOf({ reason }: OutcomeJson): string {
  const colour = scene.value?.facts.findLast(({ kind }) => kind === "over")?.colour;
  return t(`page.reason.${reason}`, { colour });
}

/** The result, in the bar. */
export function Verdict({ outcome }: { outcome: OutcomeJson }) {
  return (
    <Frame title={t(`page.winner.${outcome.winner}`)} note={reasonOf(outcome)}>
      <Button icon="flag" verb="ending" onClick={() => show("ending")}>
        {t("page.result")}
      </Button>
    </Frame>
  );
}

function Rematch({ next }: { next: string | null }) {
  const [isWanted, setWanted] = useState(false);
  const token = tokens.value[tableId.value];
  useEffect(() => {
    if (isWanted && next && token) enter({ table: next, token });
  }, [isWanted, next]);
  const ask = async () => setWanted(!!next || !!(await send({ type: "rematch" })));
  return (
    <Button icon="shuttle" verb="rematch" class={next ? "on" : ""} onClick={ask}>
      {t(next ? "page.join-rematch" : "page.rematch")}
    </Button>
  );
}

export function Ending({ room, table }: { room: RoomJson; table: TableJson }) {
  const { outcome, share } = room;
  if (!outcome) return null;
  const { winner, reason } = outcome;
  const winners = { team: table.team, terrorist: [{ seat: "bt", role: undefined }] }[winner] ?? [];
  const hindsight = ownSeats.value.join() === "bt" ? "page.watch-them" : "page.watch-him";
  const purple = table.terrorist && reason !== "cures" && reason !== "conceded";
  return (
    <Dialog
      title={t(`page.winner.${winner}`)}
      class={`ending ${winner === "terrorist" ? "secret" : ""}`}
      onClose={closeWindow}
    >
      <div>
        {winners.map(({ seat, role }) => (
          <Pawn key={seat} seat={seat} role={role} size={84} />
        ))}
      </div>
      <p class="large">
        {reasonOf(outcome)}{" "}
        {purple && t(winner === "terrorist" ? "page.purple-left" : "page.purple-gone")}
      </p>
      <p>
        {Object.keys(table.supply).map((colour) => (
          <span key={colour} class={table.cured.includes(colour) ? "" : "uncured"}>
            <Disease colour={colour} size={30} cured={table.cured.includes(colour)} />
          </span>
        ))}
      </p>
      <p class="muted">
        {t("page.tally", {
          turn: table.turn,
          cures: table.cured.length,
          outbreaks: table.outbreaks,
        })}
      </p>
      {share && (
        <Link href={`/r/${share}${table.terrorist ? "#route" : ""}`} class="button primary">
          <Icon name="eye" /> {t(table.terrorist ? hindsight : "page.watch")}
        </Link>
      )}
      <div class="tiles">
        {ownSeats.value.length > 0 && <Rematch next={room.rematch} />}
        {share && (
          <a class="button" href={`/api/replays/${share}/record`} download>
            <Icon name="download" /> {t("page.save-record")}
          </a>
        )}
        <Link href="/" class="button">
          {t("page.to-start")}
        </Link>
      </div>
      {share && (
        <LinkToShare label={t("page.replay-link")} link={`${location.origin}/r/${share}`} />
      )}
    </Dialog>
  );
}
