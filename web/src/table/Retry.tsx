import { useEffect, useState } from "preact/hooks";
import type { BoardJson, ComparisonJson, RetryJson } from "../protocol";
import { send } from "../session/session";
import { loadTexts, t } from "../texts";
import { Button } from "../ui/Button";

await loadTexts("review");

function verdictOf({ now, before }: ComparisonJson): string {
  const gain = before - now;
  if (now === 0) return t("review.retry.best");
  const kind = gain > 0 ? "better" : gain < 0 ? "worse" : "same";
  return t(`review.retry.${kind}`, { count: Math.abs(gain) });
}

/** At a table that a review has laid: how the turn that is played again compares. */
export default function Retry({ retry, board }: { retry: RetryJson; board: BoardJson }) {
  const [comparison, setComparison] = useState<ComparisonJson>();
  const [isClosed, setClosed] = useState(false);
  const hasHeBegun = board.phase === "terrorist" && retry.seat !== "bt";
  const isPlayed = board.turn > retry.turn || hasHeBegun || board.phase === "over";
  useEffect(() => {
    let isCurrent = true;
    setComparison(undefined);
    setClosed(false);
    if (isPlayed) {
      send({ type: "compare" }).then((done) => {
        if (isCurrent) done ? setComparison(done.comparison) : setClosed(true);
      });
    }
    return () => {
      isCurrent = false;
    };
  }, [isPlayed]);

  const waiting = t(isPlayed ? "review.retry.judging" : "review.retry.task", { turn: retry.turn });
  return (
    <div role="status">
      {!isClosed && (
        <div class="advice panel retry">
          <div class="grow">
            <b>{comparison ? verdictOf(comparison) : waiting}</b>
            {comparison && <p class="muted">{t("review.retry.figures", { ...comparison })}</p>}
          </div>
          <Button
            class="quiet"
            icon="close"
            label={t("page.close")}
            onClick={() => setClosed(true)}
          />
        </div>
      )}
    </div>
  );
}
