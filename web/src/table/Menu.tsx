import { openAid } from "../aid";
import { Advanced } from "../pages/Advanced";
import { summaryOf } from "../pages/summary";
import type { GameJson, RoomJson } from "../protocol";
import { changeGame, hasCompany, isHost, isOfTeam, ownSeats, send } from "../session/session";
import { closeWindow, show } from "../session/windows";
import { type SPEEDS, speed, wantsEffects, wantsNotice, wantsSound } from "../settings";
import { setEffects } from "../sound/effects";
import { talk, wishers } from "../talk/wishing";
import { t } from "../texts";
import { Button, Choice, Switch } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LanguageChoice } from "../ui/LanguageChoice";
import { Sure } from "../ui/Sure";
import { toast } from "../ui/Toasts";
import { ToStart } from "../ui/ToStart";
import { canNotify, chime } from "./alerts";
import { speedOptions, TableHelp, TableTiming } from "./Options";
import { canPause, StopsChoice } from "./Stops";

function Preferences({ room: { you, stage, seats } }: { room: RoomJson }) {
  const isPlaying = stage === "playing" && ownSeats.value.length > 0;
  const mates = seats.filter(({ seat }) => seat !== "bt" && !ownSeats.value.includes(seat));
  const setSound = (on: boolean) => {
    wantsSound.value = on;
    if (on) chime();
  };
  const setNotice = async (on: boolean) => {
    wantsNotice.value = on && (await Notification.requestPermission()) === "granted";
    if (on && !wantsNotice.value) toast(t("page.notice-blocked"));
  };
  return (
    <div>
      <Switch on={wantsEffects.value} note={t("vignette.sounds-note")} onChange={setEffects}>
        {t("vignette.sounds")}
      </Switch>
      {isPlaying && (
        <Switch on={wantsSound.value} onChange={setSound}>
          {t("page.sound")}
        </Switch>
      )}
      {isPlaying && canNotify && (
        <Switch on={wantsNotice.value} onChange={setNotice}>
          {t("page.notice")}
        </Switch>
      )}
      {isPlaying && you && isOfTeam.value && mates.length > 0 && (
        <Switch
          on={you.always_allow}
          note={t("page.always-allow-note")}
          onChange={(always_allow) => send({ type: "prefer", always_allow })}
        >
          {t("page.always-allow")}
        </Switch>
      )}
    </div>
  );
}

function Timing({ room }: { room: RoomJson }) {
  const setSpeed = (pace: (typeof SPEEDS)[number]) => {
    speed.value = pace;
    // Alone at a table, there is nobody else for the bots to keep pace with.
    if (isHost.value && !hasCompany.value)
      send({ type: "configure", options: { ...room.options, pace } });
  };
  return (
    <Advanced>
      <Choice
        label={t("page.speed")}
        value={speed.value}
        options={speedOptions()}
        onChange={setSpeed}
      />
      {isHost.value && <TableTiming room={room} />}
      {room.you && isOfTeam.value && canPause(room) && <StopsChoice room={room} you={room.you} />}
    </Advanced>
  );
}

export function Menu({ room, game }: { room: RoomJson; game: GameJson }) {
  const isOut = game.side === "terrorist" && game.table.terrorist?.status === "out";
  const explain = () => {
    closeWindow();
    openAid();
  };
  return (
    <Dialog title={t("page.menu")} onClose={closeWindow}>
      <div class="tiles">
        <Button icon="help" onClick={explain}>
          {t("page.aid")}
        </Button>
        <Button icon="people" verb="people" onClick={() => show("people")}>
          {t("page.people")}
        </Button>
        <Button icon="cards" verb="piles" onClick={() => show("piles")}>
          {t("page.piles")}
        </Button>
        <Button icon="list" verb="cities" onClick={() => show("cities")}>
          {t("page.cities")}
        </Button>
        {wishers.value.length > 0 && (
          <Button icon="chat" verb="talk" onClick={() => talk()}>
            {t("wish.title")}
          </Button>
        )}
        <ToStart />
        <LanguageChoice />
      </div>
      <Preferences room={room} />
      {room.stage === "playing" && isHost.value && <TableHelp room={room} />}
      {room.stage === "playing" && <Timing room={room} />}
      <p class="muted">{summaryOf(room)}</p>
      {room.stage === "playing" && game.side !== "public" && !isOut && (
        <Button class="danger" icon="flag" verb="concede" onClick={() => show("concede")}>
          {t("page.concede")}
        </Button>
      )}
    </Dialog>
  );
}

export function Concede() {
  return (
    <Sure
      deed={t("page.concede")}
      verb="concede"
      onYes={() => changeGame({ type: "propose", motion: "concede" })}
      onClose={closeWindow}
    >
      {t(hasCompany.value ? "page.sure.concede.shared" : "page.sure.concede.alone")}
    </Sure>
  );
}
