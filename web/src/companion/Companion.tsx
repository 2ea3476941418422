import "./companion.css";
import "./news.css";
import "./controls.css";
import "./sheets.css";
import { useEffect, useMemo } from "preact/hooks";
import { openAid } from "../aid";
import { Board } from "../board/Board";
import { lookAt } from "../board/spotlight";
import { sightingsOf } from "../model/route";
import type { GameJson, RoomJson } from "../protocol";
import type { Scene } from "../session/playback";
import { heard, holderOf, isOfTeam, sendChange, whoIs } from "../session/session";
import { Curtain, LiftForTeam } from "../table/Curtain";
import { couldBeCount } from "../table/Hunt";
import { Notice, Notices } from "../table/Notices";
import { People } from "../table/People";
import { Vote } from "../table/Questions";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { CityPicker } from "./Cities";
import { Controls, Undo } from "./Controls";
import { Cures } from "./Cures";
import { DeviceNote } from "./DeviceNote";
import { Differs } from "./Differs";
import { canSpeak, useWakeLock, wantsSpeech } from "./device";
import { Ending } from "./Ending";
import { Events, NewAssignment } from "./Events";
import { Glance, History, Overview } from "./Glance";
import { Lost } from "./Lost";
import { Menu, wantsMap } from "./Menu";
import { News, toldOf } from "./News";
import { close, open, question, sheet } from "./reports";
import { tick } from "./ticks";

interface Props {
  room: RoomJson;
  game: GameJson;
  scene: Scene;
}

function OpenSheet({ room, game, scene }: Props) {
  const { board } = scene;
  switch (sheet.value) {
    case "menu":
      return <Menu room={room} board={board} />;
    case "overview":
      return <Overview scene={scene} />;
    case "history":
      return <History scene={scene} />;
    case "events":
      return game.offers && <Events offers={game.offers} />;
    case "roles":
      return <NewAssignment board={board} />;
    case "differs":
      return <Differs board={board} />;
    case "lost":
      return <Lost scene={scene} />;
    case "cures":
      return game.offers && <Cures cures={game.offers.cures} />;
    case "curtain":
      return game.curtain?.down && <Curtain curtain={game.curtain} onClose={close} />;
    case "people":
      return <People room={room} onClose={close} />;
    case null:
      return null;
  }
}

/**
 * In place of the controls, with Undo where it was among them, and nothing where End turn was.
 * The checklist stays in view while the device changes hands: all of it is public.
 */
function Waiting({ game, scene }: Omit<Props, "room">) {
  const { table, curtain, can_undo } = game;
  const seat = table.to_move ?? "bt";
  if (holderOf(seat)?.bot) return <div class="his-moment" />;
  if (curtain && !isOfTeam.value) return <Curtain curtain={curtain} />;
  if (curtain?.down && curtain.side === "team") return <LiftForTeam isDue />;
  const handOver = async () => {
    tick(toldOf(scene, game).items);
    if (curtain?.down || (await sendChange({ type: "curtain", side: null }))) open("curtain")();
  };
  return (
    <>
      {curtain && (
        <Button class="primary" icon="lock" verb="hand-over" onClick={handOver}>
          {t("companion.hand-over")}
        </Button>
      )}
      {isOfTeam.value && (
        <div class="tools">
          <Undo isPossible={can_undo} />
        </div>
      )}
      <p class="ask-table last">
        {curtain ? t("companion.then-hand-over") : t("play.waiting", { who: whoIs(seat) })}
      </p>
    </>
  );
}

/** It stays until the game moves on, since the table is mostly looking at its board. */
function RefusedUndo({ state }: { state: number }) {
  const line = heard.value;
  const heardIn = useMemo(() => state, [line]);
  const notice = line?.notice;
  if (!notice?.key.startsWith("table.vote-") || heardIn !== state) return null;
  return <Notice title={t("companion.not-undone")}>{say(notice)}</Notice>;
}

function Thumb({ room, game, scene }: Props) {
  const { board } = scene;
  if (room.vote) return <Vote vote={room.vote} />;
  if (room.trouble) return <p class="ask-table warning">{say(room.trouble)}</p>;
  if (room.outcome)
    return <Ending room={room} board={board} outcome={room.outcome} canUndo={game.can_undo} />;
  if (!game.offers) return <Waiting game={game} scene={scene} />;
  return <Controls key={board.turn} board={board} offers={game.offers} canUndo={game.can_undo} />;
}

function CouldBe({ scene }: { scene: Scene }) {
  const count = couldBeCount(scene);
  const couldBe = count ? scene.knowledge?.could_be : undefined;
  const likeliest = Object.entries(couldBe ?? {}).sort(([, one], [, other]) => other - one)[0]?.[0];
  const focus = likeliest ?? scene.board.terrorist?.city;
  useEffect(() => {
    if (focus) lookAt(focus);
  }, [focus]);
  return (
    <div class="companion-map">
      <Board board={scene.board} marks={{ couldBe, sightings: sightingsOf(scene.facts) }} />
      {count > 0 && <p class="panel secret violet">{t("page.could-be", { count })}</p>}
    </div>
  );
}

/** The screen that lies beside a real board. It is read from the top and tapped from the bottom. */
export default function Companion(props: Props) {
  const { room, game, scene } = props;
  const { board } = scene;
  const toggleSpeech = () => {
    wantsSpeech.value = !wantsSpeech.value;
  };
  useWakeLock(room.stage === "playing");
  useEffect(() => {
    if (!game.curtain?.down && sheet.peek() === "curtain") close();
  }, [game.curtain?.down]);
  useEffect(
    () => () => {
      sheet.value = question.value = null;
    },
    [],
  );
  return (
    <div class="companion box-colours">
      <header class="row">
        <Glance scene={scene} />
        <Button class="quiet" icon="help" label={t("page.aid")} onClick={() => openAid()} />
        <Button
          class="quiet"
          icon="menu"
          verb="menu"
          label={t("page.menu")}
          onClick={open("menu")}
        />
      </header>
      <main>
        <div class="reading">
          <div class="row">
            <h1 class="grow">
              {board.turn
                ? t("log.turn", { count: board.turn, seat: board.to_move ?? board.active })
                : t("page.cardboard")}
            </h1>
            {canSpeak && (
              <Button
                class="quiet"
                icon="speech"
                verb="speech"
                label={t("companion.aloud")}
                pressed={wantsSpeech.value}
                onClick={toggleSpeech}
              />
            )}
            <Button
              class="quiet"
              icon="list"
              verb="history"
              label={t("companion.history")}
              onClick={open("history")}
            />
          </div>
          <DeviceNote />
          <News scene={scene} game={game} />
          {wantsMap.value && !room.outcome && <CouldBe scene={scene} />}
        </div>
        <div class="thumb" data-focus-home data-state={game.state}>
          {!room.vote && <Notices {...props} />}
          <RefusedUndo state={game.state} />
          <Thumb {...props} />
        </div>
      </main>
      <OpenSheet {...props} />
      {question.value && (
        <CityPicker key={question.value.title} asked={question.value} board={board} />
      )}
    </div>
  );
}
