import { listOf, t } from "../texts";
import { Button } from "../ui/Button";
import { DailyReport } from "./DailyReport";
import { dailyName } from "./daily";
import { type Result, resultAt } from "./kept";
import { heightOf, LADDERS, nextStep, playStep, reachOf } from "./ladder";
import { NextStep } from "./Offers";

function Climb({ result }: { result: Result }) {
  const { side, caveats } = result;
  const [reach, height] = [reachOf(result), heightOf(side)];
  if (reach > height) {
    const list = listOf(caveats.map((caveat) => t(`results.caveat.${caveat}`)));
    return <p class="muted">{t("results.not-counted", { list })}</p>;
  }
  if (!reach || reach < height || caveats.length) return null;
  return (
    <div class="aftermath row wrap">
      <NextStep side={side} />
      {height < LADDERS[side].length && (
        <Button class="on" icon="play" verb="climb" onClick={() => playStep(side, nextStep(side))}>
          {t("results.climb")}
        </Button>
      )}
    </div>
  );
}

/** At a game's end: what it means for the day or for the ladder. */
export function Aftermath({ table }: { table: string }) {
  const result = resultAt(table);
  if (!result?.daily) return result ? <Climb result={result} /> : null;
  return (
    <section class="aftermath column">
      <h3>{dailyName(result.daily)}</h3>
      <DailyReport result={result} date={result.daily} />
    </section>
  );
}
