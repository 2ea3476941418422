// What the start page offers to somebody who comes back.
import "./results.css";
import { Link } from "../router";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { complain } from "../ui/complain";
import { Icon } from "../ui/Icon";
import { openTry, playDaily, resultOn, streak, today, verdictOf } from "./daily";
import { results } from "./kept";
import { heightOf, LADDERS, type LadderSide, nextStep, stepName } from "./ladder";
import { howSolved, playPuzzle, solvedOn } from "./puzzles";

export function Rungs({ side }: { side: LadderSide }) {
  const height = heightOf(side);
  return (
    <span class="rungs" aria-hidden="true">
      {LADDERS[side].map((_, index) => (
        <i
          key={index}
          class={index < height ? "climbed" : index === height ? "next" : ""}
          style={{ "--index": index }}
        />
      ))}
    </span>
  );
}

export function standingOn(side: LadderSide): string {
  const [height, whole] = [heightOf(side), LADDERS[side].length];
  return height < whole ? t("results.next-step", { part: height + 1, whole }) : t("results.top");
}

export function NextStep({ side }: { side: LadderSide }) {
  return (
    <div class="next-step row">
      <Rungs side={side} />
      <span>
        <b>{standingOn(side)}</b>
        <small class="muted">{stepName(side, nextStep(side))}</small>
      </span>
    </div>
  );
}

export function DailyOffer() {
  const [result, days] = [resultOn(today.value), streak()];
  const withStreak = (note: string) =>
    days > 1 ? `${note} · ${t("results.streak", { count: days })}` : note;
  if (result && !openTry()) {
    return (
      <Link href="/results" class="button">
        <Icon name="check" />
        <span>
          {t("results.today")} <small>{withStreak(verdictOf(result))}</small>
        </span>
      </Link>
    );
  }
  return (
    <Button
      icon="calendar"
      verb="daily"
      note={withStreak(t(openTry() ? "results.daily-resume" : "results.daily-note"))}
      onClick={() => playDaily().catch(complain)}
    >
      {t("results.today")}
    </Button>
  );
}

export function PuzzleOffer() {
  const solved = solvedOn(today.value);
  return (
    <Button
      icon={solved ? "check" : "bulb"}
      verb="puzzle"
      note={solved ? howSolved(solved) : t("results.puzzle-note")}
      onClick={() => playPuzzle().catch(complain)}
    >
      {t("results.puzzle")}
    </Button>
  );
}

export function ResultsLink() {
  const [count, won] = [results.value.length, results.value.filter((result) => result.won).length];
  return (
    <Link href="/results" class="button">
      <Icon name="chart" />
      <span>
        {t("results.title")}{" "}
        <small>{count ? t("results.wins", { won, count }) : t("results.note")}</small>
      </span>
    </Link>
  );
}
