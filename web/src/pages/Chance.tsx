import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Balance, BalanceQuery, Estimate, SetupJson } from "../protocol";
import { percent, t } from "../texts";

const STAND_IN = "standard";
/** An estimate takes a worker, so none is asked for while the switches are still being set. */
const SETTLED_MS = 400;
const isPerson = (holder: string) => holder === "me" || holder === "open";

/** The bot of these seats. Where they differ it is not the stand-in, so no figure fits. */
const botAmong = (holders: string[]): string =>
  holders.find((holder) => !isPerson(holder) && holder !== STAND_IN) ?? STAND_IN;

/** How often the team won between bots, if this very table was measured, or an estimate. */
export function Chance({ setup, seats }: { setup: SetupJson; seats: Record<string, string> }) {
  const { bt = STAND_IN, ...team } = seats;
  const query: BalanceQuery = {
    setup,
    team_bot: botAmong(Object.values(team)),
    terrorist_bot: botAmong([bt]),
  };
  const asked = JSON.stringify(query);
  const [answers, setAnswers] = useState<Record<string, Balance>>({});
  useEffect(() => {
    // Without an answer there is no figure, and the table can be set up all the same.
    api<Balance>("balance", query).then(
      (balance) => setAnswers((known) => ({ ...known, [asked]: balance })),
      () => {},
    );
  }, [asked]);
  const answer = answers[asked];
  const chance = answer?.chance?.exact ? answer.chance : null;
  const isUniform = Object.values(team).every((holder) => botAmong([holder]) === query.team_bot);
  const [estimates, setEstimates] = useState<Record<string, number | null>>({});
  const estimate = chance ? null : isUniform ? estimates[asked] : null;
  useEffect(() => {
    if (!answer || estimate !== undefined) return;
    const keep = (found: number | null) => setEstimates((known) => ({ ...known, [asked]: found }));
    const ask = () =>
      api<Estimate>("estimate", query).then(
        ({ chance }) => keep(chance),
        () => keep(null),
      );
    const timer = setTimeout(ask, SETTLED_MS);
    return () => clearTimeout(timer);
  }, [answer, estimate]);
  const standIns = Object.values(seats).some(isPerson) && t("page.chance-stand-ins");
  return (
    <p class="chance grow" role="status">
      {answer && !chance && estimate === null && (
        <small class="muted">{t("page.chance-unknown")}</small>
      )}
      {typeof estimate === "number" && (
        <>
          <b>{t("page.chance-about", { rate: percent(Math.round(20 * estimate) / 20) })}</b>
          <small class="muted">
            {t("page.chance-estimated")} {standIns}
          </small>
        </>
      )}
      {chance && (
        <>
          <b>{t("page.chance", { rate: percent(chance.rate) })}</b>
          <small class="muted">
            {t("page.chance-exact", {
              games: chance.games,
              low: percent(chance.low),
              high: percent(chance.high),
            })}
            . {standIns}
          </small>
        </>
      )}
    </p>
  );
}
