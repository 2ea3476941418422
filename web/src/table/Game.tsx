import { useEffect, useRef } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { Board } from "../board/Board";
import type { Marks } from "../board/marks";
import { InForce } from "../panels/InForce";
import { Status } from "../panels/Status";
import { Advice, AdviceButton } from "../play/Advice";
import { onPawn } from "../play/dragging";
import { marksOf } from "../play/marks";
import { chooseCity } from "../play/onMap";
import type { GameJson, RoomJson } from "../protocol";
import { lazy } from "../router";
import { isCompact, isNarrow } from "../screen";
import { isPlayingOut, type Scene } from "../session/playback";
import { dropCurtain, send } from "../session/session";
import { closeWindow, openWindow, show } from "../session/windows";
import { showsOdds } from "../settings";
import { Talk, TalkButton } from "../talk/Talk";
import { place, unplaced, withTalk } from "../talk/wishing";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { useFinale, Vignettes } from "../vignettes/Vignettes";
import { Cards } from "./Cards";
import { HuntWindow, JournalButton, JournalWindow, Wanted } from "./Corners";
import { Curtain } from "./Curtain";
import { Dock } from "./Dock";
import { Ending } from "./Ending";
import { SeatWindow } from "./Hands";
import { resetJournal } from "./Journal";
import { CityList, Counter } from "./Lookups";
import { Concede, Menu } from "./Menu";
import { Notices } from "./Notices";
import { EpidemicOdds, OddsButton } from "./Odds";
import { Announcer, Caption, Heard, Pointing } from "./Overlays";
import { People } from "./People";
import { RunningChance } from "./RunningChance";
import { useUsualStops } from "./Stops";

const Coach = lazy(() => import("../guide/Coach").then((module) => module.default));
const Puzzle = lazy(() => import("./Puzzle").then((module) => module.default));
const Retry = lazy(() => import("./Retry").then((module) => module.default));

interface Props {
  room: RoomJson;
  game: GameJson;
  scene: Scene;
}

function OpenWindow({ room, game, scene, marks }: Props & { marks: Marks }) {
  const { board, knowledge } = scene;
  switch (openWindow.value) {
    case "menu":
      return <Menu room={room} game={game} />;
    case "people":
      return <People room={room} onClose={closeWindow} />;
    case "piles":
      return <Cards board={board} />;
    case "journal":
      return <JournalWindow scene={scene} side={game.side} />;
    case "hunt":
      return <HuntWindow scene={scene} side={game.side} />;
    case "seat":
      return <SeatWindow board={board} game={game} />;
    case "counter":
      return knowledge && <Counter board={board} knowledge={knowledge} />;
    case "cities":
      return <CityList board={board} marks={marks} />;
    case "concede":
      return <Concede />;
    case "talk":
      return <Talk room={room} game={game} />;
    case "ending":
      return <Ending room={room} board={board} />;
    default:
      return null;
  }
}

function Viewpoint({ game: { side, curtain } }: { game: GameJson }) {
  if (curtain) {
    return (
      <Button
        class={side === "terrorist" ? "own-view" : "quiet"}
        icon="lock"
        verb="curtain"
        label={t("page.drop-curtain")}
        onClick={dropCurtain}
      />
    );
  }
  return (
    <span class={`viewpoint caps ${side === "terrorist" ? "own-view" : ""}`}>
      {side === "terrorist" && <Icon name="lock" size={13} />} {t(`page.view.${side}`)}
    </span>
  );
}

export function Game(props: Props) {
  const { room, game, scene } = props;
  const { side, curtain } = game;
  const isSettled = !isPlayingOut.value;
  const marks = withTalk(marksOf(scene, side), scene.board);
  const isInFinale = useFinale();
  const isOver = room.stage === "over" && isSettled;
  useUsualStops(room, side === "team");
  // The coach speaks of what the screen shows, not of what it has yet to play out.
  const guide = useRef(game.guide);
  if (isSettled) guide.current = game.guide;
  useEffect(() => {
    if (isOver && !isInFinale && !room.guide && !room.puzzle) show("ending");
  }, [isOver, isInFinale]);
  useEffect(() => closeWindow, []);
  useEffect(() => resetJournal, []);

  return (
    <div class={`table ${side}-view`}>
      <Status board={scene.board} onOpen={() => show("piles")}>
        {!isNarrow.value && <Viewpoint game={game} />}
        <Button
          class="quiet"
          icon="menu"
          verb="menu"
          label={t("page.menu")}
          onClick={() => show("menu")}
        />
      </Status>
      <main class="stage">
        <h1 class="unseen">{t(`page.view.${side}`)}</h1>
        <div class="map">
          <Board
            board={scene.board}
            marks={marks}
            onCity={unplaced.value ? place : chooseCity}
            onPawn={onPawn}
          >
            {room.options.hints && side !== "public" && !isOver && <AdviceButton />}
            {room.options.counter && <OddsButton />}
            {isNarrow.value && curtain && <Viewpoint game={game} />}
            {isCompact.value ? <JournalButton /> : <TalkButton />}
            {!isCompact.value && (
              <Button
                icon="help"
                label={t("page.aid")}
                onClick={() => openAid(topicOf.phase(scene.board.phase))}
              />
            )}
          </Board>
          <InForce
            board={scene.board}
            remark={room.known_deal && !room.guide && !room.daily && t("page.known-deal")}
          >
            {room.options.counter && showsOdds.value && scene.knowledge && !isOver && (
              <EpidemicOdds knowledge={scene.knowledge} />
            )}
            {room.options.chance && room.stage === "playing" && (
              <RunningChance key={side} game={game} isSettled={isSettled} />
            )}
          </InForce>
          {isCompact.value && <Wanted scene={scene} side={side} />}
          <Vignettes scene={scene} />
          <div class="captions">
            <Heard />
            <Pointing />
            {!isNarrow.value && <Caption scene={scene} />}
          </div>
        </div>
        <Dock scene={scene} game={game}>
          <Advice />
          {guide.current && <Coach guide={guide.current} send={send} />}
          {room.puzzle && <Puzzle puzzle={room.puzzle} isSettled={isSettled && !isInFinale} />}
          {room.retry && side === (room.retry.seat === "bt" ? "terrorist" : "team") && (
            <Retry retry={room.retry} board={scene.board} />
          )}
          <Notices {...props} />
        </Dock>
        <Announcer scene={scene} game={game} isSettled={isSettled} />
      </main>
      <OpenWindow {...props} marks={marks} />
      {curtain?.down && room.stage === "playing" && <Curtain curtain={curtain} history={scene} />}
    </div>
  );
}
