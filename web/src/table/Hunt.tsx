import "./hunt.css";
import { chanceInWords, likeliest } from "../board/chance";
import { pointsAt } from "../board/spotlight";
import { type Stop, sightingsOf, stopsOf } from "../model/route";
import { Backs } from "../panels/Card";
import { overlayOf } from "../play/marks";
import { open } from "../play/questions";
import type { GameJson, TerroristJson } from "../protocol";
import type { Scene } from "../session/playback";
import { canMark } from "../session/suspects";
import { closeWindow } from "../session/windows";
import { cityName, t } from "../texts";
import { Button, Switch } from "../ui/Button";
import { Icon, type IconName } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { Holder } from "./People";

const ICON_OF_NEWS: Record<Stop["told"], IconName> = {
  nothing: "unseen",
  cube: "drop",
  remote: "cards",
  escape: "flight",
  sabotage: "sabotage",
  sighted: "eye",
  spotted: "eye",
  capture: "capture",
  out: "cure",
};

export function standingOf({ status, spotted, hand_size }: TerroristJson): string {
  return `${t(spotted ? "page.tag.spotted" : `page.status.${status}`)} · ${t("page.cards", { count: hand_size })}`;
}

/** In how many cities he could be, while he is hidden and the table allows knowing it. */
export function couldBeCount({ board, knowledge }: Scene): number {
  const isHidden = board.terrorist?.status === "free" && !board.terrorist.spotted;
  return isHidden ? Object.keys(knowledge?.could_be ?? {}).length : 0;
}

function OverlaySwitch({ scene, side }: { scene: Scene; side: GameJson["side"] }) {
  const overlay = overlayOf(side);
  const count = couldBeCount(scene);
  if (!count) return null;
  const named = likeliest(scene.knowledge?.could_be).map(([city, likelihood]) =>
    `${cityName(city)} ${chanceInWords(likelihood)}`.replace(/ /g, "\u00a0"),
  );
  const toggle = (on: boolean) => {
    overlay.value = on;
  };
  return (
    <Switch on={overlay.value} note={overlay.value ? named.join(" · ") : ""} onChange={toggle}>
      <i class="hatched" />{" "}
      {t(side === "terrorist" ? "page.team-suspects" : "page.could-be", { count })}
    </Switch>
  );
}

function Clues({ scene, him }: { scene: Scene; him: TerroristJson }) {
  const sightings = sightingsOf(scene.facts);
  return (
    <>
      <div class="row wanted">
        <Pawn seat="bt" size={34} />
        <div class="grow">
          <b class="violet">{t("page.terrorist")}</b>{" "}
          <span class="muted">
            <Holder seat="bt" />
          </span>
          <div>{standingOf(him)}</div>
        </div>
        <Backs count={Math.min(him.hand_size, 3)} />
      </div>
      <ul class="plain clues">
        {(["sighted", "trace"] as const).map((kind) => {
          const last = sightings.find((sighting) => sighting.kind === kind);
          return (
            <li key={kind} class="row" {...pointsAt(last ? [last.city] : [])}>
              <Icon name={kind === "trace" ? "drop" : "eye"} size={16} />
              <span class="grow muted">{t(`page.last.${kind}`)}</span>
              <b>{last ? cityName(last.city) : "–"}</b>
              {last && <span class="muted">{t("page.turn-badge", { turn: last.turn })}</span>}
            </li>
          );
        })}
      </ul>
    </>
  );
}

function OwnRoute({ scene }: { scene: Scene }) {
  const stops = stopsOf(scene.facts, scene.opening);
  return (
    <>
      <div class="row">
        <b class="violet grow">{t("page.your-route")}</b>
        <span class="muted">{t("page.team-learnt")}</span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by key */}
      <ol class="plain clues stops" tabIndex={0} aria-label={t("page.your-route")}>
        {stops.reverse().map(({ turn, city, told, toldOf }, index) => (
          <li key={index} class="row" {...pointsAt(city ? [city] : [])}>
            <span class="violet">{t(turn ? "page.turn-badge" : "page.start-badge", { turn })}</span>
            <b class="grow">
              {city
                ? cityName(city)
                : turn > 0 && t(told === "out" ? "page.status.out" : "page.status.captured")}
            </b>
            <span class="muted">
              {toldOf && toldOf !== city ? (
                <>
                  <span class="unseen">{t(`page.told.${told}`)}, </span>
                  {cityName(toldOf)}
                </>
              ) : (
                t(`page.told.${told}`)
              )}
            </span>
            <Icon name={ICON_OF_NEWS[told]} size={15} />
          </li>
        ))}
      </ol>
    </>
  );
}

function markSuspects(): void {
  closeWindow();
  open({ kind: "suspects" });
}

/** What the team knows of the terrorist; for himself, his route and what it gave away. */
export function Hunt({ scene, side }: { scene: Scene; side: GameJson["side"] }) {
  const him = scene.board.terrorist;
  if (!him) return null;
  return (
    <section class="hunt panel secret bt" aria-label={t("page.terrorist")}>
      {side === "terrorist" ? <OwnRoute scene={scene} /> : <Clues scene={scene} him={him} />}
      <OverlaySwitch scene={scene} side={side} />
      {canMark.value && (
        <Button icon="pin" verb="suspects" onClick={markSuspects}>
          {t("map.mark-suspects")}
        </Button>
      )}
    </section>
  );
}
