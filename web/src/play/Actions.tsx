import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { Ask } from "../aid/Ask";
import { playerOf } from "../model/board";
import { breakableName } from "../panels/Seat";
import { ABILITIES, ACTIONS_PER_TURN, type ActionJson, type GameJson } from "../protocol";
import { isNarrow } from "../screen";
import { abilityOf, cardName, hasText, say, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Disease } from "../ui/pieces";
import { describe, iconOf } from "./describe";
import { barWidth } from "./Frame";
import { HoldNext } from "./Hold";
import { legalFor, legalWith, moves, pawn, pawns } from "./mover";
import { isToAnywhere, valuesOf } from "./options";
import { Undo } from "./Prompt";
import { pickVerbs, play } from "./picker";
import { open } from "./questions";

const TEAM = [["treat"], ["give", "take"], ["build"], ["cure"]];
const TERRORIST = [["draw"], ["infect-local"], ["infect-remote"], ["sabotage"]];
const WEIGHTY = ["treat", "cure", "capture", "infect-local", "sabotage"];

/** A sample may be released in any seat's turn, so its button serves whichever seat has one. */
const releaserIn = ({ choices }: GameJson) =>
  Object.keys(choices).find((seat) => legalWith(seat, "release"));

/** The verbs behind each button. An unavailable one stays in its place. */
function groupsOf(game: GameJson, seat: string): string[][] {
  const { table: board } = game;
  if (seat === "bt") return TERRORIST;
  const role = playerOf(board, seat)?.role;
  const ability = role && ABILITIES[role];
  const release = releaserIn(game) && "release";
  const extras = [board.terrorist && "capture", ability, release];
  return [...TEAM, ...extras.flatMap((verb) => (verb ? [[verb]] : []))];
}

const nameOf = (verbs: string[]) => (verbs.length > 1 ? "share" : verbs[0]);

function summaryOf(options: ActionJson[], { table: board }: GameJson): ComponentChildren {
  const [first] = options;
  if (first?.verb === "draw") return t("play.in-deck", { count: board.infection_deck_size });
  if (first?.colour) {
    return valuesOf(options, "colour").map((colour) => (
      <Disease key={colour} colour={colour} named />
    ));
  }
  const card = first?.card ?? first?.city;
  if (options.length > 1) return t("play.ways", { count: options.length });
  return card && cardName(card);
}

function Action(props: { game: GameJson; seat: string; verbs: string[]; inFull?: boolean }) {
  const { game, verbs, inFull } = props;
  const [verb = ""] = verbs;
  const seat = (verb === "release" && releaserIn(game)) || props.seat;
  const options = legalFor(seat).filter((action) => verbs.includes(action.verb));
  const reason = options.length ? undefined : game.choices[seat]?.why_not[verb];
  const short = reason?.key.replace("refusal.", "play.why.") ?? "";
  const why = reason && (inFull ? say(reason) : hasText(short) && t(short, reason.details));
  const name = nameOf(verbs);
  return (
    <Button
      icon={iconOf(verb)}
      verb={name}
      off={!options.length}
      why={reason && say(reason)}
      note={why || summaryOf(options, game)}
      onClick={() => pickVerbs(seat, verbs)}
    >
      {t(`play.verb.${options.length === 1 ? options[0]?.verb : name}`)}
      {!inFull && <Ask topic={topicOf.verb(verb, seat)} />}
    </Button>
  );
}

function Move({ game, seat }: { game: GameJson; seat: string }) {
  const count = valuesOf(
    moves.value.filter((move) => !isToAnywhere(move)),
    "city",
  ).length;
  const isCaptive = seat === "bt" && game.table.terrorist?.status === "captured";
  const steers = pawns.value.some((other) => other !== seat);
  let note = count ? t("play.cities-lit", { count }) : undefined;
  if (moves.value.some(isToAnywhere)) note = t("map.anywhere");
  if (pawn.value !== seat) note = seatName(pawn.value ?? seat);
  else if (steers) note = t("play.any-pawn");
  return (
    <Button
      class={steers ? "on steers" : "on"}
      icon="move"
      verb="move"
      off={!pawns.value.length}
      note={note}
      onClick={() => open({ kind: "move" })}
    >
      {t(isCaptive ? "play.verb.escape" : "play.verb.move")}
      <Ask topic={topicOf.verb(isCaptive ? "escape" : "move", seat)} />
    </Button>
  );
}

function Pips({ game: { table: board }, seat }: { game: GameJson; seat: string }) {
  const left = board.actions_left ?? 0;
  const { terrorist, generalist, team } = ACTIONS_PER_TURN;
  const usual = seat === "bt" ? terrorist : board.marks.includes("generalist") ? generalist : team;
  const hasDrive = !board.marks.includes("free-drive");
  return (
    <div class={`pips ${seat}`}>
      <span class="mover">{seat === "bt" ? t("log.you") : breakableName(board, seat)}</span>
      <b>{t("play.actions-left", { count: left })}</b>
      <span class="dots">
        {Array.from({ length: Math.max(left, usual) }, (_, index) => (
          <i key={index} class={index < left ? "left" : ""} />
        ))}
        {seat === "bt" && board.terrorist?.status === "free" && hasDrive && (
          <span class="free-drive">{t("play.free-drive")}</span>
        )}
      </span>
    </div>
  );
}

/** Every action with its full reason and its help: the rest of the bar, on a phone. */
function More({ game, seat }: { game: GameJson; seat: string }) {
  const [isOpen, setOpen] = useState(false);
  const closeAfter = () => setTimeout(() => setOpen(false));
  const role = playerOf(game.table, seat)?.role;
  return (
    <>
      <Button icon="more" verb="more" label={t("play.more")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("play.actions")} class="more" onClose={() => setOpen(false)}>
          <div class="row" onClickCapture={closeAfter}>
            <Move game={game} seat={seat} />
          </div>
          {groupsOf(game, seat).map((verbs) => (
            <div key={verbs[0]} class="row" onClickCapture={closeAfter}>
              <Action game={game} seat={seat} verbs={verbs} inFull />
              <Button
                class="quiet"
                icon="help"
                label={t("play.explain")}
                onClick={() => openAid(topicOf.verb(verbs[0] ?? "", seat))}
              />
            </div>
          ))}
          <HoldNext game={game} inFull />
          {role && (
            <Button
              class="quiet"
              icon="help"
              note={abilityOf(role)}
              onClick={() => openAid(topicOf.role(role))}
            >
              {seatName(seat)}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}

/** What the rest of a phone's bar takes up, and what a letter does, in pixels. */
const [TAKEN, LETTER] = [216, 5.9];

/** As many as a phone has room for, the weightiest first, but each in its usual place. */
function fitting(groups: string[][]): string[][] {
  const isWeighty = ([verb = ""]: string[]) => Number(WEIGHTY.includes(verb));
  let room = barWidth.value - TAKEN;
  const kept = [...groups]
    .sort((one, other) => isWeighty(other) - isWeighty(one))
    .filter((verbs) => {
      const letters = t(`play.verb.${nameOf(verbs)}`)
        .split(" ")
        .map((word) => word.length);
      room -= 3 + Math.max(44, 8 + LETTER * Math.max(...letters));
      return room >= 0;
    });
  return groups.filter((verbs) => kept.includes(verbs));
}

/** The bar during one's own actions. */
export function Actions({ game, seat }: { game: GameJson; seat: string }) {
  const legal = legalFor(seat);
  const groups = groupsOf(game, seat);
  const isOpen = (verbs: string[]) =>
    verbs.includes("release") || legal.some(({ verb }) => verbs.includes(verb));
  const shown = isNarrow.value ? fitting(groups.filter(isOpen)) : groups;
  const end = legalWith(seat, "end");
  const isSpent = !game.table.actions_left && !moves.value.length;
  const finish = () => {
    if (game.table.actions_left) open({ kind: "end" });
    else if (end) play(seat, end);
  };
  return (
    <>
      <Pips game={game} seat={seat} />
      <div class="actions">
        {!isNarrow.value && <Move game={game} seat={seat} />}
        {shown.map((verbs) => (
          <Action key={verbs[0]} game={game} seat={seat} verbs={verbs} />
        ))}
        {isNarrow.value && <More game={game} seat={seat} />}
      </div>
      <div class="bar-tools">
        {!isNarrow.value && <HoldNext game={game} />}
        <Undo game={game} />
        <Button class={isSpent ? "primary" : ""} verb="end" onClick={finish}>
          {end && describe(end)}
        </Button>
      </div>
    </>
  );
}
