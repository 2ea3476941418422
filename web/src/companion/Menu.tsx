import type { BoardJson, RoomJson } from "../protocol";
import { isOfTeam } from "../session/session";
import { stored } from "../storage";
import { t } from "../texts";
import { Button, Switch } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LanguageChoice } from "../ui/LanguageChoice";
import { toast } from "../ui/Toasts";
import { ToStart } from "../ui/ToStart";
import { close, legal, open } from "./reports";

export const wantsMap = stored("companion-map", false);

export function Menu({ room, board }: { room: RoomJson; board: BoardJson }) {
  const isPlaying = isOfTeam.value && room.stage === "playing" && board.phase !== "hide";
  const canCorrect = legal.value.length > 0 && board.phase !== "forecast";
  const correct = canCorrect ? open("differs") : () => toast(t("companion.not-now"));
  const showMap = (on: boolean) => {
    wantsMap.value = on;
    close();
  };
  return (
    <Dialog title={t("page.menu")} class="companion-sheet" onClose={close}>
      {isPlaying && (
        <>
          <Button icon="pin" verb="differs" off={!canCorrect} onClick={correct}>
            {t("companion.differs")}
          </Button>
          <Button class="danger" icon="flag" verb="lost" onClick={open("lost")}>
            {t("companion.lost")}
          </Button>
        </>
      )}
      {room.options.overlay && (
        <Switch on={wantsMap.value} note={t("companion.map-note")} onChange={showMap}>
          {t("companion.map")}
        </Switch>
      )}
      <div class="pairs">
        <Button icon="cards" verb="overview" onClick={open("overview")}>
          {t("companion.overview")}
        </Button>
        <Button icon="people" verb="people" onClick={open("people")}>
          {t("page.people")}
        </Button>
        <ToStart />
        <LanguageChoice />
      </div>
      <p class="muted">{t("companion.kept")}</p>
    </Dialog>
  );
}
