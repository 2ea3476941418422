import { useEffect } from "preact/hooks";
import { describe } from "../play/describe";
import type { PuzzleJson } from "../protocol";
import { dateName } from "../results/daily";
import { howSolved, keepSolved, PUZZLE_PATH, solvedOn } from "../results/puzzles";
import { ShareLine } from "../results/ShareLine";
import { addressOf } from "../router";
import { ownSeats, send } from "../session/session";
import { loadTexts, say, t } from "../texts";
import { Button } from "../ui/Button";
import { ToStart } from "../ui/ToStart";

await loadTexts("puzzle");

function Solved({ puzzle }: { puzzle: PuzzleJson }) {
  const { date, goal } = puzzle;
  useEffect(() => keepSolved(puzzle), [date]);
  const solved = solvedOn(date);
  if (!solved) return null;
  const line = [
    `Fifth Strain ${date} 🧩 ${t(`puzzle.goal.${goal}`)}`,
    howSolved(solved),
    addressOf(`${PUZZLE_PATH}/${date}`),
  ];
  return (
    <>
      <ShareLine line={line.join("\n")} />
      <ToStart />
    </>
  );
}

function Unsolved({ puzzle: { goal, ruling, answer } }: { puzzle: PuzzleJson }) {
  const steps = answer.filter(({ verb }) => verb !== "end").map((action) => describe(action));
  const startOver = (with_answer: boolean) => () => send({ type: "start-over", with_answer });
  const task = steps.length
    ? t("puzzle.answer", { steps: steps.join(" › ") })
    : t(`puzzle.task.${goal}`);
  return (
    <>
      {(!ruling || steps.length > 0) && <p class="muted">{task}</p>}
      {ruling && (
        <div class="row wrap">
          <Button icon="undo" verb="start-over" onClick={startOver(false)}>
            {t("puzzle.again")}
          </Button>
          {!steps.length && (
            <Button icon="bulb" verb="answer" onClick={startOver(true)}>
              {t("puzzle.give-up")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}

/** The task, and how the last answer was judged. */
export default function Puzzle({ puzzle }: { puzzle: PuzzleJson }) {
  const { date, goal, ruling, solved } = puzzle;
  const title = t("puzzle.of", { date: dateName(date, { day: "numeric", month: "long" }) });
  const Details = solved ? Solved : Unsolved;
  return (
    <section class={`puzzle panel column ${solved ? "is-solved" : ""}`} aria-label={title}>
      <p role="status">
        <b>{ruling ? say(ruling) : `${title}: ${t(`puzzle.goal.${goal}`)}`}</b>
      </p>
      {ownSeats.value.length > 0 && <Details puzzle={puzzle} />}
    </section>
  );
}
