import { useMemo } from "preact/hooks";
import type { ReviewJson } from "../../protocol";
import { percent, t } from "../../texts";
import { Plot } from "../Chart";
import { type Step, stepAfter } from "../story";
import { causesIn, Swing } from "./Swing";

/** Each turn's swing is a row of bars under the line, one for each cause, each from the last. */
function Drawing({ steps, review }: { steps: Step[]; review: ReviewJson }) {
  const { curve, turns } = review;
  const places = curve.map(({ moves }) => stepAfter(steps, moves));
  const chances = curve.map(({ chance }) => chance);
  const line = places.map((at, index) => `${index ? "L" : "M"}${at} ${-(chances[index] ?? 0)}`);
  const bars = turns.flatMap(({ chance, swing }, index) => {
    const [from = 0, to = from] = places.slice(index);
    const causes = causesIn(review).filter((cause) => Math.abs(swing[cause]) >= 0.005);
    const width = (to - from) / causes.length;
    let level = chance;
    return causes.map((cause, place) => {
      const start = `M${from + place * width} ${-level}`;
      level += swing[cause];
      const outline = `${start}h${width}V${-Math.min(Math.max(level, 0), 1)}h${-width}z`;
      return <path key={`${index} ${cause}`} class={`bar by-${cause}`} d={outline} />;
    });
  });
  const label = t("review.curve-told", {
    first: percent(chances[0] ?? 0),
    last: percent(chances.at(-1) ?? 0),
    most: percent(Math.max(...chances)),
  });
  return (
    <Plot label={label} last={steps.length - 1} top={1}>
      {bars}
      <path class="line" d={line.join("")} />
    </Plot>
  );
}

/** The team's chance over the game, in line with the time line above. */
export function Curve({ steps, at, review }: { steps: Step[]; at: number; review: ReviewJson }) {
  const drawing = useMemo(() => <Drawing steps={steps} review={review} />, [review]);
  const now = review.curve.findLastIndex(({ moves }) => stepAfter(steps, moves) <= at);
  const chance = review.curve[Math.max(now, 0)]?.chance ?? 0;
  return (
    <div class="review-curve">
      <div class="row wrap">
        <span class="caps grow">
          {t("review.curve")} <b>{percent(chance)}</b>
        </span>
        <Swing review={review} points={review.turns[now]?.points} />
      </div>
      <div class="replay-plot" data-top="100">
        {drawing}
      </div>
      <div class="replay-now" />
    </div>
  );
}
