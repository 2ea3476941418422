import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Balance, BalanceJson, BalanceQuery } from "../protocol";
import { percent, t } from "../texts";

/** How often the team wins at such a table, in games between bots. */
export function Chance({ query }: { query: BalanceQuery }) {
  const [chance, setChance] = useState<BalanceJson | null>();
  useEffect(() => {
    let isWanted = true;
    api<Balance>("balance", query).then(
      (balance) => isWanted && setChance(balance.chance),
      () => isWanted && setChance(undefined),
    );
    return () => {
      isWanted = false;
    };
  }, [JSON.stringify(query)]);
  return (
    <p class="chance grow" role="status">
      {chance === null && <small class="muted">{t("page.chance-unknown")}</small>}
      {chance && (
        <>
          <b>{t("page.chance", { rate: percent(chance.rate) })}</b>
          <small class="muted">
            {t(chance.exact ? "page.chance-exact" : "page.chance-near", {
              games: chance.games,
              low: percent(chance.low),
              high: percent(chance.high),
            })}
          </small>
        </>
      )}
    </p>
  );
}
