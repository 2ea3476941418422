import "./companion.css";
import "./news.css";
import "./controls.css";
import "./sheets.css";
import { useEffect } from "preact/hooks";
import { openAid } from "../aid";
import { Board } from "../board/Board";
import { lookAt } from "../board/spotlight";
import { sightingsOf } from "../model/route";
import type { CurtainJson, GameJson, RoomJson } from "../protocol";
import type { Scene } from "../session/playback";
import { decide, holderOf, liftCurtain, send, whoIs } from "../session/session";
import { couldBeCount } from "../table/Hunt";
import { Notices } from "../table/Notices";
import { People } from "../table/People";
import { Vote } from "../table/Questions";
import { say, t } from "../texts";
import { Button } from "../ui/Button";
import { CityPicker } from "./Cities";
import { Controls, Undo } from "./Controls";
import { Differs } from "./Differs";
import { canSpeak, useWakeLock, wantsSpeech } from "./device";
import { Ending } from "./Ending";
import { Events, NewAssignment } from "./Events";
import { Glance, History, Overview } from "./Glance";
import { Lost, Menu, wantsMap } from "./Menu";
import { News } from "./News";
import { close, legal, open, question, sheet } from "./reports";

interface Props {
  room: RoomJson;
  game: GameJson;
  scene: Scene;
}

function OpenSheet({ room, scene }: Props) {
  const { board } = scene;
  switch (sheet.value) {
    case "menu":
      return <Menu room={room} />;
    case "overview":
      return <Overview scene={scene} />;
    case "history":
      return <History scene={scene} />;
    case "events":
      return <Events board={board} />;
    case "roles":
      return <NewAssignment board={board} />;
    case "differs":
      return <Differs board={board} />;
    case "lost":
      return <Lost />;
    case "people":
      return <People room={room} onClose={close} />;
    case null:
      return null;
  }
}

/** The checklist stays in view while the device changes hands: all of it is public. */
function Curtain({ curtain, scene }: { curtain: CurtainJson; scene: Scene }) {
  const lift = (side: "team" | "terrorist") => () => liftCurtain(side);
  const isHis = curtain.side === "terrorist";
  // The team's screen has no secret from him but the Troubleshooter's look, and a Forecast.
  const hasSecret =
    scene.board.phase === "forecast" ||
    scene.board.team.some(({ role }) => role === "troubleshooter");
  useEffect(() => {
    if (!isHis && !hasSecret) send({ type: "curtain", side: "team" });
  }, [isHis, hasSecret]);
  return (
    <>
      <p class="ask-table">{t(isHis ? "companion.then-hand-over" : "page.curtain.team")}</p>
      <Button class="primary" icon="eye" verb="lift" onClick={lift(isHis ? "terrorist" : "team")}>
        {t(isHis ? "page.lift.terrorist" : "page.lift.team")}
      </Button>
      {isHis && (
        <Button class="quiet" verb="lift-other" onClick={lift("team")}>
          {t("page.lift.team")}
        </Button>
      )}
    </>
  );
}

function Waiting({ game: { table, curtain, can_undo, side } }: { game: GameJson }) {
  const seat = table.to_move ?? "bt";
  if (holderOf(seat)?.bot) return <div class="his-moment" />;
  return (
    <>
      <p class="ask-table">{t("play.waiting", { who: whoIs(seat) })}</p>
      {curtain && (
        <Button
          class="primary"
          icon="lock"
          verb="curtain"
          onClick={() => decide({ type: "curtain", side: null })}
        >
          {t("page.drop-curtain")}
        </Button>
      )}
      {side === "team" && <Undo isPossible={can_undo} />}
    </>
  );
}

function Thumb({ room, game, scene }: Props) {
  const { board } = scene;
  if (room.vote) return <Vote vote={room.vote} />;
  if (room.trouble) return <p class="ask-table warning">{say(room.trouble)}</p>;
  if (room.outcome)
    return <Ending room={room} board={board} outcome={room.outcome} canUndo={game.can_undo} />;
  if (game.curtain?.down) return <Curtain curtain={game.curtain} scene={scene} />;
  if (!legal.value.length) return <Waiting game={game} />;
  return <Controls key={board.turn} board={board} canUndo={game.can_undo} />;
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
  useEffect(
    () => () => {
      sheet.value = question.value = null;
    },
    [],
  );
  return (
    <div class="companion">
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
          <News key={game.side} scene={scene} game={game} room={room} />
          {wantsMap.value && !room.outcome && <CouldBe scene={scene} />}
        </div>
        <div class="thumb" data-focus-home data-state={game.state}>
          {!room.vote && <Notices {...props} />}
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
