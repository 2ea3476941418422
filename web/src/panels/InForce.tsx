import "./in-force.css";
import { openAid, topicOf } from "../aid";
import type { TableJson } from "../protocol";
import { cardName, t } from "../texts";
import { Disease } from "../ui/pieces";

/** The strain, and every card that is in force. Each opens its rule. */
export function InForce({ table, remark }: { table: TableJson; remark?: string | false }) {
  const events = {
    "one-quiet-night": table.quiet_night,
    "commercial-travel-ban": table.travel_ban,
    "mobile-hospital": table.marks.includes("mobile-hospital"),
    "special-orders": table.under_orders.length > 0,
  };
  const played = Object.entries(events).flatMap(([card, isOn]) => (isOn ? [card] : []));
  return (
    <div class="in-force">
      {table.strain && (
        <button type="button" onClick={() => openAid("virulent-strain")}>
          <span class="warning">
            {t("page.strain")} <Disease colour={table.strain} named />
          </span>
        </button>
      )}
      {[...table.effects, ...played].map((card) => (
        <button key={card} type="button" onClick={() => openAid(topicOf.card(card))}>
          <span class={played.includes(card) ? "event" : "warning"}>{cardName(card)}</span>
        </button>
      ))}
      {remark && (
        <p>
          <span>{remark}</span>
        </p>
      )}
    </div>
  );
}
