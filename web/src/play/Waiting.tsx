import { topicOf } from "../aid";
import { linesOf, sentenceOf } from "../log/lines";
import type { BoardJson, GameJson, PauseJson } from "../protocol";
import { isNarrow } from "../screen";
import { hurry, isPlayingOut, scene } from "../session/playback";
import {
  changeGame,
  holderOf,
  isHost,
  me,
  nameOf,
  ownSeats,
  personOf,
  room,
  send,
  whoIs,
} from "../session/session";
import { show } from "../session/windows";
import { cardName, colourName, listOf, say, t } from "../texts";
import { Button } from "../ui/Button";
import { describe, iconOf } from "./describe";
import { Frame } from "./Frame";
import { Hold } from "./Hold";
import { legalWith } from "./mover";
import { undoIfAny } from "./Prompt";
import { pickCard, pickVerbs } from "./picker";

const FREE_VERBS = ["collect", "release"];

/** A button for each event or free ability that could be played from here right now. */
export function Events({ game }: { game: GameJson }) {
  return Object.entries(game.choices).flatMap(([seat, { legal }]) => [
    ...[...new Set(legal.flatMap(({ event }) => event ?? []))].map((event) => (
      <Button
        key={event}
        class="event"
        icon="event"
        verb={event}
        onClick={() => pickCard(seat, event)}
      >
        {cardName(event)}
      </Button>
    )),
    ...FREE_VERBS.filter((verb) => legal.some((action) => action.verb === verb)).map((verb) => (
      <Button key={verb} icon={iconOf(verb)} verb={verb} onClick={() => pickVerbs(seat, [verb])}>
        {t(`play.verb.${verb}`)}
      </Button>
    )),
  ]);
}

/** It runs from the moment the server began to count, also while the screen is catching up. */
export function Countdown({ game: { pause, state } }: { game: GameJson }) {
  if (!pause?.seconds) return null;
  return <i key={state} class="countdown" style={{ animationDuration: `${pause.seconds}s` }} />;
}

const isAway = (person?: string | null): boolean => !personOf(person)?.connected;

function Pause({ game, pause }: { game: GameJson; pause: PauseJson }) {
  const { table: board, holds } = game;
  const isAsked = pause.waiting.includes(me.value ?? "");
  const moment = pause.moment === "infect" && !board.card_due ? "infected" : pause.moment;
  const pass = (turn: boolean) => () => changeGame({ type: "pass", turn });
  const mayCollect = legalWith(board.active, "collect");
  let note = isAsked
    ? t(mayCollect ? "play.collect-chance" : "play.event-chance")
    : t("play.waiting", { who: listOf(pause.waiting.map(nameOf)) });
  if (holds.length) {
    note = t(holds.some(isAway) ? "play.held-absent" : "play.held", {
      who: listOf(holds.map(nameOf)),
    });
  } else if (pause.scarce) note = t("play.scarce", { list: listOf(pause.scarce.map(colourName)) });
  else if (pause.seconds) note = t("play.moves-on", { count: pause.seconds });
  return (
    <Frame
      title={t(`play.pause.${moment}`, { number: board.infections_drawn + 1, seat: board.active })}
      note={note}
      topic={topicOf.phase(board.phase)}
      tools={undoIfAny(game)}
    >
      {isAsked && (
        <Button class="primary" icon="arrow" verb="continue" onClick={pass(true)}>
          {t("play.do.continue")}
        </Button>
      )}
      {isAsked && moment === "infect" && (
        <Button verb="step" onClick={pass(false)}>
          {t("play.one-card")}
        </Button>
      )}
      <Events game={game} />
      {!!pause.seconds && <Hold game={game} />}
    </Frame>
  );
}

function whatGoesOn({ phase, to_move, active }: BoardJson, { plans }: GameJson) {
  const seat = to_move ?? active;
  const who = whoIs(seat);
  if (["infect", "intensify", "epidemic"].includes(phase))
    return { title: t("play.infecting"), note: who };
  return { title: t("play.turn-of", { who }), note: plans[seat] && say(plans[seat]) };
}

/** The bar while the decision is not, or not only, this player's. */
export function Waiting({ game }: { game: GameJson }) {
  const { consent, pause, waiting_for } = game;
  if (isPlayingOut.value) {
    const shown = scene.value?.board ?? game.table;
    const skip = (
      <Button icon="last" verb="skip" fleeting onClick={hurry}>
        {t("play.skip")}
      </Button>
    );
    // A phone's map has no room for captions.
    const line = isNarrow.value && scene.value && linesOf(scene.value).at(-1);
    const told = line && line.fact.kind !== "turn" ? { note: sentenceOf(line) } : {};
    return (
      <Frame {...whatGoesOn(shown, game)} {...told} lead={skip}>
        <Hold game={game} />
      </Frame>
    );
  }
  const trouble = room.value?.trouble;
  if (trouble) return <Frame title={t("play.stuck")} note={say(trouble)} />;
  if (consent && !consent.yours && waiting_for !== "vote") {
    const withdraw = () => send({ type: "answer", question: consent.id, yes: false });
    return (
      <Frame
        title={t("play.asking", { who: whoIs(consent.asked) })}
        note={isAway(holderOf(consent.asked)?.person) ? t("play.absent") : describe(consent.action)}
      >
        <Button verb="withdraw" onClick={withdraw}>
          {t("play.withdraw")}
        </Button>
      </Frame>
    );
  }
  if (pause && waiting_for === "pause") return <Pause game={game} pause={pause} />;

  const others = game.waiting.filter(
    (seat) => !ownSeats.value.includes(seat) && !holderOf(seat)?.bot,
  );
  const isAbsent = others.some((seat) => isAway(holderOf(seat)?.person));
  const isQuestion = waiting_for === "answer" || waiting_for === "vote";
  const awaited = {
    title: t("play.waiting", { who: listOf(others.map(whoIs)) }),
    note: isAbsent ? t("play.absent") : isQuestion && t(`play.awaited.${waiting_for}`),
  };
  return (
    <Frame
      {...(others.length
        ? awaited
        : isQuestion
          ? { title: t("play.your-answer") }
          : whatGoesOn(game.table, game))}
      tools={undoIfAny(game)}
    >
      <Hold game={game} />
      {waiting_for !== "vote" && <Events game={game} />}
      {(!me.value || (isHost.value && isAbsent)) && (
        <Button icon="people" verb="people" onClick={() => show("people")}>
          {t(me.value ? "page.people" : "page.join")}
        </Button>
      )}
    </Frame>
  );
}
