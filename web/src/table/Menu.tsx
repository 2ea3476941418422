import { openAid } from "../aid";
import type { GameJson, RoomJson } from "../protocol";
import { Link } from "../router";
import { type SPEEDS, speed, wantsNotice, wantsSound } from "../settings";
import { t } from "../texts";
import { Button, Choice, Switch } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LanguageChoice } from "../ui/LanguageChoice";
import { toast } from "../ui/Toasts";
import { canNotify, chime } from "./alerts";
import { summaryOf } from "./Lobby";
import { speedOptions, TableOptions } from "./Options";
import { act, hasCompany, isHost, ownSeats, send } from "./session";
import { closeWindow, show } from "./windows";

function Preferences({ room }: { room: RoomJson }) {
  const setSpeed = (pace: (typeof SPEEDS)[number]) => {
    speed.value = pace;
    // Alone at a table, there is nobody else for the bots to keep pace with.
    if (isHost.value && !hasCompany.value)
      send({ type: "configure", options: { ...room.options, pace } });
  };
  const setSound = (on: boolean) => {
    wantsSound.value = on;
    if (on) chime();
  };
  const setNotice = async (on: boolean) => {
    wantsNotice.value = on && (await Notification.requestPermission()) === "granted";
    if (on && !wantsNotice.value) toast(t("page.notice-blocked"));
  };
  return (
    <>
      <Choice
        label={t("page.speed")}
        value={speed.value}
        options={speedOptions()}
        onChange={setSpeed}
      />
      <div>
        <Switch on={wantsSound.value} onChange={setSound}>
          {t("page.sound")}
        </Switch>
        {canNotify && (
          <Switch on={wantsNotice.value} onChange={setNotice}>
            {t("page.notice")}
          </Switch>
        )}
        {room.you && ownSeats.value.some((seat) => seat !== "bt") && (
          <>
            <Switch
              on={room.you.stops === "epidemics"}
              note={t("page.fewer-stops-note")}
              onChange={(on) => send({ type: "prefer", stops: on ? "epidemics" : "all" })}
            >
              {t("page.fewer-stops")}
            </Switch>
            {hasCompany.value && (
              <Switch
                on={room.you.always_allow}
                note={t("page.always-allow-note")}
                onChange={(always_allow) => send({ type: "prefer", always_allow })}
              >
                {t("page.always-allow")}
              </Switch>
            )}
          </>
        )}
      </div>
    </>
  );
}

export function Menu({ room, game }: { room: RoomJson; game: GameJson }) {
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
        <Link href="/" class="button">
          {t("page.to-start")}
        </Link>
        <LanguageChoice />
      </div>
      <Preferences room={room} />
      {isHost.value && <TableOptions room={room} />}
      <p class="muted">{summaryOf(room)}</p>
      {room.stage === "playing" && game.side !== "public" && (
        <Button class="danger" icon="flag" verb="concede" onClick={() => show("concede")}>
          {t("page.concede")}
        </Button>
      )}
    </Dialog>
  );
}

export function Concede() {
  const concede = () => {
    closeWindow();
    act({ type: "propose", motion: "concede" });
  };
  return (
    <Dialog title={t("page.concede")} onClose={closeWindow}>
      <p>{t(hasCompany.value ? "page.sure.concede.shared" : "page.sure.concede.alone")}</p>
      <Button class="danger" verb="concede" onClick={concede}>
        {t("page.concede")}
      </Button>
    </Dialog>
  );
}
