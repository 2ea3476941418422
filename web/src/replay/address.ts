import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { amend } from "../router";

/** Safari lets a page change its address only ten times a second. */
const BETWEEN_CHANGES = 120;

function linked(last: number) {
  const words = location.hash.slice(1).split("-");
  const [wholeRoute, reviewing] = [words.includes("route"), words.includes("review")];
  const step = /^#(\d+)/.exec(location.hash)?.[1];
  return { at: Math.min(Number(step ?? (wholeRoute ? last : 0)), last), wholeRoute, reviewing };
}

/**
 * What a replay shows, kept in its address: `#12` is that step, `#12-route` the same with all of
 * the terrorist's route, and `#route` the last step with it. `-review` opens the review.
 */
export function useAddress(last: number) {
  const [shown, setShown] = useState(() => linked(last));
  const changedAt = useRef(-Infinity);

  useLayoutEffect(() => {
    const follow = () => setShown(linked(last));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [last]);

  useLayoutEffect(() => {
    const { at, wholeRoute, reviewing } = shown;
    const write = () => {
      changedAt.current = performance.now();
      const hash = `#${at}${wholeRoute ? "-route" : ""}${reviewing ? "-review" : ""}`;
      amend({ hash: hash === "#0" ? "" : hash });
    };
    const wait = changedAt.current + BETWEEN_CHANGES - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [shown]);

  return {
    ...shown,
    setAt: (at: number) => setShown((before) => ({ ...before, at })),
    setWholeRoute: (wholeRoute: boolean) => setShown((before) => ({ ...before, wholeRoute })),
    setReviewing: (reviewing: boolean) => setShown((before) => ({ ...before, reviewing })),
  };
}
