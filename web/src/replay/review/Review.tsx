import "./review.css";
import type { ComponentChildren } from "preact";
import type { FindingsJson, PurpleJson, ReviewJson, ReviewSoFar, TurnJson } from "../../protocol";
import { botName } from "../../session/info";
import { points, say, t } from "../../texts";
import { Button, Choice } from "../../ui/Button";
import type { Source } from "../source";
import { Lessons, type Taught } from "./Lesson";
import type { Reviewing } from "./reviewing";
import { Ledger } from "./Swing";

interface Props {
  source: Source;
  /** To whom the review speaks. */
  side: string;
  onSide: (side: string) => void;
  /** A phone has it at the top instead. */
  story: ComponentChildren;
  shown?: Taught;
  onShow: (taught: Taught) => void;
}

function Progress({ review }: { review?: ReviewJson }) {
  const { curve = [], turns = [], length = 0 } = review ?? {};
  const number = Math.min(turns.length + 1, length);
  // A turn takes several times as long as a point of the curve.
  const done = (curve.length + 4 * turns.length) / (5 * length + 1);
  const words = t(curve.length > length ? "review.progress" : "review.making", {
    number,
    count: length,
  });
  return (
    <label class="review-progress">
      {words}
      <progress value={review ? done : undefined} />
    </label>
  );
}

function Purple({ purple }: { purple: PurpleJson }) {
  const counts = Object.entries({ ...purple, harm: points(purple.harm) });
  return (
    <>
      <h2 class="caps">{t("review.purple")}</h2>
      <ul>
        {counts
          .filter(([what, count]) => count > 0 || what === "harm")
          .map(([what, count]) => (
            <li key={what}>{t(`review.purple.${what}`, { count })}</li>
          ))}
      </ul>
    </>
  );
}

function Findings(props: Props & { made: ReviewSoFar; findings: FindingsJson }) {
  const { source, made, findings, side, shown, onShow } = props;
  const { purple, unplayed } = findings;
  const lessons = (title: string, places: number[] = []) =>
    places.length > 0 && (
      <>
        <h2 class="caps">{title}</h2>
        <ol class="plain">
          {places
            .map((place) => made.review.turns[place] as TurnJson)
            .map((turn) => (
              <Lessons key={turn.moves} {...{ source, made, turn, shown, onShow }} />
            ))}
        </ol>
      </>
    );
  return (
    <>
      {purple && (
        <Choice
          label={t("review.side")}
          value={side}
          options={["team", "terrorist"].map((id) => [id, t(`replay.view.${id}`)])}
          onChange={props.onSide}
        />
      )}
      {props.story}
      {lessons(t("review.costliest"), findings.costliest[side]) || <p>{t("review.flawless")}</p>}
      {lessons(t("review.finds"), findings.finds[side])}
      <h2 class="caps">{t("review.in-all")}</h2>
      {side === "team" && <p>{say(findings.summary)}</p>}
      <Ledger review={made.review} points={findings.points} />
      {purple && side === "terrorist" && <Purple purple={purple} />}
      {side === "team" && unplayed.length > 0 && (
        <>
          <h2 class="caps">{t("review.unplayed")}</h2>
          <ul>
            {unplayed.map(({ seat, card, discarded }) => (
              <li key={card}>
                {t(discarded ? "review.discarded" : "review.held", { seat, card })}
              </li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

/** Why the game went as it did. */
export function Review({ reviewing, ...props }: Props & { reviewing: Reviewing }) {
  const { made, problem, resume } = reviewing;
  const { findings, terrorist } = made?.review ?? {};
  return (
    <div class="review">
      <p role="status" class="warning">
        {problem?.()}
      </p>
      {problem && <Button onClick={resume}>{t("review.resume")}</Button>}
      {!problem && !findings && <Progress review={made?.review} />}
      {made && findings && <Findings {...props} made={made} findings={findings} />}
      {made && (
        <p class="muted">
          {terrorist ? t("review.bots-against", { bot: botName(terrorist) }) : t("review.bots")}{" "}
          {t("review.fair")}
        </p>
      )}
    </div>
  );
}
