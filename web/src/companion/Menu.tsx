import type { RoomJson } from "../protocol";
import { Link } from "../router";
import { stored } from "../storage";
import { t } from "../texts";
import { Button, Switch } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LanguageChoice } from "../ui/LanguageChoice";
import { allLike, close, open, report } from "./reports";

export const wantsMap = stored("companion-map", false);

export function Menu({ room }: { room: RoomJson }) {
  const canReport = allLike({ verb: "lost" }).length > 0;
  const showMap = (on: boolean) => {
    wantsMap.value = on;
    close();
  };
  return (
    <Dialog title={t("page.menu")} class="companion-sheet" onClose={close}>
      {canReport && (
        <>
          <Button icon="pin" verb="differs" onClick={open("differs")}>
            {t("companion.differs")}
          </Button>
          <Button class="danger" icon="flag" verb="lost" onClick={open("lost")}>
            {t("companion.lost")}
          </Button>
        </>
      )}
      {!canReport && room.stage === "playing" && <p class="muted">{t("companion.not-now")}</p>}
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
        <Link href="/" class="button">
          {t("page.to-start")}
        </Link>
        <LanguageChoice />
      </div>
      <p class="muted">{t("companion.kept")}</p>
    </Dialog>
  );
}

/** The losses that only the table can see. */
export function Lost() {
  return (
    <Dialog title={t("companion.lost")} class="companion-sheet" onClose={close}>
      {allLike({ verb: "lost" }).map((action) => (
        <Button
          key={action.reason}
          class="danger"
          verb={action.reason}
          onClick={() => {
            close();
            report(action);
          }}
        >
          {t(`companion.lost.${action.reason}`)}
        </Button>
      ))}
    </Dialog>
  );
}
