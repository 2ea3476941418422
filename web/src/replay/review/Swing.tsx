import type { PointsJson, ReviewJson } from "../../protocol";
import { language, percent, t } from "../../texts";

export const causesIn = ({ terrorist }: ReviewJson): (keyof PointsJson)[] =>
  terrorist ? ["team", "cards", "terrorist"] : ["team", "cards"];

const signed = (points: number) =>
  points.toLocaleString(language.value, { signDisplay: "exceptZero" }).replace("-", "−");

/** A change of the team's chance, in points for each cause. It is the curve's legend, too. */
export function Swing({ review, points }: { review: ReviewJson; points?: PointsJson }) {
  return (
    <ul class="review-swing plain">
      {causesIn(review).map((cause) => (
        <li key={cause} class={`by-${cause}`}>
          {t(`review.cause.${cause}`)} {points && <b>{signed(points[cause])}</b>}
        </li>
      ))}
    </ul>
  );
}

/** From the first chance to the last, as a sum. */
export function Ledger({ review, points }: { review: ReviewJson; points: PointsJson }) {
  const chance = (name: "start" | "end", place: number) => (
    <tr>
      <th scope="row">{t(`review.ledger.${name}`)}</th>
      <td>{percent(review.curve.at(place)?.chance ?? 0)}</td>
    </tr>
  );
  return (
    <table class="review-ledger">
      <tbody>
        {chance("start", 0)}
        {causesIn(review).map((cause) => (
          <tr key={cause} class={`by-${cause}`}>
            <th scope="row">{t(`review.cause.${cause}`)}</th>
            <td>{signed(points[cause])}</td>
          </tr>
        ))}
        {chance("end", -1)}
      </tbody>
    </table>
  );
}
