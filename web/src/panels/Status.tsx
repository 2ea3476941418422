import "./status.css";
import type { ComponentChildren } from "preact";
import { COLOURS, cubesInBox, LAST_OUTBREAK, RATE_TRACK, STATIONS } from "../model/world";
import type { TableJson } from "../protocol";
import { Link } from "../router";
import { t } from "../texts";
import { Icon } from "../ui/Icon";
import { Disease, Logo, Station } from "../ui/pieces";

function Supply({ table, colour }: { table: TableJson; colour: string }) {
  const left = table.supply[colour] ?? 0;
  const cured = table.cured.includes(colour);
  return (
    <li class={`supply ${colour}`}>
      <Disease colour={colour} size={26} cured={cured} named />
      <div>
        <b class={left <= 5 ? "warning" : ""}>{left}</b> <small>{t("page.left")}</small>
        {cured ? (
          <div class="caps">
            {t(table.eradicated.includes(colour) ? "page.eradicated" : "page.cured")}
          </div>
        ) : (
          <div class="meter">
            <i style={{ width: `${(100 * left) / cubesInBox(colour)}%` }} />
          </div>
        )}
      </div>
    </li>
  );
}

/** The strip of tracks and supplies. Children go to its right end. */
export function Status({ table, children }: { table: TableJson; children?: ComponentChildren }) {
  const colours = COLOURS.filter((colour) => colour in table.supply);
  const step = Math.min(table.epidemics, RATE_TRACK.length - 1);
  return (
    <header class="status">
      <Link href="/" class="home">
        <Logo />
      </Link>
      <div class="gauge cures">
        <div class="caps">
          {t("page.cures")}{" "}
          <b>{t("page.of", { part: table.cured.length, whole: colours.length })}</b>
        </div>
        <ul class="plain" aria-label={t("page.supplies")}>
          {colours.map((colour) => (
            <Supply key={colour} table={table} colour={colour} />
          ))}
        </ul>
      </div>
      <div class="gauge outbreaks">
        <span class="caps">{t("page.outbreaks")}</span>
        <b class="number">
          <span class={table.outbreaks ? "warning" : ""}>
            {Math.min(table.outbreaks, LAST_OUTBREAK)}
          </span>
          <small>/{LAST_OUTBREAK}</small>
        </b>
        <span class="track" aria-hidden="true">
          {Array.from({ length: LAST_OUTBREAK }, (_, index) => (
            <i key={index} class={index < table.outbreaks ? "reached" : ""} />
          ))}
        </span>
      </div>
      <div class="gauge rate">
        <span class="caps">{t("page.rate")}</span>
        <b class="number">{table.rate}</b>
        <span class="track" aria-hidden="true">
          {RATE_TRACK.map((rate, index) => (
            <i key={index} class={index === step ? "reached" : ""}>
              {rate}
            </i>
          ))}
        </span>
      </div>
      <div class="gauge deck">
        <span class="caps">{t("page.cards-left")}</span>
        <b class={`number ${table.player_deck_size < 8 ? "warning" : ""}`}>
          <Icon name="cards" size={20} />
          {table.player_deck_size}
        </b>
        <span>{t("page.epidemics-left", { count: table.epidemics_left })}</span>
      </div>
      <div class="gauge stations">
        <span class="caps">{t("page.stations")}</span>
        <span class="number">
          <Station />
        </span>
        <span>{t("page.of", { part: table.stations.length, whole: STATIONS })}</span>
      </div>
      <div class="status-end">{children}</div>
    </header>
  );
}
