import { useEffect, useRef } from "preact/hooks";
import { openAid, topicOf } from "../aid";
import { Board } from "../board/Board";
import type { Marks } from "../board/marks";
import { InForce } from "../panels/InForce";
import { Status } from "../panels/Status";
import { Advice, AdviceButton } from "../play/Advice";
import { marksOf } from "../play/marks";
import { chooseCity } from "../play/picker";
import type { GameJson, RoomJson } from "../protocol";
import { lazy } from "../router";
import { hasTabs } from "../screen";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { Dock, shownPanel } from "./Dock";
import { Ending } from "./Ending";
import { couldBeCount, standingOf } from "./Hunt";
import { CityList, Counter, Piles } from "./Lookups";
import { Concede, Menu } from "./Menu";
import { Announcer, Caption, Heard, usePointing } from "./Overlays";
import { People } from "./People";
import { isPlayingOut, type Scene } from "./playback";
import { Consent, Curtain, Vote } from "./Questions";
import { send } from "./session";
import { closeWindow, openWindow, show } from "./windows";

const Coach = lazy(() => import("../guide/Coach").then((module) => module.default));

interface Props {
  room: RoomJson;
  game: GameJson;
  scene: Scene;
}

function OpenWindow({ room, game, scene, marks }: Props & { marks: Marks }) {
  const { table, knowledge } = scene;
  switch (openWindow.value) {
    case "menu":
      return <Menu room={room} game={game} />;
    case "people":
      return <People room={room} onClose={closeWindow} />;
    case "piles":
      return <Piles table={table} />;
    case "counter":
      return knowledge && <Counter table={table} knowledge={knowledge} />;
    case "cities":
      return <CityList table={table} marks={marks} />;
    case "concede":
      return <Concede />;
    case "ending":
      return <Ending room={room} table={table} />;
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
        onClick={() => send({ type: "curtain", side: null })}
      />
    );
  }
  return (
    <span class={`viewpoint caps ${side === "terrorist" ? "own-view" : ""}`}>
      {side === "terrorist" && <Icon name="lock" size={13} />} {t(`page.view.${side}`)}
    </span>
  );
}

/** With tabs his panel is mostly closed, so the map keeps the gist of it. */
function Wanted({ scene }: { scene: Scene }) {
  const him = scene.table.terrorist;
  const count = couldBeCount(scene);
  const open = () => {
    shownPanel.value = "hunt";
  };
  return (
    him && (
      <button type="button" class="gist panel secret row" onClick={open}>
        <Pawn seat="bt" size={28} />
        <span>
          <b>{standingOf(him)}</b>
          {count > 0 && t("page.could-be", { count })}
        </span>
      </button>
    )
  );
}

export function Game(props: Props) {
  const { room, game, scene } = props;
  const { side, curtain, consent } = game;
  const isSettled = !isPlayingOut.value;
  const marks = marksOf(scene, side);
  const isOver = room.stage === "over" && isSettled;
  // The coach speaks of what the screen shows, not of what it has yet to play out.
  const guide = useRef(game.guide);
  if (isSettled) guide.current = game.guide;
  usePointing();
  useEffect(() => {
    if (isOver && !room.guide) show("ending");
  }, [isOver]);
  useEffect(() => closeWindow, []);

  return (
    <div class={`table ${side}-view`}>
      <Status table={scene.table}>
        <Viewpoint game={game} />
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
        <Dock scene={scene} game={game} />
        <div class="map">
          <Board table={scene.table} marks={marks} onCity={chooseCity}>
            {room.options.hints && side !== "public" && !isOver && <AdviceButton />}
            {room.options.counter && (
              <Button
                icon="chart"
                verb="counter"
                label={t("page.counter")}
                onClick={() => show("counter")}
              />
            )}
            {!hasTabs.value && (
              <Button
                icon="help"
                label={t("page.aid")}
                onClick={() => openAid(topicOf.phase(scene.table.phase))}
              />
            )}
          </Board>
          <InForce
            table={scene.table}
            remark={room.known_deal && !room.guide && t("page.known-deal")}
          />
          {hasTabs.value && side !== "terrorist" && <Wanted scene={scene} />}
          <div class="coach-slot">
            {guide.current && <Coach guide={guide.current} send={send} />}
            {room.vote && <Vote vote={room.vote} />}
            <Advice />
            <Heard />
            <Caption scene={scene} />
          </div>
        </div>
        <Announcer scene={scene} game={game} isSettled={isSettled} />
      </main>
      <OpenWindow {...props} marks={marks} />
      {consent?.yours && isSettled && (
        <Consent consent={consent} plan={game.plans[consent.asker]} />
      )}
      {curtain?.down && room.stage === "playing" && (
        <Curtain curtain={curtain} facts={scene.facts} />
      )}
    </div>
  );
}
