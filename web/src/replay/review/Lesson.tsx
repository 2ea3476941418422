import { useState } from "preact/hooks";
import type { Marks, Tag } from "../../board/marks";
import { describe, sketch } from "../../play/describe";
import type { ActionJson, BoardJson, LessonJson, ReviewSoFar, TurnJson } from "../../protocol";
import { percent, say, t, tell } from "../../texts";
import { Button } from "../../ui/Button";
import { complain } from "../../ui/complain";
import { playOn, type Source } from "../source";

/** A decision of a turn. */
export interface Taught {
  turn: TurnJson;
  lesson: LessonJson;
}

/** What was played, and the plan that it is compared with. */
function plansOf({ turn, lesson }: Taught, { actions }: ReviewSoFar) {
  const plan = (
    kind: string,
    { steps, chance }: Pick<LessonJson["other"], "steps" | "chance">,
  ) => ({
    kind,
    chance,
    steps: steps
      .map(({ seat, action }) => ({ seat, action: actions[action] as ActionJson }))
      .filter(({ action }) => action.verb !== "end" && action.verb !== "continue"),
  });
  return [
    plan("played", { steps: lesson.played, chance: lesson.chance }),
    plan(turn.verdict === "find" ? "obvious" : "better", lesson.other),
  ] as const;
}

export function marksOfLesson(taught: Taught, made: ReviewSoFar, board: BoardJson): Marks {
  const [played, other] = plansOf(taught, made).map(({ steps }) => sketch(steps, board));
  const tags = (played?.tags ?? []).map((tag): Tag => ({ ...tag, kind: "played" }));
  return { played: played?.plan, plan: other?.plan, tags: [...(other?.tags ?? []), ...tags] };
}

/** Under the map, while it shows a lesson. */
export function Legend({ taught, made }: { taught: Taught; made: ReviewSoFar }) {
  const [reason] = taught.lesson.reasons;
  return (
    <p class="muted">
      {plansOf(taught, made).map(({ kind, chance }) => (
        <b key={kind} class={`review-key is-${kind}`}>
          {tell(`review.${kind}`)} {percent(chance)}
        </b>
      ))}
      {reason && say(reason)}
    </p>
  );
}

function Decision({ taught, made }: { taught: Taught; made: ReviewSoFar }) {
  return (
    <>
      {taught.lesson.moves > taught.turn.moves && <p class="muted">{t("review.later")}</p>}
      {taught.lesson.reasons.map((reason, index) => (
        <p key={index}>{say(reason)}</p>
      ))}
      <dl>
        {plansOf(taught, made).map(({ kind, chance, steps }) => (
          <div key={kind}>
            <dt class={`review-key is-${kind}`}>
              {tell(`review.${kind}`)} · {t("review.team-has", { chance: percent(chance) })}
            </dt>
            <dd class="muted">
              {steps.map(({ action }) => describe(action)).join(" › ") || t("review.nothing")}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

interface Props {
  source: Source;
  made: ReviewSoFar;
  turn: TurnJson;
  shown?: Taught;
  onShow: (taught: Taught) => void;
}

/** A turn with each decision that cost a point, so that its figures add up. */
export function Lessons({ source, made, turn, shown, onShow }: Props) {
  const [busy, setBusy] = useState(false);
  const { number, seat, moves, verdict } = turn;
  const lessons = (verdict === "find" && turn.lesson ? [turn.lesson] : turn.lessons).filter(
    ({ points }) => points > 0,
  );
  const count = lessons.reduce((sum, { points }) => sum + points, 0);
  const isShared = lessons.length > 1 || lessons[0]?.seat !== seat;
  const title = t("replay.at.turn", { turn: number, seat });

  async function tryAgain() {
    if (busy) return;
    setBusy(true);
    const terrorist = made.review.terrorist ?? "standard";
    const side = seat === "bt" ? "terrorist" : "team";
    await playOn(source, { moves, side, retry: count / 100, terrorist }).catch(complain);
    setBusy(false);
  }

  return (
    <li class={`review-lesson is-${verdict ?? "slight"}`} aria-current={shown?.turn === turn}>
      <h3>{title}</h3>
      <p class="verdict-line">{t(`review.${verdict ?? "slight"}`, { count })}</p>
      {lessons.map((lesson) => (
        <section key={lesson.moves}>
          {isShared && <h4>{t("review.part", { seat: lesson.seat, count: lesson.points })}</h4>}
          <Decision taught={{ turn, lesson }} made={made} />
          <fieldset class="row" aria-label={title}>
            <Button
              icon="pin"
              verb="show"
              pressed={shown?.lesson === lesson}
              onClick={() => onShow({ turn, lesson })}
            >
              {t("review.on-map")}
            </Button>
            {verdict !== "find" && lesson === lessons.at(-1) && (
              <Button icon="undo" verb="retry" off={busy} onClick={tryAgain}>
                {t("review.again")}
              </Button>
            )}
          </fieldset>
        </section>
      ))}
    </li>
  );
}
