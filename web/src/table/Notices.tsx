import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { isAmong } from "../model/world";
import { describe } from "../play/describe";
import type { BoardJson, GameJson, RoomJson, UnplayedJson } from "../protocol";
import { AdviceQuestion } from "../results/Stake";
import { botName } from "../session/info";
import { isCompanion, type Scene, skipToEnd } from "../session/playback";
import { holderOf, isHost, nameOf, ownSeats, personOf, send } from "../session/session";
import { personName, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { Vote } from "./Questions";
import { Recap } from "./Recap";

/** It stays until it is closed, or is no longer true. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return null;
  return (
    <div class="notice panel row">
      <span class="grow">
        <b>{title}</b> {children}
      </span>
      <Button class="quiet" icon="close" label={t("page.close")} onClick={() => setClosed(true)} />
    </div>
  );
}

function LostSeat({ seat }: { seat: string }) {
  const { person, bot } = holderOf(seat) ?? {};
  const name = person ? nameOf(person) : bot ? botName(bot) : t("page.open-seat");
  return (
    <Notice title={t("page.lost-seat", { seat, name })}>
      {!isHost.value &&
        t(personOf(person)?.connected ? "page.lost-seat-held" : "page.lost-seat-note", { name })}
    </Notice>
  );
}

const whoWasAsked = ({ asked, name }: UnplayedJson): string =>
  seatName(asked) + (name ? ` (${personName(name)})` : "");

/** The base game ends with the fourth cure, so players expect this one to. */
function FourCures({ board: { cured, supply } }: { board: BoardJson }) {
  const [missing, ...others] = Object.keys(supply).filter((colour) => !isAmong(cured, colour));
  if (!("purple" in supply) || !missing || others.length) return null;
  return (
    <Notice title={t("page.four-cures")}>
      {t(`page.four-cures.${missing === "purple" ? "purple" : "missing"}`, { colour: missing })}
    </Notice>
  );
}

/** Against bots alone, a terrorist who is out need not sit through the rest. */
function ToResult() {
  const hurry = async () => (await send({ type: "hurry" })) && skipToEnd();
  return (
    <div class="notice panel row">
      <span class="grow">
        <b>{t("page.fate.out")}</b> {t("page.fate-note.out-short")}
      </span>
      <Button class="primary" verb="hurry" onClick={hurry}>
        {t("page.to-result")}
      </Button>
    </div>
  );
}

/** What has happened to this person that neither the board nor the bar would make plain. */
export function Notices({ room, game, scene }: { room: RoomJson; game: GameJson; scene: Scene }) {
  const { unplayed, consent, curtain, side } = game;
  const status = side === "terrorist" && scene.board.terrorist?.status;
  const seats = ownSeats.value.filter((seat) => (seat === "bt") === (side === "terrorist"));
  const hasCompany = room.seats.some(({ seat, person }) => seat !== "bt" && person);
  if (room.stage !== "playing" || curtain?.down) return null;
  return (
    <>
      {!room.guide && !room.puzzle && !isCompanion(game) && <Recap scene={scene} seats={seats} />}
      <AdviceQuestion />
      {room.vote && <Vote vote={room.vote} />}
      <div class="column" role="status">
        {room.you?.lost_seats.map((seat) => (
          <LostSeat key={seat} seat={seat} />
        ))}
        {(status === "captured" || (status === "out" && hasCompany)) && (
          <Notice key={status} title={t(`page.fate.${status}`)}>
            {t(`page.fate-note.${status}`)}
          </Notice>
        )}
        {status === "out" && !hasCompany && <ToResult />}
        {!room.puzzle && <FourCures board={scene.board} />}
        {curtain?.hides_question && <Notice title={t("page.question-waits")} />}
        {unplayed && !consent && (
          <Notice
            key={unplayed.id}
            title={t(`page.unplayed.${unplayed.why}`, { who: whoWasAsked(unplayed) })}
          >
            {describe(unplayed.action)}
          </Notice>
        )}
      </div>
    </>
  );
}
