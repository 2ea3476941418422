import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { BotResult, DailyBots } from "../protocol";
import { botName } from "../session/info";
import { t } from "../texts";
import { remarksOn, textToShare, verdictOf } from "./daily";
import type { Result } from "./kept";
import { ShareLine } from "./ShareLine";

/** The bots play for as long as somebody waits for them. Null if they cannot. */
function useBots(date: string): DailyBots["results"] | null {
  const [results, setResults] = useState<DailyBots["results"] | null>({ easy: null });
  useEffect(() => {
    let isWanted = true;
    async function follow(): Promise<void> {
      const answer = await api<DailyBots>("daily-bots", { date });
      if (!isWanted) return;
      setResults(answer.results);
      if (Object.values(answer.results).includes(null)) return follow();
    }
    follow().catch(() => isWanted && setResults(null));
    return () => {
      isWanted = false;
    };
  }, [date]);
  return results;
}

function Row({ name, note, result }: { name: string; note?: string; result: BotResult | null }) {
  return (
    <tr>
      <th scope="row">
        {name}
        {note && <small class="muted">{note}</small>}
      </th>
      <td class={result?.won ? "won" : "muted"}>
        {result ? verdictOf(result) : t("results.playing")}
      </td>
      <td>{result?.cures}</td>
      <td>{result?.outbreaks}</td>
    </tr>
  );
}

/** A finished deal of the day, beside the bots' games on it. */
export function DailyReport({ result, date }: { result: Result; date: string }) {
  const bots = useBots(date);
  return (
    <>
      <table class="figures daily-table" aria-live="polite">
        <thead>
          <tr class="caps">
            <th scope="col" colSpan={2}>
              {t("results.same-deal")}
            </th>
            <th scope="col">{t("page.cures")}</th>
            <th scope="col">{t("page.outbreaks")}</th>
          </tr>
        </thead>
        <tbody>
          <Row name={t("log.you")} note={remarksOn(result).join(", ")} result={result} />
          {Object.entries(bots ?? {}).map(([bot, its]) => (
            <Row key={bot} name={botName(bot)} result={its} />
          ))}
        </tbody>
      </table>
      {!bots && <p class="warning">{t("results.no-bots")}</p>}
      <ShareLine line={textToShare(result)} />
    </>
  );
}
