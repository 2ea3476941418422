import { useEffect, useState } from "preact/hooks";
import { describe } from "../play/describe";
import type { PuzzleJson } from "../protocol";
import { dateName } from "../results/daily";
import { howSolved, keepSolved, PUZZLE_PATH, solvedOn } from "../results/puzzles";
import { ShareLine } from "../results/ShareLine";
import { addressOf } from "../router";
import { ownSeats, send } from "../session/session";
import { loadTexts, say, t } from "../texts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { ToStart } from "../ui/ToStart";

await loadTexts("puzzle");

function Solved({ puzzle: { date, goal } }: { puzzle: PuzzleJson }) {
  const solved = solvedOn(date);
  const line = solved && [
    `Fifth Strain ${date} 🧩 ${t(`puzzle.goal.${goal}`)}`,
    howSolved(solved),
    addressOf(`${PUZZLE_PATH}/${date}`),
  ];
  return (
    <>
      {line && <ShareLine line={line.join("\n")} />}
      <ToStart />
    </>
  );
}

function Unsolved({ puzzle, onClose }: { puzzle: PuzzleJson; onClose: () => void }) {
  const startOver = (with_answer: boolean) => () => {
    onClose();
    send({ type: "start-over", with_answer });
  };
  return (
    <>
      <p>{t(`puzzle.task.${puzzle.goal}`)}</p>
      {puzzle.ruling ? (
        <Button class="primary" icon="undo" verb="start-over" onClick={startOver(false)}>
          {t("puzzle.again")}
        </Button>
      ) : (
        <Button class="primary" verb="solve" onClick={onClose}>
          {t("puzzle.go")}
        </Button>
      )}
      {!puzzle.answer.length && (
        <Button icon="bulb" verb="answer" onClick={startOver(true)}>
          {t("puzzle.give-up")}
        </Button>
      )}
    </>
  );
}

/** One line, so that a phone still shows the hands. The task and each ruling open over the table. */
export default function Puzzle({ puzzle, isSettled }: { puzzle: PuzzleJson; isSettled: boolean }) {
  const { date, goal, ruling, solved, tries, answer } = puzzle;
  const [readAt, setReadAt] = useState<number>();
  const close = () => setReadAt(tries);
  const isOwn = ownSeats.value.length > 0;
  useEffect(() => {
    if (solved && isOwn) keepSolved(puzzle);
  }, [solved, isOwn]);
  const title = t("puzzle.of", { date: dateName(date, { day: "numeric", month: "long" }) });
  const heading = ruling ? say(ruling) : t(`puzzle.goal.${goal}`);
  const steps = answer.filter(({ verb }) => verb !== "end").map((action) => describe(action));
  const shown =
    steps.length && !ruling ? t("puzzle.answer", { steps: steps.join(" › ") }) : heading;
  return (
    <>
      <section class="advice panel puzzle" aria-label={title}>
        <b class="grow">{shown}</b>
        {isOwn && (
          <Button
            class="quiet"
            icon={solved ? "share" : "help"}
            verb="task"
            label={title}
            onClick={() => setReadAt(undefined)}
          />
        )}
      </section>
      {isOwn && isSettled && readAt !== tries && (
        <Dialog title={title} class="puzzle-task" onClose={close}>
          <p class="large">{heading}</p>
          {solved ? <Solved puzzle={puzzle} /> : <Unsolved puzzle={puzzle} onClose={close} />}
        </Dialog>
      )}
    </>
  );
}
