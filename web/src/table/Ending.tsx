import { useEffect, useState } from "preact/hooks";
import { isAmong } from "../model/world";
import { reasonOf } from "../play/Verdict";
import type { BoardJson, OutcomeJson, RoomJson } from "../protocol";
import { Aftermath } from "../results/Aftermath";
import { addressOf, Link } from "../router";
import { enter, isOwn } from "../session/keys";
import { HisStyle } from "../session/opponent";
import { ownSeats, send, tableId, token } from "../session/session";
import { closeWindow } from "../session/windows";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { downloadRecord } from "../ui/download";
import { Icon } from "../ui/Icon";
import { LinkToShare } from "../ui/LinkToShare";
import { Disease, Pawn } from "../ui/pieces";
import { ToStart } from "../ui/ToStart";

export function Rematch({ next }: { next: string | null }) {
  const [isWanted, setWanted] = useState(false);
  useEffect(() => {
    const key = { table: tableId.value, token: token.value ?? "" };
    if (isWanted && next) enter({ ...key, table: next }, { asGuest: !isOwn(key) });
  }, [isWanted, next]);
  const ask = async () => setWanted(!!next || !!(await send({ type: "rematch" })));
  if (!ownSeats.value.length) return null;
  return (
    <Button icon="shuttle" verb="rematch" class={next ? "on" : ""} onClick={ask}>
      {t(next ? "page.join-rematch" : "page.rematch")}
    </Button>
  );
}

export function Winners({
  board,
  winner,
  size,
}: {
  board: BoardJson;
  winner: string;
  size: number;
}) {
  const winners = { team: board.team, terrorist: [{ seat: "bt", role: undefined }] }[winner];
  return winners?.map(({ seat, role }) => <Pawn key={seat} seat={seat} role={role} size={size} />);
}

/** When the team has lost against him, the purple cubes decide whether he has won. */
export function endingInWords(outcome: OutcomeJson, { terrorist }: BoardJson): string {
  const isLost = outcome.reason !== "cures" && outcome.reason !== "conceded";
  const purple = t(outcome.winner === "terrorist" ? "page.purple-left" : "page.purple-gone");
  return terrorist && isLost ? `${reasonOf(outcome)} ${purple}` : reasonOf(outcome);
}

export function Ending({ room, board }: { room: RoomJson; board: BoardJson }) {
  const { outcome, share } = room;
  if (!outcome) return null;
  const { winner } = outcome;
  const [result, ...margins] = room.verdict ?? [];
  const isHe = ownSeats.value.join() === "bt";
  const hasLost = ownSeats.value.length > 0 && winner !== (isHe ? "terrorist" : "team");
  const hindsight = isHe ? "page.watch-them" : "page.watch-him";
  return (
    <Dialog
      title={t(`page.winner.${winner}`)}
      class={`ending ${winner === "terrorist" ? "secret" : ""}`}
      onClose={closeWindow}
    >
      <div>
        <Winners board={board} winner={winner} size={84} />
      </div>
      <p class="large">{result ? say(result) : endingInWords(outcome, board)}</p>
      {margins.length > 0 && <p>{margins.map(say).join(" ")}</p>}
      <p>
        {Object.keys(board.supply).map((colour) => (
          <span key={colour} class={isAmong(board.cured, colour) ? "" : "uncured"}>
            <Disease colour={colour} size={30} cured={isAmong(board.cured, colour)} />
          </span>
        ))}
      </p>
      {!board.cardboard && (
        <p class="muted">
          {t("page.tally", {
            turn: board.turn,
            cures: board.cured.length,
            outbreaks: board.outbreaks,
          })}
        </p>
      )}
      <HisStyle room={room} />
      <Aftermath table={tableId.value} />
      {share && !board.cardboard && (
        <Link href={`/r/${share}#review${isHe ? "-bt" : ""}`} class="button primary">
          <Icon name="chart" /> {t(hasLost ? `page.why-lost.${isHe ? "he" : "we"}` : "page.review")}
        </Link>
      )}
      {share && (
        <Link href={`/r/${share}${board.terrorist ? "#route" : ""}`} class="button">
          <Icon name="eye" /> {t(board.terrorist ? hindsight : "page.watch")}
        </Link>
      )}
      <div class="tiles">
        <Rematch next={room.rematch} />
        {share && (
          <Button icon="download" onClick={() => downloadRecord(share)}>
            {t("page.save-record")}
          </Button>
        )}
        <ToStart />
      </div>
      {share && room.daily && !IS_SITE && <p class="muted">{t("results.spoils")}</p>}
      {share && !IS_SITE && (
        <LinkToShare label={t("page.replay-link")} link={addressOf(`/r/${share}`)} />
      )}
    </Dialog>
  );
}
