import type { ComponentChildren } from "preact";
import type { ActionJson, BoardJson, CityId } from "../protocol";
import { cityName, seatName, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { IconName } from "../ui/Icon";
import { Disease, Pawn, Station } from "../ui/pieces";
import { byName } from "./Cities";
import { Cures } from "./Controls";
import { allLike, askCity, close, like, report } from "./reports";

function Change({ action, icon, label }: { action?: ActionJson; icon: IconName; label: string }) {
  return (
    <Button
      icon={icon}
      label={label}
      off={!action}
      repeats
      onClick={() => action && report(action)}
    />
  );
}

function Elsewhere({ verb, words }: { verb: "add" | "build-in"; words: string }) {
  const options = allLike({ verb });
  return options.length ? (
    <Button icon="plus" verb={verb} onClick={() => askCity(words, options)}>
      {words}
    </Button>
  ) : null;
}

const Line = ({ children }: { children: ComponentChildren }) => <div class="row">{children}</div>;

/** The phone's idea of the board, with a way to set each thing right. */
export function Differs({ board }: { board: BoardJson }) {
  const release = like({ verb: "release" });
  return (
    <Dialog title={t("companion.differs")} class="companion-sheet" onClose={close}>
      <p class="muted">{t("companion.differs-note")}</p>
      <h3 class="caps">{t("companion.pawns")}</h3>
      {board.team.map(({ seat, role, city }) => (
        <Line key={seat}>
          <Pawn seat={seat} role={role} size={28} />
          <span class="grow">{seatName(seat)}</span>
          <Button
            icon="pin"
            verb={`place-${seat}`}
            onClick={() =>
              askCity(t("companion.stands-where", { seat }), allLike({ verb: "enter", seat }))
            }
          >
            {cityName(city)}
          </Button>
        </Line>
      ))}
      <h3 class="caps">{t("companion.purple")}</h3>
      {byName(Object.keys(board.cubes) as CityId[]).map((city) => (
        <Line key={city}>
          <Disease colour="purple" size={20} />
          <span class="grow">{cityName(city)}</span>
          <Change
            action={like({ verb: "remove", city })}
            icon="minus"
            label={t("companion.one-less", { city })}
          />
          <b>{board.cubes[city]?.purple}</b>
          <Change
            action={like({ verb: "add", city })}
            icon="plus"
            label={t("companion.one-more", { city })}
          />
        </Line>
      ))}
      <Elsewhere verb="add" words={t("companion.add-purple")} />
      {release && (
        <Button icon="cure" verb="release" onClick={() => report(release)}>
          {t("companion.release")}
        </Button>
      )}
      <h3 class="caps">{t("page.stations")}</h3>
      {byName(board.stations).map((city) => (
        <Line key={city}>
          <Station size={22} />
          <span class="grow">{cityName(city)}</span>
          <Change
            action={like({ verb: "raze", city })}
            icon="trash"
            label={t("companion.raze", { city })}
          />
        </Line>
      ))}
      <Elsewhere verb="build-in" words={t("companion.add-station")} />
      <Cures />
    </Dialog>
  );
}
