import "./in-force.css";
import type { ComponentChildren } from "preact";
import { openAid, topicOf } from "../aid";
import type { BoardJson } from "../protocol";
import { cardName, t } from "../texts";
import { Disease } from "../ui/pieces";

interface Props {
  board: BoardJson;
  remark?: string | false;
  children?: ComponentChildren;
}

/** The strain, and every card that is in force. Each opens its rule. */
export function InForce({ board, remark, children }: Props) {
  const events = {
    "one-quiet-night": board.quiet_night,
    "commercial-travel-ban": board.travel_ban,
    "mobile-hospital": board.marks.includes("mobile-hospital"),
    "special-orders": board.under_orders.length > 0,
  };
  const played = Object.entries(events).flatMap(([card, isOn]) => (isOn ? [card] : []));
  return (
    <div class="in-force">
      {children}
      {board.strain && (
        <button type="button" onClick={() => openAid("virulent-strain")}>
          <span class="warning">
            {t("page.strain")} <Disease colour={board.strain} named />
          </span>
        </button>
      )}
      {[...board.effects, ...played].map((card) => (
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
