import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../../net/api";
import type { ReviewSoFar } from "../../protocol";
import { explain } from "../../ui/complain";
import { reviewOf, type Source } from "../source";

/** About how long a server takes to allow a client one more heavy request. */
const PATIENCE_MS = 5000;

export interface Reviewing {
  made?: ReviewSoFar;
  problem?: () => string;
  resume: () => void;
}

const isTooFast = (error: unknown) =>
  error instanceof Refusal && error.reason.key === "table.too-fast";

/** Asks for one piece after the other, for as long as the review is wanted and not whole. */
export function useReview(source: Source, isWanted: boolean): Reviewing {
  const [made, setMade] = useState<ReviewSoFar>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const resume = () => setFailure(undefined);
  useEffect(() => {
    if (!isWanted || made?.review.findings) return;
    if (failure) {
      const timer = isTooFast(failure.error) ? setTimeout(resume, PATIENCE_MS) : undefined;
      return () => clearTimeout(timer);
    }
    let isCurrent = true;
    reviewOf(source).then(
      (further) => isCurrent && setMade(further),
      (error) => isCurrent && setFailure({ error }),
    );
    return () => {
      isCurrent = false;
    };
  }, [isWanted, made, failure]);
  const hasFailed = failure && !isTooFast(failure.error);
  return { made, problem: hasFailed ? () => explain(failure.error) : undefined, resume };
}
