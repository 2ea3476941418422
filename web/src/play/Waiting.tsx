import { topicOf } from "../aid";
import type { GameJson, PauseJson, TableJson } from "../protocol";
import { isNarrow } from "../screen";
import { hurry, isPlayingOut, scene } from "../table/playback";
import {
  act,
  holderOf,
  isHost,
  me,
  nameOf,
  ownSeats,
  personOf,
  room,
  send,
  whoIs,
} from "../table/session";
import { show } from "../table/windows";
import { cardName, listOf, say, t } from "../texts";
import { Button } from "../ui/Button";
import { describe } from "./describe";
import { Frame } from "./Frame";
import { Undo } from "./Prompt";
import { pickCard, pickVerbs } from "./picker";

/** A button for each event that could be played from here right now. */
function Events({ game }: { game: GameJson }) {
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
    legal.some(({ verb }) => verb === "release") && (
      <Button key={seat} icon="cure" verb="release" onClick={() => pickVerbs(seat, ["release"])}>
        {t("play.verb.release")}
      </Button>
    ),
  ]);
}

function Hold({ game }: { game: GameJson }) {
  const on = game.holds.includes(me.value ?? "");
  if (!game.can_hold && !on) return null;
  return (
    <Button
      icon="pause"
      verb="hold"
      pressed={on}
      note={t("play.hold-note")}
      onClick={() => send({ type: "hold", on: !on })}
    >
      {t("play.hold")}
    </Button>
  );
}

/** It runs from the moment the server began to count, also while the screen is catching up. */
export function Countdown({ game: { pause, state } }: { game: GameJson }) {
  if (!pause?.seconds) return null;
  return <i key={state} class="countdown" style={{ animationDuration: `${pause.seconds}s` }} />;
}

function Pause({ game, pause }: { game: GameJson; pause: PauseJson }) {
  const { table, holds } = game;
  const isAsked = pause.waiting.includes(me.value ?? "");
  const moment = pause.moment === "infect" && !table.card_due ? "infected" : pause.moment;
  const pass = (turn: boolean) => (event: MouseEvent) => {
    if (event.detail < 2 || !turn) act({ type: "pass", turn });
  };
  let note = isAsked
    ? t("play.event-chance")
    : t("play.waiting", { who: listOf(pause.waiting.map(nameOf)) });
  if (holds.length) note = t("play.held", { who: listOf(holds.map(nameOf)) });
  else if (pause.seconds) note = t("play.moves-on", { count: pause.seconds });
  return (
    <Frame
      title={t(`play.pause.${moment}`, { number: table.infections_drawn + 1, seat: table.active })}
      note={note}
      topic={topicOf.phase(table.phase)}
      tools={(game.can_undo || game.can_take_back) && <Undo game={game} />}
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
      {isAsked && moment === "infect" && room.value?.you?.stops === "all" && !isNarrow.value && (
        <Button class="quiet" onClick={() => send({ type: "prefer", stops: "epidemics" })}>
          {t("play.stop-less")}
        </Button>
      )}
    </Frame>
  );
}

function whatGoesOn({ phase, to_move, active }: TableJson, { plans }: GameJson) {
  const seat = to_move ?? active;
  const who = whoIs(seat);
  if (["infect", "intensify", "epidemic"].includes(phase))
    return { title: t("play.infecting"), note: who };
  return { title: t("play.turn-of", { who }), note: plans[seat] && say(plans[seat]) };
}

/** The bar while the decision is not, or not only, this player's. */
export function Waiting({ game }: { game: GameJson }) {
  const { consent, pause } = game;
  if (isPlayingOut.value) {
    const shown = scene.value?.table ?? game.table;
    return (
      <Frame {...whatGoesOn(shown, game)}>
        <Hold game={game} />
        <Button icon="arrow" verb="skip" onClick={hurry}>
          {t("play.skip")}
        </Button>
      </Frame>
    );
  }
  if (consent && !consent.yours) {
    const withdraw = () => send({ type: "answer", question: consent.id, yes: false });
    return (
      <Frame
        title={t("play.asking", { who: whoIs(consent.asked) })}
        note={describe(consent.action)}
      >
        <Button verb="withdraw" onClick={withdraw}>
          {t("play.withdraw")}
        </Button>
      </Frame>
    );
  }
  if (pause) return <Pause game={game} pause={pause} />;

  const others = game.waiting.filter(
    (seat) => !ownSeats.value.includes(seat) && !holderOf(seat)?.bot,
  );
  const isAbsent = others.some((seat) => !personOf(holderOf(seat)?.person)?.connected);
  const awaited = {
    title: t("play.waiting", { who: listOf(others.map(whoIs)) }),
    note: isAbsent && t("play.absent"),
  };
  return (
    <Frame
      {...(others.length ? awaited : whatGoesOn(game.table, game))}
      tools={(game.can_undo || game.can_take_back) && <Undo game={game} />}
    >
      <Hold game={game} />
      <Events game={game} />
      {(!me.value || (isHost.value && isAbsent)) && (
        <Button icon="people" onClick={() => show("people")}>
          {t(me.value ? "page.people" : "page.join")}
        </Button>
      )}
    </Frame>
  );
}
