import { useState } from "preact/hooks";
import { pointsAt } from "../board/spotlight";
import { Log } from "../log/Log";
import { seatsOf } from "../model/table";
import { Discards } from "../panels/Pile";
import { Seat } from "../panels/Seat";
import type { FactJson, TableJson } from "../protocol";
import { t } from "../texts";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { MOMENT_ICONS, type Moment } from "./moments";
import type { Step } from "./story";

const TABS = ["moments", "log", "hands"];

interface Props {
  steps: Step[];
  at: number;
  onGo: (at: number) => void;
  moments: Moment[];
  table: TableJson;
  facts: FactJson[];
  players: Record<string, string>;
}

function Moments({ steps, at, onGo, moments }: Props) {
  if (moments.length === 0) return <p class="muted">{t("replay.no-moments")}</p>;
  return (
    <ol class="replay-moments plain">
      {moments.map(({ at: step, kind, details }, index) => (
        <li key={index}>
          <button
            type="button"
            class={`is-${kind}`}
            aria-current={step === at}
            onClick={() => onGo(step)}
            {...pointsAt(details.city ? [details.city] : [])}
          >
            <Icon name={MOMENT_ICONS[kind]} />
            <span class="grow">{t(`replay.moment.${kind}`, details)}</span>
            <span class="caps">
              {t("replay.moment.turn", { turn: steps[step - 1]?.table.turn ?? 0 })}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The game's moments, its log so far, or everybody's cards. */
export function Details(props: Props) {
  const { table, facts, players } = props;
  const [tab, setTab] = useState("moments");
  return (
    <>
      <fieldset class="choice" aria-label={t("replay.tabs")}>
        {TABS.map((name) => (
          <Button key={name} class="quiet" pressed={name === tab} onClick={() => setTab(name)}>
            {t(`replay.tab.${name}`)}
          </Button>
        ))}
      </fieldset>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by key */}
      <section class="replay-tab" aria-label={t(`replay.tab.${tab}`)} tabIndex={0}>
        {tab === "moments" && <Moments {...props} />}
        {tab === "log" && <Log facts={facts} />}
        {tab === "hands" &&
          seatsOf(table).map((seat) => (
            <Seat key={seat} table={table} seat={seat} holder={players[seat]} />
          ))}
        {tab === "hands" && <Discards table={table} />}
      </section>
    </>
  );
}
