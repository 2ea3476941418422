import "./start.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Backdrop } from "../board/Backdrop";
import { openRecord, useDroppedRecords } from "../replay/dropped";
import { DAILY_PATH, followDailyLink } from "../results/daily";
import { type LadderSide, nextStep, playStep, stepName } from "../results/ladder";
import { DailyOffer, PuzzleOffer, ResultsLink, Rungs, standingOn } from "../results/Offers";
import { followPuzzleLink, PUZZLE_PATH } from "../results/puzzles";
import { Link, navigate, path } from "../router";
import { pathOf } from "../session/keys";
import { lay } from "../session/lay";
import { speed, wasGuided } from "../settings";
import { listOf, personName, t } from "../texts";
import { Button } from "../ui/Button";
import { complain } from "../ui/complain";
import { Icon, type IconName } from "../ui/Icon";
import { Pawn } from "../ui/pieces";
import { gameToResume, type OwnGame, standingOf, useOwnGames } from "./games";
import { seatFriends } from "./NewTable";
import { OwnGames } from "./OwnGames";
import { Shell } from "./Shell";

const SIDES = ["team", "terrorist"] as const;
const PAWNS = { team: ["p1", "p2"], terrorist: ["bt"] };

/** All that does not fit on the first screen is on show. */
export const isUnfolded = signal(false);

function Way(props: { href: string; icon: IconName; note: string; children: string }) {
  return (
    <Link href={props.href} class="button">
      <Icon name={props.icon} />
      <span>
        {props.children} <small>{props.note}</small>
      </span>
    </Link>
  );
}

function Resume({ game }: { game: OwnGame }) {
  const company = game.others.length > 0 && listOf(game.others.map(personName));
  return (
    <Link href={pathOf(game.key)} class="button primary resume">
      <Icon name="play" />
      <span>
        {t("page.resume")}{" "}
        <small>
          {standingOf(game)}
          {company && ` · ${t("page.with", { who: company })}`}
        </small>
      </span>
    </Link>
  );
}

function Play({ side }: { side: LadderSide }) {
  return (
    <button
      type="button"
      class={`button play-side ${side === "terrorist" ? "secret" : ""}`}
      data-verb={`play-${side}`}
      onClick={() => playStep(side, nextStep(side))}
    >
      <span class="row">
        <span class="grow">
          {PAWNS[side].map((seat) => (
            <Pawn key={seat} seat={seat} size={36} />
          ))}
        </span>
        <Rungs side={side} />
      </span>
      <b>{t(`page.play-now.${side}`)}</b>
      <span class="unseen">{standingOn(side)}</span>
      <small>{stepName(side, nextStep(side))}</small>
    </button>
  );
}

function Guides() {
  return (
    <div class="both-sides guides">
      {SIDES.map((side) => (
        <Button
          key={side}
          icon="bulb"
          verb={`guide-${side}`}
          onClick={() => lay("guides", { guide: side, options: { pace: speed.value } })}
        >
          {t(`page.learn.${side}`)}
        </Button>
      ))}
    </div>
  );
}

function OtherWays() {
  const chooser = useRef<HTMLInputElement>(null);
  const take = () => chooser.current?.files?.[0] && openRecord(chooser.current.files[0]);
  return (
    <nav class="ways other-ways">
      <Way href="/new" icon="list" note={t("page.new-note")}>
        {t("page.new")}
      </Way>
      <ResultsLink />
      <Way href="/aid" icon="help" note={t("page.aid-note")}>
        {t("page.aid")}
      </Way>
      <Button icon="eye" note={t("page.record-note")} onClick={() => chooser.current?.click()}>
        {t("page.record")}
      </Button>
      <input
        ref={chooser}
        type="file"
        accept=".json,.txt,application/json,text/plain"
        hidden
        onChange={take}
      />
    </nav>
  );
}

function Unfold() {
  const toggle = ({ currentTarget }: MouseEvent) => {
    isUnfolded.value = !isUnfolded.value;
    // What it opens lies below the screen.
    requestAnimationFrame(() =>
      (currentTarget as Element).scrollIntoView({ block: isUnfolded.value ? "start" : "end" }),
    );
  };
  return (
    <button
      type="button"
      class="button quiet unfold"
      data-verb="unfold"
      aria-expanded={isUnfolded.value}
      onClick={toggle}
    >
      {t("page.unfold")} <Icon name={isUnfolded.value ? "up" : "down"} />
    </button>
  );
}

export function Start({ children }: { children: ComponentChildren }) {
  const [games, refresh] = useOwnGames();
  const open = gameToResume(games);
  useDroppedRecords();
  useEffect(() => {
    if (path.value === DAILY_PATH) followDailyLink().catch(complain);
    if (path.value.startsWith(PUZZLE_PATH)) followPuzzleLink(path.value).catch(complain);
  }, [path.value]);
  const gather = () => {
    seatFriends();
    navigate("/new");
  };
  return (
    <Shell>
      <Backdrop />
      <div class="first-screen">
        <div class="hero">
          <h1>{t("page.headline")}</h1>
          <p>{t("page.about")}</p>
        </div>
        <nav class="ways">
          {open && <Resume game={open} />}
          <div class="both-sides">
            {SIDES.map((side) => (
              <Play key={side} side={side} />
            ))}
          </div>
          {!wasGuided.value && <Guides />}
          <Button icon="people" verb="friends" note={t("page.friends-note")} onClick={gather}>
            {t("page.friends")}
          </Button>
          <div class="both-sides dailies">
            <DailyOffer />
            <PuzzleOffer />
          </div>
          <Way href="/cardboard" icon="cards" note={t("page.cardboard-note")}>
            {t("page.cardboard")}
          </Way>
          <Unfold />
        </nav>
      </div>
      {isUnfolded.value && (
        <>
          <OtherWays />
          {wasGuided.value && <Guides />}
          <OwnGames games={games} refresh={refresh} />
        </>
      )}
      {children}
      <p class="muted footnote">{t("page.unofficial")}</p>
    </Shell>
  );
}
