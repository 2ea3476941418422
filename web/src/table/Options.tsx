import { HelpSwitches } from "../pages/HelpSwitches";
import type { OptionsJson, RoomJson } from "../protocol";
import { send } from "../session/session";
import { SPEEDS } from "../settings";
import { t } from "../texts";
import { Choice } from "../ui/Button";

const COUNTDOWNS = [3, 5, 10, 20];

export const speedOptions = () =>
  SPEEDS.map((one): [typeof one, string] => [one, t(`page.speed.${one}`)]);

/** The host's switches for the whole table. */
export function TableOptions({ room: { options, people, daily } }: { room: RoomJson }) {
  const configure = (change: OptionsJson) =>
    send({ type: "configure", options: { ...options, ...change } });
  return (
    <>
      {people.length > 1 && (
        <>
          <Choice
            label={t("page.pace")}
            value={options.pace ?? "normal"}
            options={speedOptions()}
            onChange={(pace) => configure({ pace })}
          />
          <Choice
            label={t("page.countdown")}
            value={options.countdown ?? 0}
            options={COUNTDOWNS.map((count) => [count, t("page.seconds", { count })])}
            onChange={(countdown) => configure({ countdown })}
          />
        </>
      )}
      <fieldset>
        <legend class="caps">{t("page.table-help")}</legend>
        <HelpSwitches options={options} onChange={configure} />
        {daily && <p class="muted">{t("results.advice-is-noted")}</p>}
      </fieldset>
    </>
  );
}
