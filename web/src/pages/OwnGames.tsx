import { useState } from "preact/hooks";
import { api } from "../net/api";
import { transport } from "../net/transport";
import { UNNAMED_HOST } from "../protocol";
import { Link } from "../router";
import { adopt, forget, isOwn, pathOf, tokens } from "../session/keys";
import { language, listOf, personName, t } from "../texts";
import { Button } from "../ui/Button";
import { complain } from "../ui/complain";
import type { IconName } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { Sure } from "../ui/Sure";
import { type OwnGame, partOf, roleAt, standingOf } from "./games";
import { summaryOf } from "./summary";

/** Safari's engine deletes what a site has stored after a week, unless it is on the home screen. */
const IS_FORGETFUL =
  navigator.vendor.startsWith("Apple") && !matchMedia("(display-mode: standalone)").matches;

const DEEDS = {
  concede: "page.concede",
  leave: "page.delete",
  forget: "page.forget",
  adopt: "page.adopt",
};
type Errand = keyof typeof DEEDS;

function Entry({ game, onErrand }: { game: OwnGame; onErrand: (errand: Errand) => void }) {
  const { key, stage, seats, others, guide, share, played_at } = game;
  const when = new Date(1000 * played_at).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const company = others.length
    ? t("page.with", { who: listOf(others.map(personName)) })
    : guide && t("page.guided");
  const parts = seats.flatMap((seat) => partOf(game, seat) ?? []);
  const isNameless = isOwn(key) && !others.length && game.name === UNNAMED_HOST;
  const who = [
    !isNameless && t("page.as", { name: game.name }),
    seats.length ? listOf(parts) : t("page.view.public"),
    company,
  ];
  const { cures, outbreaks } = game;
  const how = [
    summaryOf(game),
    cures + outbreaks > 0 && t("page.score", { cures, outbreaks }),
    when,
  ];
  // Only the host's device could carry out more, and it may never be there again.
  const isVisit = transport.roleAt?.(key.table) === "guest";
  const errand = (name: Errand, icon: IconName) => (
    <Button class="quiet" icon={icon} label={t(DEEDS[name])} onClick={() => onErrand(name)} />
  );
  return (
    <li class="row wrap">
      <span class={game.setup?.cardboard ? "box-colours" : ""}>
        {seats.map((seat) => (
          <Pawn key={seat} seat={seat} role={roleAt(game, seat)} size={30} />
        ))}
      </span>
      <span class="grow">
        <b>{standingOf(game)}</b>
        <small>{who.filter(Boolean).join(" · ")}</small>
        <small class="muted">{how.filter(Boolean).join(" · ")}</small>
      </span>
      {share && (
        <Link href={`/r/${share}`} class="button">
          {t("page.watch")}
        </Link>
      )}
      <Link href={pathOf(key)} class={`button ${stage === "over" ? "" : "on"}`}>
        {t(stage === "over" ? "page.open" : "page.resume")}
      </Link>
      <span class="row errands">
        {!tokens.value[key.table] && errand("adopt", "check")}
        {stage === "playing" && seats.length > 0 && !isVisit && errand("concede", "flag")}
        {/* The static site has no links that could bring the key to one's own game back. */}
        {(!IS_SITE || isVisit) && errand("forget", "unseen")}
        {(IS_SITE ? !isVisit : isOwn(key)) && errand("leave", "trash")}
      </span>
    </li>
  );
}

export function OwnGames({ games, refresh }: { games: OwnGame[]; refresh: () => Promise<void> }) {
  const [asked, setAsked] = useState<{ game: OwnGame; errand: Errand }>();
  if (!games.length) return null;
  const run = async ({ key }: OwnGame, errand: Errand) => {
    if (errand === "concede" || errand === "leave") await api(errand, key);
    if (errand === "leave" || errand === "forget") forget(key);
    if (errand === "adopt") adopt(key);
    await refresh();
  };
  return (
    <section class="own-games panel">
      <h2>{t("page.own-games")}</h2>
      <ul class="plain">
        {games.map((game) => (
          <Entry
            key={game.key.table + game.key.token}
            game={game}
            onErrand={(errand) => setAsked({ game, errand })}
          />
        ))}
      </ul>
      {IS_FORGETFUL && <p class="warning">{t("page.safari-forgets")}</p>}
      {asked && (
        <Sure
          deed={t(DEEDS[asked.errand])}
          verb={asked.errand}
          onYes={() => run(asked.game, asked.errand).catch(complain)}
          onClose={() => setAsked(undefined)}
        >
          {asked.errand === "forget" || asked.errand === "adopt"
            ? t(`page.sure.${asked.errand}`, { name: asked.game.name })
            : t(`page.sure.${asked.errand}.${asked.game.others.length ? "shared" : "alone"}`)}
        </Sure>
      )}
    </section>
  );
}
