import type { ReviewJson, SwingJson } from "../../protocol";
import { language, points, t } from "../../texts";

export const causesIn = ({ terrorist }: ReviewJson): (keyof SwingJson)[] =>
  terrorist ? ["team", "cards", "terrorist"] : ["team", "cards"];

/** A change of the team's chance, in points for each cause. It is the curve's legend, too. */
export function Swing({ review, swing }: { review: ReviewJson; swing?: SwingJson }) {
  const signed = (change: number) =>
    points(change).toLocaleString(language.value, { signDisplay: "exceptZero" }).replace("-", "−");
  return (
    <ul class="review-swing plain">
      {causesIn(review).map((cause) => (
        <li key={cause} class={`by-${cause}`}>
          {t(`review.cause.${cause}`)} {swing && <b>{signed(swing[cause])}</b>}
        </li>
      ))}
    </ul>
  );
}
